"""CharacterBench's memory questions, each with a model's reply and its authors' rating."""

from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from rolekit.data.items import Item, Turn
from rolekit.sources.formats.base import ExternalRecord, find_file, require_file
from rolekit.utils.files import read_records
from rolekit.utils.records import AnyText, Text

MEMORY_FILE = "memory_consistency_test.json"


class CharacterBenchTurn(ExternalRecord):
    speaker: AnyText
    utterance: AnyText


class CharacterBenchEvidence(ExternalRecord):
    dialogue_segments: list[Text] = Field(min_length=1)


class CharacterBenchQuestion(ExternalRecord):
    response: Text
    output: CharacterBenchEvidence


class CharacterBenchReply(ExternalRecord):
    response: AnyText


class CharacterBenchExchange(ExternalRecord):
    character_name: Text
    character_profile: str | dict[str, Any]
    dialogue: list[CharacterBenchTurn]
    messages: CharacterBenchQuestion
    response_messages: CharacterBenchReply


class CharacterBenchRow(CharacterBenchExchange):
    annotation_score: int = Field(ge=1, le=4)
    translation_en: CharacterBenchExchange


class RatedReply(NamedTuple):
    """`item.reference` holds the turns that contain the answer. `rating` is from 1 to 4 (best)."""

    item: Item
    reply: str
    rating: int


def is_characterbench(path: Path) -> bool:
    return find_file(path, MEMORY_FILE) is not None


def read_characterbench(path: Path, language: str) -> list[RatedReply]:
    """Read the Chinese rows at `path`, or their translations if `language` is "en"."""
    rows = read_records(require_file(path, MEMORY_FILE), CharacterBenchRow)
    replies = []
    for index, row in enumerate(rows):
        exchange = row.translation_en if language == "en" else row
        item = _build_item(str(index), exchange, language)
        replies.append(RatedReply(item, exchange.response_messages.response, row.annotation_score))
    return replies


def _build_item(item_id: str, exchange: CharacterBenchExchange, language: str) -> Item:
    return Item(
        id=item_id,
        character=exchange.character_name,
        profile=str(exchange.character_profile),
        history=[
            Turn(role="user" if turn.speaker == "user" else "assistant", content=turn.utterance)
            for turn in exchange.dialogue
        ],
        query=exchange.messages.response,
        reference="\n".join(exchange.messages.output.dialogue_segments),
        language=language,
    )
