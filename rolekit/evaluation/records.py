"""The result of an evaluation: its provenance, replies and verdicts."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import field_validator

from rolekit.config.benchmarks import BENCHMARKS
from rolekit.config.types import Layout
from rolekit.data.completions import parse_completion
from rolekit.utils.files import read_records, write_records
from rolekit.utils.records import Record, VersionedRecord

RUN_FILE = "run.json"
JudgeTask = Literal["correctness", "pairwise", "rating", "rubric", "guess", "reference"]
# Only the first three have a score. `no_reply` means that the model's call failed, not the judge's.
VerdictStatus = Literal["ok", "empty_reply", "rejected", "unreadable", "failed", "no_reply"]


class Reply(Record):
    """A spoken reply has a `latency` in seconds, and `heard` is the transcript of the user."""

    id: str
    cluster: str
    turn: int | None = None
    status: Literal["ok", "cut_off", "refused", "failed"] = "ok"
    completion: str = ""
    error: str | None = None
    served_by: str | None = None
    heard: str | None = None
    latency: float | None = None

    @property
    def text(self) -> str | None:
        """The completion without its hint and thought, or None if the call failed."""
        return None if self.status == "failed" else parse_completion(self.completion).reply


class Verdict(Record):
    """In a pairwise verdict, `place` is the position of the evaluated reply.

    A local judge records each label's log-probability and the `threshold` that it applied.
    """

    id: str
    cluster: str
    metric: str
    turn: int | None = None
    criterion: str | None = None
    baseline: str | None = None
    place: Literal[1, 2] | None = None
    task: JudgeTask
    judge: str
    prompt_hash: str
    status: VerdictStatus
    score: float | None = None
    output: str | None = None
    served_by: str | None = None
    likelihoods: dict[str, float] | None = None
    threshold: float | None = None


class DataDescription(Record):
    """A run uses `items` of `of_items` items. `revision` is a hash of all of them."""

    name: str
    revision: str
    language: Literal["en", "zh"]
    sample: bool
    items: int
    of_items: int
    unit: Literal["items", "turns"] = "items"
    seed: int
    items_without_query: int | None = None

    @property
    def is_subset(self) -> bool:
        return self.items < self.of_items


class EvaluationRun(VersionedRecord):
    benchmark: str
    data: DataDescription
    model: dict[str, Any]
    layout: Layout
    prompt_hash: str | None = None
    settings: dict[str, Any]
    judges: dict[str, dict[str, Any]] = {}
    baselines: dict[str, dict[str, Any]] = {}
    condition: str | None = None

    @field_validator("benchmark")
    @classmethod
    def _check_benchmark(cls, name: str) -> str:
        if name not in BENCHMARKS:
            raise ValueError(f"expected one of {list(BENCHMARKS)}")
        return name

    @property
    def label(self) -> str:
        """The benchmark's name, with a suffix for each difference from the published setup."""
        suffixes = [self.condition, self.data.sample and "sample", self.data.is_subset and "subset"]
        return "-".join([self.benchmark, *(suffix for suffix in suffixes if suffix)])


@dataclass(frozen=True)
class Evaluation[Run: Record = EvaluationRun, Row: Record = Verdict]:
    """One model on one benchmark. `calibration` has the judges' verdicts on labelled pairs.

    `Run` and `Row` are the schemas of the stored provenance and verdicts. A benchmark that is
    scored by rule has its own schemas and file names.
    """

    run: Run
    replies: list[Reply]
    verdicts: list[Row]
    calibration: list[Verdict] = field(default_factory=list)

    def write(self, directory: Path) -> None:
        """Write `RUN_FILE` last, so that its presence marks `directory` as complete."""
        (directory / RUN_FILE).unlink(missing_ok=True)
        for name in ("replies", "verdicts", "calibration"):
            write_records(directory / f"{name}.jsonl", getattr(self, name))
        write_records(directory / RUN_FILE, [self.run])

    @staticmethod
    def read(directory: Path) -> Evaluation:
        return Evaluation(
            read_run(directory),
            read_records(directory / "replies.jsonl", Reply),
            read_records(directory / "verdicts.jsonl", Verdict, allow_empty=True),
            read_records(directory / "calibration.jsonl", Verdict, allow_empty=True),
        )


def read_run(directory: Path) -> EvaluationRun:
    return read_records(directory / RUN_FILE, EvaluationRun)[0]
