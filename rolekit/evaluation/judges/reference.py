"""The judge of `rewards.reference`, in the form that calibration runs."""

from rolekit.evaluation.judges.base import ChatJudge, JudgeCase
from rolekit.rewards.reference import PROMPT, build_reference_prompt


class ReferenceJudge(ChatJudge):
    """`JudgeCase.dialogue` is only the question."""

    task = "reference"
    scores = {"Yes": 1, "No": 0}
    prompt_constants = PROMPT
    # An accepted wrong reply is rewarded in training, which is worse than a missed right one.
    max_false_positive_rate = 0.05

    def build_prompt(self, case: JudgeCase) -> str:
        return build_reference_prompt(case.dialogue, case.reference, case.reply)
