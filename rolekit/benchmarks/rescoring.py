"""Score stored completions again with the current rules, without a model."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from rolekit.benchmarks.items import COMPLETIONS_FILE, SCORES_FILE, AnsweredItem
from rolekit.config.types import Language
from rolekit.data.items import Item
from rolekit.data.starter import Split, load_starter
from rolekit.evaluation.rule_scores import ScoredReply, score_replies
from rolekit.rewards.settings import GUARDED_RULE_VERSION
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_records, write_records


def rescore_files(path: Path, items_path: Path | None) -> list[Path]:
    """Rewrite the file `path`, or each `scores/*.jsonl` under it, and return their paths."""
    files = [f for f in sorted(path.resolve().rglob("*.jsonl")) if f.parent.name == "scores"]
    if not (files := [path] if path.is_file() else files):
        raise UserError(f"{path} is not a score file and has no scores/*.jsonl. Check the path.")
    rescored = {file: _rescore_rows(file, items_path) for file in files}
    for file, rows in rescored.items():
        write_records(file, rows)
    return files


def _rescore_rows(path: Path, items_path: Path | None) -> list[ScoredReply]:
    rows = read_records(path, ScoredReply)
    answered = [row for row in rows if row.error is None]
    items = {item.id: item for item in _load_items(path, rows, items_path)}
    if unknown := next((row.id for row in answered if row.id not in items), None):
        raise UserError(
            f"{path}: the item '{unknown}' was not found. Pass the file of its items as --items: "
            "in a study, artifacts/PROFILE/data/verirole/test.jsonl."
        )
    has_hints = any(row.hint is not None for row in rows)
    new_rows = score_replies(
        [items[row.id] for row in answered],
        [row.completion for row in answered],
        "verirole" if has_hints else "plain",
    )
    # A row does not record its layout, and the format reward has no versions.
    kept_fields = {"format", "benchmark", "inputs"}
    by_id = {}
    for old, new in zip(answered, new_rows, strict=True):
        verdict_fields = {"reference", "judge", "reason"} if old.judge else set()
        by_id[old.id] = new.model_copy(update=old.model_dump(include=kept_fields | verdict_fields))
    version = {"rule_version": GUARDED_RULE_VERSION}
    return [by_id.get(row.id) or row.model_copy(update=version) for row in rows]


def _load_items(path: Path, rows: Sequence[ScoredReply], items_path: Path | None) -> Sequence[Item]:
    """Read `items_path`, the items that `evaluate items` stored, or else the starter set."""
    if items_path:
        return read_records(items_path, Item)
    directory = path.resolve().parent.parent
    if path.name == SCORES_FILE.name and (directory / COMPLETIONS_FILE).exists():
        return read_records(directory / COMPLETIONS_FILE, AnsweredItem)
    languages = [name for name in get_args(Language) if rows[0].id.startswith(f"{name}-")]
    splits = get_args(Split)
    return [item for name in languages for split in splits for item in load_starter(name, split)]
