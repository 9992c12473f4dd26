"""`rolekit evaluate items`, against a loopback endpoint."""

import io
import json
from pathlib import Path

import pytest
from chat_server import build_error_response, get_last_message

from rolekit.chat.calls import Answer
from rolekit.chat.client import Chat
from rolekit.cli import main

REPLIES = {"right": "My sister is Wren.", "denied": "It is not Wren.", "wrong": "Hob."}


@pytest.fixture
def server(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def answer_request(body):
        query = get_last_message(body)
        return build_error_response(400) if query == "failing" else REPLIES.get(query, "Hello.")

    server.script = answer_request
    return server


def write_items(*queries, keywords=("Wren",)):
    fields = {"profile": "Her sister is Wren.", "keywords": keywords}
    rows = [{"id": q, "character": f"Ada {q}", "query": q, **fields} for q in queries]
    Path("items.jsonl").write_text("\n".join(map(json.dumps, rows)))


def test_rates_are_printed_stored_and_cached(rolekit, server):
    write_items("right", "denied", "wrong", "failing")
    command = "evaluate items --data items.jsonl --model @actor --out out --json"
    actual = rolekit(command)
    assert actual["guarded"] == pytest.approx(1 / 3, abs=1e-4)
    assert actual["keyword"] == pytest.approx(2 / 3, abs=1e-4)
    assert (actual["n"], actual["unscored"]) == (3, 1)
    for path in ("out", "out/completions.jsonl", "."):
        assert rolekit(f"summarize {path} --json").items() <= actual.items()
    assert REPLIES["denied"] in Path("out/completions.jsonl").read_text()
    assert rolekit(command) == actual
    assert sum(get_last_message(body) == "right" for *_, body in server.calls) == 1


def test_starter_subset(rolekit, server):
    actual = rolekit("evaluate items --data starter --model @actor --limit 5 --json")
    assert (actual["n"], actual["guarded"]) == (5, 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("items", "needs --data"),
        ("items --data items.jsonl --judge x", "nothing to score"),
        ("items --data items.jsonl --no-stream", "--no-stream does not apply"),
        ("items --data items.jsonl --history-turns 4", "only to LoCoMo"),
        ("items --data items.jsonl --limit 0", "limit"),
        ("items --data items.jsonl --out .", "could overwrite"),
        ("items --data items.jsonl", "gave no reply for 1 of 1"),
        ("items --data unlabelled.jsonl", "none has 'keywords'"),
        ("raiden --history-turns 4", "--history-turns does not apply"),
    ],
)
def test_user_errors(server, options, message):
    write_items("right", keywords=[])
    Path("items.jsonl").rename("unlabelled.jsonl")
    write_items("failing")
    with pytest.raises(SystemExit, match=message):
        main(["evaluate", *options.split(), "--model", server.get_model_spec("actor")])


def test_trivial_policies_are_printed_and_stored(rolekit, server):
    write_items("right")
    command = "evaluate items --data items.jsonl --model @actor --out out"
    actual = rolekit(f"{command} --json")
    assert (actual["trivial/copier/keyword"], actual["trivial/echo/keyword"]) == (1, 0)
    assert "always_no" in rolekit(command)
    assert "card_dump,items,guarded" in Path("out/trivial_policies.csv").read_text()


def test_rule_versions_share_no_table_until_rescored(rolekit, server):
    write_items("right", "wrong", "failing")
    for name in ("old", "new"):
        rolekit(
            f"evaluate items --data items.jsonl --model @actor --max-unscored 1 --out runs/{name}"
        )
    path = Path("runs/old/scores/items.jsonl")
    current, call_count = path.read_text(), len(server.calls)
    rows = [json.loads(line) for line in current.splitlines()]
    rows = [row | {"guarded": False} if "guarded" in row else row for row in rows]
    path.write_text(
        "\n".join(json.dumps({k: r[k] for k in r.keys() - {"rule_version"}}) for r in rows)
    )
    assert "version 1 of the guarded rule" in rolekit("summarize runs/old")
    with pytest.raises(SystemExit, match=r"old.* by version 1 and .*rolekit rescore"):
        main(["summarize", "runs"])
    rolekit("rescore runs")
    assert (path.read_text(), len(server.calls)) == (current, call_count)
    assert rolekit("summarize runs --json")["old/guarded"] == 0.5

    Path("runs/old/completions.jsonl").unlink()
    with pytest.raises(SystemExit, match=r"'right' was not found.*--items"):
        main(["rescore", str(path)])
    rolekit(f"rescore {path} --items items.jsonl")


@pytest.mark.parametrize("command", ["evaluate items --data items.jsonl", "chat"])
def test_earlier_export_keeps_its_stored_prompt(command, server, tiny_model, monkeypatch):
    instruction = "Quote what matters in <hint></hint>, think in <think></think>, then reply."
    stored = f"You are Ada right. Stay in character.\n[profile] Her sister is Wren.\n{instruction}"
    directory, prompts = tiny_model(), []
    record = {"layout": "verirole", "prompts": {"Ada right": stored}}
    (directory / "system_prompts.json").write_text(json.dumps(record))
    write_items("right")

    def ask(_, requests):
        prompts.extend(request.messages[0]["content"] for request in requests)
        return [Answer(text="Hello.")] * len(requests)

    monkeypatch.setattr(Chat, "ask", ask)
    monkeypatch.setattr("sys.stdin", io.StringIO("Hello.\n"))
    for variable in ("TQDM_DISABLE", "HF_HUB_DISABLE_PROGRESS_BARS"):  # `chat` would leave them set
        monkeypatch.setenv(variable, "1")
    main([*command.split(), *["--model"] * (command != "chat"), str(directory)])
    assert prompts == [stored]


@pytest.mark.parametrize("data", ["starter", "starter-zh"])
def test_verirole_instruction_names_the_labels(data, rolekit, server):
    rolekit(f"evaluate items --data {data} --model @actor --layout verirole --limit 1")
    instruction = server.calls[0][-1]["messages"][0]["content"].splitlines()[-1]
    assert all(f"[{label}]" in instruction for label in ("profile", "history", "requirement"))
