"""Faults in real stages, with a tiny model and a scripted paid server."""

import json
import os
import resource
import signal
import time
from collections import Counter
from itertools import count

import nbformat
import pytest
from chat_server import build_error_response
from jupyter_client.manager import start_new_kernel
from pipeline_runs import (
    build_environment,
    copy_project,
    find_processes,
    run,
    run_failing_command,
    start_command,
    wait_until,
    wait_until_processes_exit,
)
from ruamel.yaml import YAML

from rolekit.data.starter import load_starter
from rolekit.utils.files import write_records

SFT = "rolekit stage 06_sft --profile smoke --arm sft-hint-reply"
GRPO = "rolekit stage 07_grpo --profile smoke --arm verirole-guarded"


def update_settings(project, **sections):
    def merge_settings(old, new):
        are_dicts = isinstance(old, dict) and isinstance(new, dict)
        return (
            old | {k: merge_settings(old.get(k), v) for k, v in new.items()} if are_dicts else new
        )

    path = project / "configs/smoke/params.yaml"
    YAML().dump(merge_settings(YAML(typ="safe").load(path), sections), path)


def write_training_items(project, items):
    write_records(project / "artifacts/smoke/data/verirole/train.jsonl", items)


@pytest.fixture
def project(tmp_path, tiny_model, server):
    project = copy_project(tmp_path / "project")
    paid = {"backend": "openai", "name": "m", "base_url": server.url, "retries": 0}
    update_settings(
        project,
        models={"base": {"name": str(tiny_model("llama"))}},
        chat_models={"paid": paid | {"price": {"input": 1, "output": 1}, "concurrency": 4}},
        spending_limit=1,
    )
    return project


def test_a_kill_with_paid_calls_in_flight_repeats_none(project, server):
    sources = {"read": [{"data": "starter", "limit": 12}]}
    update_settings(project, mining={"teacher": "paid"}, sources=sources)
    run(project, "rolekit stage 02_sources --profile smoke")
    numbers = count(1)

    def respond(body):
        if next(numbers) == 6:
            os.killpg(process.pid, signal.SIGKILL)
        time.sleep(0.5)
        return "Nothing of use."

    server.script = respond
    process = start_command(project, "rolekit stage 03_probes --profile smoke")
    assert process.wait() == -signal.SIGKILL
    wait_until_processes_exit(project)
    assert len(server.calls) < 24
    run(project, "rolekit stage 03_probes --profile smoke")
    request_counts = Counter(json.dumps(body) for *_, body in server.calls)
    assert len(request_counts) >= 24
    assert set(request_counts.values()) == {1}


def test_training_survives_ctrl_c_a_second_run_a_full_disk_and_new_settings(project):
    write_training_items(project, load_starter("en", "dev")[:4])
    update_settings(project, sft={"sft-hint-reply": {"steps": 24, "checkpoint_every": 2}})
    cells = nbformat.read(project / "notebooks/06_sft.ipynb", as_version=4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    manager, client = start_new_kernel(cwd=project / "notebooks", env=build_environment(project))
    try:
        client.execute(code.replace('profile = "demo"', 'profile = "smoke"'))
        wait_until(
            lambda: any(project.glob("work/smoke/checkpoints/*/*/complete")), timeout_seconds=200
        )
        (trainer,) = (
            p for p in find_processes(project) if "rolekit.training.__main__" in p.cmdline()
        )
        trainer.suspend()
        assert "Another process is training sft-hint-reply" in run_failing_command(project, SFT)
        manager.interrupt_kernel()
        trainer.resume()
        # A kernel that starts slowly also answers several kernel_info requests.
        while (reply := client.get_shell_msg(timeout=60))["msg_type"] != "execute_reply":
            pass
        assert reply["content"]["ename"] == "KeyboardInterrupt"
        wait_until(lambda: trainer not in find_processes(project), timeout_seconds=20)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)

    # The stage's own files fit, and the merged model does not.
    weights = project / "artifacts/smoke/models/base/model.safetensors"
    limit = (weights.stat().st_size - 1,) * 2
    output = run_failing_command(
        project, SFT, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    assert "resuming from the checkpoint" in output
    assert "step 1/" not in output
    assert "the disk is probably full" in output
    assert not list(project.glob("artifacts/smoke/models/sft*"))
    assert "/24" not in run(project, SFT)
    curve = project / "reports/smoke/training/sft-hint-reply.csv"
    assert len(curve.read_text().splitlines()) == 1 + 24

    update_settings(project, sft={"sft-hint-reply": {"steps": 1}})
    output = run(project, SFT)
    assert "step 1/1" in output
    assert "resuming" not in output


def test_judge_outage_stops_grpo_and_the_next_run_repeats_its_steps(project, server):
    puzzle = {"dimension": "PUZZLE", "keywords": [], "reference": "He fell."}
    write_training_items(
        project, [item.model_copy(update=puzzle) for item in load_starter("en", "dev")[:9]]
    )
    arm = {"init": "base", "data": "verirole", "steps": 8}
    update_settings(project, puzzle_judge="paid", grpo={"verirole-guarded": arm})
    server.script = lambda body: "partial" if len(server.calls) <= 8 else build_error_response(503)
    assert "The judge failed in 5 consecutive steps" in run_failing_command(project, GRPO)
    server.script = lambda body: "partial"
    assert "resuming from the checkpoint of step 2" in run(project, GRPO)
    curve = (project / "reports/smoke/training/verirole-guarded.csv").read_text().splitlines()
    column = curve[0].split(",").index("unscored_groups")
    assert [float(row.split(",")[column]) for row in curve[1:]] == [0] * 8


def test_directory_with_a_newer_format_is_rejected(project):
    (project / "work/smoke").mkdir(parents=True)
    (project / "work/smoke/format_version").write_text("2\n")
    assert "newer rolekit" in run_failing_command(project, "rolekit stage check --profile smoke")
