"""A prefix group's attention on a CPU, with no mask and no copy of the prefix for each suffix.

All tokens attend to the prefix in one call, and the suffixes to themselves in another. The two
softmaxes are merged by their log-sum-exps, which only the kernel's private interface returns.
"""

from collections.abc import Iterator
from typing import Any

import torch

from rolekit.modeling.shared_prefix.packing import PrefixGroup, index_padded_batch

_attend = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu
_attend_backward = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward


class GroupAttention(torch.autograd.Function):
    """Maps a group's states of shape (tokens, heads, width) to outputs of the queries' shape."""

    @staticmethod
    def forward(
        ctx: Any,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        group: PrefixGroup,
        scale: float,
    ) -> torch.Tensor:
        # The causal mask aligns to the first key, so a suffix's query sees the whole prefix.
        states = query, key[: group.prefix_length], value[: group.prefix_length]
        results = _attend(*(s[None].transpose(1, 2) for s in states), is_causal=True, scale=scale)
        output, log_sums = (result[0].transpose(0, 1) for result in results)
        for rows, indices, is_filled in _list_suffix_batches(group):
            batch = (_gather_batch(s[rows], indices) for s in (query, key, value))
            results = _attend(*batch, is_causal=True, scale=scale)
            own_output, own_log_sums = (result.transpose(1, 2)[is_filled] for result in results)
            own_weight = (own_log_sums - log_sums[rows]).sigmoid()[..., None]
            output[rows].lerp_(own_output, own_weight.to(output.dtype))
            log_sums[rows] = log_sums[rows].logaddexp(own_log_sums)
        ctx.save_for_backward(query, key, value, output, log_sums)
        ctx.group, ctx.scale = group, scale
        return output

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, gradient: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        """Given the merged outputs and log-sum-exps, each call yields its part of the gradient."""
        query, key, value, output, log_sums = ctx.saved_tensors
        prefix, options = slice(ctx.group.prefix_length), (0.0, True)
        # The kernel runs one thread for each key head, so every query head gets its own.
        repeats = query.size(1) // key.size(1)
        prefix_states = (s[prefix].repeat_interleave(repeats, 1) for s in (key, value))
        inputs = (
            s[None].transpose(1, 2) for s in (gradient, query, *prefix_states, output, log_sums)
        )
        query_gradient, *prefix_gradients = (
            result[0].transpose(0, 1)
            for result in _attend_backward(*inputs, *options, scale=ctx.scale)
        )
        parts = [[g.unflatten(1, (-1, repeats)).sum(2)] for g in prefix_gradients]
        for rows, indices, is_filled in _list_suffix_batches(ctx.group):
            states = gradient, query, key, value, output, log_sums
            batch = [_gather_batch(s[rows], indices) for s in states]
            batch[-1].masked_fill_(~is_filled[:, None], torch.inf)  # Padding gets no weight.
            own_query_gradient, *own_gradients = (
                result.transpose(1, 2)[is_filled]
                for result in _attend_backward(*batch, *options, scale=ctx.scale)
            )
            query_gradient[rows] += own_query_gradient
            for part, own_gradient in zip(parts, own_gradients, strict=True):
                part.append(own_gradient)
        return query_gradient, *map(torch.cat, parts), None, None


def _list_suffix_batches(group: PrefixGroup) -> Iterator[tuple[slice, torch.Tensor, torch.Tensor]]:
    """Yield the tokens of each batch of suffixes, their padded indices and the filled slots."""
    start = group.prefix_length
    lengths = [length for length in group.suffix_lengths if length]
    for batch in [[length] for length in lengths] if group.is_uneven else filter(None, [lengths]):
        yield slice(start, start + sum(batch)), *index_padded_batch(batch)
        start += sum(batch)


def _gather_batch(states: torch.Tensor, indices: torch.Tensor) -> torch.Tensor:
    """Gather (tokens, heads, ...) `states` into (rows, heads, slots, ...)."""
    return states.index_select(0, indices.flatten()).unflatten(0, indices.shape).transpose(1, 2)
