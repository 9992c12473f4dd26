"""The benchmark's models, batch shapes and each trainer's settings."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal

_SIZES = (
    "vocab_size",
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
    "tie_word_embeddings",
)


def _build_architecture(model_type: str, *sizes: int) -> dict[str, Any]:
    return {"model_type": model_type, **dict(zip(_SIZES, sizes, strict=True))}


# The published sizes. Weights are random, since speed does not depend on their values.
MODELS = {
    "smollm2-135m": _build_architecture("llama", 49152, 576, 1536, 30, 9, 3, True),
    "qwen2.5-1.5b": _build_architecture("qwen2", 151936, 1536, 8960, 28, 12, 2, True),
    "qwen2.5-3b": _build_architecture("qwen2", 151936, 2048, 11008, 36, 16, 2, True),
    "qwen2.5-14b": _build_architecture("qwen2", 152064, 5120, 13824, 48, 40, 8, False),
}
LORA_RANK = 16


@dataclass(frozen=True)
class TrialCase:
    """A model and the batch of one step. Lengths are means."""

    model: str
    prompt_tokens: int
    completion_tokens: int
    prompts: int
    generations: int = 8
    # Without LoRA, all parameters train in float32 under autocast.
    lora: bool = True
    beta: float = 0.0

    @property
    def name(self) -> str:
        suffix = ("" if self.lora else ",full") + (f",beta={self.beta}" if self.beta else "")
        return f"{self.model}/{self.prompt_tokens}+{self.completion_tokens}{suffix}"

    @property
    def row_count(self) -> int:
        return self.prompts * self.generations


@dataclass(frozen=True)
class Trial:
    """One trainer at one choice of settings."""

    case: TrialCase
    trainer: Literal["rolekit", "trl", "unsloth"]
    rows_per_pass: int
    checkpointing: bool = False
    compile_layers: bool = False
    continuous_batching: bool = False
    static_cache: bool = False
    cudnn_attention: bool = False
    tied_groups: int = 0
    steps: int = 3

    @property
    def settings(self) -> str:
        flags = [f.name for f in fields(self) if not f.default and getattr(self, f.name)]
        return ",".join([f"rows={self.rows_per_pass}", *flags])

    @property
    def name(self) -> str:
        return f"{self.case.name}/{self.trainer}/{self.settings}"


# The batch of the demo's GRPO steps.
DEMO = TrialCase("smollm2-135m", 400, 44, 3, generations=6)
REWARDS = "rewards"


def list_cpu_trials(quick: bool) -> list[Trial]:
    long, short = TrialCase("smollm2-135m", 1200, 96, 1), TrialCase("smollm2-135m", 32, 96, 1)
    trials = [
        Trial(long, "rolekit", 8),
        Trial(long, "trl", 1),
        Trial(short, "rolekit", 8),
        Trial(short, "trl", 8),
        Trial(DEMO, "rolekit", 6),
    ]
    if quick:
        return [replace(trial, steps=2) for trial in trials]
    return [
        *trials,
        Trial(long, "trl", 2, static_cache=True, steps=1),
        Trial(DEMO, "trl", 2),
        Trial(DEMO, "rolekit", 6, tied_groups=1),
    ]


def list_gpu_trials(quick: bool) -> list[Trial]:
    """Return the trials for an 80 GB GPU. `quick` omits large models and compilation."""
    small, large = TrialCase("qwen2.5-1.5b", 1200, 96, 4), TrialCase("qwen2.5-14b", 1200, 96, 4)
    short = TrialCase("qwen2.5-1.5b", 32, 96, 4)
    papers = TrialCase("qwen2.5-3b", 1200, 96, 4, generations=7, lora=False, beta=0.04)
    trials = [
        Trial(small, "rolekit", 32),
        Trial(small, "trl", 8),
        Trial(short, "rolekit", 32),
        Trial(short, "trl", 32),
    ]
    if quick:
        return trials
    return [
        *trials,
        Trial(small, "rolekit", 32, compile_layers=True),
        Trial(short, "rolekit", 32, compile_layers=True),
        Trial(small, "trl", 8, continuous_batching=True),
        Trial(small, "trl", 8, static_cache=True),
        Trial(small, "unsloth", 32, checkpointing=True),
        Trial(large, "rolekit", 16),
        Trial(large, "rolekit", 32, checkpointing=True),
        Trial(large, "rolekit", 32, checkpointing=True, compile_layers=True),
        Trial(large, "trl", 2, steps=2),
        Trial(large, "trl", 2, continuous_batching=True, steps=2),
        Trial(large, "trl", 2, static_cache=True, steps=2),
        Trial(large, "unsloth", 32, checkpointing=True, steps=2),
        Trial(papers, "rolekit", 4, checkpointing=True),
        Trial(papers, "trl", 4, checkpointing=True, steps=2),
        Trial(large, "rolekit", 32, checkpointing=True, tied_groups=1),
        # Other settings that might be faster for a baseline.
        Trial(small, "trl", 8, cudnn_attention=True),
        Trial(small, "unsloth", 8),
        Trial(short, "unsloth", 32, checkpointing=True),
        Trial(large, "trl", 8, checkpointing=True),
    ]
