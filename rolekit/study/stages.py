"""What `dvc.yaml` runs: a notebook under papermill, or a step that needs none."""

import os
import sys

from rolekit.config.benchmarks import BENCHMARKS
from rolekit.study import Study
from rolekit.study.notebooks import find_notebooks, strip_number
from rolekit.study.scaffold.record import check_study_is_current
from rolekit.utils.errors import UserError
from rolekit.utils.processes import MALLOC_ENVIRONMENT, acquire_exclusive_lock
from rolekit.utils.records import write_format_version


def run_stage(name: str, profile: str, arm: str | None) -> None:
    """Run the step or notebook `name`. A notebook's number is optional, and is ignored."""
    study = Study.open(profile)
    check_study_is_current(study.root)
    if name in ("check", "engines", "fetch"):  # these call no model
        _run_step(study, name, arm)
        return
    from rolekit.chat.ledger import Ledger

    ledger = Ledger(directory=study.work_directory / "ledger")
    try:
        _run_step(study, name, arm)
    finally:
        ledger.print_usage()
    if "DVC_STAGE" in os.environ:
        from rolekit.study.code_hashes import check_chat_revisions

        check_chat_revisions(study, strip_number(name))


def _run_step(study: Study, name: str, arm: str | None) -> None:
    match name:
        case "check":
            print(f"The settings of profile '{study.settings.profile}' are valid.")
        case "engines":
            print(*sorted({arm.backend.engine for arm in study.settings.trained_arms.values()}))
        case "code":
            from rolekit.study.code_hashes import write_code_hashes

            write_code_hashes(study)
        case "fetch":
            from rolekit.study.models import ensure_model_downloaded

            ensure_model_downloaded(study, study.require_arm(arm, "models"))
        case "baselines":
            from rolekit.study.judging import collect_baselines

            collect_baselines(study)
        case _ if name in BENCHMARKS and name not in find_notebooks(study.root):
            from rolekit.study.judging import judge_stored_replies

            judge_stored_replies(study, name, study.require_arm(arm, "arms"))
        case _:
            _run_notebook(study, name, arm)


def _run_notebook(study: Study, name: str, arm: str | None) -> None:
    # jsonschema's optional URI validator, which no notebook needs, takes 1.6 s to import.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from rolekit.study.kernel import execute_notebook, export_notebook
    from rolekit.study.provenance import record_provenance

    notebooks = find_notebooks(study.root)
    if not (notebook := notebooks.get(strip_number(name))):
        raise UserError(
            f"There is no stage '{name}'. Choose check, code, fetch, baselines or one of "
            f"{[path.stem for path in notebooks.values()]}."
        )
    stage = f"{notebook.stem}-{arm}" if arm else notebook.stem
    parameters = {"profile": study.settings.profile}
    if arm:
        parameters["arm"] = study.require_arm(arm, "arms")
    # papermill does not create the first. DVC requires the second even if no arm is trained.
    for directory in (study.runs_directory, study.curves_directory):
        directory.mkdir(parents=True, exist_ok=True)
    for directory in (study.artifacts_directory, study.reports_directory, study.work_directory):
        write_format_version(directory)
    os.environ.update({"HF_HUB_DISABLE_PROGRESS_BARS": "1", **MALLOC_ENVIRONMENT, **os.environ})
    with (
        acquire_exclusive_lock(study.work_directory / "locks" / stage, f"running {stage} here"),
        record_provenance(study, stage, notebook),
    ):
        execute_notebook(notebook, study.runs_directory / f"{stage}.ipynb", parameters)
        export_notebook(study.runs_directory / f"{stage}.ipynb")
