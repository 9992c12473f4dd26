"""The base classes of judges, their input and result types, and the failure rate check."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import batched, chain, groupby
from typing import Any, ClassVar, Literal, NamedTuple

from rolekit.chat.calls import Answer, Request
from rolekit.chat.client import Chat
from rolekit.chat.labels import LABEL_TOKENS, choose_label, compute_log_odds, fill_prompt
from rolekit.data.items import Turn
from rolekit.evaluation.records import JudgeTask, Verdict, VerdictStatus
from rolekit.evaluation.thresholds import fit_held_out_thresholds, fit_threshold
from rolekit.utils.errors import UserError
from rolekit.utils.hashing import hash_values

# Failures are counted after each round, which limits the cost of a broken judge.
REPLIES_PER_ROUND = 256


@dataclass(frozen=True, kw_only=True)
class JudgeCase:
    """One question about one reply. `reply` is None if the model's call failed.

    Field names are prompt placeholders, and those that `Verdict` also has are copied to it.
    In a labelled case, `is_positive` says whether the judge's first label is the right one.
    """

    id: str
    cluster: str
    metric: str
    character: str = ""
    profile: str
    dialogue: str
    reply: str | None
    reference: str = ""
    turn: int | None = None
    criterion: str | None = None
    baseline: str | None = None
    baseline_reply: str | None = None
    place: Literal[1, 2] | None = None
    is_positive: bool | None = None
    refusal: str | None = None  # the guarded rule's reason to reject the reply


class JudgeResult(NamedTuple):
    status: VerdictStatus
    score: float | None = None
    output: str | None = None
    served_by: str | None = None
    likelihoods: dict[str, float] | None = None
    threshold: float | None = None


class Judge(ABC):
    task: ClassVar[JudgeTask]
    empty_reply_score: ClassVar[float] = 0
    name: str
    identity: dict[str, Any]
    # The constant parts of the prompts, whose hash is recorded with each verdict.
    prompt_constants: Any

    @abstractmethod
    def score_cases(self, cases: Sequence[JudgeCase]) -> list[JudgeResult]: ...

    def score_without_model(self, case: JudgeCase) -> JudgeResult | None:
        """Return the result of `case` if it needs no model call, or else None."""
        if case.reply is None:
            return JudgeResult("no_reply")
        if case.refusal:
            return JudgeResult("rejected", 0, case.refusal)
        return None if case.reply else JudgeResult("empty_reply", self.empty_reply_score)

    def judge_cases(self, cases: Sequence[JudgeCase], max_unscored: float) -> list[Verdict]:
        """Return one verdict per case. Raise if over the fraction `max_unscored` get no score."""
        by_reply = [list(group) for _, group in groupby(cases, lambda case: (case.id, case.turn))]
        results: list[JudgeResult] = []
        for groups in batched(by_reply, REPLIES_PER_ROUND, strict=False):
            batch = list(chain(*groups))
            scored = iter(
                self.score_cases([case for case in batch if not self.score_without_model(case)])
            )
            results += [self.score_without_model(case) or next(scored) for case in batch]
            causes = [r.output for r in results if r.status in ("unreadable", "failed")]
            message = f"The judge '{self.name}' gave no verdict"
            check_failure_rate(message, causes, len(cases), max_unscored)
        prompt_hash = hash_values(self.prompt_constants)
        common: dict[str, Any] = {"task": self.task, "judge": self.name, "prompt_hash": prompt_hash}
        copied = Verdict.model_fields.keys() & JudgeCase.__annotations__.keys()
        return [
            Verdict(**{name: getattr(case, name) for name in copied}, **common, **result._asdict())
            for case, result in zip(cases, results, strict=True)
        ]

    def calibrate(self, cases: Sequence[JudgeCase], max_unscored: float) -> list[Verdict]:
        """Fit any parameter on the labelled `cases`, and return the held-out verdicts on them."""
        return self.judge_cases(cases, max_unscored)


class ChatJudge(Judge):
    """A chat model that answers each case with one of the labels in `scores`.

    A local model gives each label's log-probability. Once it is calibrated, it answers with the
    first label if the log-odds of that label exceed `threshold`.
    """

    scores: ClassVar[Mapping[str, float]]
    max_false_positive_rate: ClassVar[float] = 1
    threshold: float | None = None

    def __init__(self, name: str, chat: Chat) -> None:
        self.name, self.chat, self.identity = name, chat, chat.identity

    @abstractmethod
    def build_prompt(self, case: JudgeCase) -> str:
        """Put shared context first and the question last, so that prompts share a prefix."""

    def build_request(self, case: JudgeCase) -> Request:
        return build_label_request(self.build_prompt(case), LABEL_TOKENS, choices=(*self.scores,))

    def score_answer(self, case: JudgeCase, answer: Answer) -> float | None:
        return None if answer.choice is None else self.scores[answer.choice]

    def compute_log_odds(self, likelihoods: Mapping[str, float]) -> float:
        return compute_log_odds(likelihoods)

    def choose_label(self, likelihoods: Mapping[str, float], threshold: float) -> str:
        return choose_label(likelihoods, threshold)

    def calibrate(self, cases: Sequence[JudgeCase], max_unscored: float) -> list[Verdict]:
        """Fit `threshold` on `cases`. Each verdict uses a threshold fitted without its cluster."""
        self.threshold = None
        verdicts = self.judge_cases(cases, max_unscored)
        samples = {index: v.likelihoods for index, v in enumerate(verdicts) if v.likelihoods}
        log_odds = list(map(self.compute_log_odds, samples.values()))
        labels = [bool(cases[index].is_positive) for index in samples]
        clusters = [cases[index].cluster for index in samples]
        rate = self.max_false_positive_rate
        self.threshold = fit_threshold(log_odds, labels, rate)
        thresholds = fit_held_out_thresholds(log_odds, labels, clusters, rate)
        for (index, likelihoods), threshold in zip(samples.items(), thresholds, strict=True):
            answer = Answer(likelihoods=likelihoods)
            if threshold is not None:
                result = self._build_result(cases[index], answer, threshold)
                verdicts[index] = verdicts[index].model_copy(update=result._asdict())
        return verdicts

    def _build_result(
        self, case: JudgeCase, answer: Answer, threshold: float | None
    ) -> JudgeResult:
        if not answer.likelihoods or threshold is None:
            return build_result(answer, self.score_answer(case, answer))
        label = self.choose_label(answer.likelihoods, threshold)
        answer = answer.model_copy(update={"text": label, "choice": label})
        return build_result(answer, self.score_answer(case, answer))._replace(threshold=threshold)

    def score_cases(self, cases: Sequence[JudgeCase]) -> list[JudgeResult]:
        requests = [self.build_request(case) for case in cases]
        # Whether an answer is readable does not depend on its case.
        answers = self.chat.ask(requests, lambda _, a: self.score_answer(cases[0], a) is not None)
        return [
            self._build_result(case, answer, self.threshold)
            for case, answer in zip(cases, answers, strict=True)
        ]


def build_label_request(prompt: str, max_tokens: int, **fields: Any) -> Request:
    """Mark `prompt` up to the end of its profile, which a character's cases share, for caching."""
    prefix_length = max(prompt.find("</profile>"), 0)
    return Request.from_text(prompt, max_tokens, shared_prefix_length=prefix_length, **fields)


