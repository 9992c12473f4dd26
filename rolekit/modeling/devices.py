"""What this machine's processors offer."""

import os


def list_visible_gpus() -> list[str]:
    """Return the GPU identifiers in the form that `CUDA_VISIBLE_DEVICES` uses."""
    import torch

    count, identifiers = torch.cuda.device_count(), os.environ.get("CUDA_VISIBLE_DEVICES")
    return identifiers.split(",")[:count] if identifiers else [str(index) for index in range(count)]
