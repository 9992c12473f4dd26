"""The key of a run's checkpoints: a hash of the inputs that determine its weights."""

from collections.abc import Sequence
from importlib.metadata import distributions
from typing import Any

from rolekit.config.training import Arm, GrpoArm, SftArm
from rolekit.data.items import Item
from rolekit.modeling.chat_template import encode_prompt, load_tokenizer
from rolekit.training.arguments import build_trainer_arguments
from rolekit.training.examples import build_grpo_example, build_sft_example, schedule_items
from rolekit.training.job import TrainingJob, TrainingRun
from rolekit.utils.dependencies import hash_dependencies
from rolekit.utils.hashing import hash_files, hash_values

_JUDGE_KEYS = {"backend", "name", "revision", "options"}
_IGNORED_ARGUMENTS = {"output_dir", "save_steps", "use_cpu"}
# Records in a model's directory that loading the model does not read.
_IGNORED_MODEL_FILES = {"source.json", "trainer_arguments.json", "rollouts.jsonl"}
# Modules that cannot affect the weights, or only through values that the key contains.
_IGNORED_MODULES = [
    "rolekit.chat",
    "rolekit.config",
    "rolekit.utils",
    "rolekit.training.arguments",
    "rolekit.training.checkpoints",
    "rolekit.training.examples",
    "rolekit.training.export",
    "rolekit.training.progress",
    "rolekit.training.stalls",
    "rolekit.training.job",
]


def compute_run_key(run: TrainingRun, items: Sequence[Item]) -> str:
    """Hash the tokenized `items`, resolved arguments, initial weights and code of `run`."""
    job, arm = run.job, run.job.arm
    tokenizer = load_tokenizer(job.initial_model_directory)
    order = schedule_items(items, arm, run.steps)
    examples = {index: _hash_example(items[index], arm, tokenizer) for index in sorted(set(order))}
    arguments = build_trainer_arguments(run)
    model_files = job.initial_model_directory.iterdir()
    other_method = "sft" if isinstance(arm, GrpoArm) else "grpo"
    excluded = [*_IGNORED_MODULES, f"rolekit.training.{other_method}"]
    return hash_values(
        [examples[index] for index in order],
        {name: value for name, value in arguments.items() if name not in _IGNORED_ARGUMENTS},
        arm.model_dump(mode="json", include={"lora", "backend", "reward"}),
        job.judge and job.judge.model_dump(include=_JUDGE_KEYS),
        job.reference_judge and job.reference_judge.model.model_dump(include=_JUDGE_KEYS),
        hash_files(path for path in model_files if path.name not in _IGNORED_MODEL_FILES),
        hash_dependencies(["rolekit.training.fit"], excluded),
        _get_library_versions(job),
    )


def _hash_example(item: Item, arm: Arm, tokenizer: Any) -> str:
    if isinstance(arm, SftArm):
        return hash_values(build_sft_example(item, arm, tokenizer))
    prompt = encode_prompt(tokenizer, build_grpo_example(item, arm, tokenizer)["prompt"])
    return hash_values(prompt, item.model_dump(exclude_defaults=True))  # rewards read the item


def _get_library_versions(job: TrainingJob) -> list[str]:
    """Return the versions in the environment that trains `job`."""
    options: dict[str, Any] = {}
    if job.arm.backend.engine == "unsloth":
        options["path"] = list(map(str, job.unsloth_environment.glob("lib/*/site-packages")))
    names = "transformers", "trl", "peft", "unsloth"
    return [package.version for name in names for package in distributions(name=name, **options)]
