"""Fitting the threshold that a local judge's log-odds must exceed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike


def fit_threshold(
    log_odds: ArrayLike, labels: ArrayLike, max_false_positive_rate: float = 1
) -> float | None:
    """Return the threshold with the best balanced accuracy within `max_false_positive_rate`.

    It is halfway between two observed values. Return None unless `labels` has both classes.
    """
    values, is_positive = np.asarray(log_odds, float), np.asarray(labels, bool)
    if is_positive.all() or not is_positive.any():
        return None
    observed = np.unique(values)
    candidates = np.append((observed[:-1] + observed[1:]) / 2, observed[-1])
    true_rates, false_rates = (
        1 - np.searchsorted(np.sort(values[mask]), candidates, "right") / mask.sum()
        for mask in (is_positive, ~is_positive)
    )
    is_allowed = false_rates.round(9) <= max_false_positive_rate
    gains = np.where(is_allowed, true_rates - false_rates, -np.inf).round(9)
    best = candidates[gains == gains.max()]
    return float(best[len(best) // 2])


def fit_held_out_thresholds(
    log_odds: Sequence[float],
    labels: Sequence[bool],
    clusters: Sequence[str],
    max_false_positive_rate: float = 1,
) -> list[float | None]:
    """Return, for each sample, the threshold fitted on the samples of all other `clusters`."""
    values, is_positive, names = np.array(log_odds), np.array(labels), np.array(clusters)
    by_cluster = {
        name: fit_threshold(
            values[names != name], is_positive[names != name], max_false_positive_rate
        )
        for name in set(clusters)
    }
    return [by_cluster[name] for name in clusters]
