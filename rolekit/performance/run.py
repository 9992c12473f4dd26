"""Running trials, each in a separate process, and storing what they measure."""

import os
import pickle
import platform
import subprocess
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from rolekit.performance.results import TrialResult, format_summary, store_result
from rolekit.performance.trials import REWARDS, Trial, list_cpu_trials, list_gpu_trials
from rolekit.utils.errors import UserError
from rolekit.utils.processes import MALLOC_ENVIRONMENT

UNSLOTH_PYTHON = Path(".venv-unsloth/bin/python")
# Nothing is fetched or reported, and the weights are missing on purpose.
ENVIRONMENT = {
    "HF_HUB_OFFLINE": "1",
    "USE_HUB_KERNELS": "NO",
    "UNSLOTH_DISABLE_STATISTICS": "1",
    "UNSLOTH_WARN_UNINITIALIZED": "0",
    "TRANSFORMERS_VERBOSITY": "error",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
}


def select_trials(quick: bool, only: list[str]) -> dict[str, Trial | None]:
    """Return this machine's trials whose name contains a text of `only`. `REWARDS` maps to None."""
    import torch

    on_gpu = torch.cuda.is_available()
    trials = list_gpu_trials(quick) if on_gpu else list_cpu_trials(quick)
    by_name: dict[str, Trial | None] = {trial.name: trial for trial in trials}
    if not on_gpu:
        by_name[REWARDS] = None
    for text in only:
        if not any(text in name for name in by_name):
            raise UserError(f"No trial's name has '{text}'. --list names this machine's trials.")
    return {name: trial for name, trial in by_name.items() if any(text in name for text in only)}


def run_trials(trials: dict[str, Trial | None], directory: Path) -> None:
    """Run `trials` and store each result in `directory` as soon as it is measured."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write to {directory}: {error.strerror}. Change --out.") from None
    results, failed = [], []
    for name, trial in trials.items():
        python = UNSLOTH_PYTHON if trial and trial.trainer == "unsloth" else Path(sys.executable)
        if not python.exists():
            print(f"{name}: skipped, since {python} is missing")
            continue
        print(f"{name}: ", end="", flush=True)
        try:
            result = _run_subprocess(python, trial)
        except subprocess.CalledProcessError as error:  # out of memory, or an unsupported baseline
            print(f"failed with exit status {error.returncode}")
            failed.append(name)
            continue
        results.append(result)
        print(f"stored in {store_result(result, directory)}")
    if results:
        print("\n" + format_summary(results))
    if failed:
        raise UserError(f"These trials failed, for the reasons above: {', '.join(failed)}")


def _run_subprocess(python: Path, trial: Trial | None) -> TrialResult:
    """Time `trial` with the interpreter `python`, free of other trials' patches and memory."""
    with TemporaryDirectory() as directory:
        # `python` may belong to an environment in which this package is not installed.
        Path(directory, "rolekit").symlink_to(Path(__file__).parents[1])
        exchange_path = Path(directory, "exchange.pickle")
        exchange_path.write_bytes(pickle.dumps(trial))
        command = [str(python.absolute()), "-m", "rolekit.performance.run", str(exchange_path)]
        # Every trainer gets the allocator settings of a training stage.
        subprocess.run(command, cwd=directory, check=True, env=MALLOC_ENVIRONMENT | os.environ)
        return pickle.loads(exchange_path.read_bytes())


def _main() -> None:
    """Replace the pickled trial in the file `sys.argv[1]` with its result."""
    exchange_path = Path(sys.argv[1])
    trial = pickle.loads(exchange_path.read_bytes())
    exchange_path.write_bytes(pickle.dumps(_time_trial(trial) if trial else _time_rewards()))


def _time_rewards() -> TrialResult:
    from rolekit.performance.rewards import time_rewards

    return {"name": REWARDS, "hardware": _describe_hardware(), "seconds": time_rewards()}


def _time_trial(trial: Trial) -> TrialResult:
    os.environ.update(ENVIRONMENT)
    with TemporaryDirectory() as directory, redirect_stdout(sys.stderr):
        os.environ.setdefault("UNSLOTH_COMPILE_LOCATION", f"{directory}/compiled")
        baselines = ["unsloth"] if trial.trainer == "unsloth" else []
        for baseline in baselines:  # it patches TRL, so it comes first
            import_module(baseline)
        from rolekit.performance.measure import measure_trial

        result = measure_trial(trial, Path(directory))
    return {
        "name": trial.name,
        "case": trial.case.name,
        "trainer": trial.trainer,
        "settings": trial.settings,
        "trial": asdict(trial),
        "hardware": _describe_hardware(),
        "versions": {name: version(name) for name in ("torch", "transformers", "trl", *baselines)},
        **result,
    }


def _describe_hardware() -> str:
    import torch

    if torch.cuda.is_available():
        return torch.cuda.get_device_name()
    capability = torch.backends.cpu.get_cpu_capability()
    return f"CPU {platform.machine()} {capability}, {torch.get_num_threads()} threads"


if __name__ == "__main__":
    _main()
