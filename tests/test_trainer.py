"""The shared-prompt trainer against stock TRL."""

from contextlib import nullcontext
from functools import partial
from unittest.mock import patch

import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from parity_helpers import (
    ARCHITECTURES,
    CASES,
    SPLIT,
    assert_same_training,
    build_trainer,
    record_training,
)
from transformers import AutoModelForCausalLM
from trl import GRPOTrainer

from rolekit.modeling import compilation
from rolekit.training.trainer import SharedPromptGRPOTrainer

LONGROPE = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [2.0] * 4}


@pytest.mark.parametrize("case", CASES)
def test_rollouts_losses_and_gradients_equal_stock(case, tiny_model, tokenizer):
    model_directory = tiny_model()
    stock = record_training(build_trainer(GRPOTrainer, model_directory, tokenizer, **CASES[case]))
    actual = record_training(
        build_trainer(SharedPromptGRPOTrainer, model_directory, tokenizer, **CASES[case])
    )
    assert len({len(text) for text in stock["completions"][0]}) > 2
    assert_same_training(actual, stock)
    assert actual["tokens"] < 0.6 * stock["tokens"]


@pytest.mark.parametrize("model_type", ARCHITECTURES)
def test_every_listed_architecture_equals_stock(model_type, tiny_model, tokenizer):
    model_directory = tiny_model(model_type, **ARCHITECTURES[model_type])
    trainer = build_trainer(SharedPromptGRPOTrainer, model_directory, tokenizer)
    assert trainer.shares_prompts
    assert_same_training(
        record_training(trainer),
        record_training(build_trainer(GRPOTrainer, model_directory, tokenizer)),
    )


@pytest.mark.parametrize(
    ("model_type", "overrides"), [("phi3", {"rope_parameters": LONGROPE}), ("olmo2", {})]
)
def test_other_models_fall_back_to_trl(model_type, overrides, tiny_model, tokenizer, caplog):
    model_directory = tiny_model(model_type, **overrides)
    actual = record_training(build_trainer(SharedPromptGRPOTrainer, model_directory, tokenizer))
    assert "TRL's own path" in caplog.text
    assert_same_training(
        actual, record_training(build_trainer(GRPOTrainer, model_directory, tokenizer))
    )


def test_a_model_saved_without_a_cache_samples_as_stock(tiny_model, tokenizer):
    model_directory = tiny_model(use_cache=False)
    stock = record_training(build_trainer(GRPOTrainer, model_directory, tokenizer))
    assert_same_training(
        record_training(build_trainer(SharedPromptGRPOTrainer, model_directory, tokenizer)), stock
    )


@pytest.mark.parametrize("batch_size", [4, 2])
def test_micro_batches_compute_no_prompt_twice(batch_size, tiny_model, tokenizer):
    model_directory = tiny_model()
    split = {
        "per_device_train_batch_size": batch_size,
        "gradient_accumulation_steps": 16 // batch_size,
    }
    unsplit_tokens, split_tokens = (
        record_training(
            build_trainer(SharedPromptGRPOTrainer, model_directory, tokenizer, beta=0.1, **batching)
        )["tokens"]
        for batching in ({}, split)
    )
    assert split_tokens == unsplit_tokens


def test_compiled_layers_equal_stock_and_share_their_code(tiny_model, tokenizer, monkeypatch):
    """Traces as on a GPU, but runs the traced graphs without generating kernels."""
    graphs = []

    def record_graph(graph, _):
        graphs.append(graph)
        return graph

    call = torch.compile(
        compilation._call_layer, dynamic=True, fullgraph=True, backend=record_graph
    )
    monkeypatch.setattr(compilation, "_get_compiled_call", lambda: call)
    monkeypatch.setattr("rolekit.modeling.shared_prefix.generation.DROP_FRACTION", 1)
    monkeypatch.setattr(
        "rolekit.modeling.shared_prefix.generation.use_onednn_layers", lambda *_: nullcontext()
    )
    model_directory = tiny_model()
    trainer = build_trainer(SharedPromptGRPOTrainer, model_directory, tokenizer, lora=True)
    trainer._compiles_layers = True
    actual = record_training(trainer)
    assert_same_training(
        actual, record_training(build_trainer(GRPOTrainer, model_directory, tokenizer, lora=True))
    )
    assert 0 < len(graphs) <= 2


def test_precast_weights_match_autocast_and_are_restored(tiny_model):
    model = AutoModelForCausalLM.from_pretrained(tiny_model(tie_word_embeddings=True))
    parameters, input_ids = list(model.parameters()), torch.arange(5)[None]
    with torch.no_grad(), torch.autocast("cpu"):
        expected = model(input_ids).logits
        with compilation.precast_weights(model):
            assert model.lm_head.weight.dtype == torch.bfloat16
            torch.testing.assert_close(model(input_ids).logits, expected, rtol=0, atol=0)
    assert list(map(id, model.parameters())) == list(map(id, parameters))


