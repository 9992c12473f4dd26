"""Combine the format, accuracy and hint rewards of a completion."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from rolekit.data.completions import parse_completion
from rolekit.data.items import Item
from rolekit.rewards.accuracy import accuracy_reward, needs_judge, needs_reference_judge
from rolekit.rewards.checker import NoVerdictError
from rolekit.rewards.format import compute_format_reward
from rolekit.rewards.hint import compute_hint_rewards
from rolekit.rewards.puzzle import PuzzleJudge, grade_puzzles
from rolekit.rewards.reference import ReferenceGrader
from rolekit.rewards.settings import Part, RewardSettings

PARTS = get_args(Part)


@dataclass(frozen=True)
class Score:
    """A part that does not apply is None. So is accuracy when its checker or judge `failed`."""

    format: float
    accuracy: float | None
    hint: float | None
    reason: str
    failed: bool = False

    @property
    def total(self) -> float:
        return round(sum(getattr(self, part) or 0.0 for part in PARTS), 10)

    def to_row(self) -> dict[str, float | str | None]:
        return {name: getattr(self, name) for name in (*PARTS, "total", "reason")}


def score_completions(
    items: Sequence[Item],
    completions: Sequence[str],
    settings: RewardSettings,
    judge: PuzzleJudge | None = None,
    grader: ReferenceGrader | None = None,
) -> list[Score]:
    """Score each of `completions` against the item at the same index.

    `judge` grades puzzles, and `grader` is the calibrated `settings.reference_judge`.
    """
    pairs = list(zip(items, map(parse_completion, completions), strict=True))
    has_hints = settings.recipe == "verirole" and "hint" in settings.parts
    hints = [(completion.hint if has_hints else None, item) for item, completion in pairs]
    hint_rewards = compute_hint_rewards(hints, settings.rule, settings.hint)
    puzzles = {
        index: (item, completion.reply)
        for index, (item, completion) in enumerate(pairs)
        if needs_judge(item, settings) and completion.reply
    }
    graded = grade_puzzles([*puzzles.values()], judge, settings.judge_attempts) if judge else []
    grades = dict(zip(puzzles, graded, strict=False))
    answers = {
        index: (item, completion.reply)
        for index, (item, completion) in enumerate(pairs)
        if needs_reference_judge(item, settings)
    }
    judged = grader.grade_replies([*answers.values()]) if grader else []
    verdicts = dict(zip(answers, judged, strict=False))
    scores = []
    for index, (item, completion) in enumerate(pairs):
        format_reward, format_reason = compute_format_reward(completion, item, settings)
        hint, hint_reason = hint_rewards[index] if has_hints else (None, "")
        failed = False
        try:
            accuracy, accuracy_reason = accuracy_reward(
                completion.reply, item, settings, grades.get(index), verdicts.get(index)
            )
        except NoVerdictError as error:
            accuracy, accuracy_reason, failed = None, f"unscored, {error}", True
        reason = f"format: {format_reason}; accuracy: {accuracy_reason}"
        if has_hints:
            reason += f"; hint: {hint_reason}"
        scores.append(Score(format_reward, accuracy, hint, reason, failed))
    return scores
