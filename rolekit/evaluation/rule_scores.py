"""Rule-based scores of replies to items."""

from collections.abc import Iterable, Sequence
from typing import Self

from rolekit.config.types import Layout
from rolekit.data.completions import parse_completion
from rolekit.data.items import Item, PairKind
from rolekit.data.text import tokenize
from rolekit.rewards.accuracy import accuracy_reward
from rolekit.rewards.checker import NoVerdictError
from rolekit.rewards.guarded.mentions import has_mention
from rolekit.rewards.keywords import match_keywords
from rolekit.rewards.reference import ReferenceGrader
from rolekit.rewards.scoring import score_completions
from rolekit.rewards.settings import GUARDED_RULE_VERSION, RewardSettings
from rolekit.utils.errors import UserError
from rolekit.utils.records import VersionedRecord


class ScoredReply(VersionedRecord):
    """A row of `scores/*.jsonl`: one completion and its scores, each None if not applicable."""

    id: str
    character: str
    dimension: str | None = None
    pair_id: str | None = None
    pair_kind: PairKind | None = None
    premise_is_true: bool | None = None
    completion: str
    reply_words: int
    keyword: bool | None = None
    guarded: bool | None = None
    reference: bool | None = None  # the verdict on an item that only a judge can check
    judge: str | None = None
    reason: str | None = None
    recited: list[str] | None = None
    format: bool | None = None
    hint: float | None = None
    error: str | None = None  # the error of a failed call, which counts in no metric
    benchmark: str = "starter"
    inputs: str | None = None  # a hash of the weights, items and settings that produced it
    rule_version: int = 1  # of the guarded rule; release 0.1 did not record it

    @property
    def is_scored(self) -> bool:
        return self.guarded is not None or self.reference is not None

    @classmethod
    def from_item(cls, item: Item, completion: str, error: str | None = None) -> Self:
        """Return the row of `item` without scores."""
        fields = {"id", "character", "dimension", "pair_id", "pair_kind", "premise_is_true"}
        return cls(
            **item.model_dump(include=fields),
            completion=completion,
            reply_words=len(tokenize(parse_completion(completion).reply)),
            error=error,
            rule_version=GUARDED_RULE_VERSION,
        )


def check_rule_versions(versions: Iterable[tuple[str, int]]) -> None:
    """Raise if `versions`, each the name of some scores and their rule version, differ."""
    names = {version: name for name, version in versions}
    if len(names) > 1:
        first, second = (f"{names[v]} by version {v}" for v in (min(names), max(names)))
        raise UserError(
            f"Two versions of the guarded rule cannot share a table: it scored {first} and "
            f"{second}. Run `rolekit rescore PATH` on the directory of the older scores, such as "
            "reports/PROFILE. It needs no model."
        )


def score_replies(
    items: Sequence[Item],
    completions: Sequence[str],
    layout: Layout,
    grader: ReferenceGrader | None = None,
) -> list[ScoredReply]:
    """Score each reply. Score the format and hint only if `layout` is not plain.

    Without `grader`, an item that has only a reference is not scored.
    """
    rows = [_score_reply(*pair) for pair in zip(items, completions, strict=True)]
    if grader:
        indices = [index for index, item in enumerate(items) if item.is_judgeable]
        pairs = [(items[i], parse_completion(completions[i]).reply) for i in indices]
        for index, (is_correct, reason) in zip(indices, grader.grade_replies(pairs), strict=True):
            update = {"reference": is_correct, "reason": reason, "judge": grader.name}
            rows[index] = rows[index].model_copy(update=update)
    if layout == "plain":
        return rows
    rewards = score_completions(items, completions, RewardSettings(recipe=layout))
    return [
        row.model_copy(update={"format": reward.format > 0, "hint": reward.hint})
        for row, reward in zip(rows, rewards, strict=True)
    ]


def _score_reply(item: Item, completion: str) -> ScoredReply:
    reply = parse_completion(completion).reply
    row = ScoredReply.from_item(item, completion)
    if not item.is_verifiable:
        return row
    if item.checker:
        try:
            accuracy, reason = accuracy_reward(reply, item, RewardSettings(recipe="raiden-r1"))
        except NoVerdictError as error:
            return row.model_copy(update={"reason": f"unscored, {error}"})
        keyword = guarded = bool(accuracy)
    else:
        keyword = match_keywords(reply, item, "paper")[0]
        guarded, reason = match_keywords(reply, item, "guarded")
    facts = item.unasked_facts
    recited = [fact for fact in facts if has_mention(reply, fact)] if facts else None
    scores = {"keyword": keyword, "guarded": guarded, "reason": reason, "recited": recited}
    return row.model_copy(update=scores)