def test_mixed_precision_stays_close_to_stock(tiny_model, tokenizer):
    model_directory = tiny_model()
    stock, shared = (
        build_trainer(trainer_class, model_directory, tokenizer, bf16=True, max_steps=1)
        for trainer_class in (GRPOTrainer, SharedPromptGRPOTrainer)
    )
    assert record_training(shared)["gradients"][0].isfinite().all()
    shared.model.load_state_dict(stock.model.state_dict())
    ids = torch.randint(256, (1, 20)).repeat(3, 1)
    ids[:, -5:] = torch.randint(256, (3, 5))
    expected, actual = (
        trainer._get_per_token_logps_and_entropies(trainer.model, ids, torch.ones_like(ids), 5)[0]
        for trainer in (stock, shared)
    )
    torch.testing.assert_close(actual, expected, atol=0.15, rtol=0)


def test_log_probabilities_and_entropies_equal_stock_for_any_rows(tiny_model, tokenizer):
    model_directory = tiny_model()
    stock, shared = (
        build_trainer(c, model_directory, tokenizer) for c in (GRPOTrainer, SharedPromptGRPOTrainer)
    )
    tokens = st.integers(0, 255)

    @settings(max_examples=40, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.lists(tokens, min_size=1, max_size=12), min_size=1, max_size=3), st.data())
    def check_rows(prompts, data):
        row = st.tuples(st.sampled_from(prompts), st.lists(tokens, max_size=6))
        rows = data.draw(st.lists(row, min_size=1, max_size=9))
        padded = torch.tensor([[-1] * (12 - len(p)) + p + c + [-1] * (6 - len(c)) for p, c in rows])
        batch = padded.clamp(min=0), (padded >= 0).long(), 6
        options = {"compute_entropy": True, "batch_size": data.draw(st.sampled_from([None, 2, 4]))}
        expected = stock._get_per_token_logps_and_entropies(stock.model, *batch, **options)
        actual = shared._get_per_token_logps_and_entropies(shared.model, *batch, **options)
        torch.testing.assert_close(actual[:2], expected[:2], atol=1e-4, rtol=0)

    check_rows()


@pytest.mark.parametrize("case", ["one batch", "entropy bonus", "kl, lora and checkpointing"])
def test_logits_in_chunks_give_the_same_training(case, tiny_model, tokenizer, monkeypatch):
    monkeypatch.setattr("trl.kernels.chunked_logprob.TOKEN_CHUNK_SIZE", 5)
    model_directory = tiny_model()
    actual = record_training(
        build_trainer(SharedPromptGRPOTrainer, model_directory, tokenizer, **CASES[case])
    )
    assert_same_training(
        actual,
        record_training(build_trainer(GRPOTrainer, model_directory, tokenizer, **CASES[case])),
    )


def test_a_tie_with_inexact_mean_is_skipped(tiny_model, tokenizer):
    def train_on_ties(**options):
        trainer_class = partial(SharedPromptGRPOTrainer, **options)
        batching = {"num_generations": 7, "per_device_train_batch_size": 14, "max_steps": 1}
        trainer = build_trainer(trainer_class, tiny_model(), tokenizer, **batching)
        trainer.reward_funcs = [lambda prompts, **_: [0.7] * len(prompts)]
        return record_training(trainer)

    skipped, kept = train_on_ties(), train_on_ties(skip_tied_groups=False)
    assert skipped["gradients"][0].norm() == kept["gradients"][0].norm() == 0
    assert skipped["tokens"] < kept["tokens"]


def test_tied_groups_keep_their_kl_gradient(tiny_model, tokenizer):
    def train_on_ties(trainer_class):
        trainer = build_trainer(trainer_class, tiny_model(), tokenizer, beta=0.5, max_steps=1)
        trainer.reward_funcs = [lambda prompts, **_: [1.0] * len(prompts)]
        trainer.ref_model.lm_head.weight.data.mul_(0.5)
        return record_training(trainer)

    assert_same_training(train_on_ties(SharedPromptGRPOTrainer), train_on_ties(GRPOTrainer))


@pytest.mark.parametrize("top_k", [0, 3])
def test_vllm_rollouts_keep_the_update_shared(top_k, tiny_model, tokenizer):
    class Engine:
        """A mock of vLLM. With `top_k`, TRL normalizes over each token's candidates."""

        def __init__(self, return_sampling_mask, **_):
            assert return_sampling_mask == bool(top_k)
            self.return_sampling_mask = return_sampling_mask

        def sync_weights(self):
            pass

        def sleep(self):
            pass

        def generate(self, prompts, **_):
            completions = [list(range(row, row + 2 + row % 5)) for row in range(len(prompts))]
            logprobs = [[[-1.5 if top_k else -6.5]] * len(ids) for ids in completions]
            candidates = [[[i, i + 9, i + 50][: 2 + i % 2] for i in ids] for ids in completions]
            return prompts, completions, logprobs, None, candidates if top_k else None

    model_directory, options = tiny_model(), SPLIT | {"use_vllm": True, "beta": 0.5, "top_k": top_k}
    with (
        patch("trl.trainer.grpo_trainer.VLLMGeneration", Engine),
        patch("trl.trainer.grpo_trainer.is_vllm_available", return_value=True),
    ):
        stock, actual = (
            record_training(build_trainer(trainer_class, model_directory, tokenizer, **options))
            for trainer_class in (GRPOTrainer, SharedPromptGRPOTrainer)
        )
    assert_same_training(actual, stock)
    assert actual["tokens"] < 0.6 * stock["tokens"]
