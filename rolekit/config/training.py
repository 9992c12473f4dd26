"""The settings of a trained arm. `docs/training.md` explains each key."""

from abc import abstractmethod
from math import ceil
from typing import ClassVar, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from rolekit.config.models import Precision
from rolekit.config.types import Dimension, Layout
from rolekit.rewards.settings import RewardSettings
from rolekit.utils.records import Record

TrainingSet = Literal["starter", "raiden-r1", "verirole", "cold-start"]
# A directory in a study's root. Unsloth requires older releases of TRL, transformers and datasets.
UNSLOTH_ENVIRONMENT = ".venv-unsloth"


class LoraSettings(Record):
    rank: PositiveInt = 16
    alpha: PositiveInt = 32
    four_bit: bool = Field(default=False, description="QLoRA: the frozen weights are quantised")


class TrainingBackend(Record):
    """The library and the processes that train an arm."""

    engine: Literal["trl", "unsloth"] = "trl"
    processes: PositiveInt = Field(default=1, description="training ranks, over all machines")
    machines: PositiveInt = Field(default=1, description="more than one needs Slurm")
    sharding: Literal["zero3", "fsdp2"] | None = Field(default=None, description="None is DDP")
    offload_optimizer: bool = Field(default=False, description="keeps its state in main memory")

    @property
    def processes_per_machine(self) -> int:
        return self.processes // self.machines

    @property
    def is_distributed(self) -> bool:
        return self.processes > 1 or self.sharding is not None

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        if self.processes % self.machines:
            raise ValueError(
                "processes counts the ranks of all machines; make it a multiple of machines"
            )
        if self.offload_optimizer and self.sharding != "zero3":
            raise ValueError("offload_optimizer needs sharding: zero3")
        return self


class VllmSettings(Record):
    """Rollouts by vLLM, either colocated with each rank or in a server on separate GPUs."""

    mode: Literal["colocate", "server"] = "colocate"
    memory: float = Field(default=0.5, gt=0, lt=1, description="fraction of a GPU's memory")
    gpus: PositiveInt = Field(default=1, description="the tensor-parallel size")


class TrainedArm(Record):
    init: str = Field(description="the arm whose weights this one starts from")
    data: TrainingSet = "starter"
    steps: PositiveInt | None = None
    epochs: PositiveFloat | None = Field(default=None, allow_inf_nan=False)
    learning_rate: PositiveFloat
    schedule: Literal["constant", "linear", "cosine"] = "cosine"
    warmup_steps: int = Field(default=0, ge=0)
    dimensions: list[Dimension] | None = Field(default=None, description="None trains on all")
    max_items: PositiveInt | None = Field(default=None, description="a sample of this size")
    lora: LoraSettings | None = Field(default=None, description="None trains every parameter")
    precision: Precision = "float32"
    gradient_checkpointing: bool = False
    accumulation: PositiveInt = Field(default=1, description="forward passes per step and rank")
    max_tokens: PositiveInt = Field(default=4096, description="of prompt plus completion")
    checkpoint_every: PositiveInt = 5
    seed: int = Field(default=0, ge=0)
    backend: TrainingBackend = TrainingBackend()

    @property
    @abstractmethod
    def items_per_step(self) -> int: ...

    @property
    def rows_per_step(self) -> int:
        return self.items_per_step

    @property
    def rows_per_pass(self) -> int:
        """TRL's batch size per device."""
        return self.rows_per_step // (self.backend.processes * self.accumulation)

    def count_steps(self, item_count: int) -> int:
        """Count the steps for `item_count` items. The next epoch fills a partial last step."""
        return self.steps or ceil((self.epochs or 0) * item_count / self.items_per_step)

    @model_validator(mode="after")
    def _check_steps(self) -> Self:
        if (self.steps is None) == (self.epochs is None):
            raise ValueError("set either steps or epochs")
        if self.rows_per_step % (self.backend.processes * self.accumulation):
            raise ValueError(
                f"backend.processes × accumulation must divide the {self.rows_per_step} sequences "
                f"of a step, but is {self.backend.processes} × {self.accumulation}"
            )
        return self

    @model_validator(mode="after")
    def _check_backend(self) -> Self:
        unsloth = self.backend.engine == "unsloth"
        if self.lora and self.backend.sharding:
            raise ValueError("backend.sharding is for full parameters; remove it or lora")
        if unsloth and not (self.lora and self.precision == "bfloat16"):
            raise ValueError("the unsloth engine needs lora and precision: bfloat16")
        if self.lora and self.lora.four_bit and not unsloth:
            raise ValueError("lora.four_bit needs backend.engine: unsloth")
        return self


class SftArm(TrainedArm):
    vllm: ClassVar[None] = None  # SFT samples no completions
    layout: Layout
    examples_per_step: PositiveInt = 16
    examples_per_profile: PositiveInt = Field(default=4, description="consecutive, with one prefix")

    @property
    def items_per_step(self) -> int:
        return self.examples_per_step


class GrpoArm(TrainedArm):
    reward: RewardSettings
    prompts_per_step: PositiveInt = 2
    generations: int = Field(default=8, ge=2)
    max_completion_tokens: PositiveInt = 256
    temperature: PositiveFloat = 1.0
    kl_weight: NonNegativeFloat = 0.0
    loss: Literal["grpo", "dapo", "dr_grpo"] = "grpo"
    vllm: VllmSettings | None = Field(default=None, description="None samples with transformers")
    balance_ranks: bool = Field(default=False, description="fewer ranks compute the same prompt")

    @property
    def layout(self) -> Layout:
        return self.reward.recipe

    @property
    def items_per_step(self) -> int:
        return self.prompts_per_step

    @property
    def rows_per_step(self) -> int:
        return self.prompts_per_step * self.generations

    @model_validator(mode="after")
    def _check_balancing(self) -> Self:
        if self.balance_ranks and self.backend.engine == "unsloth":
            raise ValueError("balance_ranks needs backend.engine: trl")
        return self

    @model_validator(mode="after")
    def _check_vllm(self) -> Self:
        if not self.vllm:
            return self
        if self.backend.engine == "unsloth" and (self.vllm.mode, self.vllm.gpus) != ("colocate", 1):
            raise ValueError("the unsloth engine needs vllm.mode: colocate and vllm.gpus: 1")
        if self.vllm.mode == "colocate" and self.backend.processes_per_machine % self.vllm.gpus:
            raise ValueError("vllm.gpus must divide the processes of a machine when colocated")
        return self


Arm = SftArm | GrpoArm
