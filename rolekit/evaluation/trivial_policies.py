"""Policies that need no model. A metric on which they score well is not evidence of skill."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pandas as pd

from rolekit.data.items import Item
from rolekit.data.prompts import get_item_script
from rolekit.data.text import split_sentences, tokenize
from rolekit.evaluation.rule_metrics import build_results_table, build_score_rows
from rolekit.evaluation.rule_scores import score_replies
from rolekit.rewards.reference import ReferenceGrader

TRIVIAL_POLICIES_FILE = "trivial_policies.csv"


class TrivialPolicy(NamedTuple):
    description: str
    build_reply: Callable[[Item], str]


def _dump_context(item: Item) -> str:
    return f"{item.profile}\n{item.get_source_text('history')}".strip()


def _copy_closest_sentence(item: Item) -> str:
    words = set(tokenize(item.query))
    return max(split_sentences(_dump_context(item)), key=lambda s: len(words & set(tokenize(s))))


def _build_constant_policy(english: str, chinese: str) -> TrivialPolicy:
    return TrivialPolicy(
        f"replies “{english}” to everything",
        lambda item: chinese if get_item_script(item) == "Chinese" else english,
    )


TRIVIAL_POLICIES = {
    "copier": TrivialPolicy(
        "copies the sentence of the card or dialogue that shares most words with the question",
        _copy_closest_sentence,
    ),
    "echo": TrivialPolicy("repeats the question", lambda item: item.query),
    "always_yes": _build_constant_policy("Yes.", "是的。"),
    "always_no": _build_constant_policy("No.", "不是。"),
    "card_dump": TrivialPolicy("copies the whole card and dialogue", _dump_context),
}


def score_trivial_policies(
    items: Sequence[Item], benchmark: str, grader: ReferenceGrader | None = None
) -> pd.DataFrame:
    """Return each policy's accuracy metrics on `items`, in the columns of `results.csv`."""
    rows = []
    for name, policy in TRIVIAL_POLICIES.items():
        replies = score_replies(items, list(map(policy.build_reply, items)), "plain", grader)
        rows += build_score_rows(name, replies)
    results = build_results_table(pd.DataFrame(rows).assign(benchmark=benchmark))
    return results[results.metric.str.match("guarded|paired|keyword|reference")]
