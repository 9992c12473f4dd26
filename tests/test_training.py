import shutil
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest
import torch
from safetensors.torch import load_file
from training_helpers import GRPO, ITEMS, SFT, create_job_factory, run_job, update_arm
from transformers import DataCollatorForSeq2Seq

from rolekit.data.completions import build_gold_completion
from rolekit.modeling.inference import load_model
from rolekit.rewards.settings import RewardSettings
from rolekit.training import grpo
from rolekit.training.examples import (
    NO_LOSS,
    build_grpo_example,
    build_sft_example,
    schedule_items,
)
from rolekit.training.fit import CheckpointMarker
from rolekit.training.launch import prepare_run, train
from rolekit.training.sft import build_sft_trainer, pack_examples
from rolekit.utils import dependencies
from rolekit.utils.errors import UserError
from rolekit.utils.files import write_records
from rolekit.utils.processes import acquire_exclusive_lock


@pytest.fixture
def create_job(tiny_model, tmp_path):
    return create_job_factory(tiny_model("llama"), tmp_path)


def decode_labels(example, tokenizer):
    return tokenizer.decode([label for label in example["labels"] if label != NO_LOSS])


def test_long_example_is_not_truncated_and_only_its_completion_has_labels(create_job, tokenizer):
    item = ITEMS[-1].model_copy(update={"profile": "Long. " * 300})
    trainer = build_sft_trainer(prepare_run(create_job(SFT)), SFT, [item], tokenizer)
    example = trainer.train_dataset[0]
    assert len(example["input_ids"]) > 1800
    assert (
        decode_labels(example, tokenizer) == build_gold_completion(item, "verirole") + "<|im_end|>"
    )


def test_item_over_max_tokens_is_rejected(tokenizer):
    for build, arm in ((build_sft_example, SFT), (build_grpo_example, GRPO)):
        with pytest.raises(UserError, match=f"{ITEMS[0].id}.*max_tokens is 100"):
            build(ITEMS[0], arm.model_copy(update={"max_tokens": 100}), tokenizer)


def test_thoughts_survive_a_template_that_removes_and_opens_them(tokenizer):
    tokenizer.chat_template = tokenizer.chat_template.replace(
        "m.content", "m.content.split('</think>')[-1]"
    )
    assert decode_labels(build_sft_example(ITEMS[0], SFT, tokenizer), tokenizer).startswith(
        "<hint>[requ"
    )

    tokenizer.chat_template = tokenizer.chat_template.replace("assistant\n", "assistant\n<think>")
    example = build_sft_example(ITEMS[0], SFT.model_copy(update={"layout": "raiden-r1"}), tokenizer)
    expected = f"assistant\n{build_gold_completion(ITEMS[0], 'raiden-r1')}<|im_end|>"
    assert tokenizer.decode(example["input_ids"]).endswith(expected)


def test_a_packed_batch_has_the_loss_and_gradients_of_a_padded_one(create_job, tokenizer):
    examples = [build_sft_example(item, SFT, tokenizer) for item in ITEMS]
    trainer = build_sft_trainer(prepare_run(create_job(SFT)), SFT, ITEMS, tokenizer)
    plain, shared = load_model(create_job(SFT).initial_model_directory, "float32"), trainer.model
    tokenizer.padding_side = "right"
    padded, packed = DataCollatorForSeq2Seq(tokenizer)(examples), pack_examples(examples)
    assert packed["input_ids"].numel() < padded["attention_mask"].sum() / 2

    losses = plain(**padded).loss, trainer.compute_loss(shared, packed)
    sum(losses).backward()
    torch.testing.assert_close(*losses)
    for actual, expected in zip(shared.parameters(), plain.parameters(), strict=True):
        torch.testing.assert_close(actual.grad, expected.grad, atol=1e-5, rtol=1e-3)


def test_schedule_has_every_item_once_per_epoch():
    order = schedule_items(ITEMS, update_arm(SFT, examples_per_profile=2), steps=9)
    assert len(order) == 18
    assert sorted(order[:8]) == sorted(order[8:16]) == list(range(8))
    assert order[:8] != order[8:16]


def test_failed_checker_removes_only_the_accuracy_of_its_group(tmp_path):
    checker = "def check(reply):\n    return {'yes': True, 'no': False}[reply]"
    items = [item.model_copy(update={"checker": checker}) for item in ITEMS[-2:]]
    texts = ["<think></think>yes", "no", "<think></think>?"]
    compute_rewards = grpo.build_reward_function(
        items, RewardSettings(recipe="raiden-r1"), lambda ids: texts[ids[0]], tmp_path
    )
    logged = {}
    rewards = compute_rewards(
        completion_ids=[[0], [1], [2], [0], [1]],
        item_id=[items[0].id] * 3 + [items[1].id] * 2,
        log_metric=logged.__setitem__,
        trainer_state=SimpleNamespace(global_step=0, is_world_process_zero=True),
    )
    assert rewards == [1, 0, 1, 2, 0]
    assert logged["unscored_groups"] == 1


def test_persistent_judge_outage_stops_training(tmp_path):
    puzzle = ITEMS[0].model_copy(update={"dimension": "PUZZLE"})
    settings = RewardSettings(recipe="verirole")
    state = SimpleNamespace(is_world_process_zero=False, global_step=0)
    compute_rewards = grpo.build_reward_function(
        [puzzle], settings, str, tmp_path, lambda pairs, _: [None] * len(pairs)
    )
    for _ in range(grpo.MAX_OUTAGE_STEPS - 1):
        assert compute_rewards([[1]], [puzzle.id], lambda *_: None, state) == [0]
    with pytest.raises(UserError, match="judge failed"):
        compute_rewards([[1]], [puzzle.id], lambda *_: None, state)


