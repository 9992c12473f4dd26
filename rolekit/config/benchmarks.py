"""The `benchmarks` section of a profile, which is also the registry of judged benchmarks."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from rolekit.config.speech import AudioJudgeSettings, SpeechSettings
from rolekit.utils.records import DEDUPLICATE, Record

UniqueNames = Annotated[list[str], DEDUPLICATE]

# Needs no API key and runs on a CPU. docs/results.md compares it with smaller models.
DEFAULT_JUDGE = "HuggingFaceTB/SmolLM3-3B@fcdab600285a1a9288ed2b08a38e2499bb9cca79"
SAMPLE_LANGUAGES = {"sample": "en", "sample-zh": "zh"}
# The settings that affect a model's replies.
DECODING_KEYS = {"max_new_tokens", "repetition_penalty", "max_turns"}


class RunSettings(Record):
    data: str = Field(default="sample", description="sample, sample-zh, a source's name or a path")
    limit: PositiveInt | None = Field(default=None, description="items; None selects all")
    seed: NonNegativeInt = Field(default=0, description="selects the subset")
    max_new_tokens: PositiveInt = 500
    repetition_penalty: PositiveFloat = 1.0
    judges: UniqueNames = Field(default=[], description="keys of `chat_models`")
    max_unscored: float = Field(default=0.05, ge=0, le=1, description="a fraction of the calls")
    calibration_pairs: NonNegativeInt | None = Field(default=None, description="None selects all")


class RaidenSettings(RunSettings):
    repetition_penalty: PositiveFloat = 1.1
    baselines: UniqueNames = Field(default=[], description="arms, chat models or reply files")
    pairwise_judges: UniqueNames = Field(default=[], description="by default, `judges`")
    pairwise_prompt: str | None = Field(default=None, description="a tuned judge's prompt file")

    @property
    def active_pairwise_judges(self) -> list[str]:
        return (self.pairwise_judges or self.judges) if self.baselines else []

    @model_validator(mode="after")
    def _check_pairwise_keys(self) -> Self:
        if (self.pairwise_judges or self.pairwise_prompt) and not self.baselines:
            raise ValueError("a pairwise judge needs replies to compare with; add a baseline")
        if self.baselines and not self.active_pairwise_judges:
            raise ValueError("a baseline needs a judge or a pairwise judge; add one")
        return self


class RewardModel(Record):
    """CharacterRM, or a model with its interface."""

    name: str = Field(description="a hub name or a directory")
    revision: str | None = None
    trust_remote_code: bool = False


class CharacterEvalSettings(RunSettings):
    reward_model: RewardModel | None = None
    scored_share: float = Field(
        default=1, gt=0, le=1, description="of the contexts, in whole works; training gets the rest"
    )


class RoleBreakSettings(RunSettings):
    max_new_tokens: PositiveInt = 256
    max_turns: PositiveInt | None = Field(default=None, description="None replays every turn")
    speech: SpeechSettings | None = Field(default=None, description="None replays only as text")
    audio_judges: AudioJudgeSettings = AudioJudgeSettings()


class BenchmarkSettings(Record):
    """Each field registers a benchmark: its name, its settings type and its class.

    The class path is relative to the package `benchmarks`. An absolute one would make every
    pipeline stage depend on every benchmark.
    """

    raiden: Annotated[RaidenSettings, "raiden.RaidenBenchmark"] = RaidenSettings()
    charactereval: Annotated[CharacterEvalSettings, "charactereval.CharacterEvalBenchmark"] = (
        CharacterEvalSettings()
    )
    rolebreak: Annotated[RoleBreakSettings, "rolebreak.replay.RoleBreakBenchmark"] = (
        RoleBreakSettings()
    )

    @property
    def judges(self) -> set[str]:
        """The names that must be keys of `chat_models`."""
        names = {name for _, settings in self for name in settings.judges}
        return names | set(self.raiden.active_pairwise_judges)


# The class path of each judged benchmark, by name.
BENCHMARKS: dict[str, str] = {
    name: field.metadata[0] for name, field in BenchmarkSettings.model_fields.items()
}
