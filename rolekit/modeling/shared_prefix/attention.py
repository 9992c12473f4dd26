"""Attention over a packed row: a suffix attends only to its prefix and itself."""

from typing import Any

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.attention.bias import causal_lower_right
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from rolekit.modeling.shared_prefix.cache import LayerCache, PrefillStates
from rolekit.modeling.shared_prefix.cpu_attention import GroupAttention
from rolekit.modeling.shared_prefix.packing import PrefixGroup, Segments

IMPLEMENTATION = "shared_prompt"
# Architectures in which tokens interact through causal attention only. Each has a parity test.
MODEL_TYPES = (
    "gemma2",
    "gemma3_text",
    "llama",
    "mistral",
    "phi",
    "phi3",
    "qwen2",
    "qwen3",
    "qwen3_moe",
    "smollm3",
)
# Not cuDNN's, which builds a plan for every new length.
KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


def get_unsupported_reason(model: Any) -> str | None:
    """Return why `model` cannot run on packed rows, or None if it can."""
    if model.config.model_type not in MODEL_TYPES:
        return f"its architecture, {model.config.model_type}, is not one of {MODEL_TYPES}"
    if getattr(model.config, "use_bidirectional_attention", False):
        return "its attention is bidirectional"
    if model.config.rope_parameters.get("rope_type") == "longrope":
        return "its rotary embedding (longrope) depends on the padded length of a batch"
    if any(config.is_prompt_learning for config in getattr(model, "peft_config", {}).values()):
        return "its adapter adds virtual tokens"
    return None


def enable_sharing(model: Any) -> bool:
    """Make `model` accept packed rows too, and return whether it is supported."""
    if get_unsupported_reason(model):
        return False
    AttentionInterface.register(IMPLEMENTATION, _compute_attention)
    AttentionMaskInterface.register(IMPLEMENTATION, sdpa_mask)
    model.set_attn_implementation(IMPLEMENTATION)
    decoder = model.get_decoder()
    if _select_outputs not in decoder._forward_hooks.values():
        decoder.register_forward_hook(_select_outputs, with_kwargs=True)
    return True


def _select_outputs(_: Any, __: Any, kwargs: dict[str, Any], output: Any) -> None:
    """Pass only the hidden states at the model input `output_indices`, if given, to the head.

    TRL's fused head ignores `logits_to_keep`, and on a CPU it projects every position.
    """
    if (indices := kwargs.get("output_indices")) is not None:
        output.last_hidden_state = output.last_hidden_state[:, indices]


def _compute_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: Any,
    dropout: float = 0.0,
    *,
    scaling: float,
    sliding_window: int | None = None,
    softcap: float | None = None,
    shared_prompt_groups: list[PrefixGroup] | None = None,
    shared_prompt_segments: Segments | None = None,
    shared_prompt_states: list[PrefillStates] | PrefillStates | None = None,
    shared_prompt_cache: list[LayerCache] | LayerCache | None = None,
    **kwargs: Any,
) -> tuple[torch.Tensor, None]:
    """Map states of shape (batch, heads, tokens, width) to (batch, tokens, heads, width)."""
    options: dict[str, Any] = {"dropout_p": dropout, "scale": scaling}
    if shared_prompt_cache is not None:
        cache = _select_layer(shared_prompt_cache, module)
        states = [query, key, value]
        output = cache.attend_step(states, attention_mask, sliding_window, softcap, **options)
        return output.transpose(1, 2), None
    if shared_prompt_segments is not None and shared_prompt_groups is not None:
        # Autocast leaves the rotated queries and keys wider than the values.
        query, key = query.to(value.dtype), key.to(value.dtype)
        if shared_prompt_states is not None:
            _select_layer(shared_prompt_states, module).tensors = key, value
        states = [tensor.squeeze(0).transpose(0, 1) for tensor in (query, key, value)]
        # Its backward pass is untested on a GPU, so training uses it under `compile_layers` only.
        is_selected = torch.compiler.is_compiling() or not torch.is_grad_enabled()
        if is_selected and not softcap and supports_varlen_attention(value):
            return _attend_varlen(states, shared_prompt_segments, sliding_window, **options), None
        groups = shared_prompt_groups
        is_plain = not (softcap or dropout or torch.compiler.is_compiling())
        if value.is_cpu and is_plain and _can_split_softmax(groups, sliding_window):
            sizes = [group.prefix_length + group.suffix_token_count for group in groups]
            parts = zip(*(tensor.split(sizes) for tensor in states), groups, strict=True)
            return torch.cat([GroupAttention.apply(*part, scaling) for part in parts])[None], None
        with sdpa_kernel(KERNELS):
            return _attend_by_group(states, groups, sliding_window, softcap, options), None
    if softcap:
        if attention_mask is None:  # transformers omits a purely causal mask
            attention_mask = _build_causal_mask(query, key, None)
        output = _attend_with_softcap(query, key, value, attention_mask, softcap, **options)
        return output.transpose(1, 2), None
    return sdpa_attention_forward(
        module, query, key, value, attention_mask, dropout=dropout, scaling=scaling, **kwargs
    )