def test_checkpoint_deferred_by_an_outage_is_saved_when_the_judge_recovers():
    monitor, saved = grpo.JudgeOutageMonitor(), []
    for step, failed in enumerate([False, True, True, False, False, True], 1):
        monitor.record_step(failed)
        control = SimpleNamespace(should_save=step in (2, 6))
        monitor.on_step_end(None, SimpleNamespace(global_step=step, max_steps=6), control)
        saved += [step] * control.should_save
    assert saved == [4, 6]


@pytest.mark.parametrize("lora", [None, {"rank": 2}])
@pytest.mark.parametrize(
    "arm", [SFT, GRPO.model_copy(update={"kl_weight": 0.1})], ids=["sft", "grpo"]
)
def test_run_interrupted_while_saving_matches_an_uninterrupted_run(
    arm, lora, create_job, monkeypatch, capsys
):
    # A random model gets no real reward, and so no update. Six steps reach a second epoch.
    monkeypatch.setattr(
        "rolekit.rewards.scoring.compute_format_reward",
        lambda completion, *_: (len(set(completion.text)), ""),
    )
    arm = update_arm(arm, lora=lora, steps=7)
    uninterrupted, interrupted = create_job(arm, "uninterrupted"), create_job(arm, "interrupted")
    run_job(uninterrupted)

    def interrupt_at_step_six(self, args, state, *rest, on_save=CheckpointMarker.on_save, **others):
        if state.global_step == 6:
            Path(args.output_dir, "checkpoint-6", "optimizer.pt").write_text("truncated")
            raise KeyboardInterrupt
        on_save(self, args, state, *rest, **others)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(CheckpointMarker, "on_save", interrupt_at_step_six)
        run_job(interrupted)
    capsys.readouterr()
    run_job(interrupted)
    output = capsys.readouterr().out
    assert "checkpoint of step 5" in output
    assert "step 5/7" not in output

    initial, expected, actual = (
        load_file(directory / "model.safetensors")
        for directory in (
            interrupted.initial_model_directory,
            uninterrupted.output_directory,
            interrupted.output_directory,
        )
    )
    torch.testing.assert_close(actual, expected)
    assert any(not torch.equal(actual[name], initial[name]) for name in initial)
    pd.testing.assert_frame_equal(
        pd.read_csv(interrupted.curve_path), pd.read_csv(uninterrupted.curve_path)
    )

    run_job(interrupted)
    assert "/7" not in capsys.readouterr().out


def get_checkpoint_directory(job):
    return prepare_run(job).checkpoint_directory


def test_changed_settings_examples_or_weights_never_resume_an_old_checkpoint(create_job):
    updates = [{}, {"learning_rate": 0.5}, {"layout": "plain"}, {"lora": {"rank": 2}}]
    directories = [get_checkpoint_directory(create_job(update_arm(SFT, **u))) for u in updates]
    write_records(
        create_job(SFT).items_path, [item.model_copy(update={"reference": "No."}) for item in ITEMS]
    )
    directories.append(get_checkpoint_directory(create_job(SFT)))
    weights = create_job(SFT).initial_model_directory / "model.safetensors"
    weights.write_bytes(weights.read_bytes() + b" ")
    directories.append(get_checkpoint_directory(create_job(SFT)))
    assert len(set(directories)) == 6


def test_only_inputs_that_reach_the_trainer_change_the_checkpoint_key(create_job):
    expected_sft, first_grpo = (
        get_checkpoint_directory(create_job(SFT)),
        get_checkpoint_directory(create_job(GRPO)),
    )
    write_records(
        create_job(SFT).items_path, [item.model_copy(update={"keywords": ["x"]}) for item in ITEMS]
    )
    (create_job(SFT).initial_model_directory / "source.json").write_text("{}")
    arm = SFT.model_copy(update={"checkpoint_every": 3, "max_tokens": 5000})
    assert get_checkpoint_directory(create_job(arm)) == expected_sft
    assert get_checkpoint_directory(create_job(GRPO)) != first_grpo


@pytest.mark.parametrize(
    ("pattern", "addition", "expected_changes"),
    [
        ("**/*.py", "# A comment.", (False, False)),
        ("**/files.py", "X = 1", (False, False)),
        ("**/claude.py", "X = 1", (False, False)),
        ("rewards/format.py", "X = 1", (False, True)),
        ("training/trainer.py", "X = 1", (False, True)),
        ("training/sft.py", "X = 1", (True, False)),
        ("**/attention.py", "X = 1", (True, True)),
    ],
)
def test_the_checkpoint_key_covers_trainer_and_reward_code(
    pattern, addition, expected_changes, create_job, tmp_path, monkeypatch
):
    package = shutil.copytree(dependencies.PACKAGE_DIRECTORY, tmp_path / "rolekit")
    monkeypatch.setattr(dependencies, "PACKAGE_DIRECTORY", package)
    before = {get_checkpoint_directory(create_job(arm)) for arm in (SFT, GRPO)}
    paths = list(package.glob(pattern))
    assert paths
    for path in paths:
        path.write_text(f"{path.read_text('utf-8')}\n{addition}\n", "utf-8")
    assert (
        tuple(get_checkpoint_directory(create_job(arm)) not in before for arm in (SFT, GRPO))
        == expected_changes
    )


def test_user_error_in_the_subprocess_is_raised_in_the_parent(create_job):
    job = create_job(SFT)
    with (
        acquire_exclusive_lock(job.work_directory / "arm.lock", "testing"),
        pytest.raises(UserError, match=r"^Another process is training arm"),
    ):
        train(job)
