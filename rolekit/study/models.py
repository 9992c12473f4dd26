"""The model directories of a study's arms."""

from pathlib import Path

from filelock import FileLock

from rolekit.chat.settings import ChatModel
from rolekit.data.items import Item
from rolekit.modeling.resolver import copy_model
from rolekit.study import Study
from rolekit.utils.errors import UserError
from rolekit.utils.hashing import hash_files, hash_values


def ensure_model_downloaded(study: Study, arm: str) -> Path:
    """Return the model directory of `arm`, after downloading it if `arm` is untrained."""
    if source := study.settings.models.get(arm):
        (lock_directory := study.work_directory / "locks").mkdir(parents=True, exist_ok=True)
        with FileLock(lock_directory / f"fetch-{arm}"):
            copy_model(source, study.root, study.get_model_directory(arm))
    return study.get_model_directory(arm)


def resolve_chat_model(study: Study, name: str) -> ChatModel:
    """Return the settings of `name`, which is a key of `chat_models` or an arm."""
    if (model := study.settings.chat_models.get(name)) is None:
        directory = ensure_model_downloaded(study, study.require_arm(name, "arms"))
        if not directory.is_dir():
            raise UserError(f"{directory} contains no model. Run the stage that trains '{name}'.")
        options = study.settings.evaluation.model_dump(exclude={"max_new_tokens"})
        return ChatModel(name=str(directory), **options)
    if not model.is_remote and (directory := study.root / model.name).is_dir():
        return model.model_copy(update={"name": str(directory)})
    return model


def hash_evaluation_inputs(study: Study, arm: str, items: list[Item]) -> str:
    """Hash the weights of `arm`, `items`, the prompt layout and the generation settings."""
    settings = study.settings.evaluation
    # Scores that release 0.1 stored have no backend in their hash.
    excluded = {"batch_size", "replicas", *(["backend"] if settings.backend == "local" else [])}
    return hash_values(
        hash_files(study.get_model_directory(arm).iterdir()),
        [item.model_dump_json(exclude_defaults=True) for item in items],
        study.get_layout(arm),
        settings.model_dump(exclude=excluded),
    )