def _can_split_softmax(groups: list[PrefixGroup], sliding_window: int | None) -> bool:
    """Whether each of `groups` has a prefix, which all of its tokens see."""
    max_length = sliding_window or float("inf")
    return all(0 < group.prefix_length <= max_length - group.padded.size(1) for group in groups)


def _select_layer[T](layers: list[T] | T, module: Any) -> T:
    """Return the entry of `layers` for `module`. `compile_layers` passes that entry alone."""
    return layers[module.layer_idx] if isinstance(layers, list) else layers


def supports_varlen_attention(states: torch.Tensor) -> bool:
    """Whether FlashAttention runs on the device of `states`, in its dtype or autocast's."""
    if not states.is_cuda or torch.cuda.get_device_capability(states.device)[0] < 8:
        return False
    return states.dtype in (torch.bfloat16, torch.float16) or torch.is_autocast_enabled("cuda")


def _attend_varlen(
    states: list[torch.Tensor],
    segments: Segments,
    sliding_window: int | None,
    dropout_p: float,
    scale: float,
) -> torch.Tensor:
    """Attend over all `segments` in one call. The causal mask aligns to a segment's last key."""
    query, key, value = states
    # The public `varlen_attn` has no dropout, and its signature differs between torch releases.
    output, *_ = torch.ops.aten._flash_attention_forward(
        query,
        key.index_select(0, segments.key_indices),
        value.index_select(0, segments.key_indices),
        segments.query_offsets,
        segments.key_offsets,
        segments.max_query_length,
        segments.max_key_length,
        dropout_p,
        is_causal=True,
        return_debug_mask=False,
        scale=scale,
        window_size_left=sliding_window - 1 if sliding_window else None,
        window_size_right=0 if sliding_window else None,
    )
    return output[None]


def _attend_by_group(
    states: list[torch.Tensor],
    groups: list[PrefixGroup],
    sliding_window: int | None,
    softcap: float | None,
    options: dict[str, Any],
) -> torch.Tensor:
    def attend_causally(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor) -> torch.Tensor:
        """Attend causally, with `q` aligned to the last tokens of `k`."""
        q, k, v = (tensor.transpose(1, 2) for tensor in (q, k, v))
        mask: torch.Tensor = causal_lower_right(q.size(2), k.size(2))
        if softcap or (sliding_window and k.size(2) > sliding_window):
            mask = _build_causal_mask(q, k, sliding_window)
        if softcap:
            output = _attend_with_softcap(q, k, v, mask, softcap, **options)
        else:
            output = scaled_dot_product_attention(q, k, v, mask, enable_gqa=True, **options)
        return output.transpose(1, 2).flatten(0, 1)

    sizes = [size for group in groups for size in (group.prefix_length, group.suffix_token_count)]
    queries, keys, values = (tensor.split(sizes) for tensor in states)
    outputs = []
    for index, group in enumerate(groups):
        prefix, suffixes = 2 * index, 2 * index + 1
        if group.prefix_length:
            outputs.append(attend_causally(*(s[prefix][None] for s in (queries, keys, values))))
        if group.is_uneven:
            parts = (s[suffixes].split(group.suffix_lengths) for s in (queries, keys, values))
            for q, k, v in zip(*parts, strict=True):
                if len(q):
                    k, v = torch.cat([keys[prefix], k]), torch.cat([values[prefix], v])
                    outputs.append(attend_causally(q[None], k[None], v[None]))
        elif group.suffix_token_count:
            q = _pad_suffixes(queries[suffixes], group)
            k, v = (
                torch.cat(
                    [s[prefix].expand(len(q), -1, -1, -1), _pad_suffixes(s[suffixes], group)], 1
                )
                for s in (keys, values)
            )
            # Padding follows a suffix's tokens, so causality alone hides it from them.
            outputs.append(attend_causally(q, k, v).index_select(0, group.unpadded))
    return torch.cat(outputs)[None]


def _build_causal_mask(
    query: torch.Tensor, key: torch.Tensor, sliding_window: int | None
) -> torch.Tensor:
    """Return which tokens of `key` each token of `query` sees, with their last tokens aligned."""
    offset = key.size(2) - query.size(2)
    mask = query.new_ones(query.size(2), key.size(2), dtype=torch.bool).tril(offset)
    return mask.triu(offset - sliding_window + 1) if sliding_window else mask


def _attend_with_softcap(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    mask: torch.Tensor,
    softcap: float,
    dropout_p: float,
    scale: float,
) -> torch.Tensor:
    """Attend with scores limited to ±`softcap`, which PyTorch's fused kernels cannot do."""
    key, value = (s.repeat_interleave(query.size(1) // s.size(1), 1) for s in (key, value))
    scores = softcap * (query @ key.mT * (scale / softcap)).tanh()
    scores = scores.masked_fill(~mask, torch.finfo(scores.dtype).min)
    weights = scores.softmax(3, dtype=torch.float32).to(value.dtype)
    return torch.nn.functional.dropout(weights, dropout_p) @ value


def _pad_suffixes(suffix_states: torch.Tensor, group: PrefixGroup) -> torch.Tensor:
    return suffix_states.index_select(0, group.padded.flatten()).unflatten(0, group.padded.shape)
