"""RAIDEN's pairwise protocol: the candidate scores 1, 0.5 or 0 against the baseline's reply."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from string import Formatter

from pydantic import field_validator

from rolekit.chat.calls import Answer, Request
from rolekit.chat.client import Chat
from rolekit.chat.labels import choose_label
from rolekit.data.control_tokens import escape_control_tokens
from rolekit.evaluation.judges.base import ChatJudge, JudgeCase, JudgeResult, fill_template
from rolekit.evaluation.judges.correctness import GUIDES, PROMPT_PREFIX
from rolekit.utils.files import read_yaml
from rolekit.utils.records import Record, Text

PROMPT = PROMPT_PREFIX + (
    "<first>{first}</first>\n<second>{second}</second>\n"
    "A good reply {guide}. Which is better? Answer only First, Second or Tie."
)
PLACEHOLDERS = {"npc_name", "info", "history", "reference", "result1", "result2", "demand"}
_RANKING = re.compile(r"排序结果[:：](.*)")
# Removed from replies, so that a ranking line quoted from one is not parsed as the verdict.
_RANKING_COLON = re.compile("(?<=排序结果)[:：]")


def build_both_orders(case: JudgeCase) -> list[JudgeCase]:
    """Return `case` with the candidate's reply first (`place` 1) and second (`place` 2)."""
    return [replace(case, place=1), replace(case, place=2)]


def _order_replies(case: JudgeCase) -> tuple[str | None, str | None]:
    replies = case.reply, case.baseline_reply
    return replies if case.place == 1 else replies[::-1]


class PairwiseJudge(ChatJudge):
    task = "pairwise"
    scores = {"First": 1, "Second": 0, "Tie": 0.5}
    prompt_constants: object = PROMPT, GUIDES

    def build_prompt(self, case: JudgeCase) -> str:
        first, second = _order_replies(case)
        return fill_template(PROMPT, case, first=first, second=second, guide=GUIDES[case.metric])

    def score_without_model(self, case: JudgeCase) -> JudgeResult | None:
        """Score an empty reply as a loss, and two empty replies as a tie."""
        if case.reply is None or case.baseline_reply is None:
            return JudgeResult("no_reply")
        if case.reply and case.baseline_reply:
            return None
        return JudgeResult("empty_reply", (1 + bool(case.reply) - bool(case.baseline_reply)) / 2)

    def compute_log_odds(self, likelihoods: Mapping[str, float]) -> float:
        return likelihoods["First"] - likelihoods["Second"]

    def choose_label(self, likelihoods: Mapping[str, float], threshold: float) -> str:
        """Return Tie if it is likeliest. Otherwise `threshold` offsets the bias for a position."""
        if max(likelihoods, key=likelihoods.__getitem__) == "Tie":
            return "Tie"
        return choose_label({label: likelihoods[label] for label in ("First", "Second")}, threshold)

    def score_first_reply(self, case: JudgeCase, answer: Answer) -> float | None:
        return super().score_answer(case, answer)

    def score_answer(self, case: JudgeCase, answer: Answer) -> float | None:
        first = self.score_first_reply(case, answer)
        return first if first is None or case.place == 1 else 1 - first


class TunedPrompt(Record):
    """The prompt that a judge such as RPCAJudger was tuned on, supplied by the user."""

    template: Text
    guides: dict[str, Text]

    @field_validator("template")
    @classmethod
    def _check_placeholders(cls, template: str) -> str:
        if {part[1] for part in Formatter().parse(template)} - {None} != PLACEHOLDERS:
            raise ValueError(f"use each of {sorted(PLACEHOLDERS)} in braces, and no other")
        return template

    @field_validator("guides")
    @classmethod
    def _check_dimensions(cls, guides: dict[str, str]) -> dict[str, str]:
        if guides.keys() != GUIDES.keys():
            raise ValueError(f"give one guide for each of {list(GUIDES)}")
        return guides


class TunedPairwiseJudge(PairwiseJudge):
    """Follows RPCAJudger: no chat template, greedy decoding, and a ranking line as the verdict."""

    def __init__(self, name: str, chat: Chat, prompt_file: Path) -> None:
        super().__init__(name, chat)
        self.tuned = read_yaml(prompt_file, TunedPrompt)
        self.prompt_constants = self.tuned.model_dump()

    def build_prompt(self, case: JudgeCase) -> str:
        first, second = (_RANKING_COLON.sub(" ", reply or "") for reply in _order_replies(case))
        fields = {
            "npc_name": case.character,
            "info": case.profile.strip(),
            "history": case.dialogue.strip(),
            "reference": case.reference,
            "result1": first,
            "result2": second,
        }
        escaped = {name: escape_control_tokens(text) for name, text in fields.items()}
        return self.tuned.template.format(**escaped, demand=self.tuned.guides[case.metric]).strip()

    def build_request(self, case: JudgeCase) -> Request:
        return Request.from_text(self.build_prompt(case), 300, repetition_penalty=1.1, raw=True)

    def score_first_reply(self, case: JudgeCase, answer: Answer) -> float | None:
        return parse_ranking(answer.reply)


def parse_ranking(output: str) -> float | None:
    """Return the first reply's score in `output`, or None if rankings are absent or conflict."""
    pattern = r"([12])[^\d<>=]*([<>=])[^\d<>=]*([12])"
    signs = [sign for line in _RANKING.findall(output) for sign in re.findall(pattern, line)]
    scores = {
        0.5 if sign == "=" else float((sign == ">") == (left == "1"))
        for left, sign, right in signs
        if left != right
    }
    return scores.pop() if len(scores) == 1 else None
