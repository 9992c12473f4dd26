"""Linear layers on oneDNN for decoding on a CPU. At a few rows it is up to twice MKL's speed."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

import torch

# Weights in oneDNN's layout are faster still, but copying them must be amortized over the steps.
MAX_COPY_BYTES = 2**31
MIN_STEPS_FOR_COPY = 16


@contextmanager
def use_onednn_layers(model: Any, step_count: int) -> Iterator[None]:
    """Run `model` on oneDNN for `step_count` passes without gradients or weight changes."""
    weights = list(model.parameters())
    is_supported = (
        torch.backends.cpu.get_cpu_capability().startswith("AVX")
        and torch.backends.mkldnn.is_available()
        and not torch.is_autocast_enabled("cpu")
        and all(type(w) is torch.nn.Parameter and w.is_cpu for w in weights)
        and all(w.dtype == torch.float32 and w.numel() for w in weights)
    )
    byte_count = sum(weight.nbytes for weight in weights)
    should_copy = step_count >= MIN_STEPS_FOR_COPY and byte_count <= MAX_COPY_BYTES
    with ExitStack() as stack:
        for layer, weight in _find_linear_layers(model, merge=should_copy) if is_supported else ():
            weight = torch.ops.mkldnn._reorder_linear_weight(weight) if should_copy else weight
            forward = partial(_apply_linear, weight, layer.bias)
            stack.enter_context(patch.object(layer, "forward", forward))
        yield


def _find_linear_layers(module: Any, merge: bool) -> Iterator[tuple[Any, torch.Tensor]]:
    """Yield (layer, weight) pairs of `module`. With `merge`, LoRA updates are in the weights."""
    if type(module) is torch.nn.Linear:
        yield module, module.weight.detach()
    elif merge and (weight := _compute_merged_weight(module)) is not None:
        yield module, weight
    elif not hasattr(module, "parameter_name"):  # PEFT changes such a layer's weight in mid-pass
        for child in module.children():
            yield from _find_linear_layers(child, merge)


def _compute_merged_weight(module: Any) -> torch.Tensor | None:
    if not hasattr(module, "lora_B"):
        return None
    from rolekit.modeling.adapters import compute_merged_weight  # importing PEFT takes seconds

    return compute_merged_weight(module)


def _apply_linear(
    weight: torch.Tensor, bias: torch.Tensor | None, inputs: torch.Tensor
) -> torch.Tensor:
    return torch.ops.mkldnn._linear_pointwise.default(inputs, weight, bias, "none", [], "")
