"""Synthetic-Persona-Chat: a CSV of two personas and their conversation. User 2 is the character."""

import re
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from rolekit.data.items import Turn
from rolekit.sources.corpus import Dialogue, Notes, merge_turns
from rolekit.sources.formats.base import normalize_text
from rolekit.utils.errors import UserError
from rolekit.utils.files import MissingHeaderError, read_table
from rolekit.utils.hashing import hash_values

PERSONA_COLUMN, CONVERSATION_COLUMN = "user 2 personas", "best generated conversation"
MAX_FACTS = 100
_SPEAKER = re.compile(r"[\s*]*user ?([12])[\s*]*:[\s*]*", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\[[^\[\]]*\]|\([^()]*\b(?:user|name)[^()]*\)", re.IGNORECASE)


def is_persona_chat(file: Path) -> bool:
    try:
        return bool(read_table(file, [PERSONA_COLUMN, CONVERSATION_COLUMN]))
    except MissingHeaderError:
        return False


def read_persona_chats(files: Sequence[Path], notes: Notes) -> list[Dialogue]:
    rows = []
    for file in files:
        for number, cells in read_table(file, [PERSONA_COLUMN, CONVERSATION_COLUMN]):
            row = {column: normalize_text(cell) for column, cell in cells.items()}
            facts = tuple(filter(None, map(str.strip, row[PERSONA_COLUMN].splitlines())))
            if not 0 < len(facts) <= MAX_FACTS:
                raise UserError(
                    f"{file}, row {number}: '{PERSONA_COLUMN}' needs 1 to {MAX_FACTS} lines."
                )
            rows.append((facts, _parse_turns(row[CONVERSATION_COLUMN], notes)))
    names = _name_personas([facts for facts, _ in rows]) if rows else {}
    return [
        Dialogue(
            id=str(number),
            character=names[facts],
            profile="\n".join(facts),
            turns=turns,
            language="en",
        )
        for number, (facts, turns) in enumerate(rows, 1)
    ]


def _parse_turns(conversation: str, notes: Notes) -> list[Turn]:
    turns: list[Turn] = []
    for line in filter(str.strip, conversation.splitlines()):
        if not (speaker := _SPEAKER.match(line)):
            notes.add("lines left out: no speaker")
        elif _PLACEHOLDER.search(line):
            notes.add("lines left out: an unfilled placeholder")
        elif text := line[speaker.end() :].strip("* \t"):
            turns.append(Turn(role="user" if speaker[1] == "1" else "assistant", content=text))
    return merge_turns(turns)


def _name_personas(personas: Sequence[tuple[str, ...]]) -> dict[tuple[str, ...], str]:
    """Give `personas` that share two sentences one name; the file shuffles and omits sentences."""
    from scipy.cluster.hierarchy import DisjointSet

    groups = DisjointSet(personas)
    first_by_pair: dict[tuple[str, str], tuple[str, ...]] = {}
    for facts in personas:
        for pair in combinations(sorted(facts), 2):
            groups.merge(first_by_pair.setdefault(pair, facts), facts)
    return {
        facts: f"Persona {hash_values(min(map(sorted, group)))[:8]}"
        for group in groups.subsets()
        for facts in group
    }
