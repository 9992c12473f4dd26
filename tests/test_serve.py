"""`rolekit serve`, through the `openai` client, with a scripted upstream server or a tiny model."""

import json
import re
import socket
import threading
from argparse import Namespace
from contextlib import ExitStack

import httpx
import openai
import pytest
import uvicorn
from chat_server import build_error_response
from hypothesis import given
from hypothesis import strategies as st

from rolekit.cli import main
from rolekit.cli.commands.serve import build_app
from rolekit.data.prompts import build_system_prompt
from rolekit.serving.reasoning import split_completion

PROMPT = build_system_prompt("Her cat is Moss.", "verirole", "Latin", "Wren")
COMPLETION = "<hint>[profile] Her cat is Moss.</hint><think>Easy.</think>It is Moss. <3"
USER = {"role": "user", "content": "Your cat?"}
FRAGMENTS = [
    *("<hint>", "</hint>", "<think>", "</think>", "</think", "<Hint >", "</thin", "[profile]"),
    *("<|im_end|>", "<", "/", ">", "[", "hint", "think", "Moss", "猫", " ", "\n", "User:"),
]


@pytest.mark.parametrize(
    ("completion", "reasoning", "reply"),
    [
        (COMPLETION, "Her cat is Moss.\nEasy.", "It is Moss. <3"),
        ("I think so [smiles].", "", "I think so [smiles]."),
        ("My [history] book, <thinking of you>.", "", "My [history] book, <thinking of you>."),
        ("<hint>[profile] Her cat", "Her cat", ""),
        ("[profile] Her cat", "Her cat", ""),
        ("<hint></hint><think>Easy.</thi", "Easy.", ""),
        ("<hint>a</hint>Moss.", "a", "Moss."),
        ("<hint>a</hint>b<think>c</think>Moss.", "a\nb\nc", "Moss."),
        ("a</think>Moss.", "a", "Moss."),
        ("<hint>a<think>b</thinking >Moss.</hint", "a\nb", "Moss."),
        ("<think>a</think><hint>b</hint>Moss.<|im_start|>user", "a\nb", "Moss."),
        ("<think>a</think>Moss. [profile] Her cat is Moss.", "a", "Moss."),
        ("<think>a\nUser: b</think>Moss.\nUser: Hi", "a\nUser: b", "Moss."),
    ],
)
def test_split_completion(completion, reasoning, reply):
    assert split_completion(completion, True, stops=["\nUser:"])[:2] == (reasoning, reply)


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join), st.booleans())
def test_streamed_text_is_never_withdrawn_and_no_reply_has_a_tag(text, has_blocks):
    splits = [split_completion(text[:n], has_blocks, False, ["\nUser:"]) for n in range(len(text))]
    final = split_completion(text, has_blocks, stops=["\nUser:"])
    for split in splits:
        assert final.reply.startswith(split.reply)
        assert final.reasoning.startswith(split.reasoning)
    assert not re.search(
        r"</?(hint|think)\b|^\[profile]|<\|\w+\|>|\nUser:", final.reply, re.IGNORECASE
    )


