"""The keys and values of a batch that is being decoded, with each prefix stored once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, Self

import torch
from torch.nn.functional import dropout

# Matrix products on a GPU are fastest at widths that are multiples of this.
ALIGNMENT = 8


@dataclass
class PrefillStates:
    """Receives one layer's keys and values of a packed row."""

    tensors: tuple[torch.Tensor, ...] = ()

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        """Return the states of consecutive rows as one row's, and release `parts`."""
        tensors = [part.tensors for part in parts]
        for part in parts:
            part.tensors = ()
        return cls(tuple(torch.cat(states, 2) for states in zip(*tensors, strict=True)))


@dataclass
class LayerCache:
    """One layer's inputs and buffers for a decoding step."""

    # Keys and values, as (prefixes × heads, tokens, width) and (rows × heads, tokens, width).
    prefixes: list[torch.Tensor]
    suffixes: list[torch.Tensor]
    # The index in the suffixes at which this step's key and value are stored.
    slot: torch.Tensor
    # For each row and key, how many tokens the key precedes the query.
    distances: torch.Tensor
    # The (row, head) query in each slot of a (prefix, head) group, and the slot of each query.
    slot_queries: torch.Tensor
    query_slots: torch.Tensor

    def attend_step(
        self,
        states: list[torch.Tensor],
        mask: torch.Tensor,
        sliding_window: int | None,
        softcap: float | None,
        scale: float,
        dropout_p: float,
    ) -> torch.Tensor:
        """Store the key and value of `states`, and return the attention output of its query."""
        (prefix_keys, prefix_values), (suffix_keys, suffix_values) = self.prefixes, self.suffixes
        head_count, prefix_width = states[1].size(1), prefix_keys.size(1)
        # Query heads that share a key head are treated as tokens, so no key is copied.
        query, key, value = (
            s.to(suffix_keys.dtype).reshape(len(s) * head_count, -1, s.size(3)) for s in states
        )
        suffix_width = mask.size(3) - prefix_width
        keys = suffix_keys.index_copy_(1, self.slot, key)[:, :suffix_width]
        values = suffix_values.index_copy_(1, self.slot, value)[:, :suffix_width]
        if sliding_window:
            mask = mask.masked_fill(self.distances >= sliding_window, -torch.inf)

        def multiply_by_prefixes(product: Any, by_row: torch.Tensor, prefixes: torch.Tensor) -> Any:
            """Multiply the first columns of `by_row`. Whole rows are faster to select."""
            by_slot = by_row.index_select(0, self.slot_queries.flatten())
            grouped = by_slot.view(len(prefixes), -1, by_row.size(2))
            result = product(grouped[..., : prefixes.size(1)], prefixes)
            return result.view(len(by_slot), by_row.size(1), -1).index_select(0, self.query_slots)

        with torch.autocast(query.device.type, enabled=False):
            prefix_scores = multiply_by_prefixes(_compute_scores, query, prefix_keys.mT)
            scores = torch.cat([prefix_scores, _compute_scores(query, keys.mT)], 2)
            if softcap:
                scores, scale = (scores * (scale / softcap)).tanh(), softcap
            scores = mask.add(scores.unflatten(0, (-1, head_count)), alpha=scale).flatten(0, 1)
            weights = dropout(scores.softmax(2).to(values.dtype), dropout_p)
            output = multiply_by_prefixes(torch.bmm, weights, prefix_values)
            output.baddbmm_(weights[..., prefix_width:], values)
        return output.view(states[0].shape)


