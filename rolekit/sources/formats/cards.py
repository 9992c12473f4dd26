"""Character cards V1, V2 and V3."""

import re
from dataclasses import dataclass, field
from typing import Any

from pydantic import AliasChoices, Field, field_validator

from rolekit.data.items import Turn
from rolekit.sources.corpus import Notes, detect_language
from rolekit.sources.formats.base import (
    ExternalRecord,
    Incidental,
    NormalizedName,
    NormalizedText,
    normalize_keys,
)
from rolekit.sources.formats.macros import expand_macros
from rolekit.utils.errors import UserError
from rolekit.utils.records import MAX_TEXT_CHARS

# Front ends insert only the entries that a chat triggers. A profile is static, so it is capped.
MAX_LORE_CHARS = 20_000
# Prefixed to each entry, so that mining does not attribute its facts to the character.
LORE_LABELS = {"en": "Lore: ", "zh": "设定："}
_LABELS = {"en": ("User", "Personality: ", "Scenario: "), "zh": ("用户", "性格：", "场景：")}


@dataclass
class Character:
    """The content of a card or a profile row, with its macros expanded."""

    name: str
    profile: str
    requirements: str | None = None
    nickname: str = ""
    greeting: str = ""
    examples: list[list[Turn]] = field(default_factory=list)
    split: str | None = None
    language: str | None = None


class LorebookEntry(ExternalRecord):
    content: NormalizedText = ""
    enabled: bool = True
    disable: bool = False  # SillyTavern's field name.
    constant: Incidental[bool] = False
    insertion_order: Incidental[float] = 0


class Lorebook(ExternalRecord):
    entries: list[LorebookEntry] = []

    @field_validator("entries", mode="before")
    @classmethod
    def _convert_mapping_to_list(cls, entries: Any) -> Any:
        return [*entries.values()] if isinstance(entries, dict) else entries or []


def _build_aliased_field(*names: str) -> Any:
    return Field(default="", validation_alias=AliasChoices(*names))


class CharacterCard(ExternalRecord):
    """The fields that may appear in a prompt. The aliases are Pygmalion's and the web UI's."""

    name: NormalizedName = _build_aliased_field("name", "char_name")
    nickname: NormalizedName = ""
    description: NormalizedText = _build_aliased_field("description", "char_persona", "context")
    personality: NormalizedText = ""
    scenario: NormalizedText = _build_aliased_field("scenario", "world_scenario")
    first_mes: NormalizedText = _build_aliased_field("first_mes", "char_greeting", "greeting")
    mes_example: NormalizedText = _build_aliased_field("mes_example", "example_dialogue")
    system_prompt: NormalizedText = ""
    post_history_instructions: NormalizedText = ""
    alternate_greetings: Any = []  # Only counted.
    character_book: Lorebook = Lorebook()

    @field_validator("character_book", mode="before")
    @classmethod
    def _wrap_entries(cls, book: Any) -> Any:
        return book if isinstance(book, dict) else {"entries": book}


def find_card_fields(row: dict[str, Any]) -> dict[str, Any] | None:
    """Return None if `row` is not a card. The nested fields of V2 and V3 take precedence."""
    nested = normalize_keys(row["data"]) if isinstance(row.get("data"), dict) else {}
    if str(row.get("spec")).lower().startswith("chara_card"):
        return nested or row
    for fields in (nested, row):
        card_keys = {*CharacterCard.model_fields, "context", "greeting", "id", "tags", "avatar"}
        has_only_card_keys = fields.keys() <= card_keys
        has_content = "personality" in fields or (has_only_card_keys and len(fields) > 1)
        has_unique_key = fields.keys() & {"first_mes", "mes_example", "char_persona"}
        is_web_ui = {"context", "greeting"} <= fields.keys()  # text-generation-webui
        if (
            has_unique_key
            or (is_web_ui and has_only_card_keys)
            or ("name" in fields and (has_content or is_web_ui))
        ):
            return fields
    return None


def parse_card(row: dict[str, Any], location: str, notes: Notes) -> Character:
    card = CharacterCard.model_validate(find_card_fields(row))
    if not card.name:
        raise UserError(f"{location}: the card has no 'name'. Add it.")
    language = detect_language(f"{card.description} {card.personality} {card.first_mes}")
    user, personality, scenario = _LABELS[language or "en"]

    def expand(text: str) -> str:
        return expand_macros(text, card.nickname or card.name, user, notes)

    parts = [("", card.description), (personality, card.personality), (scenario, card.scenario)]
    parts += [(LORE_LABELS[language or "en"], entry) for entry in _select_lore(card, notes)]
    profile = "\n".join(label + text for label, part in parts if (text := expand(part)))
    if len(profile) > MAX_TEXT_CHARS:
        raise UserError(f"{location}: shorten the profile to {MAX_TEXT_CHARS:,} characters.")
    if not profile:
        notes.add("cards without a description, whose profile is their name", card.name)
    greetings = card.alternate_greetings
    count = len(greetings) if isinstance(greetings, list) else int(bool(greetings))
    notes.add("alternate greetings left out", count=count)
    requirements = map(expand, (card.system_prompt, card.post_history_instructions))
    speakers = {"user": "user", "you": "user", user.lower(): "user"}
    speakers |= {name.lower(): "assistant" for name in (card.name, card.nickname) if name}
    blocks = re.split("<start>", expand(card.mes_example), flags=re.IGNORECASE)
    return Character(
        name=card.name,
        profile=profile or card.name,
        requirements="\n".join(filter(None, requirements)) or None,
        nickname=card.nickname,
        greeting=expand(card.first_mes),
        examples=[turns for block in blocks if (turns := _parse_example(block, speakers, notes))],
        language=language,
    )


def _select_lore(card: CharacterCard, notes: Notes) -> list[str]:
    """Return the enabled entries in insertion order. Constant ones have priority under the cap."""
    selected, remaining_chars = [], MAX_LORE_CHARS
    for entry in sorted(card.character_book.entries, key=lambda entry: not entry.constant):
        lines = entry.content.split("\n")
        decorators = {line.strip() for line in lines if line.startswith("@@")}
        text = "\n".join(line for line in lines if not line.startswith("@@"))
        is_deactivated = "@@dont_activate" in decorators and "@@activate" not in decorators
        if entry.disable or not entry.enabled or is_deactivated:
            notes.add("lorebook entries left out: disabled")
        elif len(text) > remaining_chars:
            notes.add(f"lorebook entries left out: beyond {MAX_LORE_CHARS:,} characters", card.name)
        else:
            selected.append((entry.insertion_order, text))
            remaining_chars -= len(text)
    return [text for _, text in sorted(selected, key=lambda pair: pair[0])]


def _parse_example(block: str, speakers: dict[str, str], notes: Notes) -> list[Turn]:
    """Parse `block`. A line without one of `speakers` continues the previous message."""
    messages: list[tuple[str, list[str]]] = []
    for line in filter(str.strip, block.split("\n")):
        speaker, *rest = re.split("[:：]", line, maxsplit=1)
        if rest and (role := speakers.get(speaker.strip().lower())):
            messages.append((role, rest))
        elif messages:
            messages[-1][1].append(line)
        else:
            notes.add("example lines left out: no speaker")
    turns = [{"role": role, "content": "\n".join(lines).strip()} for role, lines in messages]
    return [Turn.model_validate(turn) for turn in turns if turn["content"]]
