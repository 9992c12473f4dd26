"""The subprocess of `launch.train`: `python -m rolekit.training RUN_JSON [fit] [export]`."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module

from rolekit.config.training import GrpoArm
from rolekit.training.checkpoints import is_trained
from rolekit.training.job import TrainingRun
from rolekit.utils.errors import ERROR_PREFIX, UserError, describe_full_disk
from rolekit.utils.processes import acquire_exclusive_lock, exit_on_pipe_close


def run_phases(run: TrainingRun, phases: Sequence[str]) -> None:
    # Imports create millions of long-lived objects. Skipping collections saves seconds.
    gc.disable()
    should_fit = "fit" in phases and not is_trained(run)
    if should_fit:
        if run.job.arm.backend.engine == "unsloth":
            import_module("unsloth")  # it patches TRL, transformers and peft, so import it first
        is_grpo = isinstance(run.job.arm, GrpoArm)
        import_module("rolekit.training.grpo" if is_grpo else "rolekit.training.sft")
    from rolekit.training.export import export_model
    from rolekit.training.fit import fit_model

    gc.freeze()
    gc.enable()
    if should_fit:
        fit_model(run)
    if "export" in phases:
        export_model(run)


def main() -> None:
    run = TrainingRun.model_validate_json(sys.argv[1])
    exit_on_pipe_close(sys.stdin.fileno())  # accelerate and srun pass it on to every rank
    name = run.job.name
    lock = acquire_exclusive_lock(run.job.work_directory / f"{name}.lock", f"training {name}")
    try:
        with lock if os.environ.get("RANK", "0") == "0" else nullcontext():
            run_phases(run, sys.argv[2:])
    except Exception as error:
        # Sent through stdout, because the log file cannot be written if the disk is full.
        if message := error if isinstance(error, UserError) else describe_full_disk(str(error)):
            print(ERROR_PREFIX, *str(message).split(), flush=True)
        raise


if __name__ == "__main__":
    main()
