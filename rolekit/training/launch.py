"""The entry point of training. It runs in subprocesses, which free their memory on exit."""

import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

from rolekit.chat.backends.remote import read_api_key
from rolekit.config.training import GrpoArm, TrainingBackend
from rolekit.modeling.devices import list_visible_gpus
from rolekit.rewards.accuracy import needs_judge
from rolekit.training.checkpoints import is_trained
from rolekit.training.examples import load_training_items
from rolekit.training.job import TrainingJob, TrainingRun
from rolekit.training.machine import (
    LOOPBACK,
    count_server_gpus,
    describe_gpu_shortage,
    describe_judge_conflict,
    describe_missing_software,
    find_free_port,
    list_gpu_libraries,
)
from rolekit.training.run_key import compute_run_key
from rolekit.training.vllm_server import run_server
from rolekit.utils.dependencies import PACKAGE_DIRECTORY
from rolekit.utils.errors import ERROR_PREFIX, UserError
from rolekit.utils.processes import MALLOC_ENVIRONMENT

ACCELERATE_CONFIG = Path(__file__).with_name("accelerate.yaml")


def train(job: TrainingJob, pause_step: int | None = None) -> None:
    """Train and export `job`, printing progress. Warnings go to a log in its work directory.

    With `pause_step`, stop after that step's checkpoint, from which a later call resumes.
    """
    run = prepare_run(job).model_copy(update={"pause_step": pause_step})
    export = [] if pause_step else ["export"]
    if job.arm.backend.is_distributed or list_gpu_libraries(job.arm):
        if not is_trained(run):
            _fit_on_backend(run)
        if export:  # in a separate process, without the patches of DeepSpeed or Unsloth
            _run_process(run, export, TrainingBackend(), gpus=[])
    else:
        _run_process(run, ["fit", *export], TrainingBackend(), list_visible_gpus()[:1])


def prepare_run(job: TrainingJob) -> TrainingRun:
    """Validate `job`, and compute its step count and checkpoint directory once for all ranks."""
    items = load_training_items(job)
    if isinstance(job.arm, GrpoArm) and any(needs_judge(item, job.arm.reward) for item in items):
        _check_judge(job)
    else:
        job = job.model_copy(update={"judge": None})
    if job.reference_judge and (
        reason := describe_judge_conflict(job.arm, job.reference_judge.model)
    ):
        raise UserError(f"The arm '{job.name}' {reason}.")
    if not job.initial_model_directory.is_dir():
        raise UserError(f"{job.initial_model_directory} is missing. Run its stage first.")
    steps = job.arm.count_steps(len(items))
    run = TrainingRun(job=job, steps=steps, checkpoint_directory=job.work_directory)
    directory = job.work_directory / f"{job.name}-{compute_run_key(run, items)}"
    directory.mkdir(parents=True, exist_ok=True)
    return run.model_copy(update={"checkpoint_directory": directory})


def _check_judge(job: TrainingJob) -> None:
    if not job.judge:
        raise UserError(
            f"The arm '{job.name}' trains on puzzles, which need a judge. Set "
            "puzzle_judge, or leave PUZZLE out of the arm's dimensions."
        )
    if reason := describe_judge_conflict(job.arm, job.judge):
        raise UserError(f"The arm '{job.name}' {reason}.")
    if job.judge.is_remote:
        read_api_key(job.judge)


def _fit_on_backend(run: TrainingRun) -> None:
    """Train `run` with its ranks on the first GPUs, and any vLLM server on the next ones."""
    job, gpus, vllm = run.job, list_visible_gpus(), run.job.arm.vllm
    missing = describe_missing_software(job.arm, job.unsloth_environment)
    if reason := describe_gpu_shortage(job.arm, len(gpus)) or missing:
        raise UserError(f"The arm '{job.name}' {reason}.")
    ranks = job.arm.backend.processes_per_machine
    server_gpus = gpus[ranks : ranks + count_server_gpus(job.arm)]
    environment = build_environment(job, server_gpus)
    with run_server(job, vllm, environment) if vllm and server_gpus else nullcontext() as server:
        run = run.model_copy(update={"server": server})
        _run_process(run, ["fit"], job.arm.backend, gpus[:ranks])


