"""The GPUs and software that training an arm requires."""

import socket
from importlib.util import find_spec
from pathlib import Path

from rolekit.chat.settings import ChatModel
from rolekit.config.training import UNSLOTH_ENVIRONMENT, Arm
from rolekit.utils.errors import GPU_SETUP_INSTRUCTIONS

LOOPBACK = "127.0.0.1"


def list_gpu_libraries(arm: Arm) -> list[str]:
    used = {
        "deepspeed": arm.backend.sharding == "zero3",
        "unsloth": arm.backend.engine == "unsloth",
        "vllm": arm.vllm,
    }
    return [library for library, is_used in used.items() if is_used]


def count_server_gpus(arm: Arm) -> int:
    return arm.vllm.gpus if arm.vllm and arm.vllm.mode == "server" else 0


def describe_gpu_shortage(arm: Arm, gpu_count: int) -> str | None:
    """Return why `gpu_count` GPUs cannot train `arm`, if so. Plain DDP also runs on CPUs."""
    required = arm.backend.processes_per_machine + count_server_gpus(arm)
    if gpu_count >= required or not (gpu_count or arm.backend.sharding or list_gpu_libraries(arm)):
        return None
    return (
        f"needs {required} GPU{'s' * (required > 1)} on a machine, and this one has {gpu_count}. "
        "Change its backend or choose a smaller profile"
    )


def describe_missing_software(arm: Arm, unsloth_environment: Path) -> str | None:
    if arm.backend.engine == "unsloth":
        if (unsloth_environment / "bin" / "python").exists():
            return None
        return (
            f"needs Unsloth in the environment {unsloth_environment}. Run `make setup` with this "
            f"PROFILE, or in a study `python3.14 -m venv {UNSLOTH_ENVIRONMENT} && "
            f"{UNSLOTH_ENVIRONMENT}/bin/pip install -r requirements-unsloth.txt`"
        )
    if missing := [library for library in list_gpu_libraries(arm) if not find_spec(library)]:
        return f"needs {' and '.join(missing)}. {GPU_SETUP_INSTRUCTIONS}"
    return None


def describe_judge_conflict(arm: Arm, judge: ChatModel) -> str | None:
    """Return why a rank of `arm` cannot load `judge`, if so. Every rank loads a local judge."""
    is_sharded = judge.backend == "local" and arm.backend.sharding == "zero3"
    if judge.backend == "vllm" or judge.replicas != 1 or is_sharded:
        return (
            f"cannot load its judge, {judge.name}, in a training process. "
            "Set puzzle_judge or reward.reference_judge to a model behind an API"
        )
    return None


def find_free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]
