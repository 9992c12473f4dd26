from collections import Counter
from unittest.mock import patch

import pytest
import torch
from peft import LoraConfig, get_peft_model

from rolekit.chat.backends.runners import TransformersRunner
from rolekit.chat.calls import Request
from rolekit.chat.client import Chat, complete_items
from rolekit.chat.settings import ChatModel
from rolekit.data.prompts import build_prompt
from rolekit.data.starter import load_starter
from rolekit.modeling.chat_template import decode_completion, encode_prompt
from rolekit.modeling.inference import load_model
from rolekit.utils.errors import UserError

ITEMS = load_starter("en", "dev")[14:22] + load_starter("zh", "dev")[:2]
HELLO = [{"role": "user", "content": "Hello"}]


def open_local_chat(directory, work_directory, batch_size=6):
    return Chat(ChatModel(name=str(directory), batch_size=batch_size), work_directory)


def generate_sequentially(model, tokenizer, stop_ids):
    texts = []
    for item in ITEMS:
        ids = torch.tensor([encode_prompt(tokenizer, build_prompt(item, "plain"))])
        output = model.generate(ids, max_new_tokens=12, do_sample=False)[0, ids.size(1) :]
        texts.append(decode_completion(tokenizer, output.tolist(), stop_ids))
    return texts


@pytest.mark.parametrize("model_type", ["llama", "gemma2", "olmo2"])
def test_batches_equal_one_plain_generate_call_per_item(
    model_type, tiny_model, tokenizer, tmp_path
):
    directory = tiny_model(model_type, use_cache=False)
    model = load_model(directory, "float32")
    stop_ids = model.generation_config.eos_token_id = [tokenizer.eos_token_id, *range(0, 256, 6)]
    model.save_pretrained(directory)
    model.generation_config.use_cache = True
    expected = generate_sequentially(model, tokenizer, stop_ids)
    assert len(set(expected)) > 1
    assert complete_items(open_local_chat(directory, tmp_path), ITEMS, "plain", 12) == expected


def test_adapter_output_matches_peft(tiny_model, tokenizer, tmp_path):
    directory = tiny_model("llama")
    config = LoraConfig(target_modules="all-linear", init_lora_weights=False)
    model = get_peft_model(load_model(directory, "float32"), config)
    model.save_pretrained(tmp_path / "adapter")
    texts = complete_items(open_local_chat(tmp_path / "adapter", tmp_path), ITEMS, "plain", 12)
    assert texts == generate_sequentially(model, tokenizer, [tokenizer.eos_token_id])
    assert texts != complete_items(open_local_chat(directory, tmp_path), ITEMS, "plain", 12)


@pytest.mark.parametrize("model_type", ["qwen2", "gemma2", "olmo2"])
def test_label_is_scored_by_its_unique_prefix(model_type, tiny_model, tokenizer, tmp_path):
    directory, prompts = tiny_model(model_type), [build_prompt(i, "plain") for i in ITEMS[:3]]
    model, unique_prefixes = load_model(directory, "float32"), {"yes": "ye", "yak": "ya", "no": "n"}
    answers = open_local_chat(directory, tmp_path).ask(
        [Request(p, choices=list(unique_prefixes)) for p in prompts]
    )
    for prompt, answer in zip(prompts, answers, strict=True):
        expected = {}
        for label, prefix in unique_prefixes.items():
            prefix_ids = tokenizer.encode(prefix)
            logits = model(
                torch.tensor([encode_prompt(tokenizer, prompt) + prefix_ids[:-1]])
            ).logits[0]
            expected[label] = (
                logits.log_softmax(-1)[range(-len(prefix_ids), 0), prefix_ids].sum().item()
            )
        assert answer.likelihoods == pytest.approx(expected, abs=1e-3)
        assert answer.choice == max(expected, key=expected.get)


