"""The training job of an arm."""

from typing import Literal

from rolekit.chat.backends.local import unload_models
from rolekit.chat.settings import ChatModel
from rolekit.config.training import UNSLOTH_ENVIRONMENT, GrpoArm
from rolekit.study import Study
from rolekit.study.chats import StudyChats
from rolekit.study.datasets import load_held_out
from rolekit.study.models import ensure_model_downloaded, resolve_chat_model
from rolekit.training.job import CalibratedJudge, TrainingJob
from rolekit.utils.errors import UserError


def build_training_job(study: Study, arm: str, section: Literal["sft", "grpo"]) -> TrainingJob:
    """Return the job of `arm`, which the settings must define under `section`."""
    settings = study.settings.trained_arms[study.require_arm(arm, section)]
    if study.settings.has_own_characters:
        load_held_out(study)  # raises before training if no item could be scored afterwards
    job = TrainingJob(
        name=arm,
        arm=settings,
        items_path=study.get_dataset_directory(settings.data) / "train.jsonl",
        initial_model_directory=ensure_model_downloaded(study, settings.init),
        work_directory=study.work_directory / "checkpoints",
        output_directory=study.get_model_directory(arm),
        curve_path=study.get_curve_path(arm),
        spending_limit=study.settings.spending_limit,
        unsloth_environment=study.root / UNSLOTH_ENVIRONMENT,
    )
    if not isinstance(settings, GrpoArm):
        return job
    judges: dict[str, object] = {"judge": _resolve_judge(study, study.settings.puzzle_judge)}
    if name := settings.reward.reference_judge:
        judges["reference_judge"] = _calibrate_judge(study, name, job)
    return job.model_copy(update=judges)


def _resolve_judge(study: Study, name: str) -> ChatModel:
    """Return the chat model `name` with its revision, which is part of the run key."""
    model, revision = resolve_chat_model(study, name), StudyChats(study).find_revision(name, True)
    return model.model_copy(update={"revision": revision}) if revision else model


def _calibrate_judge(study: Study, name: str, job: TrainingJob) -> CalibratedJudge:
    from rolekit.evaluation.reference_grading import calibrate_reference_judge
    from rolekit.training.examples import load_training_items

    items = load_training_items(job)
    if not any(item.is_judgeable for item in items):
        raise UserError(
            f"The arm '{job.name}' has no training item with only a reference. Remove "
            "reward.reference_judge, or raise mining.mix.reference_only."
        )
    calibration = calibrate_reference_judge(name, StudyChats(study).open_chat(name), items)
    unload_models()  # The training process loads its own copy of a local judge.
    threshold = calibration.require_grader().threshold
    return CalibratedJudge(model=_resolve_judge(study, name), threshold=threshold)
