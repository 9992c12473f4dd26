"""Comparing shared-prefix training and decoding with stock TRL and transformers."""

from contextlib import nullcontext

import pytest
import torch
from datasets import Dataset
from peft import LoraConfig
from transformers import AutoModelForCausalLM, GenerationConfig, TrainerCallback, set_seed
from trl import GRPOConfig

from rolekit.modeling.shared_prefix.attention import MODEL_TYPES, enable_sharing
from rolekit.modeling.shared_prefix.generation import share_generation_prefixes

PROMPTS = ["Who keeps the light on the far rock?", "Why?", "x", "Who keeps the light on the hill?"]
ARCHITECTURES = {name: {} for name in MODEL_TYPES} | {
    "mistral": {"sliding_window": 6},
    "gemma3_text": {"sliding_window": 6, "layer_types": ["sliding_attention", "full_attention"]},
    "gemma2": {"sliding_window": 6, "attn_logit_softcapping": 0.1, "final_logit_softcapping": 3.0},
    "phi3": {"sliding_window": 20},
    "smollm3": {"no_rope_layer_interval": 2},
    "qwen3_moe": {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16},
}


def compute_rewards(prompts, completion_ids, **_):
    """Return arbitrary rewards that are tied for one of `prompts`."""
    pairs = zip(prompts, completion_ids, strict=True)
    return [0.0 if prompt == "Why?" else float(sum(ids) % 7) for prompt, ids in pairs]


def build_trainer(trainer_class, model_directory, tokenizer, lora=False, **overrides):
    set_seed(0)
    model = AutoModelForCausalLM.from_pretrained(model_directory)
    # Many stop tokens make completions of uneven length.
    model.generation_config.eos_token_id = [tokenizer.eos_token_id, *range(0, 256, 7)]
    arguments = {
        "per_device_train_batch_size": 16,
        "num_generations": 4,
        "max_completion_length": 10,
        "max_steps": 2,
        "optim": "sgd",
        "learning_rate": 0.1,
        "loss_type": "grpo",
        "activation_checkpointing": False,
        "bf16": False,
        "use_cpu": True,
        "logging_steps": 1,
        "save_strategy": "no",
        "disable_tqdm": True,
        "router_aux_loss_coef": 0.0,
    }
    return trainer_class(
        model=model,
        processing_class=tokenizer,
        reward_funcs=compute_rewards,
        train_dataset=Dataset.from_dict({"prompt": PROMPTS}),
        args=GRPOConfig(model_directory / "out", **arguments | overrides),
        peft_config=LoraConfig(r=2, target_modules="all-linear") if lora else None,
    )


def record_training(trainer):
    """Run `trainer`. Return its completions, losses, gradients and input token count."""
    record = {"completions": [], "gradients": [], "tokens": 0}

    class Recorder(TrainerCallback):
        def on_pre_optimizer_step(self, *_, model, **__):
            gradients = [p.grad.flatten() for p in model.parameters() if p.grad is not None]
            record["gradients"].append(torch.cat(gradients))
            record["completions"].append(list(trainer._logs["completion"]))

    def count_tokens(_, inputs):
        record["tokens"] += inputs[0].numel()

    trainer.model.get_input_embeddings().register_forward_pre_hook(count_tokens)
    trainer.add_callback(Recorder())
    trainer.train()
    return record | {"losses": [log["loss"] for log in trainer.state.log_history if "loss" in log]}


def assert_same_training(actual, stock):
    assert actual["completions"] == stock["completions"]
    assert actual["losses"] == pytest.approx(stock["losses"], abs=1e-5)
    assert any(gradient.norm() > 0.01 for gradient in stock["gradients"])
    for gradient, expected in zip(actual["gradients"], stock["gradients"], strict=True):
        assert (gradient - expected).norm() <= 1e-4 * expected.norm()


SPLIT = {"per_device_train_batch_size": 2, "gradient_accumulation_steps": 8}
CASES = {
    "one batch": {},
    "groups split over micro-batches": SPLIT,
    "dapo": SPLIT | {"loss_type": "dapo"},
    "dr_grpo": SPLIT | {"loss_type": "dr_grpo"},
    "sapo": SPLIT | {"loss_type": "sapo"},
    "luspo": SPLIT | {"loss_type": "luspo", "importance_sampling_level": "sequence"},
    "cispo": SPLIT | {"loss_type": "cispo"},
    "groups too long for one pass": SPLIT | {"max_completion_length": 40},
    "bnpo keeps TRL's shuffle": SPLIT | {"loss_type": "bnpo"},
    "kl": {"beta": 0.5, "max_steps": 3},
    "kl with lora": SPLIT | {"beta": 0.5, "lora": True, "max_steps": 3},
    "checkpointing": {"activation_checkpointing": True},
    "reentrant checkpointing": {
        "activation_checkpointing": True,
        "activation_checkpointing_kwargs": {"use_reentrant": True},
    },
    "kl, lora and checkpointing": SPLIT
    | {"beta": 0.5, "lora": True, "activation_checkpointing": True},
    "old policy, shuffled partial groups": {
        "per_device_train_batch_size": 4,
        "steps_per_generation": 4,
        "num_iterations": 2,
        "max_steps": 6,
    },
    "sampling settings": {"temperature": 0.7, "top_p": 0.9, "repetition_penalty": 1.3},
    "masked truncation": SPLIT | {"mask_truncated_completions": True, "max_completion_length": 4},
    "entropy quantile": SPLIT | {"top_entropy_quantile": 0.5},
    "float32 head": {"cast_lm_head_to_fp32": True},
    "padded to a multiple": SPLIT | {"pad_to_multiple_of": 4},
    "entropy bonus": {"entropy_coef": 0.1},
    "sequence ratios": {"importance_sampling_level": "sequence", "num_iterations": 2},
}


STOP_IDS = list(range(3, 256, 14))
PROFILE = tuple(range(100, 140))
# Identical prompts, prompts with a common prefix, and unrelated prompts.
TOKEN_PROMPTS = (
    [PROFILE] * 9 + [PROFILE + (7,) * n for n in (1, 4, 11)] + [(5,), (6, 7), PROFILE[::-1]]
)


def compute_decoding_error(model, reference, shared=True, prompts=TOKEN_PROMPTS, steps=14):
    """Return the absolute log-probability errors of decoding `model`, against `reference`."""
    width = max(map(len, prompts))
    padded = torch.tensor([(-1,) * (width - len(p)) + p for p in prompts], device=model.device)
    batch = {"input_ids": padded.clamp(min=0), "attention_mask": (padded >= 0).long()}
    config = GenerationConfig(
        max_new_tokens=steps,
        do_sample=True,
        eos_token_id=STOP_IDS,
        pad_token_id=0,
        output_logits=True,
        return_dict_in_generate=True,
    )
    torch.manual_seed(0)
    assert not shared or enable_sharing(model)
    with share_generation_prefixes(model, config=config, **batch) if shared else nullcontext():
        output = model.generate(**batch, generation_config=config)
    errors = []
    rows = zip(prompts, output.sequences[:, width:], torch.stack(output.logits, 1), strict=True)
    for prompt, tokens, logits in rows:
        count = next((i + 1 for i, t in enumerate(tokens.tolist()) if t in STOP_IDS), len(tokens))
        ids = torch.cat([tokens.new_tensor(prompt), tokens[: count - 1]])
        expected = reference(ids[None]).logits[0, -count:].detach()
        errors.append((logits[:count].log_softmax(1) - expected.log_softmax(1)).abs())
    return torch.cat(errors)
