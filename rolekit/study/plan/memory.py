"""Estimates of training memory, in bytes, from a model's configuration alone."""

from dataclasses import dataclass
from math import ceil
from typing import Any, Self

import torch
from transformers import AutoModelForCausalLM

from rolekit.config.training import Arm, GrpoArm
from rolekit.modeling.inference import count_cached_values

GIB = 2**30
DTYPE_BYTES = {"float32": 4, "bfloat16": 2}
# Per trainable parameter: its value, its gradient and Adam's two moments, in float32.
TRAINABLE_PARAMETER_BYTES = 16
# As in DeepSpeed's `estimate_zero3_model_states_mem_needs`: ZeRO-3 adds a 16-bit copy, and an
# offloaded optimizer takes 1.5 times its size with its buffers.
ZERO3_PARAMETER_BYTES, OFFLOAD_BUFFER_FACTOR = 18, 1.5
# The interpreter, torch and the hint reward's embedding model, as measured for `rolekit score`.
PROCESS_BYTES = 1.4 * GIB
QUANTIZED_PARAMETER_BYTES = 0.55  # with the quantiser's scales
# A token's logits, their float32 copy and the gradient.
LOGIT_BYTES = 10


@dataclass(frozen=True)
class ModelShape:
    parameter_count: int
    embedding_parameters: int
    adapter_parameters_per_rank: int
    layer_count: int
    hidden_size: int
    activations_per_token: int  # values that one layer stores for the backward pass
    cache_per_token: int
    vocabulary_size: int
    context_length: float

    @classmethod
    def from_config(cls, config: Any) -> Self:
        with torch.device("meta"):
            model = AutoModelForCausalLM.from_config(config)
        embeddings = {model.get_input_embeddings().weight, model.get_output_embeddings().weight}
        linear_layers = [m for m in model.base_model.modules() if isinstance(m, torch.nn.Linear)]
        config = config.get_text_config()
        hidden = config.hidden_size
        intermediate_size = getattr(config, "intermediate_size", 4 * hidden)
        return cls(
            parameter_count=model.num_parameters(),
            embedding_parameters=sum(weight.numel() for weight in embeddings),
            adapter_parameters_per_rank=sum(m.in_features + m.out_features for m in linear_layers),
            layer_count=config.num_hidden_layers,
            hidden_size=hidden,
            activations_per_token=12 * hidden + 4 * intermediate_size,
            cache_per_token=count_cached_values(config),
            vocabulary_size=config.vocab_size,
            context_length=getattr(config, "max_position_embeddings", float("inf")),
        )


def estimate_weight_bytes(arm: Arm, shape: ModelShape) -> float:
    """Estimate one rank's weights, gradients, optimizer state and KL reference model."""
    count, dtype_bytes, backend = shape.parameter_count, DTYPE_BYTES[arm.precision], arm.backend
    if arm.lora:
        quantized = count - shape.embedding_parameters if arm.lora.four_bit else 0
        frozen = quantized * QUANTIZED_PARAMETER_BYTES + (count - quantized) * dtype_bytes
        adapter_parameters = arm.lora.rank * shape.adapter_parameters_per_rank
        return frozen + TRAINABLE_PARAMETER_BYTES * adapter_parameters
    has_reference = isinstance(arm, GrpoArm) and arm.kl_weight > 0
    if not backend.sharding:
        return count * (TRAINABLE_PARAMETER_BYTES + 4 * has_reference)
    policy_bytes = TRAINABLE_PARAMETER_BYTES
    if backend.sharding == "zero3":
        policy_bytes = dtype_bytes if backend.offload_optimizer else ZERO3_PARAMETER_BYTES
    sharded = count * (policy_bytes + dtype_bytes * has_reference) / backend.processes
    # TRL gathers all shards of FSDP's reference model, and of ZeRO-3's policy without vLLM.
    policy_samples = isinstance(arm, GrpoArm) and not arm.vllm
    is_gathered = has_reference if backend.sharding == "fsdp2" else policy_samples
    return sharded + count * dtype_bytes * is_gathered


def estimate_activation_bytes(arm: Arm, shape: ModelShape, token_count: int) -> float:
    """Estimate one rank's activations, or its rollout cache if larger, at `token_count` per row."""
    dtype_bytes, rows = DTYPE_BYTES[arm.precision], arm.rows_per_pass
    per_token = shape.activations_per_token * shape.layer_count
    if arm.gradient_checkpointing:
        per_token = shape.activations_per_token + shape.layer_count * shape.hidden_size
    if not isinstance(arm, GrpoArm):
        return rows * token_count * per_token * dtype_bytes
    completion = arm.max_completion_tokens
    # A pass may contain the end of one group and the beginning of the next.
    groups = ceil(rows / arm.generations) + bool(rows % arm.generations)
    prompts = min(rows, groups) if arm.backend.engine == "trl" else rows
    pass_tokens = prompts * (token_count - completion) + rows * completion
    logit_bytes = rows * completion * shape.vocabulary_size * LOGIT_BYTES
    cache_bytes = rows * arm.accumulation * token_count * shape.cache_per_token * dtype_bytes
    return max(pass_tokens * per_token * dtype_bytes + logit_bytes, 0 if arm.vllm else cache_bytes)


def estimate_vllm_bytes(arm: Arm, shape: ModelShape) -> float:
    """Estimate vLLM's minimum over all its GPUs: the weights and a cache of `arm.max_tokens`."""
    dtype_bytes = DTYPE_BYTES[arm.precision]
    cache_bytes = arm.max_tokens * shape.cache_per_token * dtype_bytes
    if arm.backend.engine == "unsloth":
        return estimate_weight_bytes(arm, shape) + cache_bytes
    return shape.parameter_count * dtype_bytes + cache_bytes


def estimate_resident_bytes(arm: Arm, shape: ModelShape, gpu_bytes: float) -> float:
    """Estimate a rank's weights plus a colocated vLLM. Unsloth shares the weights with vLLM."""
    weights = estimate_weight_bytes(arm, shape)
    reserved = arm.vllm.memory * gpu_bytes if arm.vllm and arm.vllm.mode == "colocate" else 0
    return max(weights, reserved) if arm.backend.engine == "unsloth" else weights + reserved


def estimate_host_bytes(arm: Arm, shape: ModelShape) -> float:
    """Estimate main memory per machine: an offloaded optimizer, or the weights during loading."""
    backend = arm.backend
    if backend.offload_optimizer:
        optimizer_bytes = TRAINABLE_PARAMETER_BYTES * shape.parameter_count
        return OFFLOAD_BUFFER_FACTOR * optimizer_bytes / backend.machines
    if arm.lora or backend.sharding == "zero3":
        return DTYPE_BYTES[arm.precision] * shape.parameter_count  # during the export
    return 4 * shape.parameter_count * backend.processes_per_machine
