from functools import cache
from pathlib import Path

import pytest
from transformers import AutoConfig

from rolekit.cli import main
from rolekit.config.profile import Settings
from rolekit.data.starter import load_starter
from rolekit.study import Study
from rolekit.study.plan import planner
from rolekit.study.plan.duration import GPU_RATES, estimate_step_seconds
from rolekit.study.plan.hardware import Hardware
from rolekit.study.plan.memory import GIB, ModelShape
from rolekit.study.plan.output import format_plan
from rolekit.study.plan.planner import Plan, read_shape
from rolekit.utils.files import read_yaml, write_records

ROOT = Path(__file__).parents[1]
# Qwen2.5's dimensions by size. Each other model is planned as the next larger of these.
FIELDS = "hidden_size intermediate_size num_hidden_layers num_attention_heads num_key_value_heads"
QWEN = {
    "1.5B": (1536, 8960, 28, 12, 2),
    "3B": (2048, 11008, 36, 16, 2),
    "7B": (3584, 18944, 28, 28, 4),
    "14B": (5120, 13824, 48, 40, 8),
    "32B": (5120, 27648, 64, 40, 8),
}
NEXT_LARGER = {"1.7B": "3B", "9B": "14B", "30B": "32B"}
EIGHT_H800 = Hardware(8, 79 * GIB)


@cache
def build_qwen_shape(size):
    dimensions = dict(zip(FIELDS.split(), QWEN[size], strict=True))
    tied = size in ("1.5B", "3B")
    return ModelShape.from_config(
        AutoConfig.for_model("qwen2", vocab_size=152064, tie_word_embeddings=tied, **dimensions)
    )


def get_shape_by_name(source, root):
    size = next(part for part in source.name.split("-") if part in QWEN | NEXT_LARGER)
    return build_qwen_shape(NEXT_LARGER.get(size, size))


@pytest.fixture
def create_study(tmp_path, tokenizer, monkeypatch):
    """Return a factory of shipped profiles that use sample data and download nothing."""
    monkeypatch.setattr(planner, "read_shape", get_shape_by_name)
    monkeypatch.setattr(planner, "read_tokenizer", lambda *_: tokenizer)
    monkeypatch.setenv("ANTHROPIC_API_KEY", "never-sent")
    (tmp_path / "rolekit").symlink_to(ROOT / "rolekit")

    def create(profile="paper", only=None, changes=None, **sections):
        fields = read_yaml(ROOT / "configs" / profile / "params.yaml", Settings).model_dump()
        fields["sources"]["read"] = [{"data": "starter", "limit": 4}, {"data": "puzzles"}]
        for benchmark in fields["benchmarks"].values():
            benchmark["data"] = "sample"
        if only:
            arm = fields["grpo"][only] | (changes or {})
            fields |= {"sft": {}, "grpo": {only: arm}, "arms": [arm["init"], only]}
            fields["headline_arms"] = []
            fields["models"] = {arm["init"]: fields["models"][arm["init"]]}
        return Study(tmp_path, Settings(**fields | {"spending_limit": 1e4} | sections))

    return create


def test_parameter_counts_match_the_model_cards():
    assert round(build_qwen_shape("14B").parameter_count / 1e9, 1) == 14.8
    assert round(build_qwen_shape("32B").parameter_count / 1e9, 1) == 32.8


@pytest.mark.parametrize(
    ("profile", "hardware"), [("paper", EIGHT_H800), ("gpu", Hardware(1, 23.5 * GIB))]
)
def test_each_profile_fits_its_target_hardware(profile, hardware, create_study):
    plan = Plan(create_study(profile), hardware)
    assert plan.problems == {}
    assert all(row["GiB held"] < row["GiB peak"] for row in plan.arms)
    assert (plan.dollars > 0) == (profile == "paper")


def test_paper_profile_has_deepspeeds_main_memory_and_terabytes_of_disk(create_study):
    plan = Plan(create_study(), Hardware(8, 79 * GIB, 600 * GIB))
    # estimate_zero3_model_states_mem_needs(32_763_876_352, 0, 7, cpu_offload_params=False)
    assert max(row["GiB main"] for row in plan.arms) == pytest.approx(732.3, abs=0.1)
    assert any("732.3 GiB, but 600.0 GiB" in problem for problem in plan.problems)
    assert 4 < plan.disk_bytes / 2**40 < 7
    assert all(row["hours"] > 0 for row in [*plan.arms, *plan.calls])


def test_step_time_is_near_the_measured_one(create_study):
    """docs/speed.md gives 5.32 s for this step on an H100."""
    changes = {"lora": {}, "backend": {}, "vllm": None, "kl_weight": 0, "generations": 8}
    study = create_study(only="verirole-14b", changes=changes | {"max_completion_tokens": 96})
    arm = study.settings.grpo["verirole-14b"]
    seconds = estimate_step_seconds(arm, build_qwen_shape("14B"), 1200 + 96, GPU_RATES)
    assert seconds == pytest.approx(5.32, rel=0.25)


