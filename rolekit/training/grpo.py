"""GRPO on the verifiable rewards: the trainer, its reward function and judge outages."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from accelerate.utils import gather_object
from datasets import Dataset
from transformers import TrainerCallback
from trl import GRPOConfig, GRPOTrainer

from rolekit.chat.client import Chat
from rolekit.chat.ledger import Ledger
from rolekit.chat.settings import ChatModel
from rolekit.config.training import GrpoArm
from rolekit.data.items import Item
from rolekit.modeling.chat_template import (
    decode_completion,
    get_completion_prefix,
    get_stop_token_ids,
)
from rolekit.rewards.accuracy import needs_judge, needs_reference_judge
from rolekit.rewards.guarded.parser_model import fetch_parser
from rolekit.rewards.hint import score_excerpts
from rolekit.rewards.puzzle import PuzzleJudge, create_puzzle_judge
from rolekit.rewards.reference import ReferenceGrader
from rolekit.rewards.scoring import PARTS, score_completions
from rolekit.rewards.settings import RewardSettings
from rolekit.training.arguments import build_trainer_arguments
from rolekit.training.examples import build_grpo_example, schedule_items
from rolekit.training.job import TrainingJob, TrainingRun
from rolekit.training.policy import build_lora_config, load_policy
from rolekit.training.stalls import StallMonitor
from rolekit.utils.errors import UserError

# Training stops after this many consecutive steps in which every judged group had a failed verdict.
MAX_OUTAGE_STEPS = 5


def build_grpo_trainer(
    run: TrainingRun, arm: GrpoArm, items: Sequence[Item], tokenizer: Any
) -> Any:
    # 1. The prompts, in training order.
    prefix = get_completion_prefix(tokenizer, arm.layout)
    examples = Dataset.from_list([build_grpo_example(item, arm, tokenizer) for item in items])
    order = schedule_items(items, arm, run.steps)

    # 2. The model. ZeRO-3 shards every model that is loaded after the config is created.
    if arm.backend.sharding == "zero3" and arm.reward.recipe == "verirole":
        score_excerpts([("one", "another")], arm.reward.hint)  # loads the embedding model
    config = GRPOConfig(**build_trainer_arguments(run))
    model = load_policy(run.job)

    # 3. The reward.
    if arm.reward.rule == "guarded":
        fetch_parser()  # A failed download stops the run now, not at the first keyword.
    stop_ids = get_stop_token_ids(model.generation_config, tokenizer)
    monitor = JudgeOutageMonitor()
    job, grader = run.job, None
    if judge := job.reference_judge:
        grader = ReferenceGrader(judge.model.name, _open_chat(job, judge.model), judge.threshold)
    reward_function = build_reward_function(
        items,
        arm.reward,
        lambda ids: prefix + decode_completion(tokenizer, ids, stop_ids),
        run.rollout_directory,
        create_puzzle_judge(_open_chat(job, job.judge)) if job.judge else None,
        monitor,
        grader,
    )

    # 4. The trainer. The subclass does not support the TRL release that Unsloth patches.
    trainer_class = GRPOTrainer
    if arm.backend.engine != "unsloth":
        from rolekit.training.trainer import SharedPromptGRPOTrainer

        trainer_class = partial(SharedPromptGRPOTrainer, balance_ranks=arm.balance_ranks)
    return trainer_class(
        model=model,
        processing_class=tokenizer,
        train_dataset=examples.select(order),
        reward_funcs=reward_function,
        callbacks=[monitor, StallMonitor()],
        args=config,
        peft_config=build_lora_config(arm),
    )


def build_reward_function(
    items: Sequence[Item],
    settings: RewardSettings,
    decode: Callable[[list[int]], str],
    rollout_directory: Path,
    judge: PuzzleJudge | None = None,
    monitor: "JudgeOutageMonitor | None" = None,
    grader: ReferenceGrader | None = None,
) -> Callable[..., list[float]]:
    """Return a TRL reward function for the total reward, which logs to `rollout_directory`.

    It calls `decode`, because TRL's decoded text omits template tokens and may omit the thought.
    """
    by_id = {item.id: item for item in items}
    judged_ids = {
        item.id
        for item in items
        if needs_judge(item, settings) or needs_reference_judge(item, settings)
    }
    record_step = (monitor or JudgeOutageMonitor()).record_step

    def compute_rewards(
        completion_ids: list[list[int]],
        item_id: list[str],
        log_metric: Callable[[str, float], None],
        trainer_state: Any,
        **_: Any,
    ) -> list[float]:
        texts = [decode(ids) for ids in completion_ids]
        scores = score_completions([by_id[id_] for id_ in item_id], texts, settings, judge, grader)

        # A failed verdict would count as a wrong answer, so its whole group, on every rank,
        # receives no accuracy reward.
        rows = list(zip(item_id, scores, strict=True))
        unscored = set(gather_object([id_ for id_, score in rows if score.failed]))
        if judged := set(gather_object([i for i in item_id if i in judged_ids])):
            record_step(judge_failed=judged <= unscored)
        scores = [replace(s, accuracy=None) if id_ in unscored else s for id_, s in rows]

        log_metric("unscored_groups", len(unscored))
        rollouts = []
        for id_, text, score in zip(item_id, texts, scores, strict=True):
            rollouts.append({"id": id_, "completion": text, **score.to_row()})
            for part in PARTS:
                if (value := getattr(score, part)) is not None:
                    log_metric(part, value)
        _log_rollouts(rollouts, rollout_directory, trainer_state)
        return [score.total for score in scores]

    return compute_rewards


def _log_rollouts(rollouts: list[dict[str, Any]], directory: Path, trainer_state: Any) -> None:
    """Write all ranks' `rollouts` to a file per step, which a resumed run can overwrite."""
    step = trainer_state.global_step + 1
    lines = gather_object([json.dumps({"step": step, **rollout}) + "\n" for rollout in rollouts])
    if trainer_state.is_world_process_zero:
        directory.mkdir(parents=True, exist_ok=True)
        (directory / f"{step:06}.jsonl").write_text("".join(lines))


def _open_chat(job: TrainingJob, model: ChatModel) -> Chat:
    """Open `model` with the response cache and ledger that all ranks and stages share."""
    cache_directory = job.work_directory.parent
    ledger = Ledger(job.spending_limit, cache_directory / "ledger")
    return Chat(model, cache_directory, ledger)


class JudgeOutageMonitor(TrainerCallback):
    """Defers checkpoints during a judge outage, so that a resumed run repeats those steps."""

    def __init__(self) -> None:
        self.failure_count, self.is_save_deferred = 0, False

    def record_step(self, judge_failed: bool) -> None:
        self.failure_count = self.failure_count + 1 if judge_failed else 0
        if self.failure_count == MAX_OUTAGE_STEPS:
            raise UserError(
                f"The judge failed in {MAX_OUTAGE_STEPS} consecutive steps. Check it and "
                "run again; training resumes from the last checkpoint before those steps."
            )

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        is_due = control.should_save or self.is_save_deferred
        can_defer = self.failure_count > 0 and state.global_step < state.max_steps
        self.is_save_deferred = is_due and can_defer
        control.should_save = is_due and not can_defer
