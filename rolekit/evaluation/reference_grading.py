"""Calibrating a chat model before it grades replies against their references."""

from collections.abc import Sequence
from typing import NamedTuple

from rolekit.chat.client import Chat
from rolekit.data.items import Item
from rolekit.data.prompts import get_item_script
from rolekit.evaluation.agreement import build_calibration_table
from rolekit.evaluation.calibration import build_pair_cases, load_rated_cases
from rolekit.evaluation.judges.reference import ReferenceJudge
from rolekit.evaluation.records import Verdict
from rolekit.rewards.reference import ReferenceGrader
from rolekit.sources.download import resolve_source
from rolekit.utils.errors import UserError


class ReferenceCalibration(NamedTuple):
    """`grader` is None if the judge does no better than chance. `note` gives its agreement."""

    grader: ReferenceGrader | None
    verdicts: list[Verdict]
    note: str

    def require_grader(self) -> ReferenceGrader:
        if not self.grader:
            raise UserError(f"{self.note} Choose a stronger judge.")
        return self.grader


def calibrate_reference_judge(
    name: str,
    chat: Chat,
    items: Sequence[Item],
    data: str | None = None,
    max_unscored: float = 0.05,
) -> ReferenceCalibration:
    """Calibrate `chat` in the language of most judgeable `items`.

    The labelled replies are CharacterBench's at `data`, or by default the bundled pairs.
    """
    is_chinese = [get_item_script(item) == "Chinese" for item in items if item.is_judgeable]
    language = "zh" if 2 * sum(is_chinese) > len(is_chinese) else "en"
    if data:
        source, cases = "CharacterBench's", load_rated_cases(resolve_source(data), language)
    else:
        source, cases = "the bundled", build_pair_cases("reference", language)
    judge = ReferenceJudge(name, chat)
    verdicts = judge.calibrate(cases, max_unscored)
    table = build_calibration_table(verdicts).set_index("metric")
    right, wrong = table.loc["right_accepted"], table.loc["wrong_accepted"]
    note = (
        f"Of {source} labelled replies ({language}), {name} accepts {right.value:.0%} of "
        f"{right.n} right ones and {wrong.value:.0%} of {wrong.n} wrong ones"
    )
    if not table.beats_chance["balanced_accuracy"]:
        return ReferenceCalibration(None, verdicts, f"{note}, which is no better than chance.")
    return ReferenceCalibration(ReferenceGrader(name, chat, judge.threshold), verdicts, f"{note}.")
