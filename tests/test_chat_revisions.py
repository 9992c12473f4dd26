"""Which stages rerun when another model is behind a chat model's name."""

import json
from pathlib import Path

import pytest
from chat_server import ChatServer, build_error_response, get_last_message
from dvc.cli import main as run_dvc
from pipeline_runs import ROOT
from ruamel.yaml import YAML
from test_served_model import PAID, REQUESTS, load_model

from rolekit.config.profile import Settings
from rolekit.data.items import Item
from rolekit.evaluation.calibration import build_pair_cases
from rolekit.speech.endpoint import SpeechModel, Synthesizer
from rolekit.study import Study, code_hashes, stages
from rolekit.study.chat_revisions import find_chat_revisions
from rolekit.study.chats import StudyChats
from rolekit.study.jobs import build_training_job
from rolekit.study.pipeline import list_stages
from rolekit.study.scaffold.create import create_study
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_yaml, write_records

DEMO = read_yaml(ROOT / "params.yaml", Settings).model_dump(mode="json")
MINING_STEPS = {"probes", "hints", "cold_start"}


@pytest.fixture
def configure(tmp_path, monkeypatch, server):
    """Return a function that writes the demo's settings with `overrides` and the model `remote`."""
    code = YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"]["code"]
    judge = {"cmd": "judge", "deps": ["artifacts/demo/code/raiden.txt"]}
    pipeline = json.dumps({"stages": {"code": code, "judge": judge}})
    files = {"notebooks/.keep": "", "rolekit/__init__.py": "", "params.yaml": json.dumps(DEMO)}
    create_study(tmp_path, files | {"dvc.yaml": pipeline})
    monkeypatch.chdir(tmp_path)
    steps = {stage.step or stage.name: {} for stage in list_stages(is_own=False)}
    monkeypatch.setattr(code_hashes, "compute_code_hashes", lambda _: steps)

    def write_settings(overrides, **model):
        fields = json.loads(json.dumps(DEMO)) | {"spending_limit": 1}
        remote = {"backend": "openai", "name": "m", "base_url": server.url}
        fields["chat_models"]["remote"] = remote | model
        for path, value in overrides.items():
            *parents, key = path.split(".")
            section = fields
            for parent in parents:
                section = section[parent]
            section[key] = value
        Path("params.yaml").write_text(json.dumps(fields))
        return Study.open()

    return write_settings


def call_model(study):
    return StudyChats(study).open_chat("remote").ask(REQUESTS[:1])[0].text


def find_changed_steps(study):
    return {step for step, revisions in find_chat_revisions(study, True).items() if revisions}


@pytest.fixture
def reproduce(monkeypatch):
    """Return a function that runs `dvc repro`, and returns its stages and the judge's replies."""
    log = []

    def run_command(stage, **_):  # Starting a process per stage would take minutes.
        log.append(stage.name)
        if stage.name == "code":
            stages.run_stage("code", "demo", None)
        elif "remote" in (study := Study.open()).settings.chat_models:
            log.append(call_model(study))

    def run_pipeline():
        log.clear()
        assert run_dvc(["repro", "--quiet"]) == 0
        return log

    monkeypatch.setattr("dvc.stage.run.cmd_run", run_command)
    return run_pipeline


def test_dvc_reruns_a_stage_only_when_its_model_is_replaced(configure, reproduce, server):
    configure({"benchmarks.raiden.judges": ["remote"]})
    for version in "ABA":
        load_model(server, version, "listing")
        assert reproduce() == ["code", "judge", version]
        assert reproduce() == ["code"]


def test_a_profile_with_only_hub_models_becomes_up_to_date(configure, reproduce):
    assert reproduce() == ["code", "judge"]
    assert reproduce() == []


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ({"mining.jobs": {"verifier": "remote"}}, MINING_STEPS),
        ({"puzzle_judge": "remote"}, {"grpo"}),
        ({"benchmarks.raiden.baselines": ["remote"]}, {"baselines"}),
        ({"benchmarks.raiden.pairwise_judges": ["remote"]}, {"raiden"}),
        ({"benchmarks.charactereval.judges": ["remote"]}, {"charactereval"}),
        ({"benchmarks.rolebreak.judges": ["remote"]}, {"rolebreak", "spoken"}),
        ({"benchmarks.rolebreak.speech": {"models": ["remote"]}}, {"spoken"}),
        ({}, set()),
    ],
)
def test_a_replaced_model_changes_the_steps_that_call_it(overrides, expected, configure, server):
    study = configure(overrides)
    assert (find_changed_steps(study), server.probes) == (set(), [])
    load_model(server, "A", "canary")
    call_model(study)
    assert find_changed_steps(study) == set()
    load_model(server, "B", "canary")
    assert find_changed_steps(study) == expected