def test_samples_follow_the_tempered_distribution_in_any_batch(tiny_model, tokenizer, tmp_path):
    directory = tiny_model("llama")
    requests = [Request(HELLO, 1, temperature=0.4, repeat=n) for n in range(600)]
    texts = [answer.text for answer in open_local_chat(directory, tmp_path, 300).ask(requests)]
    assert [
        a.text for a in open_local_chat(directory, tmp_path / "again", 2).ask(requests[:5])
    ] == texts[:5]
    logits = load_model(directory, "float32")(
        torch.tensor([encode_prompt(tokenizer, HELLO)])
    ).logits
    expected = Counter()
    for token, probability in enumerate((logits[0, -1] / 0.4).softmax(-1).tolist()):
        expected[tokenizer.decode([token])] += probability
    for text, probability in expected.most_common(4):
        assert texts.count(text) / len(texts) == pytest.approx(probability, abs=0.05)


@pytest.mark.parametrize("token_filter", [{"top_k": 1}, {"top_p": 1e-6}])
def test_sampling_defaults_apply_to_a_greedy_request(token_filter, tiny_model, tmp_path):
    name = str(tiny_model("llama"))
    greedy, sampled, filtered = (
        Chat(ChatModel(name=name, **fields), tmp_path).ask([Request(HELLO, 6)])[0].text
        for fields in ({}, {"temperature": 2}, {"temperature": 2} | token_filter)
    )
    assert greedy == filtered != sampled


def test_an_unusable_sample_is_drawn_again_with_another_seed(tiny_model, tmp_path):
    chat, requests = open_local_chat(tiny_model("llama"), tmp_path), [Request(HELLO, 6, 2)]
    answers = [chat.ask(requests, lambda *_: False)[0] for _ in range(3)]
    assert len({answer.text for answer in answers}) == 3
    assert chat.ask(requests) == answers[-1:]


def test_thinking_is_off_for_a_label(tiny_model, tokenizer, tmp_path):
    tokenizer.chat_template += "{% if enable_thinking is false %}<think></think>{% endif %}"
    chat = open_local_chat(tiny_model("llama"), tmp_path)
    label, reply = chat.ask([Request(HELLO, choices=["yes", "no"]), Request(HELLO, 1)])
    assert label.usage.input == reply.usage.input + len("<think></think>")


@pytest.mark.parametrize(("max_cache_bytes", "expected"), [(2**31, [20]), (1, [16, 4])])
def test_the_default_batch_size_depends_on_memory(
    max_cache_bytes, expected, tiny_model, tmp_path, monkeypatch
):
    monkeypatch.setattr("rolekit.chat.backends.runners.MAX_CACHE_BYTES", max_cache_bytes)
    chat = open_local_chat(tiny_model("llama"), tmp_path, batch_size=None)
    answer_batch = TransformersRunner.answer_batch
    with patch.object(
        TransformersRunner, "answer_batch", autospec=True, side_effect=answer_batch
    ) as spy:
        chat.ask([Request.from_text(str(index), 2) for index in range(20)])
    assert [len(call.args[1]) for call in spy.call_args_list] == expected


def test_an_interrupted_run_repeats_no_finished_batch(tiny_model, tmp_path, monkeypatch):
    answer_batch, sizes = TransformersRunner.answer_batch, []

    def interrupt_second_batch(runner, calls):
        sizes.append(len(calls))
        if len(sizes) == 2:
            raise KeyboardInterrupt
        return answer_batch(runner, calls)

    monkeypatch.setattr(TransformersRunner, "answer_batch", interrupt_second_batch)
    directory = tiny_model("llama")
    with pytest.raises(KeyboardInterrupt):
        complete_items(open_local_chat(directory, tmp_path), ITEMS, "plain", 4)
    for _ in range(2):
        complete_items(open_local_chat(directory, tmp_path), ITEMS, "plain", 4)
    assert sizes == [6, 4, 4]
    complete_items(
        open_local_chat(tiny_model("llama", rms_norm_eps=0.1), tmp_path), ITEMS, "plain", 4
    )
    assert sizes[3:] == [6, 4]


def test_item_exceeding_the_context_is_rejected(tiny_model, tmp_path):
    directory = tiny_model("llama", max_position_embeddings=64)
    with pytest.raises(UserError, match="context is 64"):
        complete_items(open_local_chat(directory, tmp_path), ITEMS, "plain", 12)


def test_remote_code_needs_a_pinned_revision(tmp_path):
    with pytest.raises(UserError, match="pin its revision"):
        Chat(ChatModel(name="org/model", trust_remote_code=True), tmp_path).ask([Request(HELLO)])
