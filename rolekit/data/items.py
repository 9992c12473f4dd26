"""The item type shared by mining, training and evaluation."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from rolekit.config.types import Dimension, LanguageTag
from rolekit.utils.records import AnyText, Record, Text

MAX_HISTORY_CHARS = 2_000_000
MAX_TURNS = 10_000
MAX_TERMS = 1_000
# The `mined_by` entry of an item whose labels are complete, so that no teacher revises it.
CONVERTED = "conversion by rule of a human-written question"
# Release 0.1 marked a true premise with this `mined_by` entry. Its keywords are words of assent.
_LEGACY_TRUE_PREMISE = "rule: true premise"
_FACTUAL_DIMENSIONS = {"SBK", "SCK", "SAK", "CM", "CM1", "CM2"}

HintSource = Literal["profile", "history", "requirement"]
FactOwner = Literal["user", "character"]
PairKind = Literal["speaker", "premise", "fact"]
Hint = dict[HintSource, str]
Terms = Annotated[list[Text], Field(max_length=MAX_TERMS)]


def _drop_nulls(value: Any) -> Any:
    """Remove the None entries of a dict `value`: `datasets` fills absent keys with None."""
    if isinstance(value, dict):
        return {key: entry for key, entry in value.items() if entry is not None}
    return value


class Turn(Record):
    role: Literal["user", "assistant"]
    content: AnyText


class Item(Record):
    """One user message to one character, with the labels that verify the reply."""

    format_version: Literal[1] = Field(default=1, exclude=True, repr=False)
    id: Text
    character: Text
    profile: Text
    query: Text
    dimension: Dimension | None = None
    history: list[Turn] = Field(default=[], max_length=MAX_TURNS)
    requirements: AnyText | None = None
    thought: AnyText | None = None
    reference: AnyText | None = None
    keywords: Terms = []
    checker: Text | None = None
    distractors: Terms = []
    hint: Annotated[dict[HintSource, Text] | None, BeforeValidator(_drop_nulls)] = None
    unasked_facts: Terms = []
    language: LanguageTag = None
    source: str | None = None
    split: str | None = None
    mined_by: list[str] = Field(default=[], description="each teacher's job and model")
    conversation_id: Text | None = Field(default=None, description="its items share one split")
    fact_owner: FactOwner | None = Field(
        default=None, description="the speaker who stated the fact that `query` asks for"
    )
    premise_is_true: bool | None = Field(
        default=None, description="for a `query` with a premise; `keywords` hold the true value"
    )
    pair_id: Text | None = Field(default=None, description="shared by a contrast pair's two items")
    pair_kind: PairKind | None = Field(default=None, description="what the two items differ in")
    turns_ago: int | None = Field(
        default=None, ge=1, description="the fact is stated in `history[-turns_ago]`"
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_null_fields(cls, fields: Any) -> Any:
        return _drop_nulls(fields)

    @model_validator(mode="before")
    @classmethod
    def _migrate_true_premise(cls, fields: Any) -> Any:
        mined_by = fields.get("mined_by") if isinstance(fields, dict) else None
        if not isinstance(mined_by, list) or _LEGACY_TRUE_PREMISE not in mined_by:
            return fields
        remaining = [entry for entry in mined_by if entry != _LEGACY_TRUE_PREMISE]
        return fields | {"mined_by": remaining, "premise_is_true": True}

    @field_validator("history")
    @classmethod
    def _check_history_length(cls, history: list[Turn]) -> list[Turn]:
        if sum(len(turn.content) for turn in history) > MAX_HISTORY_CHARS:
            raise ValueError(f"longer than {MAX_HISTORY_CHARS:,} characters; drop early turns")
        return history

    @field_validator("dimension", mode="before")
    @classmethod
    def _normalize_dimension(cls, dimension: Any) -> Any:
        return dimension.strip().upper() if isinstance(dimension, str) else dimension

    def get_source_text(self, source: HintSource) -> str:
        if source == "history":
            return "\n".join(turn.content for turn in self.history)
        return self.profile if source == "profile" else self.requirements or ""

    @property
    def is_converted(self) -> bool:
        """Whether the item was converted from a human-written, human-labelled question."""
        return CONVERTED in self.mined_by

    @property
    def is_reference_only(self) -> bool:
        """Whether the item is converted and has only `reference` to check a reply against."""
        return self.is_converted and not self.is_verifiable

    @property
    def is_judgeable(self) -> bool:
        """Whether the item asks for a fact that only `reference` records, for a judge to check."""
        is_factual = self.dimension is None or self.dimension in _FACTUAL_DIMENSIONS
        return is_factual and bool((self.reference or "").strip()) and not self.is_verifiable

    @property
    def is_verifiable(self) -> bool:
        return bool(self.keywords or self.checker)
