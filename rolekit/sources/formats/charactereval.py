"""CharacterEval: its three files are single JSON documents, whatever their suffix."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rolekit.data.items import Turn
from rolekit.sources.corpus import Corpus, Dialogue, detect_language, merge_turns
from rolekit.sources.formats.base import (
    ExternalRecord,
    Incidental,
    build_name_key,
    find_file,
    require_file,
)
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_json, read_records
from rolekit.utils.hashing import hash_values
from rolekit.utils.records import Text

PROFILES_FILE = "character_profiles.json"
FILES = (PROFILES_FILE, "test_data.jsonl", "id2metric.jsonl")


class CharacterEvalRow(ExternalRecord):
    id: int
    role: Text
    novel_name: Incidental[str] = ""
    context: Text


class CharacterEvalDialogue(CharacterEvalRow):
    profile: dict[str, Any]
    metrics: list[tuple[str, str]] = []  # (English name, Chinese name)

    @property
    def work(self) -> str:
        """The novel or script, whose characters appear in each other's contexts."""
        return self.novel_name or self.role

    @property
    def lines(self) -> list[tuple[str, str]]:
        """The (speaker, text) pairs. A line without a speaker has the previous speaker.

        An ASCII colon ends the name of `role`, or any name if `context` has no full-width colon.
        """
        role_key = build_name_key(self.role)
        lines: list[tuple[str, str]] = []
        for line in filter(str.strip, self.context.splitlines()):
            speaker, colon, text = line.partition(":")
            if "：" in self.context and build_name_key(speaker) != role_key:
                speaker, colon, text = line.partition("：")
            speaker = self.role if build_name_key(speaker) == role_key else speaker
            lines.append((speaker, text) if colon else (lines[-1][0] if lines else "", line))
        return lines

    @property
    def turns(self) -> list[Turn]:
        """The lines, in which every speaker except `role` is the user."""
        return merge_turns(
            Turn(role="assistant" if speaker == self.role else "user", content=text)
            for speaker, text in self.lines
        )


def _read_profiles(path: Path) -> dict[str, dict[str, Any]]:
    return read_json(require_file(path, PROFILES_FILE), dict[Text, dict[str, Any]])


def read_charactereval(path: Path) -> list[CharacterEvalDialogue]:
    """Read the dialogues in file order. `metrics` is empty for an id without a metric entry."""
    profiles, file = _read_profiles(path), require_file(path, "test_data.jsonl", "test_data.json")
    metric_file = find_file(path, "id2metric.jsonl", "id2metric.json")
    metrics = read_json(metric_file, dict[int, list[tuple[str, str]]]) if metric_file else {}
    dialogues: dict[int, CharacterEvalDialogue] = {}
    for row in read_records(file, CharacterEvalRow):
        if row.role not in profiles:
            raise UserError(
                f"{file}, id {row.id}: {PROFILES_FILE} has no role {row.role!r}. Add it."
            )
        if row.id in dialogues:
            raise UserError(f"{file}: the id {row.id} occurs twice. Change one.")
        dialogues[row.id] = CharacterEvalDialogue(
            **dict(row), profile=profiles[row.role], metrics=metrics.get(row.id, [])
        )
    return list(dialogues.values())


def select_works(dialogues: Sequence[CharacterEvalDialogue], fraction: float) -> set[str]:
    """Return works, in a fixed random order, until they have `fraction` of `dialogues`."""
    counts, works = Counter(dialogue.work for dialogue in dialogues), set[str]()
    for work in sorted(counts, key=hash_values):
        if sum(counts[selected] for selected in works) < fraction * len(dialogues):
            works.add(work)
    return works


def format_profile(profile: Any, separator: str = "\n") -> str:
    """Format `profile` with one line per top-level key."""
    if isinstance(profile, dict):
        entries = ((k, v) for k, v in profile.items() if v is not None)
        return separator.join(f"{k}：{format_profile(v, '，')}" for k, v in entries)
    if isinstance(profile, list):
        return "；".join(format_profile(value, "，") for value in profile)
    return str(profile)


def read_charactereval_corpus(path: Path, fraction: float = 1) -> Corpus:
    """Read `path`, without the characters outside the works that `fraction` selects."""
    profiles = {
        name: format_profile(profile) or name for name, profile in _read_profiles(path).items()
    }
    languages = {name: detect_language(profile) for name, profile in profiles.items()}
    rows = read_charactereval(path)
    if fraction < 1:
        works = select_works(rows, fraction)
        rows = [row for row in rows if row.work in works]
        profiles = {row.role: profiles[row.role] for row in rows}
    return Corpus(
        format="charactereval",
        profiles=profiles,
        dialogues=[
            Dialogue(
                id=str(row.id),
                character=row.role,
                profile=profiles[row.role],
                turns=row.turns,
                language=languages[row.role],
            )
            for row in rows
        ],
        conversations=len(rows),
        notes={
            "characters without a dialogue": len(profiles.keys() - {row.role for row in rows}),
            "dialogues without a metric": sum(not row.metrics for row in rows),
            "pairs of dialogue and metric": sum(len(row.metrics) for row in rows),
        },
    )
