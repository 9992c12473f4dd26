"""A server whose model changes under one name, between runs and during one."""

from itertools import count
from pathlib import Path

import pytest
from chat_server import ChatServer, build_error_response, build_openai_response, get_last_message
from test_evaluate import judge_fairly

from rolekit.chat.backends.remote import RemoteModel
from rolekit.chat.calls import Request
from rolekit.chat.client import Chat
from rolekit.chat.ledger import Ledger
from rolekit.chat.served_model import CANARY, CONTROL_REQUESTS
from rolekit.chat.settings import ChatModel
from rolekit.evaluation.summary import load_evaluations
from rolekit.utils.errors import UserError

REQUESTS = [Request.from_text(str(number), 8) for number in range(12)]
PAID = {"price": {"input": 1, "output": 1}}


@pytest.fixture
def ask(server, tmp_path):
    """Return a function that starts a run, and returns the distinct texts of its answers."""

    def ask_requests(limit=1, **fields):
        fields = {"name": "m", "base_url": server.url, "concurrency": 1} | fields
        chat = Chat(ChatModel(backend="openai", **fields), tmp_path, Ledger(limit))
        return {answer.text for answer in chat.ask(REQUESTS)}

    return ask_requests


def load_model(server, version, signal):
    """Serve a model that replies `version`. Only `signal` tells it from other versions."""
    name = version if signal == "model field" else "m"
    canary = version if signal == "canary" else "Hello."
    root = version if signal == "listing" else "m"
    server.listing = [{"id": "other"}, {"id": "m", "root": root, "created": len(server.probes)}]
    server.script = lambda _: build_openai_response(version) | {"model": name}
    server.probe_script = lambda _: build_openai_response(canary) | {"model": name}


@pytest.mark.parametrize("signal", ["listing", "model field", "canary"])
@pytest.mark.parametrize("fields", [{}, PAID])
def test_each_model_has_its_own_cache(signal, fields, ask, server):
    for version in "ABAB":
        load_model(server, version, signal)
        assert ask(**fields) == {version}
    assert len(server.calls) == 2 * len(REQUESTS)


@pytest.mark.parametrize("signal", ["listing", "model field", "canary"])
def test_a_change_during_a_run_stops_it_and_mixes_no_cache(signal, ask, server):
    load_model(server, "A", signal)
    script = server.script

    def respond(body):
        if len(server.calls) == 3:
            load_model(server, "B", signal)
        return script(body)

    server.script = respond
    with pytest.raises(UserError, match=r"changed during the run|B answered, not A"):
        ask()
    for version in "BA":
        load_model(server, version, signal)
        assert ask() == {version}


