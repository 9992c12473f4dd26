"""A judge's agreement with labels, and with other judges."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from rolekit.chat.labels import compute_log_odds
from rolekit.evaluation.judges.guess import GuessJudge
from rolekit.evaluation.records import Verdict
from rolekit.evaluation.statistics import Estimate, estimate_mean, estimate_mean_of_means

CHANCE = 0.5
SIGNIFICANCE = 0.05
CASE_COLUMNS = ["id", "cluster", "metric", "turn", "criterion", "baseline", "place"]


class CalibrationResult(NamedTuple):
    agreement: Estimate
    beats_chance: bool


def tabulate_verdicts(verdicts: Sequence[Verdict]) -> pd.DataFrame:
    rows = [verdict.model_dump() for verdict in verdicts]
    return pd.DataFrame(rows, columns=list(Verdict.model_fields)).astype({"score": float})


def compute_pair_calibrations(
    verdicts: Sequence[Verdict],
) -> dict[tuple[str, str], CalibrationResult]:
    """Return the agreement with the labelled pairs in `verdicts`, by judge and task."""
    groups = tabulate_verdicts(verdicts).groupby(["judge", "task"], sort=False)
    return {key: _compare_with_pairs(rows) for key, rows in groups}


def _compare_with_pairs(rows: pd.DataFrame) -> CalibrationResult:
    """Score a pair 1 if its good reply ranks higher and 0.5 for a tie, and apply a sign test."""
    if rows.task.iloc[0] == "pairwise":
        scores = rows.groupby("cluster").score.mean(skipna=False)
    else:
        labelled = rows.assign(label=rows.id.str.rpartition("/")[2])
        by_label = labelled.pivot(index="cluster", columns="label", values="score")
        scores = (1 + np.sign(by_label.good - by_label.bad)) / 2
    wins, losses = int((scores > CHANCE).sum()), int((scores < CHANCE).sum())
    p_value = stats.binom.sf(wins - 1, wins + losses, 0.5)
    agreement = estimate_mean(scores, scores.index.to_series())
    return CalibrationResult(agreement, bool(p_value < SIGNIFICANCE))


def _compare_with_guesses(rows: pd.DataFrame) -> dict[str, Estimate]:
    """Compare with the labels in `metric`. As in TurtleBench, most metrics are Correct vs. rest."""
    rows = rows.dropna(subset="score")
    predicted = rows.score.map({score: label for label, score in GuessJudge.scores.items()})
    is_positive, predicts_positive = rows.metric == "Correct", predicted == "Correct"
    agrees = is_positive == predicts_positive
    classes = is_positive.map({True: "correct", False: "other"})
    return {
        "balanced_accuracy": estimate_mean_of_means(
            agrees, rows.cluster, classes, {"correct": 1, "other": 1}
        ),
        "accuracy": estimate_mean(agrees, rows.cluster),
        "majority_accuracy": estimate_mean(is_positive == (is_positive.mean() > 0.5), rows.cluster),
        "kappa": compute_kappa(is_positive, predicts_positive),
        "three_way_accuracy": estimate_mean(predicted == rows.metric, rows.cluster),
        "says_correct": estimate_mean(predicts_positive, rows.cluster),
    }


def _compare_with_answers(rows: pd.DataFrame) -> dict[str, Estimate]:
    """Compare with the labels in `metric`: Yes for a right reply and No for a wrong one."""
    rows = rows.dropna(subset="score")
    right, wrong = (rows[rows.metric == label] for label in ("Yes", "No"))
    agrees = rows.score == (rows.metric == "Yes")
    estimates = {
        "balanced_accuracy": estimate_mean_of_means(
            agrees, rows.cluster, rows.metric, {"Yes": 1, "No": 1}
        ),
        "right_accepted": estimate_mean(right.score, right.cluster),
        "wrong_accepted": estimate_mean(wrong.score, wrong.cluster),
        "right_refused_by_rule": estimate_mean(right.status == "rejected", right.cluster),
    }
    odds = [group.likelihoods.dropna().map(compute_log_odds) for group in (right, wrong)]
    if all(map(len, odds)):
        auc = stats.mannwhitneyu(*odds).statistic / (len(odds[0]) * len(odds[1]))
        estimates["auc"] = Estimate(auc, np.nan, np.nan, sum(map(len, odds)))
    return estimates


def build_calibration_table(verdicts: Sequence[Verdict]) -> pd.DataFrame:
    """Return each judge's metrics. `beats_chance` is set in the row of the deciding metric."""
    table: list[tuple] = []
    for (judge, task), rows in tabulate_verdicts(verdicts).groupby(["judge", "task"], sort=False):
        if task in ("guess", "reference"):
            estimates = (_compare_with_guesses if task == "guess" else _compare_with_answers)(rows)
            decision = {"balanced_accuracy": bool(estimates["balanced_accuracy"].low > CHANCE)}
        else:
            agreement, beats_chance = _compare_with_pairs(rows)
            estimates, decision = {"agreement": agreement}, {"agreement": beats_chance}
        estimates["unscored"] = estimate_mean(rows.score.isna(), rows.cluster)
        table += [(judge, task, name, *estimates[name], decision.get(name)) for name in estimates]
    columns = ["judge", "task", "metric", *Estimate._fields, "beats_chance"]
    return pd.DataFrame(table, columns=columns)


def compute_kappa(first: pd.Series, second: pd.Series) -> Estimate:
    """Return Cohen's kappa without an interval, or NaN if only one label occurs."""
    expected = first.value_counts(normalize=True).mul(second.value_counts(normalize=True)).sum()
    value = ((first == second).mean() - expected) / (1 - expected) if expected < 1 else np.nan
    return Estimate(value, np.nan, np.nan, len(first))


def compute_judge_agreement(verdicts: Sequence[Verdict]) -> dict[tuple[str, str], Estimate]:
    """Compare each pair of judges on the cases that both scored. Keys are (pair, metric)."""
    rows = tabulate_verdicts(verdicts)
    rows["repeat"] = rows.groupby(["judge", "task", *CASE_COLUMNS], dropna=False).cumcount()
    estimates = {}
    for task, group in rows[rows.status == "ok"].groupby("task", sort=False):
        for (one, first), (other, second) in combinations(group.groupby("judge", sort=False), 2):
            both, pair = first.merge(second, on=[*CASE_COLUMNS, "repeat"]), f"{one} & {other}"
            left, right = both.score_x, both.score_y
            if task == "rating":  # CharacterRM's scores are not integers
                left, right = left.round(), right.round()
            estimates[pair, f"judge_agreement/{task}"] = estimate_mean(left == right, both.cluster)
            estimates[pair, f"judge_kappa/{task}"] = compute_kappa(left, right)
    return estimates