class SharedCache:
    """Rows attend to their prefix together, and each to its own suffix, which grows as it decodes.

    Shapes and addresses are fixed between calls of `reserve_slots`, so a step can be a CUDA graph.
    """

    def __init__(
        self, packed: list[PrefillStates], spans: list[tuple[range, range]], max_new_tokens: int
    ) -> None:
        """`packed` has each layer's keys and values of a packed row; `spans` has each row's."""
        layers = [layer.tensors for layer in packed]
        self.head_count, device = layers[0][0].size(1), layers[0][0].device
        prefixes, self.row_prefixes = _balance_prefixes([prefix for prefix, _ in spans])
        prefix_indices = _pad_spans(prefixes, 0).to(device)
        suffix_indices = _pad_spans([suffix for _, suffix in spans], max_new_tokens).to(device)
        self.prefixes = [[_gather_states(s, prefix_indices) for s in layer] for layer in layers]
        self.suffixes = [[_gather_states(s, suffix_indices) for s in layer] for layer in layers]
        for layer in self.prefixes if device.type == "cpu" else ():
            layer[0] = layer[0].mT.contiguous().mT  # A CPU multiplies few rows by this faster.
        self.prefix_count, self.prefix_width = prefix_indices.shape

        self.rows = torch.arange(len(spans), device=device)
        self.is_filled = torch.cat([prefix_indices[self.row_prefixes], suffix_indices], 1) >= 0
        self.lengths = self.is_filled.sum(1, keepdim=True)
        self.first_slot = suffix_indices.size(1) - _align_width(max_new_tokens)
        self._index_queries()

    def keep_rows(self, indices: torch.Tensor) -> None:
        """Drop all current rows except those at `indices`."""
        for layer in self.suffixes:
            layer[:] = [s.unflatten(0, (-1, self.head_count))[indices].flatten(0, 1) for s in layer]
        self.rows, self.is_filled = self.rows[indices], self.is_filled[indices]
        self.lengths = self.lengths[indices]
        self.row_prefixes = [self.row_prefixes[row] for row in indices.tolist()]
        self._index_queries()

    def reserve_slots(self, step_count: int) -> None:
        """Attend to the slots that the first `step_count` steps fill."""
        self.width = self.first_slot + step_count

    def build_model_inputs(self, step: torch.Tensor) -> dict[str, Any]:
        """Return the model inputs, except the tokens, for the zero-based decoding `step`."""
        slot, positions = self.first_slot + step, self.lengths + step
        self.is_filled.index_fill_(1, self.prefix_width + slot, True)
        visible = self.is_filled[:, None, None, : self.prefix_width + self.width]
        distances = positions[:, None, None] + 1 - visible.cumsum(3)
        layers = [
            LayerCache(prefix, suffix, slot, distances, self.slot_queries, self.query_slots)
            for prefix, suffix in zip(self.prefixes, self.suffixes, strict=True)
        ]
        return {
            "position_ids": positions,
            "attention_mask": torch.where(visible, 0.0, -torch.inf),
            "use_cache": False,
            "shared_prompt_cache": layers,
        }

    def _index_queries(self) -> None:
        """Map each (row, head) query to a slot of its (prefix, head) group.

        Padding slots use query index 0, and their outputs are discarded.
        """
        row_counts: Counter[int] = Counter()
        order = []
        for prefix in self.row_prefixes:
            order.append(row_counts[prefix])
            row_counts[prefix] += 1
        slot_count = max(row_counts.values())
        heads = torch.arange(self.head_count)
        groups = torch.tensor(self.row_prefixes)[:, None] * self.head_count + heads
        query_slots = (groups * slot_count + torch.tensor(order)[:, None]).flatten()
        slot_queries = query_slots.new_zeros(self.prefix_count * self.head_count, slot_count)
        slot_queries.view(-1)[query_slots] = torch.arange(len(query_slots))
        self.query_slots = query_slots.to(self.rows.device)
        self.slot_queries = slot_queries.to(self.rows.device)


def _compute_scores(queries: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
    """Multiply `queries` by the transposed `keys` in float32, as fused attention kernels do."""
    if keys.is_cuda and keys.dtype != torch.float32:
        return torch.bmm(queries, keys, out_dtype=torch.float32)
    return torch.bmm(queries.float(), keys.float())


def _balance_prefixes(prefixes: list[range]) -> tuple[list[range], list[int]]:
    """Return the distinct `prefixes` to store, and each row's index among them.

    All get as many slots as the most used one, so one with over twice the mean rows is duplicated.
    """
    max_rows = 2 * ceil(len(prefixes) / len(set(prefixes)))
    row_counts: Counter[range] = Counter()
    copies: dict[tuple[range, int], int] = {}
    row_prefixes = []
    for prefix in prefixes:
        key = prefix, row_counts[prefix] // max_rows
        row_prefixes.append(copies.setdefault(key, len(copies)))
        row_counts[prefix] += 1
    return [prefix for prefix, _ in copies], row_prefixes


def _align_width(width: int) -> int:
    return ceil(width / ALIGNMENT) * ALIGNMENT


def _pad_spans(spans: list[range], max_new_tokens: int) -> torch.Tensor:
    """Return `spans` as rows, padded with -1 on the left and for `max_new_tokens` on the right."""
    width = _align_width(max(map(len, spans)))
    right_padding = [-1] * _align_width(max_new_tokens)
    return torch.tensor([[-1] * (width - len(s)) + [*s] + right_padding for s in spans])


def _gather_states(states: torch.Tensor, indices: torch.Tensor) -> torch.Tensor:
    """Gather (1, heads, tokens, width) `states` into (spans × heads, indices, width)."""
    _, heads, tokens, _ = states.shape
    index = torch.arange(heads, device=indices.device)[:, None] * tokens + indices.clamp(0)[:, None]
    return states.flatten(0, 2).index_select(0, index.flatten()).unflatten(0, (-1, indices.size(1)))
