"""The base classes of benchmarks. `runner.run_evaluation` calls their methods in order."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import pandas as pd

from rolekit.chat.client import Chat
from rolekit.config.benchmarks import DECODING_KEYS, RunSettings
from rolekit.config.types import Layout
from rolekit.evaluation.calibration import build_pair_cases
from rolekit.evaluation.judges.base import ChatJudge, Judge, JudgeCase, check_failure_rate
from rolekit.evaluation.records import (
    DataDescription,
    Evaluation,
    EvaluationRun,
    JudgeTask,
    Reply,
    Verdict,
)
from rolekit.evaluation.replies import Policy, Prompt, Replies, ReplyGenerator
from rolekit.sources.corpus import Corpus
from rolekit.utils.errors import UserError
from rolekit.utils.hashing import hash_values

ChatFactory = Callable[[str], Chat]
# Each composite metric is a weighted mean of other metrics: {composite: {metric: weight}}.
Composites = Mapping[str, Mapping[str, float]]


class JudgePanel(NamedTuple):
    """Open judges, and their verdicts on the calibration pairs."""

    judges: Sequence[Judge] = ()
    calibration: Sequence[Verdict] = ()
    audio_judges: Sequence[Any] = ()


class Benchmark(ABC):
    """Prompts for a model, and a way to score and store its replies."""

    settings: RunSettings

    @abstractmethod
    def build_prompts(self, layout: Layout) -> list[Prompt]: ...

    @abstractmethod
    def score_replies(
        self, replies: Replies, panel: JudgePanel, baselines: Mapping[str, Replies]
    ) -> Evaluation[Any, Any]: ...

    @abstractmethod
    def write_evaluation(self, evaluation: Evaluation[Any, Any], directory: Path) -> None: ...

    def score_audio(self, directory: Path, audio_judges: Sequence[Any]) -> None:
        """Add the scores of `audio_judges` to the evaluation stored in `directory`."""
        raise NotImplementedError

    def request_replies(self, policy: ReplyGenerator) -> list[Reply]:
        return policy.generate_replies(self.build_prompts(policy.layout), self.settings)

    def generate_replies(self, policy: Policy) -> Replies:
        rows = self.request_replies(policy)
        self.check_failures(policy.name, rows)
        prompts = self.build_prompts(policy.layout)
        prompt_hash = hash_values(list(map(policy.replace_instructions, prompts)))
        return Replies(policy.identity, rows, policy.layout, prompt_hash)

    def check_failures(self, source: str, rows: Sequence[Reply]) -> None:
        errors = [reply.error for reply in rows if reply.status == "failed"]
        check_failure_rate(f"{source} gave no reply", errors, len(rows), self.settings.max_unscored)


class JudgedBenchmark(Benchmark):
    """A benchmark that models judge. Register each subclass in `config.BenchmarkSettings`.

    A subclass sets the first four attributes and implements the abstract methods. The report
    shows `title` and `legend`, and one metric for each `JudgeCase.metric` and composite.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    legend: ClassVar[str]
    judge_class: ClassVar[type[ChatJudge]]
    composites: ClassVar[Composites] = {}
    condition: str | None = None

    def __init__(self, settings: RunSettings, root: Path = Path()) -> None:
        self.settings, self.root = settings, root
        self.data = self.load_data()

    @abstractmethod
    def load_data(self) -> DataDescription:
        """Read `settings.data`, keep the subset that `settings` selects, and describe it."""

    @abstractmethod
    def build_cases(self, replies: Replies) -> list[JudgeCase]: ...

    @property
    def item_ids(self) -> list[str]:
        return [prompt.id for prompt in self.build_prompts("plain")]

    def build_pairwise_cases(
        self, replies: Replies, baselines: Mapping[str, Replies]
    ) -> list[JudgeCase]:
        return []

    def open_judges(self, open_chat: ChatFactory, work_directory: Path) -> list[Judge]:
        return [self.judge_class(name, open_chat(name)) for name in self.settings.judges]

    def open_panel(self, open_chat: ChatFactory, work_directory: Path) -> JudgePanel:
        """Open and calibrate the judges. Call this first, since a broken judge raises here."""
        judges = self.open_judges(open_chat, work_directory)
        settings, calibration = self.settings, []
        for judge in judges:
            pairs = build_pair_cases(judge.task, self.data.language, settings.calibration_pairs)
            calibration += judge.calibrate(pairs, settings.max_unscored)
        return JudgePanel(judges, calibration)

    def count_judge_passes(self, arm_count: int) -> list[tuple[str, JudgeTask, int]]:
        """Return how often each judge and task scores all cases in a study of `arm_count` arms."""
        return [(name, self.judge_class.task, arm_count) for name in self.settings.judges]

    def score_replies(
        self, replies: Replies, panel: JudgePanel, baselines: Mapping[str, Replies]
    ) -> Evaluation:
        cases = self.build_cases(replies)
        pairwise_cases = self.build_pairwise_cases(replies, baselines)
        verdicts = []
        for judge in panel.judges:
            judge_cases = pairwise_cases if judge.task == "pairwise" else cases
            verdicts += judge.judge_cases(judge_cases, self.settings.max_unscored)
        run = EvaluationRun(
            benchmark=self.name,
            data=self.data,
            model=replies.model,
            layout=replies.layout,
            prompt_hash=replies.prompt_hash,
            settings=self.get_generation_settings() if replies.prompt_hash else {},
            judges={judge.name: judge.identity for judge in panel.judges},
            baselines={name: baseline.model for name, baseline in baselines.items()},
            condition=self.condition,
        )
        return Evaluation(run, replies.rows, verdicts, list(panel.calibration))

    def get_generation_settings(self) -> dict[str, Any]:
        return self.settings.model_dump(include=DECODING_KEYS)

    def write_evaluation(self, evaluation: Evaluation, directory: Path) -> None:
        evaluation.write(directory)

    @classmethod
    def from_replies_file(cls, settings: Any, path: Path) -> Self:
        """Open the benchmark in order to call `read_replies(path)`."""
        return cls(settings)

    def read_replies(self, path: Path) -> Replies:
        """Read a file of replies in the format of the benchmark's authors."""
        raise UserError(f"--replies does not apply to {self.name}. Use --model.")

    @classmethod
    def read_characters(cls, path: Path) -> Corpus | None:
        """Read the data at `path` for the leakage check. None selects `sources.read_corpus`."""
        return None

    @classmethod
    def get_composites(cls, metrics: Collection[str]) -> Composites:
        """Return the composites for a run that has values for `metrics`."""
        return cls.composites

    @classmethod
    def observe_verdicts(cls, evaluation: Evaluation, rows: pd.DataFrame) -> list[pd.DataFrame]:
        """Convert `rows`, the verdicts of one judge and task, to the observations to average."""
        return [rows]

    @classmethod
    def list_notes(cls, evaluation: Evaluation) -> list[str]:
        """Return the benchmark's own caveats, which are shown with the scores of `evaluation`."""
        return []