def build_launch_command(backend: TrainingBackend, python: str = sys.executable) -> list[str]:
    """Return the command, without the module name, that runs a module on every rank."""
    if not backend.is_distributed:
        return [python, "-m"]
    import torch

    threads = max(1, torch.get_num_threads() // backend.processes_per_machine)
    options = [
        f"--config_file={ACCELERATE_CONFIG}",
        f"--num_processes={backend.processes}",
        f"--num_machines={backend.machines}",
        f"--num_cpu_threads_per_process={threads}",
        f"--main_process_port={find_free_port()}",
        "--quiet",
    ]
    accelerate = "accelerate.commands.launch"
    if backend.machines == 1:
        return [python, "-m", accelerate, *options, "--module"]
    if int(os.environ.get("SLURM_JOB_NUM_NODES", 0)) < backend.machines:
        raise UserError(
            f"backend.machines is {backend.machines}, which needs a Slurm job of as many nodes: "
            f"sbatch --nodes={backend.machines} configs/slurm/repro.sbatch"
        )
    # This process runs on the job's first node, where the first rank will find the vLLM server.
    srun = ["srun", f"--nodes={backend.machines}", f"--ntasks={backend.machines}"]
    on_each_node = f'exec "$0" -m {accelerate} --machine_rank="$SLURM_NODEID" "$@"'
    options.append(f"--main_process_ip={os.environ['SLURMD_NODENAME']}")
    shell = ["sh", "-c", on_each_node, python]
    return [*srun, "--ntasks-per-node=1", "--kill-on-bad-exit=1", *shell, *options, "--module"]


def build_environment(job: TrainingJob, gpus: list[str]) -> dict[str, str]:
    # accelerate would name the device "cpu:0", to which torch cannot load a checkpoint.
    device = {} if gpus else {"ACCELERATE_TORCH_DEVICE": "cpu"}
    return {
        **MALLOC_ENVIRONMENT,
        **os.environ,
        **device,
        # A process that saw more GPUs than ranks would scatter a packed row over them.
        "CUDA_VISIBLE_DEVICES": ",".join(gpus),
        "PYTHONIOENCODING": "utf-8",
        # These libraries send usage statistics by default.
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "UNSLOTH_DISABLE_STATISTICS": "1",
        "VLLM_NO_USAGE_STATS": "1",
        "UNSLOTH_COMPILE_LOCATION": str(job.work_directory / "unsloth"),
        "VLLM_HOST_IP": LOOPBACK,
        "no_proxy": ",".join([os.environ.get("no_proxy", os.getenv("NO_PROXY", "")), LOOPBACK]),
    }


def _link_package(directory: Path) -> Path:
    """Return `directory`, from which another interpreter imports rolekit and no other package."""
    directory.mkdir(exist_ok=True)
    (directory / "rolekit").unlink(missing_ok=True)
    (directory / "rolekit").symlink_to(PACKAGE_DIRECTORY)
    return directory.absolute()


def _run_process(
    run: TrainingRun, phases: list[str], backend: TrainingBackend, gpus: list[str]
) -> None:
    python, environment = sys.executable, build_environment(run.job, gpus)
    if backend.engine == "unsloth":
        python = str(run.job.unsloth_environment.absolute() / "bin" / "python")
        environment["PYTHONPATH"] = str(_link_package(run.job.work_directory / "unsloth-imports"))
    command = build_launch_command(backend, python)
    command += ["rolekit.training.__main__", run.model_dump_json(), *phases]
    log_path = run.job.work_directory / f"{run.job.name}.log"
    log_offset = log_path.stat().st_size if log_path.exists() else 0
    user_errors = []
    with (
        log_path.open("a") as log,
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,  # the process exits when this closes
            start_new_session=True,
            stdout=subprocess.PIPE,
            stderr=log,
            encoding="utf-8",
            env=environment,
        ) as process,
    ):
        for line in process.stdout or ():
            if line.startswith(ERROR_PREFIX):
                user_errors.append(line.removeprefix(ERROR_PREFIX).strip())
            else:
                print(line, end="", flush=True)
    if user_errors:
        raise UserError(user_errors[0])
    if process.returncode:
        lines = log_path.read_bytes()[log_offset:].decode(errors="replace").splitlines()
        raise RuntimeError("\n".join([f"Training failed. {log_path} ends:", *lines[-80:]]))