def build_events(*deltas, finish="stop"):
    choices = [[{"index": 0, "delta": delta}] for delta in deltas]
    choices.append([{"index": 0, "delta": {}, "finish_reason": finish}])
    usage = {"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 12}
    chunks = [*({"choices": choice} for choice in choices), {"choices": [], "usage": usage}]
    return "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks).encode()


@pytest.fixture
def start_endpoint(tmp_path, server):
    """Return a function that serves `directory`, and returns a client of the endpoint."""
    server.listing = [{"id": "gguf"}]
    server.script = lambda _: build_events(*({"content": character} for character in COMPLETION))

    def start(directory=tmp_path, upstream=f"{server.url}/v1", prompt=PROMPT):
        stored = {"layout": "verirole", "prompts": {"Wren": prompt, "Tobin": "You are Tobin."}}
        (directory / "system_prompts.json").write_text(json.dumps(stored))
        options = {"upstream": upstream, "upstream_model": None, "profile": "demo"}
        app = build_app(Namespace(model=str(directory), **options))
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        endpoint = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        (thread := threading.Thread(target=endpoint.run, args=([listener],))).start()
        stack.callback(thread.join)
        stack.callback(setattr, endpoint, "should_exit", True)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        return stack.enter_context(openai.OpenAI(base_url=url, api_key="secret", max_retries=0))

    with ExitStack() as stack:
        yield start


def complete(client, stream, messages=(USER,), **fields):
    """Return the reasoning, reply, finish reason and completion token count."""
    fields |= {"model": fields.get("model", "wren"), "messages": messages}
    if not stream:
        response = client.chat.completions.create(**fields)
        message, reason = response.choices[0].message.to_dict(), response.choices[0].finish_reason
        reasoning = message.get("reasoning_content", "")
        return reasoning, message["content"], reason, response.usage.completion_tokens
    options = {"stream": True, "stream_options": {"include_usage": True}}
    *chunks, last = client.chat.completions.create(**fields, **options)
    deltas = [chunk.choices[0].delta.to_dict() for chunk in chunks]
    texts = ("".join(delta.get(name, "") for delta in deltas) for name in ("reasoning", "content"))
    return *texts, chunks[-1].choices[0].finish_reason, last.usage.completion_tokens


@pytest.mark.parametrize("stream", [False, True])
def test_hint_and_thought_move_to_the_reasoning_field(start_endpoint, server, stream):
    client = start_endpoint()
    assert [model.id for model in client.models.list()] == ["Wren", "Tobin"]
    assert complete(client, stream) == ("Her cat is Moss.\nEasy.", "It is Moss. <3", "stop", 3)
    _, headers, body = server.calls[0]
    assert body["messages"] == [{"role": "system", "content": PROMPT}, USER]
    assert (body["model"], "secret" in str(headers)) == ("gguf", False)

    server.script = lambda _: build_events(
        {"content": "<hint>a</hint>"}, {"reasoning_content": "b"}, {"content": "Moss.</th"},
        finish="length",
    )  # fmt: skip
    assert complete(client, stream) == ("a\nb", "Moss.", "length", 3)


def test_front_end_prompt_gets_the_trained_instruction_once(start_endpoint, server):
    old_instruction = "Quote in <hint></hint>, and think in <think></think>."
    client = start_endpoint(prompt=f"You are Wren.\n{old_instruction}")
    messages = [
        {"role": "system", "content": "Write Wren's next reply."},
        {"role": "developer", "content": [{"type": "text", "text": "Wren is a pilot."}]},
        {"role": "assistant", "content": COMPLETION},
        USER,
    ]
    complete(client, False, messages, model="any", extra_body={"min_p": 0.1})
    body = server.calls[0][2]
    system = f"Write Wren's next reply.\nWren is a pilot.\n{old_instruction}"
    assert [m["content"] for m in body["messages"]] == [system, "It is Moss. <3", "Your cat?"]
    assert body["min_p"] == 0.1
    complete(client, False, body["messages"])
    assert server.calls[1][2]["messages"] == body["messages"]


@pytest.mark.parametrize("stream", [False, True])
def test_errors_name_their_cause(start_endpoint, server, stream):
    client = start_endpoint()
    with pytest.raises(openai.BadRequestError, match="Choose one of"):
        complete(client, stream, model="nobody")
    with pytest.raises(openai.BadRequestError, match="max_tokens"):
        complete(client, stream, max_tokens=0)
    server.script = lambda _: build_error_response(500, "Out of memory.")
    with pytest.raises(openai.InternalServerError, match="Out of memory"):
        complete(client, stream)


def test_other_host_names_are_refused(start_endpoint):
    response = httpx.get(f"{start_endpoint().base_url}models", headers={"Host": "example.org"})
    assert response.status_code == 400


def test_local_model(start_endpoint, tiny_model):
    client = start_endpoint(tiny_model(max_position_embeddings=400), upstream=None)
    result = complete(client, False, max_tokens=12)
    assert result == complete(client, True, max_tokens=12)
    assert result[1] and result[2:] == ("length", 12)
    assert complete(client, False, max_tokens=12, temperature=2.0) != result
    with pytest.raises(openai.BadRequestError, match="context is 400"):
        complete(client, True, [USER | {"content": "long " * 99}])


def test_command_errors(tmp_path, server):
    with pytest.raises(SystemExit, match="Change --port"):
        main(["serve", str(tmp_path), "--port", str(server.server_port)])
    (tmp_path / "system_prompts.json").write_text('{"layout": "plain", "prompts": {"a": "b"}}')
    server.listing = [{"id": "one"}, {"id": "two"}]
    with pytest.raises(SystemExit, match="--upstream-model"):
        main(["serve", str(tmp_path), "--port", "0", "--upstream", f"{server.url}/v1"])