def build_result(answer: Answer, score: float | None) -> JudgeResult:
    if answer.status == "failed":
        return JudgeResult("failed", output=answer.error)
    status: VerdictStatus = "unreadable" if score is None else "ok"
    return JudgeResult(status, score, answer.text, answer.served_by, answer.likelihoods)


def format_transcript(character: str, turns: Sequence[Turn], language: str) -> str:
    """Format one line per turn. Chinese uses the layout that RAIDEN's judge was tuned on."""
    user, colon = ("用户", "：") if language == "zh" else ("User", ": ")
    return "\n".join(f"{user if t.role == 'user' else character}{colon}{t.content}" for t in turns)


def fill_template(template: str, case: JudgeCase, **extra: str | None) -> str:
    """Format `template` with the fields of `case` and `extra`, escaping prompt tags in them."""
    return fill_prompt(template, vars(case) | extra)


def check_failure_rate(message: str, causes: Sequence[str | None], total: int, rate: float) -> None:
    """Raise if `causes`, one per failed call, number `total` or over `ceil(rate * total)`."""
    if causes and (len(causes) > math.ceil(rate * total) or len(causes) == total):
        raise UserError(
            f"{message} for {len(causes)} of {total} calls, more than max_unscored ({rate:g}) "
            f"allows. The first cause: {(causes[0] or '')[:300]!r}. Fix it or raise the limit, "
            "and run again; finished calls are cached."
        )
