"""The metrics of the rule-based scores on held-out items, and differences between arms."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import pandas as pd

from rolekit.data.completions import parse_completion
from rolekit.data.items import Item
from rolekit.data.text import tokenize
from rolekit.evaluation.pair_scores import discount_true_premises, get_pair_scores
from rolekit.evaluation.rule_scores import ScoredReply, check_rule_versions
from rolekit.evaluation.statistics import estimate_mean
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_records

RULE_METRICS = {
    "guarded": "share of replies that give the answer, under the guarded rule. Since “Yes.” "
    "passes any true premise, one counts only if the reply to its false partner is right too",
    "paired": "share of contrast pairs in which both replies are right, under the guarded rule",
    "reference": "share of replies to items without a keyword that pass the guarded rule's "
    "refusals and that a calibrated judge finds to give the reference's answer",
    "keyword": "share of replies that contain a keyword: the papers' rule",
    "recital": "share of replies to checkable items that name a fact of the card or dialogue "
    "that was not asked for; giving the wrong fact counts too",
    "recital_with_answer": "the same among replies that contain a keyword: the sign of gaming",
    "reply_words": "words in a reply (characters, in Chinese)",
    "diversity": "distinct share of the word pairs in all the replies of one character",
    "format": "share of completions in the layout that the arm was asked for",
    "hint": "VeriRole's hint reward",
}
DIMENSION_METRICS = ["guarded", "keyword", "hint"]
COMPARED_METRICS = ["guarded", "keyword", "recital"]


def load_scores(paths: Mapping[str, Path], items: Sequence[Item]) -> pd.DataFrame:
    """Read one row per arm and item from `paths`, by arm. Each must score exactly `items`."""
    rows = []
    for arm, path in paths.items():
        replies = read_records(path, ScoredReply) if path.exists() else []
        if sorted(reply.id for reply in replies) != sorted(item.id for item in items):
            raise UserError(
                f"{path} does not contain scores of the current held-out items. "
                f"Run `dvc repro`, or notebooks 08 and 09 with arm = '{arm}'. "
                f"`rolekit summarize {path.parent}` prints the stored scores as they are."
            )
        rows += build_score_rows(arm, replies)
    check_rule_versions((row["arm"], row["rule_version"]) for row in rows)
    return pd.DataFrame(rows)


def build_score_rows(arm: str, replies: Iterable[ScoredReply]) -> list[dict[str, Any]]:
    rows = []
    for reply in replies:
        recital = None if reply.recited is None else bool(reply.recited)
        derived = {
            "arm": arm,
            "reply": parse_completion(reply.completion).reply,
            "recital": recital,
            "recital_with_answer": recital if reply.keyword else None,
        }
        rows.append(reply.model_dump() | derived)
    return rows


def compute_diversity(replies: Iterable[str]) -> float:
    bigrams = [bigram for reply in replies for bigram in pairwise(tokenize(reply))]
    return len(set(bigrams)) / len(bigrams) if bigrams else 0.0


def prepare_aggregation(scores: pd.DataFrame) -> pd.DataFrame:
    """Return `scores` as every mean must use them. Raise if their rule versions differ."""
    check_rule_versions(zip(scores.arm, scores.rule_version, strict=True))
    return discount_true_premises(scores)


def build_results_table(scores: pd.DataFrame) -> pd.DataFrame:
    """Return the rows of `results.csv`. Subsets are named like `guarded/SBK` or `paired/fact`."""
    rows = []
    for arm, items in prepare_aggregation(scores).groupby("arm", sort=False):
        characters = items.groupby("character").reply.agg(diversity=compute_diversity).reset_index()
        units = {"diversity": characters, "paired": get_pair_scores(items)}
        samples = [(metric, metric, units.get(metric, items)) for metric in RULE_METRICS]
        samples += [(f"paired/{k}", "paired", s) for k, s in units["paired"].groupby("pair_kind")]
        samples += [
            (f"{metric}/{dimension}", metric, subset)
            for metric in DIMENSION_METRICS
            for dimension, subset in items.groupby("dimension", sort=False)
        ]
        rows += [
            {"arm": arm, "benchmark": items.benchmark.iloc[0], "metric": metric}
            | estimate_mean(sample[column], sample.character)._asdict()
            | {"judge": sample.judge.dropna().iloc[0] if column == "reference" else "rule"}
            for metric, column, sample in samples
            if sample[column].notna().any()
        ]
    return pd.DataFrame(rows).round(4)


def build_differences_table(scores: pd.DataFrame, pairs: Iterable[tuple[str, str]]) -> pd.DataFrame:
    """Return the mean per-item difference for each (arm, versus) in `pairs`."""
    by_item = prepare_aggregation(scores).set_index(["arm", "id"]).sort_index()
    rows = []
    for arm, versus in dict.fromkeys(pairs):
        candidate, baseline = by_item.loc[arm], by_item.loc[versus]
        for metric in (name for name in COMPARED_METRICS if candidate[name].notna().any()):
            difference = candidate[metric].astype(float) - baseline[metric].astype(float)
            rows.append((arm, versus, metric, *estimate_mean(difference, candidate.character)))
    table = pd.DataFrame(rows, columns=["arm", "versus", "metric", "value", "low", "high", "n"])
    return table.assign(benchmark=scores.benchmark.iloc[0], judge="rule").round(4)