def test_thinking_is_billed_except_on_label_calls(create_study):
    def count_output_tokens(thinking_tokens):
        model = {"backend": "anthropic", "thinking_tokens": thinking_tokens}
        mining = {"teacher": "claude", "jobs": {"judge": "judge", "verifier": "judge"}}
        models = dict.fromkeys(["claude", "judge"], model)
        study = create_study(only="verirole-14b", chat_models=models, mining=mining)
        return {(r["stage"], r["model"]): r["tokens out"] for r in Plan(study, EIGHT_H800).calls}

    assert {key for key, _ in count_output_tokens(0).items() - count_output_tokens(99).items()} == {
        ("mining", "claude")
    }


def test_teacher_needs_the_gpus_that_it_is_split_over(create_study):
    plan = Plan(create_study(only="verirole-14b"), Hardware(4, 79 * GIB))
    assert any("'qwq' has tensor_parallel_size 8" in problem for problem in plan.problems)


def test_steps_and_puzzle_calls_follow_the_mined_set(create_study):
    study = create_study(only="verirole-14b")
    items = load_starter("en", "dev")[:10]
    items[:2] = [item.model_copy(update={"dimension": "PUZZLE"}) for item in items[:2]]
    assert Plan(study, EIGHT_H800).arms[0]["steps"].startswith("≤")
    write_records(study.get_dataset_directory("verirole") / "train.jsonl", items)
    plan = Plan(study, EIGHT_H800)
    assert [plan.arms[0][key] for key in ("batch", "items", "steps")] == ["7 × 1 × 4", "10", "3"]
    [puzzles] = [row for row in plan.calls if row["stage"] == "puzzle rewards"]
    assert puzzles["calls"] == 3 * 28 * 2 // 10
    assert puzzles["dollars"] == (2 * puzzles["tokens in"] + 10 * puzzles["tokens out"]) / 1e6


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"backend": {"processes": 7, "sharding": "zero3"}},
            "weights and optimizer require 87.2 GiB",
        ),
        ({"vllm": {"mode": "server", "memory": 0.5}}, "Raise vllm.memory"),
        ({"vllm": {"mode": "server", "gpus": 2}}, "needs 9 GPUs"),
        ({"max_tokens": 600}, "but max_tokens is 600"),
        ({"max_tokens": 10**5}, "within the model's context"),
        ({"dimensions": ["ER"]}, "has no item in 'verirole'"),
    ],
)
def test_arm_that_cannot_run_is_reported_with_the_cause(changes, message, create_study):
    plan = Plan(create_study(only="verirole-grpo", changes=changes), Hardware(8, 75 * GIB))
    [arms] = [arms for problem, arms in plan.problems.items() if message in problem]
    assert arms == ["verirole-grpo"]


def test_every_problem_is_listed_at_once_and_no_key_is_shown(create_study, monkeypatch):
    assert "never-sent" not in format_plan(Plan(create_study(only="verirole-grpo"), EIGHT_H800))
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    sources = {"folder": "rolekit", "read": [{"data": "absent.jsonl"}]}
    invalid_study = create_study(only="verirole-grpo", sources=sources, spending_limit=0)
    text = format_plan(Plan(invalid_study, Hardware(1, 24 * GIB)))
    for cause in ("ANTHROPIC_API_KEY", "absent.jsonl", "spending_limit is 0", "of 'base-32b'"):
        assert text.count(cause) == 1


def test_missing_model_and_empty_mined_set_are_reported(create_study, monkeypatch):
    monkeypatch.setattr(planner, "read_shape", read_shape)
    fields = {"models": {"base": {"name": "no such directory"}}, "mining": {"teacher": "claude"}}
    study = create_study(only="raiden-r1-grpo", **fields)
    write_records(study.get_dataset_directory("raiden-r1") / "train.jsonl", [])
    missing, empty = Plan(study, EIGHT_H800).problems
    assert "Cannot read the model 'no such directory'" in missing
    assert f"delete {study.get_dataset_directory('raiden-r1')}" in empty


def test_local_judge_is_rejected_with_zero3(create_study):
    plan = Plan(create_study(only="puzzles-only", puzzle_judge="qwen"), EIGHT_H800)
    assert any("cannot load its judge" in problem for problem in plan.problems)


def test_the_command_plans_the_demo_from_the_real_model(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    main(["plan"])
    assert "verirole-guarded" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="problems above"):
        main(["plan", "--gpus", "1", "--gpu-memory", "0.1"])
    with pytest.raises(SystemExit, match="Give both"):
        main(["plan", "--gpus", "8"])
