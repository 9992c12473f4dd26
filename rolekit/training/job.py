"""The inputs of a training process: an arm, its files and its checkpoint directory."""

from pathlib import Path

from pydantic import Field, NonNegativeFloat

from rolekit.chat.settings import ChatModel
from rolekit.config.training import UNSLOTH_ENVIRONMENT, Arm
from rolekit.utils.records import Record


class CalibratedJudge(Record):
    model: ChatModel
    threshold: float | None


class TrainingJob(Record):
    name: str
    arm: Arm
    items_path: Path
    initial_model_directory: Path
    work_directory: Path = Field(description="for checkpoints; DVC never deletes it")
    output_directory: Path
    curve_path: Path
    judge: ChatModel | None = Field(default=None, description="grades the replies to puzzles")
    reference_judge: CalibratedJudge | None = None
    spending_limit: NonNegativeFloat = 0
    unsloth_environment: Path = Field(default=Path(UNSLOTH_ENVIRONMENT), description="a venv")


class VllmServer(Record):
    url: str
    weight_port: int = Field(description="receives updated weights from the trainer")


class TrainingRun(Record):
    """A job with the values that `prepare_run` computes for it."""

    job: TrainingJob
    steps: int
    checkpoint_directory: Path
    server: VllmServer | None = None
    pause_step: int | None = Field(default=None, description="training stops after it is saved")

    @property
    def final_checkpoint(self) -> Path:
        return self.checkpoint_directory / f"checkpoint-{self.steps}"

    @property
    def rollout_directory(self) -> Path:
        return self.checkpoint_directory / "rollouts"
