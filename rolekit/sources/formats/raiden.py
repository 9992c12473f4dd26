"""RAIDEN: `npc.json`, alone or with `dialogue.json`."""

import logging
import re
from pathlib import Path
from typing import Any

from pydantic import field_validator

from rolekit.config.types import Dimension
from rolekit.data.items import Item, Turn
from rolekit.sources.corpus import Corpus, Dialogue, Notes, detect_language, merge_turns
from rolekit.sources.formats.base import (
    ExternalRecord,
    Incidental,
    build_name_key,
    find_file,
    normalize_label,
    require_file,
)
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_json
from rolekit.utils.records import AnyText, Record, Text

FILES = ("npc.json", "dialogue.json")
DIMENSIONS: dict[str, Dimension] = {
    "A": "SBK", "B": "RCB", "C": "SCK", "D": "SAK", "E": "PLS", "F": "ER",
    "G": "TS", "H": "TA", "J": "PB", "K2": "CM", "L": "CC",
}  # fmt: skip
_UNJUDGED_CODES = ("I", "K1")

_log = logging.getLogger(__name__)


class RaidenRole(ExternalRecord):
    npc_type: Incidental[str | None] = None
    npc_setting: Text


class RaidenMessage(ExternalRecord):
    role: str
    text: AnyText = ""


class RaidenDialogue(ExternalRecord):
    npc_name: Text
    messages: list[RaidenMessage]
    reference: AnyText = ""
    metrics: list[str] = []

    @field_validator("metrics", mode="before")
    @classmethod
    def _wrap_single_metric(cls, metrics: Any) -> Any:
        return [metrics] if isinstance(metrics, str) else metrics

    @property
    def codes(self) -> list[str]:
        """The codes in `metrics`; for example, `A、K2-3` has A and K2."""
        labels = re.findall(r"[\w-]+", build_name_key(" ".join(self.metrics)).upper())
        return list(dict.fromkeys(label.partition("-")[0] for label in labels))

    @property
    def dimensions(self) -> list[Dimension]:
        return [DIMENSIONS[code] for code in self.codes if code in DIMENSIONS]

    @property
    def turns(self) -> list[Turn]:
        """The messages, in which every speaker except `user` is the assistant."""
        return [
            Turn(role="user" if normalize_label(m.role) == "user" else "assistant", content=m.text)
            for m in self.messages
        ]

    @property
    def has_query(self) -> bool:
        """Whether the last turn is the user's and is not blank."""
        return any(t.role == "user" and t.content.strip() for t in merge_turns(self.turns)[-1:])


class RaidenData(Record):
    roles: dict[str, RaidenRole]
    dialogues: dict[str, RaidenDialogue]


def read_raiden(path: Path) -> RaidenData:
    """Read `path`. The result has no dialogues if `dialogue.json` is absent."""
    roles = read_json(require_file(path, "npc.json"), dict[Text, RaidenRole])
    file = find_file(path, "dialogue.json")
    dialogues = read_json(file, dict[Text, RaidenDialogue]) if file else {}
    for key, dialogue in dialogues.items():
        if dialogue.npc_name not in roles:
            raise UserError(f"{file}, '{key}': npc.json has no role {dialogue.npc_name!r}. Add it.")
    _warn_about_unknown_labels(dialogues, file)
    return RaidenData(roles=roles, dialogues=dialogues)


def _warn_about_unknown_labels(dialogues: dict[str, RaidenDialogue], file: Path | None) -> None:
    notes = Notes()
    for dialogue in dialogues.values():
        speakers = "user", "assistant", normalize_label(dialogue.npc_name)
        for message in dialogue.messages:
            if normalize_label(message.role) not in speakers:
                notes.add("unknown speakers, read as the character", message.role)
        for code in dialogue.codes:
            if code not in (*DIMENSIONS, *_UNJUDGED_CODES):
                notes.add("unknown metric codes, not judged", code)
    for notice in notes.notices:
        _log.warning(f"{file}: {notice}")


def read_raiden_corpus(path: Path) -> Corpus:
    """Read an item per query and dimension. Other rows, and unused roles, become dialogues."""
    data = read_raiden(path)
    profiles = {name: role.npc_setting for name, role in data.roles.items()}
    cards: dict[str, dict[str, Any]] = {
        name: {"character": name, "profile": profile, "language": detect_language(profile)}
        for name, profile in profiles.items()
    }
    items, dialogues, notes = [], [], Notes()
    for key, dialogue in data.dialogues.items():
        turns, card = merge_turns(dialogue.turns), cards[dialogue.npc_name]
        if not dialogue.has_query:
            notes.add("dialogues that end with a blank turn or the character's", key)
        if dialogue.dimensions and dialogue.has_query:
            fields: dict[str, Any] = card | {"history": turns[:-1], "query": turns[-1].content}
            items += [
                Item(id=f"{key}-{code}", dimension=code, reference=dialogue.reference, **fields)
                for code in dialogue.dimensions
            ]
        else:
            dialogues.append(Dialogue(id=key, turns=turns, **card))
    speakers = {dialogue.npc_name for dialogue in data.dialogues.values()}
    dialogues += [Dialogue(id=name, **card) for name, card in cards.items() if name not in speakers]
    return Corpus(
        format="raiden",
        profiles=profiles,
        dialogues=dialogues,
        items=items,
        conversations=len(data.dialogues),
        notes=notes.counts,
        notices=notes.notices,
    )
