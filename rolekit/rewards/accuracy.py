"""The accuracy reward: keywords (STV), a checker (MTDP) or a judge's verdict."""

from rolekit.data.items import Item
from rolekit.rewards.checker import NoVerdictError, run_checker
from rolekit.rewards.keywords import match_keywords
from rolekit.rewards.puzzle import Grade
from rolekit.rewards.reference import ReferenceVerdict
from rolekit.rewards.settings import RewardSettings

GRADE_REWARD: dict[Grade, float] = {"correct": 1.0, "partial": 0.3, "incorrect": 0.0}
UNVERIFIABLE_DIMENSIONS = {"RCB", "TA", "TS", "CC"}


def needs_judge(item: Item, settings: RewardSettings) -> bool:
    is_scored = settings.recipe == "verirole" and "accuracy" in settings.parts
    return is_scored and item.dimension == "PUZZLE"


def needs_reference_judge(item: Item, settings: RewardSettings) -> bool:
    return bool(settings.reference_judge) and "accuracy" in settings.parts and item.is_judgeable


def accuracy_reward(
    reply: str,
    item: Item,
    settings: RewardSettings,
    grade: Grade | None = None,
    verdict: ReferenceVerdict | None = None,
) -> tuple[float | None, str]:
    """Return the reward for `reply` (None if it does not apply to `item`) and the reason.

    Raise `NoVerdictError` if the checker fails, if `item` is a puzzle and `grade` is None, or if
    the reference judge's `verdict` has no label.
    """
    if "accuracy" not in settings.parts:
        return None, "not among the reward's parts"
    is_puzzle = needs_judge(item, settings)
    if settings.recipe == "verirole" and item.dimension in UNVERIFIABLE_DIMENSIONS:
        return None, f"{item.dimension} is open-ended"
    if verdict:
        if verdict.is_correct is None:
            raise NoVerdictError(verdict.reason)
        return float(verdict.is_correct), verdict.reason
    if not (is_puzzle or item.is_verifiable):
        return None, "the item has no keywords or checker"
    if not reply:
        return 0.0, "no reply"
    if is_puzzle:
        if grade is None:
            raise NoVerdictError("a puzzle needs a judge, and none gave a grade")
        return GRADE_REWARD[grade], f"judged {grade}"
    if item.checker:
        is_correct = run_checker(item.checker, reply, settings.checker)
        return float(is_correct), f"the checker returned {is_correct}"
    is_correct, reason = match_keywords(reply, item, settings.rule)
    return float(is_correct), reason
