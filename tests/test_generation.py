import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from parity_helpers import PROFILE, TOKEN_PROMPTS, compute_decoding_error
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

from rolekit.modeling.chat_template import decode_completion
from rolekit.modeling.onednn import MIN_STEPS_FOR_COPY
from rolekit.modeling.shared_prefix.attention import enable_sharing
from rolekit.modeling.shared_prefix.cpu_attention import GroupAttention
from rolekit.modeling.shared_prefix.packing import pack_sequences, split_shared_prefixes


@given(st.lists(st.lists(st.integers(0, 2), max_size=8).map(tuple), min_size=1, max_size=8))
def test_a_packed_row_holds_every_prompt_at_its_own_positions(prompts):
    row = pack_sequences(split_shared_prefixes(prompts))
    for prompt, (prefix, suffix) in zip(prompts, row.spans, strict=True):
        assert row.input_ids[0, [*prefix, *suffix]].tolist() == list(prompt)
        assert row.position_ids[0, [*prefix, *suffix]].tolist() == list(range(len(prompt)))


@settings(max_examples=30)
@given(st.integers(1, 9), st.lists(st.sampled_from([0, 1, 2, 5, 600]), min_size=1, max_size=4))
def test_group_attention_and_its_gradient_equal_masked_attention(prefix_length, suffix_lengths):
    row = pack_sequences([((0,) * prefix_length, (1,) * length) for length in suffix_lengths])
    owners = torch.arange(len(suffix_lengths) + 1).repeat_interleave(
        torch.tensor([prefix_length, *suffix_lengths])
    )
    mask = ((owners == 0) | (owners == owners[:, None])).tril()
    torch.manual_seed(0)
    states = [torch.randn(len(owners), heads, 8, requires_grad=True) for heads in (4, 2, 2)]
    expected = torch.nn.functional.scaled_dot_product_attention(
        *(s.transpose(0, 1) for s in states), mask, scale=2.0, enable_gqa=True
    ).transpose(0, 1)
    actual, gradient = GroupAttention.apply(*states, row.groups[0], 2.0), torch.randn_like(expected)
    torch.testing.assert_close(
        *(
            [output, *torch.autograd.grad(output, states, gradient)]
            for output in (actual, expected)
        ),
        atol=1e-3,
        rtol=1e-4,
    )


def test_decoding_equals_a_plain_pass_for_any_prompts(tiny_model, monkeypatch):
    monkeypatch.setattr("rolekit.modeling.shared_prefix.generation.CPU_PASS_TOKENS", 16)
    model_directory = tiny_model(use_cache=False)
    model, reference = (AutoModelForCausalLM.from_pretrained(model_directory) for _ in range(2))
    assert compute_decoding_error(model, reference).max() < 1e-4
    prompt = st.lists(st.integers(0, 1), min_size=1, max_size=12).map(tuple)

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.lists(prompt, min_size=1, max_size=10))
    def check_prompts(prompts):
        assert compute_decoding_error(model, reference, prompts=prompts).max() < 1e-4

    check_prompts()


@pytest.mark.filterwarnings("ignore:.*lora_bias")
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"use_dora": True},
        {"lora_bias": True},
        {"target_modules": [], "target_parameters": ["q_proj.weight"]},
    ],
)
def test_long_decoding_with_an_adapter_equals_a_plain_pass_and_keeps_the_weights(
    options, tiny_model
):
    lora = LoraConfig(init_lora_weights=False, **{"target_modules": "all-linear"} | options)
    model = get_peft_model(AutoModelForCausalLM.from_pretrained(tiny_model()), lora)
    before = {name: weight.clone() for name, weight in model.state_dict().items()}
    assert compute_decoding_error(model, model, steps=MIN_STEPS_FOR_COPY).max() < 1e-4
    torch.testing.assert_close(model.state_dict(), before, rtol=0, atol=0)


def test_bfloat16_decoding_is_as_near_to_float32_as_stock(tiny_model):
    model_directory = tiny_model()
    reference = AutoModelForCausalLM.from_pretrained(model_directory)
    stock, actual = (
        compute_decoding_error(
            AutoModelForCausalLM.from_pretrained(model_directory, dtype="bfloat16"), reference, s
        )
        for s in (False, True)
    )
    assert actual.mean() < 1.5 * stock.mean()


def test_prompts_are_computed_once_and_stopped_rows_are_dropped(tiny_model):
    model_directory, shapes = tiny_model(), []
    model, reference = (AutoModelForCausalLM.from_pretrained(model_directory) for _ in range(2))
    model.get_input_embeddings().register_forward_pre_hook(lambda _, x: shapes.append(x[0].shape))
    compute_decoding_error(model, reference)
    assert shapes[0].numel() < 3 * len(PROFILE)
    assert shapes[1] == (len(TOKEN_PROMPTS), 1)
    assert shapes[-1][0] < len(TOKEN_PROMPTS)


@pytest.mark.parametrize(("model_type", "is_supported"), [("llama", True), ("olmo2", False)])
def test_enable_sharing_returns_whether_the_model_is_supported(
    model_type, is_supported, tiny_model
):
    model = AutoModelForCausalLM.from_pretrained(tiny_model(model_type))
    assert enable_sharing(model) is is_supported
    assert (model.config._attn_implementation == "shared_prompt") is is_supported


def test_template_tokens_stay_in_a_decoded_completion(tokenizer):
    ids = tokenizer.encode("a<|im_start|>b<|im_end|>c")
    assert decode_completion(tokenizer, ids, [tokenizer.eos_token_id]) == "a<|im_start|>b"


def test_the_prefix_that_saves_most_tokens_is_shared():
    greeting, first, second = (0,) * 4, (1,) * 6, (2,) * 6
    prompts = [greeting + profile + (n,) * 15 for profile in (first, second) for n in (3, 4)]
    assert [len(prefix) for prefix, _ in split_shared_prefixes(prompts)] == [10] * 4
