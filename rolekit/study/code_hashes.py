"""The `code` stage: for each other stage, the hashes of the code that it imports.

A stage depends on its file of hashes, so DVC reruns it only if that code changes. Comments,
docstrings and Markdown cells do not count. The file also lists the revisions of its chat models.
"""

from pathlib import Path

from rolekit.config.benchmarks import BENCHMARKS
from rolekit.modeling.resolver import find_directory
from rolekit.study import Study
from rolekit.study.chat_revisions import (
    REVISION_PREFIX,
    find_chat_revisions,
    has_replaceable_models,
)
from rolekit.study.notebooks import find_notebooks, parse_notebook
from rolekit.study.pipeline import list_stages
from rolekit.study.scaffold.record import is_checkout
from rolekit.utils.dependencies import find_imports, hash_code, hash_dependencies
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_text, replace_directory, write_text

# The modules of the stages that have no notebook.
_STAGE_MODULES = {"fetch": "rolekit.study.models", "baselines": "rolekit.study.judging"}
_STAGE_MODULES |= dict.fromkeys(BENCHMARKS, "rolekit.study.judging")
_CALIBRATION_MODULE = "rolekit.evaluation.reference_grading"
_API_MODULES = {
    "anthropic": "rolekit.chat.backends.claude",
    "openai": "rolekit.chat.backends.openai_compatible",
}


def write_code_hashes(study: Study) -> None:
    revisions = find_chat_revisions(study, poll=True)
    with replace_directory(study.artifacts_directory / "code") as directory:
        for name, hashes in compute_code_hashes(study).items():
            lines = _format_hashes(hashes | revisions.get(name, {}))
            write_text(directory / f"{name}.txt", "".join(lines))
        _link_model_sources(study, directory / "models")
        if is_checkout(study.root) and has_replaceable_models(study):
            _keep_stage_outdated(study, directory)


def check_chat_revisions(study: Study, step: str) -> None:
    """Raise if `step` has run with other chat models than those that DVC will record for it."""
    for revisions in find_chat_revisions(study, poll=False, only_step=step).values():
        lines = read_text(study.artifacts_directory / "code" / f"{step}.txt").splitlines(True)
        if [line for line in lines if f"  {REVISION_PREFIX}" in line] != _format_hashes(revisions):
            raise UserError(
                f"A chat model of the stage '{step}' was replaced after the stage 'code' ran. "
                "Run the pipeline again, so that every stage uses the same model."
            )


def _format_hashes(hashes: dict[str, str]) -> list[str]:
    return [f"{value}  {path}\n" for path, value in hashes.items()]


def _keep_stage_outdated(study: Study, directory: Path) -> None:
    """Make DVC run this stage every time, as `always_changed` would for all profiles at once.

    The output links to the lock file, which changes when it records the output's hash.
    """
    profile_directory = "." if study.settings.root == "." else f"configs/{study.settings.profile}"
    lock_path = study.root / profile_directory / "dvc.lock"
    lock_path.touch()
    (directory / "always_changed").symlink_to(lock_path.resolve())


def _link_model_sources(study: Study, directory: Path) -> None:
    """Create the path in `directory` that each `fetch` stage depends on.

    It links to a local model's directory, so that DVC sees its weights change.
    """
    directory.mkdir()
    for arm, source in study.settings.models.items():
        if model_directory := find_directory(source.name, study.root):
            (directory / arm).symlink_to(model_directory.resolve(), target_is_directory=True)
        else:
            write_text(directory / arm, "hub\n")


def compute_code_hashes(study: Study) -> dict[str, dict[str, str]]:
    """Map each notebook or step to its files and their hashes. Unused optional code is left out."""
    backends = {model.backend for model in study.settings.chat_models.values()}
    unused = [module for backend, module in _API_MODULES.items() if backend not in backends]
    unused += [] if study.settings.reference_judges else [_CALIBRATION_MODULE]
    notebooks, hashes = find_notebooks(study.root), {}
    for stage in list_stages(is_own=False):
        name = stage.step or stage.name
        if name in notebooks:
            tree = parse_notebook(notebooks[name])
            modules = [*find_imports(tree), *stage.modules]
            hashes[name] = {"notebook": hash_code(tree)} | hash_dependencies(modules, unused)
        elif name in _STAGE_MODULES:
            hashes[name] = hash_dependencies([_STAGE_MODULES[name], *stage.modules], unused)
    return hashes