@pytest.mark.parametrize("system", ["cascade", "endpoint"])
def test_a_replaced_speech_server_changes_the_spoken_step(system, configure, server):
    from test_spoken import build_tone

    is_cascade = system == "cascade"
    speech = {"synthesizer": f"openai:m@{server.url}"} if is_cascade else {"stream": False}
    speech |= {"system": system, "models": ["base" if is_cascade else "remote"]}
    study = configure({"benchmarks.rolebreak.speech": speech})
    arguments = study.settings.chat_models["remote"], StudyChats(study).ledger, study.work_directory
    client = Synthesizer(*arguments, None) if is_cascade else SpeechModel(*arguments, None, False)
    server.probe_script = lambda _: build_tone(0.1) if is_cascade else "A"
    assert "revision" not in client.served_identity
    assert find_changed_steps(study) == set()
    server.probe_script = lambda _: build_tone(0.2) if is_cascade else "B"
    assert find_changed_steps(study) == {"spoken"}


def test_new_weights_in_a_local_directory_rerun_its_stage(configure, reproduce, monkeypatch):
    monkeypatch.setitem(globals(), "call_model", lambda _: Path("judge/weights").read_text())
    Path("judge").mkdir()
    local = {"backend": "local", "name": "judge", "base_url": None}
    configure({"benchmarks.raiden.judges": ["remote"]}, **local)
    for version in "AB":
        Path("judge/weights").write_text(version)
        assert reproduce() == ["code", "judge", version]


@pytest.mark.parametrize("cause", ["stopped", "no credit", "no budget", "no key"])
def test_an_unavailable_model_keeps_its_revision_at_no_cost(cause, configure, monkeypatch, caplog):
    monkeypatch.setenv("JUDGE_KEY", "key")
    overrides = {"puzzle_judge": "remote"}
    with ChatServer() as server:
        model = PAID | {"base_url": server.url, "key_variable": "JUDGE_KEY"}
        study = configure(overrides, **model)
        for version in "AB":
            load_model(server, version, "listing")
            call_model(study)
        expected, totals = find_chat_revisions(study, False), StudyChats(study).ledger.totals
        load_model(server, "C", "listing")
        if cause == "no credit":
            server.probe_script = lambda _: build_error_response(402)
        elif cause == "no budget":
            study = configure(overrides | {"spending_limit": 0}, **model)
        elif cause == "no key":
            monkeypatch.delenv("JUDGE_KEY")
        else:
            server.__exit__()
        assert find_chat_revisions(study, True) == expected
    assert expected["grpo"]
    assert StudyChats(study).ledger.totals == totals
    assert "Assuming that 'm'" in caplog.text


def test_a_stage_fails_if_its_model_was_replaced_after_the_code_stage(
    configure, server, monkeypatch
):
    study = configure({"benchmarks.raiden.judges": ["remote"]})
    stages.run_stage("code", "demo", None)
    monkeypatch.setenv("DVC_STAGE", "raiden@base")
    monkeypatch.setattr(stages, "_run_step", lambda *_: call_model(study))
    load_model(server, "A", "listing")
    stages.run_stage("11_raiden", "demo", "base")
    load_model(server, "B", "listing")
    with pytest.raises(UserError, match="stage 'raiden' was replaced"):
        stages.run_stage("11_raiden", "demo", "base")


def test_a_replaced_puzzle_judge_changes_the_training_job(configure, server, monkeypatch):
    study = configure({"puzzle_judge": "remote"})
    monkeypatch.setattr("rolekit.study.jobs.ensure_model_downloaded", lambda *_: Path())
    load_model(server, "A", "listing")
    call_model(study)
    revisions = []
    for version in "ABA":
        load_model(server, version, "listing")
        revisions.append(build_training_job(study, "verirole-guarded", "grpo").judge.revision)
    assert revisions[0] == revisions[2] == "main" != revisions[1]


@pytest.mark.parametrize("is_reliable", [True, False])
def test_reference_judge_is_calibrated_before_grpo(configure, server, is_reliable):
    good_replies = [case.reply for case in build_pair_cases("reference", "en") if case.is_positive]

    def judge_reply(body):
        is_good = any(f"<reply>{reply}<" in get_last_message(body) for reply in good_replies)
        return "Yes" if is_good or not is_reliable else "No"

    server.script = judge_reply
    study = configure({"grpo.verirole-guarded.reward.reference_judge": "remote"})
    item = Item(id="a", character="Ada", profile="A pilot.", query="Why?", reference="The fog.")
    write_records(study.get_dataset_directory("starter") / "train.jsonl", [item])
    if is_reliable:
        job = build_training_job(study, "verirole-guarded", "grpo")
        assert (job.reference_judge.model.name, len(server.calls)) == ("m", 48)
    else:
        with pytest.raises(UserError, match="no better than chance"):
            build_training_job(study, "verirole-guarded", "grpo")
