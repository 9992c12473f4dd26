"""CUDA graphs and fused kernels against stock TRL and transformers. These skip without a GPU."""

from functools import partial

import pytest
import torch
from parity_helpers import (
    ARCHITECTURES,
    CASES,
    assert_same_training,
    build_trainer,
    compute_decoding_error,
    record_training,
)
from peft import LoraConfig, get_peft_model
from training_helpers import GRPO, SFT, create_job_factory, run_job, update_arm
from transformers import AutoModelForCausalLM
from trl import GRPOTrainer
from two_ranks import count_distinct_characters

from rolekit.modeling.adapters import fuse_adapters
from rolekit.modeling.compilation import compile_layers
from rolekit.modeling.inference import load_model
from rolekit.modeling.shared_prefix import generation
from rolekit.training.trainer import SharedPromptGRPOTrainer

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.fixture(autouse=True)
def replays(monkeypatch):
    """Return a list of graph replays. Graphs are short-lived, so that rows are dropped."""
    calls, replay = [], torch.cuda.CUDAGraph.replay
    monkeypatch.setattr(generation, "STEPS_PER_GRAPH", 5)
    monkeypatch.setattr(torch.cuda.CUDAGraph, "replay", lambda g: calls.append(replay(g)))
    return calls


@pytest.mark.parametrize(
    "case",
    [
        "one batch",
        "kl",
        "kl, lora and checkpointing",
        "sampling settings",
        "entropy bonus",
        "groups too long for one pass",  # in which all rows stop before the length limit
    ],
)
def test_float32_rollouts_and_gradients_equal_stock(case, tiny_model, tokenizer, replays):
    model_directory = tiny_model()
    stock, actual = (
        record_training(
            build_trainer(trainer_class, model_directory, tokenizer, use_cpu=False, **CASES[case])
        )
        for trainer_class in (GRPOTrainer, SharedPromptGRPOTrainer)
    )
    assert replays
    assert_same_training(actual, stock)


@pytest.mark.parametrize(
    ("model_type", "lora", "compile_layers"),
    [("qwen2", False, True), ("qwen2", False, False), ("qwen2", True, False)]
    + [("gemma3_text", True, False)]
    + [(name, True, True) for name in ARCHITECTURES],
)
def test_bfloat16_gradients_are_as_near_to_float32_as_stock(
    model_type, lora, compile_layers, tiny_model, tokenizer
):
    model_directory = tiny_model(model_type, **ARCHITECTURES[model_type])
    shared_class = partial(SharedPromptGRPOTrainer, compile_layers=compile_layers)
    completions = [list(range(row, 2 * row + 3)) for row in range(16)]

    def compute_gradient(trainer_class, bf16):
        options = {"use_cpu": False, "max_steps": 1, "activation_checkpointing": True, "bf16": bf16}
        trainer = build_trainer(trainer_class, model_directory, tokenizer, lora, **options)
        if lora and bf16:
            trainer.model.bfloat16()
            for weight in trainer.model.parameters():
                weight.data = weight.data.float() if weight.requires_grad else weight.data
        sample = trainer._generate_single_turn
        trainer._generate_single_turn = lambda *args: (completions, *sample(*args)[1:])
        return record_training(trainer)["gradients"][0]

    reference = compute_gradient(GRPOTrainer, bf16=False)
    stock, actual = (
        (compute_gradient(trainer_class, bf16=True) - reference).norm() / reference.norm()
        for trainer_class in (GRPOTrainer, shared_class)
    )
    print(f"relative error: stock {stock:.4f}, shared {actual:.4f}")
    assert actual < 1.5 * stock < 0.2


@pytest.mark.parametrize("model_type", ["llama", "qwen2", "qwen3", "gemma3_text"])
def test_decoding_log_probabilities_equal_a_plain_pass(model_type, tiny_model, replays):
    model_directory = tiny_model(model_type, **ARCHITECTURES[model_type])

    def load_model(dtype):
        return AutoModelForCausalLM.from_pretrained(model_directory, dtype=dtype).cuda()

    reference = load_model(torch.float32)
    assert compute_decoding_error(load_model(torch.float32), reference).max() < 1e-4
    assert replays
    stock, actual = (
        compute_decoding_error(load_model(torch.bfloat16), reference, s).mean()
        for s in (False, True)
    )
    print(f"mean error: stock {stock:.4f}, shared {actual:.4f}")
    assert actual < 1.5 * stock


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_compiled_decoding_with_an_adapter_is_as_near_to_float32_as_stock(dtype, tiny_model):
    model_directory = tiny_model()

    def load_adapted_model(dtype):
        torch.manual_seed(0)
        model = AutoModelForCausalLM.from_pretrained(model_directory).to("cuda", dtype)
        config = LoraConfig(r=4, lora_alpha=2, target_modules="all-linear", init_lora_weights=False)
        return get_peft_model(model, config)

    reference, model = load_adapted_model(torch.float32), load_adapted_model(dtype)
    stock_error = compute_decoding_error(load_adapted_model(dtype), reference, shared=False).mean()
    with fuse_adapters(), compile_layers(model), torch.no_grad():
        actual_error = compute_decoding_error(model, reference).mean()
    print(f"mean error: stock {stock_error:.4f}, compiled {actual_error:.4f}")
    assert actual_error < max(1.5 * stock_error, 1e-5)


@pytest.mark.parametrize("lora", [None, {"rank": 2}])
@pytest.mark.parametrize(
    "arm",
    [SFT, update_arm(GRPO, reward={"recipe": "raiden-r1", "rule": "paper"}, kl_weight=0.04)],
    ids=["sft", "grpo"],
)
def test_a_bfloat16_arm_trains_and_exports(arm, lora, tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr("rolekit.rewards.scoring.compute_format_reward", count_distinct_characters)
    arm = update_arm(arm, precision="bfloat16", gradient_checkpointing=True, lora=lora)
    job = create_job_factory(tiny_model(), tmp_path)(arm)
    run_job(job)
    initial, trained = (
        load_model(directory, "bfloat16").model.layers[0].mlp.up_proj.weight
        for directory in (job.initial_model_directory, job.output_directory)
    )
    assert trained.isfinite().all()
    assert not torch.equal(trained, initial)
