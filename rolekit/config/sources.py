"""The `sources` section of a profile, and the data sets that it can download by name."""

from pathlib import PurePath
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator, model_validator

from rolekit.config.types import NORMALIZE_LANGUAGE, Language
from rolekit.utils.records import Record, Text


class FieldMap(Record):
    """The path of each field in another schema: a column, or keys and indices joined by dots."""

    rows: Text | None = Field(default=None, description="the list of rows, if a document wraps it")
    id: Text | None = None
    character: Text | None = None
    profile: Text | None = None
    requirements: Text | None = None
    history: Text | None = Field(default=None, description="a list of messages")
    query: Text | None = None
    reference: Text | None = None
    thought: Text | None = None
    keywords: Text | None = None
    distractors: Text | None = None
    hint: Text | None = None
    dimension: Text | None = None
    language: Text | None = None
    split: Text | None = None
    speaker: Text | None = Field(default=None, description="within a message")
    text: Text | None = Field(default=None, description="within a message")
    user: Text | None = Field(default=None, description="the speaker who is the user")
    assistant: Text | None = Field(default=None, description="the speaker who is the character")

    @model_validator(mode="after")
    def _check_history_is_mapped(self) -> Self:
        if not self.history and (self.speaker or self.text or self.user or self.assistant):
            raise ValueError("also map 'history', the list that holds the messages")
        return self

    @property
    def paths(self) -> dict[str, str]:
        """The mapped paths that are relative to a row, by field name."""
        excluded = {"rows", "speaker", "text", "user", "assistant"}
        return self.model_dump(exclude=excluded, exclude_none=True)


class Source(Record):
    data: Text = Field(description="a path in `folder`, a source to download, or 'starter'")
    fields: FieldMap | None = None
    language: Annotated[Language | None, NORMALIZE_LANGUAGE] = None  # None takes both
    limit: PositiveInt | None = Field(default=None, description="sample size; None takes all")
    history_turns: int | None = Field(default=None, ge=2, description="LoCoMo's history window")


class SourceSettings(Record):
    folder: str = Field(description="holds the local sources, and DVC watches it")
    read: list[Source] = Field(min_length=1)
    held_out_share: float = Field(default=0.1, ge=0, lt=1, description="of the characters")
    split_by: Literal["auto", "character", "dialogue"] = "auto"
    keep_shared_with: list[Literal["starter", "raiden", "charactereval", "rolebreak"]] = []
    seed: NonNegativeInt = 0

    @field_validator("folder")
    @classmethod
    def _check_relative_path(cls, folder: str) -> str:
        if PurePath(folder).is_absolute() or not PurePath(folder).parts or folder.startswith("~"):
            raise ValueError(
                "must be a directory relative to the project, such as data or ../cards"
            )
        return folder


class DataRelease(NamedTuple):
    """A data set on GitHub, pinned to a commit."""

    repository: str
    commit: str
    directory: str
    licence: str
    limits: str
    blobs: dict[str, str]  # file path -> git blob id
    authors: str | None = None


RELEASES = {
    "raiden": DataRelease(
        "FrontierLabs/RAIDEN",
        "58a09d19bee219a49ae990e4a589746670812409",
        "release_data",
        "MIT by its README; the data is reportedly CC BY-NC 4.0",
        "Chinese. These are the benchmark's test roles; its training roles are not public.",
        {
            "npc.json": "27694952edb1e0ae2dc7f62381fbd86d3ed2d6b0",
            "dialogue.json": "02a130782c8c90e53b5b80e306d3afcf6b201580",
        },
    ),
    "charactereval": DataRelease(
        "morecry/CharacterEval",
        "fa232e6a9c3ec5d074240333fbffdf015b79533f",
        "data",
        "none stated",
        "Chinese, from novels and scripts. A test set, without reference replies.",
        {
            "character_profiles.json": "095c9bab3fdd25ea5508b0010b6c46645617f4fc",
            "id2metric.jsonl": "c1f75a34f81196f5639f4e7289f7ad6eb9e47322",
            "test_data.jsonl": "90d3f6d2710d3dceea3b770783385a04c1b7f5ab",
        },
    ),
    "turtlebench": DataRelease(
        "mazzzystar/TurtleBench",
        "6547a5f0cb7097292b900b256d5e824a280acd33",
        "data",
        "Apache-2.0",
        "The same puzzles in English and Chinese, with guesses labelled by its authors. "
        "Some stories are violent.",
        {
            "en/stories.json": "13a3f3141013ad1061e290a8fb2b9eabc15af7d7",
            "en/cases.list": "6b8dc073f5f20ba085bafdf952640cbdebecd88c",
            "zh/stories.json": "dca20c62ab056a0aa8538603fed1436bc5829190",
            "zh/cases.list": "e79c7843181c1f5b4e2a12afd9373fc59c30775e",
        },
    ),
    "characterbench": DataRelease(
        "thu-coai/CharacterBench",
        "f4ec56a45b1b3f14b5cdcce5d53d8fdc485c5f63",
        "eval_data/raw_data",
        "none stated",
        "Chinese with English translations. Only the memory questions are downloaded, each with "
        "a model's reply that its authors rated. rolekit uses them to calibrate judges.",
        {"memory_consistency_test.json": "1e655b4677e224261d0c78cb48d874ae6e12ae4f"},
    ),
    "locomo": DataRelease(
        "snap-research/locomo",
        "3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376",
        "data",
        "CC BY-NC 4.0, which allows no commercial use",
        "English; models generated the conversations and people edited them. "
        "rolekit rewrote the single-hop questions into the first and second person by rule and "
        "cut each history to a window, so scores are not comparable with LoCoMo's published ones.",
        {"locomo10.json": "d95b872480b413d935821fdc3c84f8a8f5f29e73"},
        "Adyasha Maharana, Dong-Ho Lee, Sergey Tulyakov, Mohit Bansal, Francesco Barbieri and "
        "Yuwei Fang, “Evaluating Very Long-Term Conversational Memory of LLM Agents”, ACL 2024",
    ),
    "synthetic-persona-chat": DataRelease(
        "google-research-datasets/Synthetic-Persona-Chat",
        "1f367a0f05d388ca96ebbbc9e5752ab19ac76510",
        "data",
        "CC BY 4.0",
        "English, model-written, with personas of a few sentences and no names. "
        "Only the validation file is downloaded.",
        {"Synthetic-Persona-Chat_valid.csv": "0d35b439a5c7659863848f5456720fc7945ea2f8"},
    ),
}
