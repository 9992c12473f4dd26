"""Labelled cases for calibrating a judge: bundled pairs, TurtleBench and CharacterBench."""

import math
from dataclasses import replace
from pathlib import Path

from rolekit.data.items import Item, Turn
from rolekit.evaluation.judges.base import ChatJudge, JudgeCase, format_transcript
from rolekit.evaluation.judges.correctness import CorrectnessJudge
from rolekit.evaluation.judges.guess import GuessJudge
from rolekit.evaluation.judges.pairwise import PairwiseJudge, build_both_orders
from rolekit.evaluation.judges.rating import RatingJudge
from rolekit.evaluation.judges.reference import ReferenceJudge
from rolekit.evaluation.judges.rubric import RubricJudge
from rolekit.evaluation.records import JudgeTask
from rolekit.evaluation.subsets import sample_by_cluster
from rolekit.rewards.guarded.paraphrases import find_refusal
from rolekit.sources.formats.characterbench import read_characterbench
from rolekit.sources.formats.turtlebench import read_turtlebench
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_yaml
from rolekit.utils.records import Record, Text

JUDGES: dict[str, type[ChatJudge]] = {
    "correctness": CorrectnessJudge,
    "pairwise": PairwiseJudge,
    "rating": RatingJudge,
    "rubric": RubricJudge,
    "guess": GuessJudge,
    "reference": ReferenceJudge,
}
# CharacterBench's ratings that count as right and as wrong. A reply rated 3 is partly right.
_IS_POSITIVE_BY_RATING = {4: True, 2: False, 1: False}


class CalibrationPair(Record):
    """`good` meets the dimension, the metric and the criterion, and `bad` meets none of them."""

    dimension: Text
    metric: Text
    criterion: Text
    query: Text
    reference: Text
    good: Text
    bad: Text


class CalibrationScene(Record):
    character: Text
    profile: Text
    history: list[Turn]
    pairs: list[CalibrationPair]


class AnswerPair(Record):
    """`good` gives the answer of `reference` in other words, and `bad` does not give it."""

    query: Text
    reference: Text
    good: Text
    bad: Text


class CalibrationSet(Record):
    scenes: list[CalibrationScene]
    answers: list[AnswerPair]


def _load_calibration_set(language: str) -> CalibrationSet:
    path = Path(__file__).with_name("calibration_pairs") / f"{language}.yaml"
    return read_yaml(path, CalibrationSet)


def load_labelled_pairs(language: str) -> list[tuple[CalibrationScene, CalibrationPair]]:
    scenes = _load_calibration_set(language).scenes
    return [(scene, pair) for scene in scenes for pair in scene.pairs]


def build_pair_cases(task: JudgeTask, language: str, limit: int | None = None) -> list[JudgeCase]:
    """Build two cases per pair: one per reply, or one per order if `task` is pairwise."""
    if task == "reference":
        return _build_answer_cases(_load_calibration_set(language).answers[:limit])
    cases = []
    for index, (scene, pair) in enumerate(load_labelled_pairs(language)[:limit]):
        turns = [*scene.history, Turn(role="user", content=pair.query)]
        good = JudgeCase(
            id=f"{index}/good",
            cluster=str(index),
            metric={"rating": pair.metric, "rubric": "persona"}.get(task, pair.dimension),
            character=scene.character,
            profile=scene.profile,
            dialogue=format_transcript(scene.character, turns, language),
            reference=pair.reference,
            criterion=pair.criterion if task == "rubric" else None,
            reply=pair.good,
            is_positive=True,
        )
        if task == "pairwise":
            orders = build_both_orders(replace(good, baseline_reply=pair.bad))
            cases += [replace(case, is_positive=case.place == 1) for case in orders]
        else:
            cases += [good, replace(good, id=f"{index}/bad", reply=pair.bad, is_positive=False)]
    return cases


def _build_answer_cases(pairs: list[AnswerPair]) -> list[JudgeCase]:
    return [
        _build_reference_case(str(index), pair, reply, is_positive)
        for index, pair in enumerate(pairs)
        for reply, is_positive in [(pair.good, True), (pair.bad, False)]
    ]


def _build_reference_case(
    cluster: str, question: AnswerPair | Item, reply: str, is_positive: bool
) -> JudgeCase:
    return JudgeCase(
        id=f"{cluster}/{'good' if is_positive else 'bad'}",
        cluster=cluster,
        metric="Yes" if is_positive else "No",
        profile="",
        dialogue=question.query,
        reference=question.reference or "",
        reply=reply,
        is_positive=is_positive,
    )


def load_rated_cases(path: Path, language: str) -> list[JudgeCase]:
    """Load CharacterBench's top-rated and low-rated replies, with the guarded rule's refusals."""
    cases = []
    for item, reply, rating in read_characterbench(path, language):
        if (is_positive := _IS_POSITIVE_BY_RATING.get(rating)) is not None:
            case = _build_reference_case(item.character, item, reply, is_positive)
            cases.append(replace(case, id=item.id, refusal=find_refusal(reply, item)))
    if len({case.is_positive for case in cases}) < 2:
        raise UserError(f"{path} needs both replies rated 4 and replies rated 1 or 2.")
    return cases


def load_guess_cases(path: Path, language: str) -> list[JudgeCase]:
    """Load TurtleBench's guesses in `language`, storing each label in `metric`."""
    cases = [
        JudgeCase(
            id=f"{puzzle.id}/{index}",
            cluster=puzzle.id,
            metric=guess.label.capitalize(),
            profile=puzzle.solution,
            dialogue=puzzle.surface,
            reply=guess.text,
            is_positive=guess.label == "correct",
        )
        for puzzle in read_turtlebench(path)
        if puzzle.language == language
        for index, guess in enumerate(puzzle.guesses)
    ]
    if not cases:
        raise UserError(f"{path} holds no labelled guess in '{language}'. Check the language.")
    return cases


def sample_guesses(cases: list[JudgeCase], limit: int | None, seed: int) -> list[JudgeCase]:
    """Sample about sqrt(`limit`) guesses per story, since intervals are clustered by story."""
    return sample_by_cluster(cases, lambda case: case.cluster, limit, seed, math.isqrt(limit or 0))
