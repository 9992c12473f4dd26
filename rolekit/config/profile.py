"""The typed form of a profile's `params.yaml`. An unknown key is an error."""

from collections.abc import Set
from graphlib import CycleError, TopologicalSorter
from os.path import normpath
from pathlib import PurePath
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from rolekit.chat.settings import ChatModel
from rolekit.config.benchmarks import SAMPLE_LANGUAGES, BenchmarkSettings
from rolekit.config.mining import MiningSettings
from rolekit.config.models import GenerationSettings, ModelSource
from rolekit.config.sources import RELEASES, SourceSettings
from rolekit.config.training import GrpoArm, SftArm
from rolekit.config.types import NORMALIZE_LANGUAGE, Language
from rolekit.utils.records import Record

# The only profile of a study created by `rolekit init --characters`.
OWN_PROFILE = "own"
# Names become file names and parts of commands.
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$")]


class DataSettings(Record):
    language: Annotated[Language, NORMALIZE_LANGUAGE] = "en"
    held_out: Literal["dev", "test", "mined"] = "test"
    held_out_characters: PositiveInt | None = Field(default=None, description="None takes all")
    held_out_items: PositiveInt | None = Field(default=None, description="a limit on mined items")
    variants: NonNegativeInt = Field(default=0, description="generated per starter training card")
    name: str = Field(default="data", description="the mined data's name in reports")


class Settings(Record):
    profile: Name
    root: str = Field(description="the study's root, relative to this params.yaml")
    data: DataSettings
    chat_models: dict[Name, ChatModel]
    spending_limit: NonNegativeFloat = Field(default=0, description="dollars, over all stages")
    sources: SourceSettings
    mining: MiningSettings
    puzzle_judge: Name = Field(description="grades puzzles in GRPO")
    models: dict[Name, ModelSource]
    sft: dict[Name, SftArm]
    grpo: dict[Name, GrpoArm]
    arms: list[Name] = Field(min_length=1, description="in report order, the baseline first")
    headline_arms: list[Name] = Field(default=[], description="`rolekit repro` reports them first")
    evaluation: GenerationSettings
    benchmarks: BenchmarkSettings = BenchmarkSettings()

    @property
    def trained_arms(self) -> dict[str, SftArm | GrpoArm]:
        return {**self.sft, **self.grpo}

    @property
    def used_chat_models(self) -> list[str]:
        judges = {*self.benchmarks.judges, self.puzzle_judge, *self.reference_judges}
        return sorted({*self.mining.chat_models, *judges})

    @property
    def reference_judges(self) -> set[str]:
        return {name for arm in self.grpo.values() if (name := arm.reward.reference_judge)}

    @property
    def has_own_characters(self) -> bool:
        """Whether the study is trained and scored on items mined from the user's characters."""
        return self.data.held_out == "mined"

    def get_lineage(self, name: str) -> list[str]:
        """Return the ancestors of the arm `name`, untrained model first, followed by `name`."""
        arm = self.trained_arms.get(name)
        return [*self.get_lineage(arm.init), name] if arm else [name]

    def omit_arms(self, names: Set[str]) -> Self:
        """Return a copy without the arms `names` and those that descend from them."""
        arms = [arm for arm in self.arms if not names & {*self.get_lineage(arm)}]
        sections = {
            section: {name: arm for name, arm in getattr(self, section).items() if name in arms}
            for section in ("models", "sft", "grpo")
        }
        return self.model_copy(update={"arms": arms, **sections})

    def describe_arm(self, name: str) -> str:
        """Describe in one line how the arm `name` is trained."""
        if name in self.models:
            return f"{self.models[name].name}, untrained"
        arm = self.trained_arms[name]
        if isinstance(arm, GrpoArm):
            method = f"GRPO with the {arm.reward.recipe} rewards and the {arm.reward.rule} rule"
            step = f"{arm.prompts_per_step} prompts × {arm.generations} completions"
        else:
            method, step = f"SFT on the {arm.layout} layout", f"{arm.examples_per_step} examples"
        count, unit = (arm.steps, "step") if arm.steps else (arm.epochs, "epoch")
        return f"{method}, from {arm.init}; {count:g} {unit}{'s' * (count != 1)} of {step}"

    @model_validator(mode="after")
    def _check_own_characters(self) -> Self:
        if self.has_own_characters != ((self.profile, self.root) == (OWN_PROFILE, ".")):
            raise ValueError(
                "data.held_out is 'mined' in a study made by `rolekit init --characters`, "
                "whose profile is 'own', and 'dev' or 'test' in any other"
            )
        for name, arm in self.trained_arms.items():
            if self.has_own_characters and arm.data == "starter":
                raise ValueError(f"'{name}' must train on a mined set; write data: verirole")
        return self

    @model_validator(mode="after")
    def _check_chat_models(self) -> Self:
        if unknown := sorted(self.used_chat_models - self.chat_models.keys()):
            raise ValueError(f"define '{unknown[0]}' under chat_models")
        speech = self.benchmarks.rolebreak.speech
        for name in (speech and speech.models) or []:
            if name not in (*self.arms, *self.chat_models):
                raise ValueError(f"benchmarks.rolebreak.speech: unknown arm or chat model '{name}'")
        if duplicates := sorted(self.chat_models.keys() & self.arms):
            raise ValueError(f"'{duplicates[0]}' names both an arm and a chat model; rename one")
        return self

    @model_validator(mode="after")
    def _check_benchmark_paths(self) -> Self:
        raiden, directory = self.benchmarks.raiden, normpath(self.sources.folder)
        values = {settings.data for _, settings in self.benchmarks}
        values |= {*raiden.baselines, raiden.pairwise_prompt}
        for path in values - {None, *SAMPLE_LANGUAGES, *RELEASES, *self.arms, *self.chat_models}:
            if not PurePath(normpath(str(path))).is_relative_to(directory):
                raise ValueError(
                    f"benchmarks: '{path}' is not a sample, download or model. If it is a path, "
                    f"move it into sources.folder ({directory}), which DVC tracks"
                )
        return self

    @model_validator(mode="after")
    def _check_arms(self) -> Self:
        defined = [*self.models, *self.sft, *self.grpo]
        if unknown := sorted({*self.headline_arms} - {*self.arms}):
            raise ValueError(f"headline_arms: '{unknown[0]}' is not under arms; add or remove it")
        for name in {*defined, *self.arms}:
            if defined.count(name) != 1:
                raise ValueError(f"define the arm '{name}' once, under models, sft or grpo")
            if self.arms.count(name) != 1:
                raise ValueError(f"list the arm '{name}' once under arms")
        for name, arm in self.trained_arms.items():
            if arm.init not in defined:
                raise ValueError(f"'{name}' has init '{arm.init}'; choose one of {defined}")
        graph = {name: [arm.init] for name, arm in self.trained_arms.items()}
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            raise ValueError(f"arms start from each other: {' > '.join(error.args[1])}") from None
        return self
