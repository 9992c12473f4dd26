"""TurtleBench: `stories.json` and `cases.list`, in one directory or in one per language."""

import re
from pathlib import Path

from rolekit.sources.corpus import Corpus, Guess, GuessLabel, Puzzle, detect_language
from rolekit.sources.formats.base import (
    ExternalRecord,
    build_name_key,
    find_file,
    normalize_label,
    require_file,
)
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_records, read_text
from rolekit.utils.records import Text

FILES = STORIES_FILE, CASES_FILE = "stories.json", "cases.list"
_LABELS: dict[str, GuessLabel] = {
    "correct": "correct", "incorrect": "incorrect", "unknown": "unknown",
    "t": "correct", "f": "incorrect", "n": "unknown",
}  # fmt: skip


class TurtleBenchStory(ExternalRecord):
    title: Text
    surface: Text
    bottom: Text


def find_story_directories(path: Path) -> list[Path]:
    if path.is_file() or find_file(path, STORIES_FILE):
        return [path]
    return [f for f in sorted(path.glob("*")) if f.is_dir() and find_file(f, STORIES_FILE)]


def read_turtlebench(path: Path) -> list[Puzzle]:
    """Read the puzzles of every language at `path`, with their labelled guesses."""
    puzzles = []
    for directory in find_story_directories(path) or [path]:
        file = require_file(directory, STORIES_FILE)
        stories = read_records(file, TurtleBenchStory)
        guesses: dict[str, list[Guess]] = {build_name_key(story.title): [] for story in stories}
        if len(guesses) < len(stories):
            raise UserError(f"{file}: two stories have the same title. Change one.")
        if cases_file := find_file(directory, CASES_FILE):
            _read_guesses(cases_file, guesses)
        language = detect_language(" ".join(story.surface for story in stories))
        puzzles += [
            Puzzle(
                id=f"{language or file.parent.name}-{number}",
                title=story.title,
                surface=story.surface,
                solution=story.bottom,
                guesses=guesses[build_name_key(story.title)],
                language=language,
            )
            for number, story in enumerate(stories, 1)
        ]
    return puzzles


def _read_guesses(file: Path, by_title: dict[str, list[Guess]]) -> None:
    for number, line in enumerate(re.split(r"\r\n?|\n", read_text(file)), 1):
        fields = [field.strip() for field in line.split("\t") if field.strip() not in ("", "|")]
        if not fields:
            continue
        if len(fields) != 3 or normalize_label(fields[2]) not in _LABELS:
            raise UserError(
                f"{file}, line {number}: expected a guess, a title and Correct, Incorrect or "
                "Unknown (or T, F or N), separated by tabs."
            )
        text, title, label = fields
        if (key := build_name_key(title)) not in by_title:
            raise UserError(
                f"{file}, line {number}: {STORIES_FILE} has no story {title!r}. Add it."
            )
        by_title[key].append(Guess(text=text, label=_LABELS[normalize_label(label)]))
    if not any(by_title.values()):
        raise UserError(f"{file} contains no guesses. Restore it or remove it.")


def read_turtlebench_corpus(path: Path) -> Corpus:
    return Corpus(format="turtlebench", puzzles=read_turtlebench(path))
