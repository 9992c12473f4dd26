"""Scoring a micro-batch's rows on other ranks, so that fewer ranks compute the same prompt.

Each score returns to the rank that owns its row, and its gradient goes the opposite way. The loss
is thus TRL's on every rank, and the sum of the ranks' gradients is unchanged.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import torch
from torch import distributed

from rolekit.modeling.shared_prefix.packing import Tokens

# A prompt and its completion.
Row = tuple[Tokens, Tokens]


def count_packed_tokens(rows: Sequence[Row]) -> int:
    """Count the tokens of `rows` with each prompt once. Rows without a completion are skipped."""
    prompts = {prompt for prompt, completion in rows if completion}
    return sum(len(prompt) - 1 for prompt in prompts) + sum(len(row[1]) for row in rows)


def assign_rows(rows_by_rank: Sequence[Sequence[Row]]) -> list[list[int]]:
    """Return the rows that each rank scores, as indices into the concatenated `rows_by_rank`.

    The rows, ordered by prompt, are split into the runs that minimize the largest token count.
    Each rank keeps its own rows unless that count decreases.
    """
    rows = [row for rank_rows in rows_by_rank for row in rank_rows]
    groups: dict[Tokens, list[int]] = {}
    for index, (prompt, completion) in enumerate(rows):
        if completion:
            groups.setdefault(prompt, []).append(index)

    def split_rows(token_limit: int) -> list[list[int]] | None:
        """Fill each rank up to `token_limit`, or return None if the rows do not fit."""
        runs: list[list[int]] = [[] for _ in rows_by_rank]
        rank = token_count = 0
        for prompt, indices in groups.items():
            token_count += len(prompt) - 1
            for index in indices:
                token_count += len(rows[index][1])
                if token_count > token_limit:
                    rank, token_count = rank + 1, count_packed_tokens([rows[index]])
                if token_count > token_limit or rank == len(runs):
                    return None
                runs[rank].append(index)
        return runs

    current_limit = max(map(count_packed_tokens, rows_by_rank))
    limit = bisect_left(range(current_limit), True, key=lambda n: split_rows(n) is not None)
    if limit < current_limit and (runs := split_rows(limit)):
        return runs
    offsets = accumulate(map(len, rows_by_rank), initial=0)
    return [list(range(*bounds)) for bounds in pairwise(offsets)]


class RowExchange:
    """One rank's part of a pass. Every rank must create it and make the same calls."""

    def __init__(self, own_rows: list[Row]) -> None:
        rank = distributed.get_rank()
        rows_by_rank: list[Any] = [None] * distributed.get_world_size()
        distributed.all_gather_object(rows_by_rank, own_rows)
        rows = [row for rank_rows in rows_by_rank for row in rank_rows]
        indices = assign_rows(rows_by_rank)[rank]
        self.assigned_rows: list[Row] = [rows[index] for index in indices]

        # Offsets into the concatenated completion tokens of all ranks.
        offsets = [0, *accumulate(len(completion) for _, completion in rows)]
        first_row = sum(map(len, rows_by_rank[:rank]))
        self._token_count = offsets[-1]
        self._own_tokens = slice(offsets[first_row], offsets[first_row + len(own_rows)])
        self._assigned_tokens = [
            token for index in indices for token in range(offsets[index], offsets[index + 1])
        ]

    def exchange_scores(self, scores: torch.Tensor) -> torch.Tensor:
        """Map the token `scores` of `assigned_rows` to those of this rank's own rows."""
        indices = torch.tensor(self._assigned_tokens, dtype=torch.long, device=scores.device)
        # A rank without rows scores one placeholder token, which the slice drops.
        scores = scores.flatten()[: len(indices)]
        all_scores = scores.new_zeros(self._token_count).index_copy(0, indices, scores)
        return _SumOverRanks.apply(all_scores)[self._own_tokens]


class _SumOverRanks(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, tensor: torch.Tensor) -> torch.Tensor:
        total = tensor.clone(memory_format=torch.contiguous_format)
        distributed.all_reduce(total)
        return total

    @staticmethod
    def backward(_: Any, gradient: torch.Tensor) -> torch.Tensor:
        return _SumOverRanks.apply(gradient)
