"""Packing token sequences into one row in which each shared prefix appears once.

A sequence is a prefix followed by a suffix. The row holds each distinct prefix, then its suffixes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, takewhile
from operator import eq
from typing import Any, Self

import torch

Tokens = tuple[int, ...]
# Suffixes attend more slowly than prefixes, so a prefix below this fraction is not shared.
MIN_PREFIX_FRACTION = 1 / 8
# Suffixes that need more padding tokens than this, on average, attend one at a time.
MAX_PADDING = 128


@dataclass(frozen=True)
class PrefixGroup:
    """The shape of one prefix and its suffixes within the row."""

    prefix_length: int
    suffix_token_count: int
    # The suffixes as a right-padded batch: each slot's index among the suffix tokens.
    padded: torch.Tensor
    # The flat indices of the slots that are not padding.
    unpadded: torch.Tensor
    suffix_lengths: tuple[int, ...]

    @property
    def is_uneven(self) -> bool:
        padding_count = self.padded.numel() - self.suffix_token_count
        return padding_count > MAX_PADDING * len(self.suffix_lengths)

    def to(self, device: torch.device | str, **_: Any) -> Self:
        """Return a copy on `device`, so that a data loader moves it like a tensor."""
        return replace(self, padded=self.padded.to(device), unpadded=self.unpadded.to(device))


@dataclass(frozen=True)
class Segments:
    """The row as a variable-length batch, with one segment for each prefix and each suffix."""

    # The row indices of each segment's keys. A suffix has its prefix's keys before its own.
    key_indices: torch.Tensor
    query_offsets: torch.Tensor
    key_offsets: torch.Tensor
    max_query_length: int
    max_key_length: int

    def to(self, device: torch.device | str, **_: Any) -> Self:
        """Return a copy on `device`, so that a data loader moves it like a tensor."""
        names = "key_indices", "query_offsets", "key_offsets"
        return replace(self, **{name: getattr(self, name).to(device) for name in names})


@dataclass(frozen=True)
class PackedRow:
    input_ids: torch.Tensor
    position_ids: torch.Tensor
    groups: list[PrefixGroup]
    segments: Segments
    # The row indices of each sequence's prefix and suffix, in input order.
    spans: list[tuple[range, range]]

    def build_model_inputs(self) -> dict[str, Any]:
        return {
            "input_ids": self.input_ids,
            "position_ids": self.position_ids,
            # With no padding declared, transformers builds no row-by-row mask.
            "attention_mask": torch.ones_like(self.input_ids),
            "shared_prompt_groups": self.groups,
            "shared_prompt_segments": self.segments,
        }


def remove_padding(input_ids: torch.Tensor, attention_mask: torch.Tensor) -> list[Tokens]:
    rows = zip(input_ids.cpu(), attention_mask.cpu().bool(), strict=True)
    return [tuple(ids[mask].tolist()) for ids, mask in rows]


def split_shared_prefixes(prompts: Sequence[Tokens]) -> list[tuple[Tokens, Tokens]]:
    """Split each of `prompts` into (prefix, suffix), so that sharing saves the most tokens."""
    ordered = sorted(set(prompts))
    common = [_count_common_tokens(*pair) for pair in pairwise(ordered)]
    # For the first `end` prompts: the tokens saved and the start and length of their last group.
    best = [(0, 0, 0)]
    for end, prompt in enumerate(ordered, 1):
        length = longest = len(prompt)
        options = [(best[-1][0], end - 1, length)]
        for start in reversed(range(end - 1)):
            length, longest = min(length, common[start]), max(longest, len(ordered[start]))
            if length <= MIN_PREFIX_FRACTION * longest:
                break
            options.append((best[start][0] + (end - start - 1) * length, start, length))
        best.append(max(options))
    lengths: dict[Tokens, int] = {}
    while end := len(ordered) - len(lengths):
        _, start, length = best[end]
        lengths |= dict.fromkeys(ordered[start:end], length)
    return [(prompt[: lengths[prompt]], prompt[lengths[prompt] :]) for prompt in prompts]


def _count_common_tokens(first: Tokens, second: Tokens) -> int:
    return sum(takewhile(bool, map(eq, first, second)))


def split_rows(
    sequences: Sequence[tuple[Tokens, Tokens]], max_tokens: float
) -> Iterator[list[tuple[Tokens, Tokens]]]:
    """Split `sequences` between prefixes. Only a row with one prefix may exceed `max_tokens`."""
    groups: dict[Tokens, list[tuple[Tokens, Tokens]]] = {}
    for sequence in sequences:
        groups.setdefault(sequence[0], []).append(sequence)
    row: list[tuple[Tokens, Tokens]] = []
    token_count = 0
    for prefix, group in groups.items():
        size = len(prefix) + sum(len(suffix) for _, suffix in group)
        if token_count and size and token_count + size > max_tokens:
            yield row
            row, token_count = [], 0
        row, token_count = row + group, token_count + size
    yield row


def pack_sequences(
    sequences: Sequence[tuple[Tokens, Tokens]], device: torch.device | str = "cpu"
) -> PackedRow:
    """Pack the (prefix, suffix) pairs of `sequences`, in any order, into one row on `device`."""
    members: dict[Tokens, list[int]] = {}
    for index, (prefix, _) in enumerate(sequences):
        members.setdefault(prefix, []).append(index)

    tokens: list[int] = []
    positions: list[int] = []

    def append_tokens(part: Tokens, first_position: int) -> range:
        tokens.extend(part)
        positions.extend(range(first_position, first_position + len(part)))
        return range(len(tokens) - len(part), len(tokens))

    groups, spans, segments = [], {}, []
    for prefix, indices in members.items():
        prefix_span = append_tokens(prefix, 0)
        segments.append((range(0), prefix_span))
        for index in indices:
            spans[index] = prefix_span, append_tokens(sequences[index][1], len(prefix))
            segments.append(spans[index])
        suffix_lengths = [len(sequences[index][1]) for index in indices]
        groups.append(_build_group(len(prefix), suffix_lengths).to(device))
    return PackedRow(
        torch.tensor([tokens], device=device),
        torch.tensor([positions], device=device),
        groups,
        _build_segments(segments).to(device),
        [spans[index] for index in range(len(sequences))],
    )


def _build_segments(spans: list[tuple[range, range]]) -> Segments:
    """`spans` has, in row order, the keys that precede each segment and the segment itself."""
    spans = [(prefix, queries) for prefix, queries in spans if queries] or [(range(0), range(0))]
    query_lengths = [len(queries) for _, queries in spans]
    key_lengths = [len(prefix) + len(queries) for prefix, queries in spans]
    return Segments(
        torch.cat([torch.arange(span.start, span.stop) for pair in spans for span in pair]),
        torch.tensor([0, *accumulate(query_lengths)], dtype=torch.int32),
        torch.tensor([0, *accumulate(key_lengths)], dtype=torch.int32),
        max(query_lengths),
        max(key_lengths),
    )


def index_padded_batch(lengths: list[int]) -> tuple[torch.Tensor, torch.Tensor]:
    """Right-pad sequences of `lengths`. Return each slot's token index and whether it is filled."""
    sizes, slots = torch.tensor(lengths)[:, None], torch.arange(max(lengths))
    is_filled = slots < sizes
    return (sizes.cumsum(0) - sizes + slots) * is_filled, is_filled


def _build_group(prefix_length: int, suffix_lengths: list[int]) -> PrefixGroup:
    padded, is_filled = index_padded_batch(suffix_lengths)
    unpadded = is_filled.flatten().nonzero()[:, 0]
    return PrefixGroup(prefix_length, sum(suffix_lengths), padded, unpadded, tuple(suffix_lengths))
