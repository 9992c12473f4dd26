"""transformers' `generate` with shared prefixes, removal of finished rows and CUDA graphs."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from threading import get_ident
from typing import Any
from unittest.mock import patch

import torch
from transformers import GenerationConfig
from transformers.modeling_outputs import CausalLMOutputWithPast

from rolekit.modeling.onednn import use_onednn_layers
from rolekit.modeling.shared_prefix import packing
from rolekit.modeling.shared_prefix.cache import PrefillStates, SharedCache

# Dropping rows copies the cache, so wait until this fraction of them has finished.
DROP_FRACTION = 1 / 8
# A CUDA graph has fixed shapes. After this many steps, one with new shapes replaces it.
STEPS_PER_GRAPH = 256
# A CPU is slower on longer rows, whose activations do not stay in its cache.
CPU_PASS_TOKENS = 1024


@contextmanager
def share_generation_prefixes(
    model: Any,
    input_ids: torch.Tensor,
    attention_mask: torch.Tensor,
    config: GenerationConfig,
    cuda_graphs: bool = True,
) -> Iterator[None]:
    """Prepare `model` for one `generate` call with `config` on the left-padded `input_ids`.

    `model` needs `enable_sharing`. `generate` still samples for the whole batch, so a seed gives
    the same tokens as without this. Sharded weights need `cuda_graphs=False`.
    """
    if input_ids.size(1) == 1 or len({weight.device for weight in model.parameters()}) > 1:
        yield
        return
    base_model = model.get_base_model() if hasattr(model, "get_base_model") else model
    cache = _prefill_cache(model, input_ids, attention_mask, config.max_new_tokens)
    use_graphs = cuda_graphs and has_static_steps(base_model.config, input_ids.device)
    decoder = _Decoder(base_model.forward, cache, config, use_graphs)
    with (
        use_onednn_layers(base_model, config.max_new_tokens),
        patch.object(base_model, "forward", decoder),
    ):
        yield


def has_static_steps(config: Any, device: torch.device) -> bool:
    """Whether a model with `config` runs on the current GPU without synchronizing with the host.

    Experts, quantized layers and length-dependent rotary embeddings may synchronize.
    """
    by_layer_type = "rope_type" not in config.rope_parameters
    rope_parameters = config.rope_parameters.values() if by_layer_type else [config.rope_parameters]
    return (
        device.type == "cuda"
        and device.index == torch.cuda.current_device()
        and not hasattr(config, "num_experts")
        and not hasattr(config, "quantization_config")
        and all(rope["rope_type"] != "dynamic" for rope in rope_parameters)
    )


@torch.no_grad()
def _prefill_cache(
    model: Any, input_ids: torch.Tensor, mask: torch.Tensor, max_new_tokens: int
) -> SharedCache:
    """Return the cache for `input_ids` without each row's last token, from packed passes."""
    prompts = [prompt[:-1] for prompt in packing.remove_padding(input_ids, mask)]
    distinct, device = list(dict.fromkeys(prompts)), input_ids.device
    sequences = packing.split_shared_prefixes(distinct)
    passes, spans, offset = [], {}, 0
    for part in packing.split_rows(sequences, CPU_PASS_TOKENS if device.type == "cpu" else inf):
        row = packing.pack_sequences(part, device)
        passes.append([PrefillStates() for _ in range(model.config.num_hidden_layers)])
        inputs = row.build_model_inputs()
        model(**inputs, shared_prompt_states=passes[-1], use_cache=False, logits_to_keep=1)
        for (prefix, suffix), pair in zip(part, row.spans, strict=True):
            first, second = (range(span.start + offset, span.stop + offset) for span in pair)
            spans[prefix + suffix] = first, second
        offset += row.input_ids.size(1)
    layers = [PrefillStates.concatenate(parts) for parts in zip(*passes, strict=True)]
    return SharedCache(layers, [spans[p] for p in prompts], max_new_tokens)


class GraphRecorder:
    """Captures CUDA graphs that share one memory pool. Only the latest may be replayed.

    `torch.cuda.graph` would empty the allocator's cache, which the next update has to refill.
    """

    def __init__(self, device: torch.device) -> None:
        self.stream = torch.cuda.Stream(device)
        # A pool lives as long as a graph that uses it.
        self.graph: torch.cuda.CUDAGraph | None = None

    def capture_graph(self, step: Callable[[], torch.Tensor]) -> tuple[torch.cuda.CUDAGraph, Any]:
        """Return the graph of `step`, and the tensor to which a replay writes its result."""
        graph = torch.cuda.CUDAGraph()
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            # Other threads, such as the data loader's, may keep using the GPU.
            pool = self.graph.pool() if self.graph else None
            graph.capture_begin(pool, capture_error_mode="thread_local")
            try:
                output = step()
            finally:
                graph.capture_end()
        self.graph = graph
        return graph, output


@functools.cache
def _get_graph_recorder(device: torch.device, thread_id: int) -> GraphRecorder:
    """Threads that generate concurrently must not share a pool, so `thread_id` is in the key."""
    return GraphRecorder(device)


class _Decoder:
    """Replaces the model's `forward`: maps each row's last token to the next token's logits."""

    def __init__(
        self, forward: Any, cache: SharedCache, config: GenerationConfig, use_graphs: bool
    ) -> None:
        self.forward, self.cache = forward, cache
        self.steps_per_shape = STEPS_PER_GRAPH if use_graphs else 1
        self.stop_ids = cache.rows.new_tensor(config.eos_token_id or [])
        self.is_stopped = torch.zeros_like(cache.rows, dtype=torch.bool)
        self.step_count = 0
        # The graph's inputs, at fixed addresses.
        self.tokens, self.step = torch.zeros_like(cache.rows), cache.rows.new_zeros(1)

    def __call__(self, input_ids: torch.Tensor, **_: Any) -> CausalLMOutputWithPast:
        self.tokens.copy_(input_ids[:, -1])
        self.step.fill_(self.step_count)
        if self.step_count:
            self.is_stopped |= (self.tokens[:, None] == self.stop_ids).any(1)

        shape_step = self.step_count % self.steps_per_shape
        if shape_step == 0:  # also warms the kernels up for a capture
            self._resize_cache()
            self.logits = self._compute_logits()
        else:
            if shape_step == 1:
                recorder = _get_graph_recorder(self.tokens.device, get_ident())
                self.graph, self.logits = recorder.capture_graph(self._compute_logits)
            self.graph.replay()
        self.step_count += 1
        return CausalLMOutputWithPast(logits=self.logits)

    def _resize_cache(self) -> None:
        active_rows = (~self.is_stopped[self.cache.rows]).nonzero()[:, 0]
        if 0 < len(active_rows) <= (1 - DROP_FRACTION) * len(self.cache.rows):
            self.cache.keep_rows(active_rows)
        self.cache.reserve_slots(self.step_count + self.steps_per_shape)

    def _compute_logits(self) -> torch.Tensor:
        rows = self.cache.rows
        inputs = self.cache.build_model_inputs(self.step)
        logits = self.forward(input_ids=self.tokens[rows, None], **inputs).logits
        if len(rows) == len(self.tokens):
            return logits
        return logits.new_zeros(len(self.tokens), *logits.shape[1:]).index_copy_(0, rows, logits)
