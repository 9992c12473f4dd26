"""Any items with a checkable answer or a reference: `rolekit evaluate items`."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from rolekit.chat.client import Chat
from rolekit.config.benchmarks import DECODING_KEYS, RunSettings
from rolekit.config.sources import FieldMap
from rolekit.config.types import Language, Layout
from rolekit.data.items import Item
from rolekit.data.starter import load_starter
from rolekit.evaluation.benchmark import Benchmark, JudgePanel
from rolekit.evaluation.held_out import MIN_CHARACTER_COUNT, sample_evenly
from rolekit.evaluation.judges.base import check_failure_rate
from rolekit.evaluation.observations import OBSERVATION_COLUMNS
from rolekit.evaluation.records import Evaluation
from rolekit.evaluation.reference_grading import ReferenceCalibration, calibrate_reference_judge
from rolekit.evaluation.replies import Prompt, Replies
from rolekit.evaluation.rule_metrics import build_results_table, build_score_rows
from rolekit.evaluation.rule_scores import ScoredReply, score_replies
from rolekit.evaluation.statistics import Estimate
from rolekit.evaluation.summary import Summary
from rolekit.rewards.reference import ReferenceGrader
from rolekit.rewards.settings import GUARDED_RULE_VERSION
from rolekit.sources.download import resolve_source
from rolekit.sources.read import read_corpus
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_records, write_records
from rolekit.utils.hashing import hash_values
from rolekit.utils.records import VersionedRecord

ITEMS_RUN_FILE = "evaluation.json"
COMPLETIONS_FILE = "completions.jsonl"
CALIBRATION_FILE = "calibration.jsonl"
SCORES_FILE = Path("scores", "items.jsonl")
_STARTER_LANGUAGES: dict[str, Language] = {"starter": "en", "starter-zh": "zh"}


class ItemsRun(VersionedRecord):
    """The provenance of an evaluation. `item_count` includes the items that were not asked."""

    data: str
    item_count: int
    checkable_count: int
    model: dict[str, Any]
    layout: Layout
    settings: dict[str, Any]
    prompt_hash: str
    judge: dict[str, Any] | None = None


class AnsweredItem(Item):
    """A row that `rolekit score` reads."""

    completion: str


class ItemsBenchmark(Benchmark):
    def __init__(self, settings: RunSettings, fields: FieldMap, history_turns: int | None) -> None:
        self.settings = settings
        self._all_items = _load_items(settings.data, fields, history_turns, settings.seed)
        self._calibration: ReferenceCalibration | None = None

    def calibrate_judge(self, name: str, chat: Chat, calibration_data: str | None) -> None:
        """Include the items that have only a reference, if `chat` passes its calibration."""
        if not any(item.is_judgeable for item in self._all_items):
            raise UserError(
                f"{self.settings.data} has no factual item with a 'reference' and without "
                "'keywords' or a 'checker', so a judge has nothing to score. Leave out --judge."
            )
        self._calibration = calibrate_reference_judge(
            name, chat, self._all_items, calibration_data, self.settings.max_unscored
        )

    @property
    def grader(self) -> ReferenceGrader | None:
        return self._calibration.grader if self._calibration else None

    @cached_property
    def _checkable_items(self) -> list[Item]:
        has_grader = self.grader is not None
        items = [i for i in self._all_items if i.is_verifiable or (has_grader and i.is_judgeable)]
        if not items and self._calibration:
            self._calibration.require_grader()
        if not items:
            raise UserError(
                f"{self.settings.data} has {len(self._all_items)} items, and none has 'keywords' "
                "or a 'checker' to score a reply by. Add one of those fields, pass --judge for "
                "items with a 'reference', or run `rolekit audit` on cards and chats."
            )
        return items

    @cached_property
    def items(self) -> list[Item]:
        return sample_evenly(self._checkable_items, self.settings.limit, self.settings.seed)

    def build_prompts(self, layout: Layout) -> list[Prompt]:
        return [Prompt.from_item(item, layout) for item in self.items]

    def describe_run(self, model: dict[str, Any], layout: Layout) -> ItemsRun:
        grader = self.grader
        return ItemsRun(
            data=Path(self.settings.data).resolve().name,
            item_count=len(self._all_items),
            checkable_count=len(self._checkable_items),
            model=model,
            layout=layout,
            settings=self.settings.model_dump(include={"limit", "seed", *DECODING_KEYS}),
            prompt_hash=hash_values([prompt.messages for prompt in self.build_prompts(layout)]),
            judge=grader.chat.identity | {"threshold": grader.threshold} if grader else None,
        )

    def score_replies(
        self, replies: Replies, panel: JudgePanel, baselines: Mapping[str, Replies]
    ) -> Evaluation[ItemsRun, ScoredReply]:
        """Return one row per item. The row of a failed call has an `error` and no score."""
        errors = {r.id: r.error or "the call failed" for r in replies.rows if r.status == "failed"}
        answered = [item for item in self.items if item.id not in errors]
        completions = [reply.completion for reply in replies.rows if reply.id not in errors]
        scored = score_replies(answered, completions, replies.layout, self.grader)
        if judged := [row for row in scored if row.judge]:
            causes = [row.reason for row in judged if row.reference is None]
            message = f"The judge '{judged[0].judge}' gave no verdict"
            check_failure_rate(message, causes, len(judged), self.settings.max_unscored)
        rows = {row.id: row for row in scored}
        if not any(row.is_scored for row in scored):
            reason = next(iter([*errors.values(), *(row.reason for row in rows.values())]))
            raise UserError(f"None of the {len(self.items)} items could be scored: {reason}.")
        for item in self.items:
            if error := errors.get(item.id):
                rows[item.id] = ScoredReply.from_item(item, "", error)
        verdicts = [rows[item.id].model_copy(update={"benchmark": "items"}) for item in self.items]
        return Evaluation(self.describe_run(replies.model, replies.layout), replies.rows, verdicts)

    def write_evaluation(
        self, evaluation: Evaluation[ItemsRun, ScoredReply], directory: Path
    ) -> None:
        answered = [
            AnsweredItem(**item.model_dump(), completion=row.completion)
            for item, row in zip(self.items, evaluation.verdicts, strict=True)
            if row.error is None
        ]
        (directory / SCORES_FILE).unlink(missing_ok=True)
        write_records(directory / ITEMS_RUN_FILE, [evaluation.run])
        (directory / CALIBRATION_FILE).unlink(missing_ok=True)
        if self._calibration:
            write_records(directory / CALIBRATION_FILE, self._calibration.verdicts)
        write_records(directory / COMPLETIONS_FILE, answered)
        write_records(directory / SCORES_FILE, evaluation.verdicts)

    def list_notes(self, run: ItemsRun) -> list[str]:
        notes = [
            f"Asked {len(self.items)} of the {run.checkable_count} checkable items "
            f"({run.item_count} in all) of {run.data}, in the {run.layout} layout."
        ]
        notes += [self._calibration.note] if self._calibration else []
        if not self.grader and (count := sum(item.is_judgeable for item in self._all_items)):
            notes.append(
                f"{count} items have only a reference, and are unscored without a calibrated "
                "--judge."
            )
        if any(item.premise_is_true and item.pair_id for item in self.items):
            notes.append(
                "In guarded, a true premise counts only if its false partner is right too."
            )
        if len({item.character for item in self.items}) < MIN_CHARACTER_COUNT:
            notes.append(
                "Intervals resample characters, and are too narrow with under "
                f"{MIN_CHARACTER_COUNT}."
            )
        return notes


def summarize_rule_scores(path: Path) -> Summary:
    """Summarize the `ScoredReply` rows at `path`."""
    replies = read_records(path, ScoredReply)
    answered = [reply for reply in replies if reply.error is None]
    if not answered:
        raise UserError(f"Every call in {path} failed, so it has no scores. Evaluate again.")
    notes = []
    if count := len(replies) - len(answered):
        notes.append(f"{count} of {len(replies)} calls failed, and are unscored.")
    failed = [reply for reply in answered if reply.reason and not reply.is_scored]
    for kind, count in Counter("verdicts" if r.judge else "checkers" for r in failed).items():
        notes.append(f"{count} of {len(replies)} {kind} failed, and are unscored.")
    if (version := answered[0].rule_version) != GUARDED_RULE_VERSION:
        notes.append(
            f"Scored by version {version} of the guarded rule. `rolekit rescore` updates it."
        )
    results = build_results_table(pd.DataFrame(build_score_rows(path.stem, answered)))
    estimates = {(row.judge, row.metric): Estimate.from_row(row) for _, row in results.iterrows()}
    values = pd.DataFrame(columns=OBSERVATION_COLUMNS)
    return Summary(results.benchmark.iloc[0], values, notes, extra_estimates=estimates)


def _load_items(data: str, fields: FieldMap, history_turns: int | None, seed: int) -> list[Item]:
    """Return the items of `data`: a path, a source to download, "starter" or "starter-zh"."""
    if data.lower() in _STARTER_LANGUAGES and not Path(data).exists():
        if fields.paths or history_turns is not None:
            raise UserError(f"--field and --history-turns do not apply to {data}. Leave them out.")
        return load_starter(_STARTER_LANGUAGES[data.lower()], "test")
    return read_corpus(resolve_source(data), fields, history_turns, seed).items
