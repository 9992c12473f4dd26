"""Reward settings. `docs/rewards.md` lists the defaults that come from the papers."""

from typing import Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from rolekit.config.types import Recipe
from rolekit.utils.records import Record

Rule = Literal["guarded", "paper"]
# Stored with every score. Increment it when a release changes a verdict of the guarded rule.
GUARDED_RULE_VERSION = 2
Part = Literal["format", "accuracy", "hint"]
EMBEDDING_MODEL = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    "@e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)


class HintSettings(Record):
    alpha: float = Field(default=0.5, ge=0, le=1, description="weight of cosine against ROUGE")
    beta: float = Field(default=0.5, ge=0, le=1, description="weight of ROUGE-1 against ROUGE-L")
    levels: PositiveInt = Field(default=20, description="D: rounded to multiples of 1/D")
    embedding_model: str = Field(default=EMBEDDING_MODEL, description="NAME[@REVISION] or a path")


class CheckerLimits(Record):
    seconds: PositiveFloat = 1.0
    megabytes: PositiveInt = 64


class RewardSettings(Record):
    recipe: Recipe
    rule: Rule = "guarded"
    parts: list[Part] = Field(default=["format", "accuracy", "hint"], min_length=1)
    min_script_share: float = Field(default=0.7, ge=0, lt=1)
    hint: HintSettings = HintSettings()
    checker: CheckerLimits = CheckerLimits()
    judge_attempts: PositiveInt = 3
    reference_judge: str | None = Field(default=None, description="a key of `chat_models`")

    @model_validator(mode="after")
    def _check_reference_judge(self) -> Self:
        if self.reference_judge and self.rule != "guarded":
            raise ValueError("reference_judge needs rule: guarded; the papers' rule has no judge")
        return self