def test_an_interrupted_batch_leaves_no_answer_of_the_next_model(ask, server, monkeypatch):
    load_model(server, "A", "canary")
    run_requests = RemoteModel.run_requests

    def swap_and_interrupt(*arguments):
        load_model(server, "B", "canary")
        run_requests(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(RemoteModel, "run_requests", swap_and_interrupt)
        ask()
    for version in "BA":
        load_model(server, version, "canary")
        assert ask() == {version}


def test_a_truncated_hint_that_the_template_opened_is_no_reply(server, tmp_path):
    server.script = lambda _: build_openai_response("[profile] Born in Riga and", "length")
    chat = Chat(ChatModel(backend="openai", name="m", base_url=server.url), tmp_path)
    assert chat.ask(REQUESTS[:1])[0].reply == ""


@pytest.mark.parametrize("period", [2, 1000])
def test_a_server_that_is_not_deterministic_keeps_its_cache(period, ask, server):
    numbers = count()
    server.probe_script = lambda _: str(next(numbers) % period)
    assert ask() == ask() == ask()
    assert len(server.calls) == len(REQUESTS)


def test_a_paid_model_that_names_its_version_keeps_its_cache(ask, server):
    ask(**PAID)
    server.probe_script = lambda _: "Another greeting."
    ask(**PAID)
    assert (len(server.calls), len(server.probes)) == (len(REQUESTS), 2)


def set_probe_replies(server, canary, control):
    """Serve a model that only its replies identify. `control(index)` answers a control request."""
    replies = {r.messages[0]["content"]: control(i) for i, r in enumerate(CONTROL_REQUESTS)}
    replies[CANARY.messages[0]["content"]] = canary
    server.script = lambda _: build_openai_response(canary) | {"model": "m"}
    server.probe_script = lambda body: (
        build_openai_response(replies[get_last_message(body)]) | {"model": "m"}
    )


@pytest.mark.parametrize(
    ("control", "expected"),
    [
        (lambda index: "Well, the ferry left at dawn.", "A"),
        (lambda index: "Well, the ferry left at noon.", "A"),
        (lambda index: "No." if index < 3 else "Well, the ferry left at dawn.", "A"),
        (lambda index: "Well, nobody saw the ferry go.", "B"),
        (lambda index: "No." if index else "Well, the ferry left at dawn.", "B"),
    ],
)
def test_a_paid_cache_survives_drift_but_not_another_model(control, expected, ask, server):
    set_probe_replies(server, "A", lambda index: "Well, the ferry left at dawn.")
    ask(**PAID)
    set_probe_replies(server, "B", control)
    assert ask(**PAID) == {expected}
    server.probes.clear()
    assert ask(**PAID) == {expected}
    assert len(server.probes) == 1


def test_drift_during_a_run_discards_no_paid_answer(ask, server):
    set_probe_replies(server, "A", str)
    script = server.script

    def respond(body):
        set_probe_replies(server, "B", str)
        return script(body)

    server.script = respond
    assert ask(**PAID) == ask(**PAID) == {"A", "B"}
    assert len(server.calls) == len(REQUESTS)


def test_a_failed_control_request_keeps_the_paid_cache(ask, server):
    set_probe_replies(server, "A", str)
    ask(**PAID)
    set_probe_replies(server, "B", str)
    script, server.probes = server.probe_script, []
    server.probe_script = lambda b: build_error_response(503) if server.probes[5:] else script(b)
    assert ask(**PAID) == {"A"}


def test_a_server_that_now_runs_another_name_keeps_the_cache(ask, server):
    load_model(server, "A", "listing")
    ask()
    server.listing = [{"id": "judge", "root": "B"}]
    server.script = server.probe_script = lambda _: build_error_response(404)
    assert ask() == {"A"}


def test_the_last_model_is_assumed_without_a_budget_or_a_server(ask, server, caplog):
    for version in "AB":
        load_model(server, version, "canary")
        ask(**PAID)
    assert ask(limit=0, **PAID) == {"B"}
    assert "cannot be identified: The spending limit" in caplog.text
    with ChatServer(lambda _: "C") as stopped:
        ask(base_url=stopped.url)
    assert ask(base_url=stopped.url) == {"C"}


def test_a_model_that_was_still_loading_is_identified_after_its_answers(ask, server, tmp_path):
    load_model(server, "A", "canary")
    Chat(ChatModel.parse(f"openai:m@{server.url}"), tmp_path).ask(REQUESTS[:10])
    load_model(server, "B", "canary")
    script, server.calls = server.probe_script, []
    server.probe_script = lambda body: script(body) if server.calls else build_error_response(503)
    with pytest.raises(UserError, match="changed during the run"):
        ask()
    assert ask() == {"B"}


def test_a_server_that_rejects_the_canary_is_not_asked_after_every_batch(server, tmp_path):
    server.probe_script = lambda _: build_error_response(400)
    chat = Chat(ChatModel.parse(server.get_model_spec("m")), tmp_path)
    assert [chat.ask([request])[0].text for request in REQUESTS[:4]] == list("0123")
    assert len(server.probes) == 2


def test_a_swapped_judge_is_calibrated_again(rolekit, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    line = "evaluate raiden --model @actor --judge @judge --limit 2 --calibration-pairs 6 --json"
    server.script = lambda b: judge_fairly(b["messages"]) if b["model"] == "judge" else "Hi."
    assert rolekit(f"{line} --out first")["average"] == 1
    server.script = server.probe_script = lambda _: "Yes"
    means = rolekit(f"{line} --out second")
    assert (means["calibration/correctness"], means["withheld/average"]) == (0.5, 1)
    assert "average" not in means
    with pytest.raises(UserError, match="'judge' was a different model"):
        load_evaluations(Path(), ["first", "second"])
