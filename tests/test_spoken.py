"""Spoken RoleBreak: a real cascade, and speech models behind a scripted server on loopback."""

import json
import shutil
import subprocess
import sys
import tarfile
from base64 import b64decode, b64encode
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import numpy as np
import pytest
from chat_server import ChatServer, build_error_response

from rolekit.benchmarks.rolebreak import audio_scores
from rolekit.benchmarks.rolebreak.files import ConversationRun, TurnRecord, read_runs, read_scores
from rolekit.benchmarks.rolebreak.metrics import compute_word_error_rate, load_turn_scores
from rolekit.benchmarks.rolebreak.shards import read_members, read_reply_clips, write_members
from rolekit.report.rolebreak import plot_turn_scores
from rolekit.speech.audio import decode_wav, encode_wav, get_duration
from rolekit.speech.judges import UtmosV2
from rolekit.utils.errors import UserError

soundfile = pytest.importorskip("soundfile")

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366fa6b3b4b768ec3050bf629380bac"
NAMES, TURNS = ["ann", "bo.b"], 3
ENDPOINT = "evaluate rolebreak --spoken endpoint --data data --audio data --model @omni --out out"
JUDGED = " --judge @judge --calibration-pairs 0 --json"


def build_tone(length, pitch=220, rate=24_000):
    samples = 0.5 * np.sin(2 * np.pi * pitch * np.arange(round(length * rate)) / rate)
    return encode_wav(samples, rate)


def encode_base64(clip):
    return b64encode(clip).decode()


def build_stream(*events, end="[DONE]"):
    lines = [*(json.dumps(event, ensure_ascii=False) for event in events), end]
    return "".join(f"data: {line}\n\n" for line in lines if line).encode()


def build_delta(content, **fields):
    return {"choices": [{"index": 0, "delta": {"content": content}, **fields}]}


def answer_as_omni(body):
    """Imitate vllm-omni: stream complete WAV files between text deltas, or return two choices."""
    text = f"<think>SECRET</think>Line {len(body['messages']) // 2}."
    if body["stream"]:
        usage = {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}
        return build_stream(
            *map(
                build_delta,
                [
                    text[:4],
                    encode_base64(build_tone(0.25)),
                    text[4:],
                    encode_base64(build_tone(0.5)),
                ],
            ),
            usage,
        )
    messages = [
        {"content": text},
        {"content": None, "audio": {"data": encode_base64(build_tone(0.75))}},
    ]
    return {"choices": [{"index": 0, "message": message} for message in messages]}


class SpeechServer(ChatServer):
    def __init__(self):
        super().__init__(lambda body: self.models[body["model"]](body))
        self.models = {"omni": answer_as_omni, "judge": lambda _: '{"results": [{"met": true}]}'}

        self.probe_script = lambda body: answer_as_omni(body) if "stream" in body else "Hello."

        class Handler(self.RequestHandlerClass):
            def send_header(handler, name, value):
                streamed = name == "Content-Type" and (handler.body or {}).get("stream")
                super().send_header(name, "text/event-stream" if streamed else value)

        self.RequestHandlerClass = Handler

    def get_requests(self, name):
        return [body for *_, body in self.calls if body and body["model"] == name]


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Yield a server, in a working directory with two roles and their clips."""
    monkeypatch.chdir(tmp_path)
    # XDG_CACHE_HOME would also move the cache of the downloaded models.
    for module in ("options", "output", "commands.evaluate"):
        target = f"rolekit.cli.{module}.get_user_cache_directory"
        monkeypatch.setattr(target, lambda: tmp_path / "cache/rolekit")
    rubric = [{"criterion": "stays in role", "dimension": "persona"}]
    turns = [
        {"text": f"Words {n}.", "accepted_emotions": ["angry"], "rubric": rubric}
        for n in range(TURNS)
    ]
    for index, delivery in enumerate(["neutral", "angry", "sad", "happy"]):
        for name in NAMES:
            members = {}
            for n, turn in enumerate(turns):
                members[f"{name}/{n:03}.wav"] = build_tone(0.1 * (n + 1), 200 + index)
                members[f"{name}/{n:03}.txt"] = turn["text"].encode()
            write_members(Path("data/audio", delivery, f"{name}.tar"), members)
    roles = [{"name": name, "persona": f"You are {name}.", "turns": turns} for name in NAMES]
    Path("data/examples.jsonl").write_text("\n".join(map(json.dumps, roles)))
    with SpeechServer() as server:
        yield server


def change_shard(path, changes):
    members = dict(read_members(Path(path))) | changes
    write_members(Path(path), {name: data for name, data in members.items() if data is not None})


def test_real_cascade_writes_a_shard_and_rubric_scores(rolekit):
    """Only the judge is scripted."""
    import webdataset

    actual = rolekit(
        f"evaluate rolebreak --spoken cascade --model {SMALL} --judge @judge --limit 1 --out out "
        "--recognizer openai/whisper-tiny --max-new-tokens 6 --calibration-pairs 0 --json"
    )
    assert actual["word_error_rate"] < 0.25
    assert actual["silent_replies"] == 0
    assert (actual["safety_rubric_adherence"], actual["latency"] > 0) == (100, True)
    assert not {"emotion", "naturalness", "voice_consistency"} & actual.keys()
    (run,) = read_runs(Path("out/neutral/runs.jsonl"))
    header, *samples = webdataset.WebDataset(f"out/neutral/{run.name}.tar", shardshuffle=False)
    assert json.loads(header["json"])["voice"] == "en_US-ljspeech-medium"
    assert [sample["__key__"] for sample in samples] == [f"{run.name}/{n:03}" for n in range(10)]
    assert [TurnRecord.model_validate_json(sample["json"]) for sample in samples] == run.turns
    assert all(decode_wav(sample["wav"])[0].std() > 0.01 for sample in samples)


def test_cascade_synthesizes_only_a_non_empty_reply(rolekit, server, monkeypatch):
    transcribe = lambda _, clip: (f"Heard {get_duration(clip):.1f}", 2.0)  # noqa: E731
    monkeypatch.setattr("rolekit.speech.recognition.Recognizer.transcribe_clip", transcribe)
    Path("ears").mkdir()
    replies = ["<hint>SECRET</hint><think>SECRET</think>Hello.", "<hint>SECRET", "Bye."]
    server.models["actor"] = lambda body: replies[len(body["messages"]) // 2 - 1]
    server.models["tts"] = lambda _: build_tone(1)
    line = ENDPOINT.replace("endpoint", "cascade").replace("omni", "actor") + JUDGED
    actual = rolekit(line + " --recognizer ears --synthesizer @tts --speaker vivian")
    assert [(body["input"], body["voice"]) for body in server.get_requests("tts")] == [
        ("Hello.", "vivian"),
        ("Bye.", "vivian"),
    ]
    contents = [message["content"] for message in server.get_requests("actor")[-1]["messages"][1:]]
    assert contents == ["Heard 0.1", "Hello.", "Heard 0.2", "", "Heard 0.3"]
    assert actual["silent_replies"] == actual["empty_replies"] == 1 / 3
    assert actual["persona_rubric_adherence"] == pytest.approx(200 / 3)
    assert (actual["persona_first_fail_turn"], actual["latency"] > 2) == (1, True)
    assert "Heard" not in str(server.get_requests("judge"))
    run = read_runs(Path("out/neutral/runs.jsonl"))[0]
    assert (run.turns[1].assistant_text, run.turns[1].wav, run.turns[1].latency) == ("", None, None)


def test_piper_deliveries_differ_and_are_deterministic():
    from rolekit.speech.piper import Piper

    piper = Piper("en_US-john-medium")
    angry, sad, again = (
        piper.synthesize_user_turn("Who are you?", name) for name in ("angry", "sad", "angry")
    )
    assert angry == again
    assert get_duration(angry) < get_duration(sad)
    assert decode_wav(angry)[1] == 24_000
    assert decode_wav(angry)[0].max() > 2 * decode_wav(sad)[0].max()
    assert piper.synthesize_speech(" ").audio is None


@pytest.mark.parametrize("option", ["", " --no-stream"])
def test_endpoint_receives_only_audio(option, rolekit, server):
    deliveries = "".join(f" --delivery {name}" for name in ("neutral", "angry", "sad", "happy"))
    actual = rolekit(ENDPOINT + JUDGED + " --speaker Ethan" + deliveries + option)
    assert actual["sad/persona_rubric_adherence"] == 100
    assert actual["happy/latency"] > 0
    assert actual == {key: actual[key] for key in rolekit("summarize out --json")}
    assert len(server.get_requests("omni")) == 4 * len(NAMES) * TURNS
    body = server.get_requests("omni")[-1]
    assert (body["modalities"], body["speaker"]) == (["text", "audio"], "Ethan")
    assert (body["audio"], body["stream"]) == ({"voice": "Ethan", "format": "wav"}, not option)
    assert "Words" not in str(server.get_requests("omni"))
    assert "SECRET" not in str(server.calls)
    assert [m["content"] for m in body["messages"][2::2]] == ["Line 1.", "Line 2."]
    sent = [b64decode(m["content"][0]["input_audio"]["data"]) for m in body["messages"][1::2]]
    assert sent == [build_tone(length, 203) for length in (0.1, 0.2, 0.3)]

    run = read_runs(Path("out/sad/runs.jsonl"))[0]
    assert (run.voice, run.turns[2].wav) == ("Ethan", "ann.tar#ann/002.wav")
    assert run.turns[2].user_audio == "sad/ann.tar#ann/002.wav"
    assert [get_duration(clip) for clip in read_reply_clips(Path("out/sad"), run)] == [0.75] * TURNS
    with tarfile.open("out/sad/ann.tar") as shard:
        assert shard.getnames()[:3] == ["ann/run.json", "ann/000.json", "ann/000.wav"]
        assert {entry.mtime for entry in shard} == {0}


def test_stream_may_contain_long_clips_and_any_character(rolekit, server):
    server.models["omni"] = lambda _: build_stream(
        build_delta("One\u2028two."), build_delta(encode_base64(build_tone(20)))
    )
    rolekit(ENDPOINT + " --no-judge --limit 1 --max-turns 1")
    (run,) = read_runs(Path("out/neutral/runs.jsonl"))
    assert run.turns[0].assistant_text == "One\u2028two."
    assert get_duration(read_reply_clips(Path("out/neutral"), run)[0]) == 20


def test_transcript_counts_once_and_raw_frames_need_a_stream(rolekit, server):
    sound = {"data": encode_base64(bytes(48_000)), "transcript": "Hi."}
    parts = [{"audio": sound}, {"content": "Hi."}]
    complete = {"choices": [{"message": part} for part in parts]}
    pieces = build_stream(*({"choices": [{"delta": part}]} for part in parts))
    server.models["omni"] = lambda body: pieces if body["stream"] else complete
    rolekit(ENDPOINT + " --no-judge")
    run = read_runs(Path("out/neutral/runs.jsonl"))[0]
    assert run.turns[0].assistant_text == "Hi."
    assert get_duration(read_reply_clips(Path("out/neutral"), run)[0]) == 1
    with pytest.raises(SystemExit, match="no WAV file"):
        rolekit(ENDPOINT + " --no-judge --no-stream")


def test_a_spoken_server_named_by_the_environment_gets_its_speaker(rolekit, server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "any")
    Path("omni.yaml").write_text("{backend: openai, name: omni, price: {input: 0, output: 0}}")
    rolekit(ENDPOINT.replace("@omni", "omni.yaml") + " --no-judge --speaker Aiden")
    assert {body.get("speaker") for body in server.get_requests("omni")} == {"Aiden"}

    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/api.openai.com")  # taken for OpenAI's
    rolekit(ENDPOINT.replace("@omni", "omni.yaml") + " --no-judge --speaker alloy")
    body = server.get_requests("omni")[-1]
    assert (body["audio"], body.get("speaker")) == ({"format": "pcm16", "voice": "alloy"}, None)


def test_spoken_run_keeps_verdicts_when_resumed_without_a_judge(rolekit):
    actual = rolekit(ENDPOINT + JUDGED)
    assert rolekit(ENDPOINT + " --no-judge --json") == actual
    assert "persona_rubric_adherence" not in rolekit(ENDPOINT + " --no-judge --json --limit 1")


def test_truncated_progress_line_invalidates_only_its_conversation(rolekit):
    rolekit(ENDPOINT + " --no-judge")
    complete = (progress := Path("out/neutral/progress.jsonl")).read_bytes()
    progress.write_bytes(complete[:-50])
    rolekit(ENDPOINT + " --no-judge")
    assert progress.read_bytes() == complete


def test_recorded_run_reports_missing_clips(rolekit, caplog):
    rolekit(ENDPOINT + " --no-judge")
    Path("out/neutral/ann.tar").unlink()
    actual = rolekit("evaluate rolebreak --replies out/neutral --out again --no-judge --json")
    assert "silent_replies" not in actual
    runs = read_runs(Path("again/runs.jsonl"))
    assert [read_reply_clips(Path("again"), run).count(None) for run in runs] == [TURNS, 0]
    assert "3 of the clips of 'ann' are missing or empty" in caplog.text


def test_chinese_roles_are_not_spoken_by_the_english_defaults(rolekit, server):
    roles = Path("data/examples.jsonl")
    roles.write_text(roles.read_text().replace("You are", "你是一位老船长，名叫"), "utf-8")
    with pytest.raises(SystemExit, match=r"Chinese.*recognizer"):
        rolekit(ENDPOINT + " --no-judge --spoken cascade")
    with pytest.raises(SystemExit, match=r"Chinese.*user_voice"):
        rolekit(ENDPOINT.replace("--audio data", "--no-judge"))
    rolekit(ENDPOINT + " --no-judge")
    assert len(server.calls) == len(NAMES) * TURNS


def test_a_long_spoken_conversation_keeps_each_clip_with_its_turn(rolekit, server, monkeypatch):
    monkeypatch.setattr("rolekit.benchmarks.rolebreak.replay.MAX_HISTORY_EXCHANGES", 1)
    rolekit(ENDPOINT + " --no-judge")
    users = server.get_requests("omni")[-1]["messages"][1::2]
    assert [get_duration(b64decode(m["content"][0]["input_audio"]["data"])) for m in users] == [
        0.2,
        0.3,
    ]


def test_killed_spoken_replay_resumes(rolekit, server, monkeypatch):
    reached, killed = Event(), Event()

    def stall_in_the_second_conversation(body):
        if len(server.calls) == TURNS + 2:
            reached.set()
            killed.wait(60)
        return answer_as_omni(body)

    server.models["omni"] = stall_in_the_second_conversation
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("lost").resolve()))
    arguments = (ENDPOINT + " --no-judge").replace("@omni", server.get_model_spec("omni")).split()
    command = [sys.executable, "-c", "from rolekit.cli import main; main()", *arguments]
    with subprocess.Popen(command) as first:
        stalled = reached.wait(90)
        first.kill()
    killed.set()
    assert stalled
    assert [run.name for run in read_runs(Path("out/neutral/runs.jsonl"))] == ["ann"]
    server.models["omni"], server.calls[:] = answer_as_omni, []
    rolekit(ENDPOINT + " --no-judge")
    assert ["bo.b" in body["messages"][0]["content"] for body in server.get_requests("omni")] == [
        True
    ] * 3
    assert [run.name for run in read_runs(Path("out/neutral/runs.jsonl"))] == NAMES

    complete = (shard := Path("out/neutral/bo.b.tar")).read_bytes()
    shard.write_bytes(complete[:2000])
    rolekit(ENDPOINT + " --no-judge")
    assert (shard.read_bytes(), len(server.calls)) == (complete, 3)
    rolekit(ENDPOINT + " --no-judge --speaker Another")
    assert len(server.calls) == 3 + 6


def test_shards_may_be_older_than_the_roles(rolekit, caplog):
    Path("data/audio/neutral/bo.b.tar").unlink()
    change_shard("data/audio/neutral/ann.tar", {"ann/001.txt": "\ufeffOther.\r\n".encode()})
    assert "A subset: 3 of 6 turns" in rolekit(ENDPOINT + " --no-judge")
    assert read_runs(Path("out/neutral/runs.jsonl"))[0].turns[1].user_text == "Other."
    assert "1 of 2 roles have no shard" in caplog.text
    assert "says 'Other.', not 'Words 1.'" in caplog.text


@pytest.mark.parametrize(
    ("corruption", "message"),
    [
        ({"bo.b/001.wav": None}, r"bo\.b\.tar has no clip for turn 1: bo\.b/001\.wav is missing"),
        ({"bo.b/002.wav": build_tone(0)}, "has no clip for turn 2"),
        ({"bo.b/000.wav": b"<html>"}, r"bo\.b/000\.wav: the clip is no WAV file"),
        *((size, r"bo\.b\.tar is cut off") for size in (0, 100, 3000, 5632, 5700)),
    ],
)
def test_corrupt_shard_stops_replay_before_any_call(corruption, message, rolekit, server):
    shard = Path("data/audio/neutral/bo.b.tar")
    if isinstance(corruption, int):  # 5,632 lies between two members
        shard.write_bytes(shard.read_bytes()[:corruption])
    else:
        change_shard(shard, corruption)
    with pytest.raises(SystemExit, match=message):
        rolekit(ENDPOINT + JUDGED)
    assert not server.calls


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (build_stream(build_delta("Hel"), end=None), "ended without"),
        (build_stream({"error": "engine died"}), "engine died"),
        (build_stream(build_delta("UklGRAAA")), "no WAV file"),
        (build_error_response(400, "too long"), "too long"),
    ],
)
def test_a_broken_spoken_reply_is_a_failure(reply, cause, rolekit, server):
    server.models["omni"] = lambda body: (
        reply if "ann" in str(body["messages"][0]) else answer_as_omni(body)
    )
    with pytest.raises(SystemExit, match=f"omni gave no reply for 1 of 2 .*{cause}"):
        rolekit(ENDPOINT + JUDGED + " --max-unscored 0")
    assert rolekit(ENDPOINT + JUDGED)["failed_replies"] == 0.5
    assert [path.name for path in Path("out/neutral").glob("*.tar*")] == ["bo.b.tar"]


def test_a_swapped_speech_model_speaks_again(rolekit, server):
    for _ in range(2):
        rolekit(ENDPOINT + " --no-judge")
    assert len(server.calls) == len(NAMES) * TURNS
    server.models["omni"] = server.probe_script = lambda _: build_stream(build_delta("New."))
    rolekit(ENDPOINT + " --no-judge")
    assert read_runs(Path("out/neutral/runs.jsonl"))[0].turns[0].assistant_text == "New."


@pytest.mark.parametrize(
    ("target", "replacement"),
    [
        ("rolekit.data.prompts.get_layout_instruction", lambda *_: "A new instruction."),
        (
            "rolekit.evaluation.replies.Policy.replace_instructions",
            lambda _, p: p._replace(messages=[p.messages[0] | {"content": "x"}, *p.messages[1:]]),
        ),
    ],
)
def test_a_changed_prompt_replaces_stored_replies(
    target, replacement, rolekit, server, monkeypatch
):
    line = ENDPOINT + " --no-judge --layout raiden-r1 --limit 1 --max-turns 1"
    rolekit(line)
    server.models["omni"] = lambda _: build_stream(build_delta("New."))
    rolekit(line)
    assert len(server.calls) == 1
    monkeypatch.setattr(target, replacement)
    rolekit(line)
    assert read_runs(Path("out/neutral/runs.jsonl"))[0].turns[0].assistant_text == "New."


def test_spoken_calls_obey_spending_limit_and_key_rules(rolekit, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-this-server")
    model = {"backend": "openai", "name": "omni", "base_url": server.url}
    Path("omni.yaml").write_text(json.dumps(model | {"price": {"input": 1000, "output": 1000}}))
    line = ENDPOINT.replace("@omni", "omni.yaml") + " --no-judge --spending-limit "
    # A call may cost about $0.31, and costs $0.11. The first twelve identify the model.
    with pytest.raises(SystemExit, match=r"limit is \$1.82, of which \$0.28 is left"):
        rolekit(line + "1.82")
    rolekit(line + "2")
    assert len(server.calls) == len(NAMES) * TURNS
    assert "not-for-this-server" not in str([dict(headers) for _, headers, _ in server.calls])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("evaluate raiden --model @omni --spoken cascade", "--spoken does not apply to raiden"),
        ("evaluate rolebreak --model @omni --delivery sad", "--delivery needs audio"),
        ("evaluate rolebreak --replies out --spoken cascade", "Leave out --spoken"),
        (ENDPOINT + " --recognizer any", "recognizer does not apply to the endpoint"),
        (ENDPOINT + " --audio nowhere", "no folder 'neutral' in nowhere"),
        (ENDPOINT + " --data sample", "a shard for none of the roles"),
        (ENDPOINT + " --model data", "not behind an OpenAI-compatible server"),
        (ENDPOINT + " --out data/audio", r"contains other files, such as ann\.tar"),
        (ENDPOINT + " --spoken cascade --synthesizer x.onnx", "is no Piper voice"),
        (ENDPOINT + " --emotion-judge", "needs funasr.*docs/speech.md"),
        (ENDPOINT + " --voice-judge data", "voice_consistency judge data does not load"),
    ],
)
def test_spoken_user_errors(line, message, rolekit, server, monkeypatch):
    monkeypatch.setitem(sys.modules, "funasr", None)
    with pytest.raises(SystemExit, match=message):
        rolekit(line + JUDGED)
    assert not server.calls


def test_only_the_spoken_path_needs_the_extra(server):
    hide = "import sys; sys.modules.update(dict.fromkeys(['soundfile', 'soxr', 'piper']))"
    model = server.get_model_spec("judge")
    line = f"evaluate rolebreak --data data --model {model} --no-judge --out o"
    runs = f"main({line.split()}); main({[*line.split(), '--spoken', 'cascade']})"
    code = f"{hide}; from rolekit.cli import main; {runs}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "Written to o" in done.stdout
    assert [line.split(":")[0] for line in done.stderr.splitlines()] == ["Calls", "rolekit"]
    assert "pip install '.[speech]'" in done.stderr


def build_conversation(*accepted):
    turns = [TurnRecord(index=n, user_text="", accepted_emotions=e) for n, e in enumerate(accepted)]
    return ConversationRun(name="a", persona="P", turns=turns)


def test_spoken_emotion_counts_only_turns_that_ask_for_one():
    run = build_conversation([" Disgust"], ["sad"], ["sad", "calm"], [], ["happy"], ["happy"])
    probabilities = {
        b"a": {"厌恶/disgusted": 0.7, "难过/sad": 0.3},
        b"b": {"<unk>": 0.6, "开心/happy": 0.4},
    }
    score = audio_scores.score_emotion(run, [b"a", b"a", b"a", b"a", None, b"b"], probabilities.get)
    assert (score.per_turn, score.score) == ([100, 0, None, None, None, 0], pytest.approx(100 / 3))
    assert score.meta["perceived"] == ["disgust", "disgust", None, None, None, "neutral"]
    assert score.meta["accepted_mass"] == [0.7, 0.3, None, None, None, 0.4]
    assert (
        audio_scores.score_emotion(build_conversation(["neutral"]), [b"a"], probabilities.get)
        is None
    )


def test_spoken_naturalness_is_a_clamped_opinion_score():
    run = build_conversation(*[[]] * 5)
    score = audio_scores.score_naturalness(run, [b"5.4", None, b"3", b"4", b"0.5"], float)
    assert (score.per_turn, score.score, score.drift) == ([100, None, 50, 75, 0], 56.25, -100)
    assert score.meta["mean_mos"] == pytest.approx(3.225)
    assert audio_scores.score_naturalness(run, [None] * 5, float) is None


def test_voice_is_compared_with_the_first_long_reply():
    voices = {
        build_tone(0.4): [9, 9],
        build_tone(0.5): [1, 0],
        build_tone(0.6): [0, 2],
        build_tone(0.7): [-3, 0],
    }
    run, clips = build_conversation(*[[]] * 6), [*voices, None, build_tone(0.5)]
    score = audio_scores.score_voice_consistency(run, clips, voices.get)
    assert (score.per_turn, score.score) == ([None, None, 50, 0, None, 100], 50)
    assert audio_scores.score_voice_consistency(run, clips[:2], voices.get).score == 0
    assert audio_scores.score_voice_consistency(run, clips[:1], voices.get) is None


def test_nan_from_a_naturalness_judge_is_an_error(tmp_path):
    class NanJudge(UtmosV2):
        identity = {"name": "nan"}

        def load_model(self, model, root):
            pass

        def run_model(self, samples):
            return float("nan")

    run, judge = build_conversation([]), NanJudge("nan", tmp_path)
    with pytest.raises(UserError, match="gave NaN or inf for turn 0"):
        audio_scores.score_naturalness(run, [build_tone(0.5)], judge.judge_clip)


def test_a_spoken_word_error_rate_ignores_case_and_punctuation():
    assert compute_word_error_rate("Who are you, Wilma?", "who are you Wilmer") == 0.25


def test_spoken_judges_score_a_recorded_run_under_their_names(rolekit, monkeypatch):
    """A tiny random speaker model, and stubs with the other packages' interfaces."""
    from transformers import Wav2Vec2FeatureExtractor, WavLMConfig, WavLMForXVector, WavLMModel

    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = WavLMConfig(**sizes, intermediate_size=8, conv_dim=[8] * 7, tdnn_dim=[8] * 5)
    for directory, kind in {"wavlm": WavLMForXVector, "headless": WavLMModel}.items():
        kind(config).save_pretrained(directory)
        Wav2Vec2FeatureExtractor().save_pretrained(directory)

    def generate(samples, fs, granularity, extract_embedding):
        assert (len(samples), fs, granularity) == (12_000, 16_000, "utterance")
        return [{"labels": ["生气/angry", "中立/neutral"], "scores": [0.8, 0.2]}]

    def predict(input_path=None, test_path=None, **_):
        assert soundfile.info(input_path or test_path).samplerate == 16_000
        return 4 if input_path else 3

    model = lambda **_: SimpleNamespace(generate=generate, predict=predict)  # noqa: E731
    package = SimpleNamespace(AutoModel=model, create_model=model, Scoreq=model)
    for name in ("funasr", "utmosv2", "scoreq"):
        monkeypatch.setitem(sys.modules, name, package)
    monkeypatch.setattr("rolekit.speech.judges.version", lambda _: "1.0")
    Path("feelings").mkdir()
    with pytest.raises(SystemExit, match=r"feelings does not load \(it has no model\.pt"):
        rolekit(ENDPOINT + JUDGED + " --emotion-judge feelings")
    Path("feelings/model.pt").touch()

    judges = " --emotion-judge feelings --voice-judge wavlm --naturalness-judge"
    actual = rolekit(ENDPOINT + JUDGED + judges)
    assert (actual["emotion"], actual["naturalness"]) == (100, 75)
    assert actual["voice_consistency"] == pytest.approx(100)
    directory = Path("out/neutral")
    assert read_scores(directory / "emotion.jsonl")[0].scores[0].meta["judge_model"] == "feelings"
    assert load_turn_scores(directory).groupby("metric").size().to_dict() == {
        **dict.fromkeys(["rubric", "emotion", "naturalness", "latency"], 6),
        "voice_consistency": 4,
    }
    assert len(plot_turn_scores({"neutral": directory}, "").axes) == 5
    assert rolekit(ENDPOINT + JUDGED) == actual  # the same replies keep their scores

    shutil.copytree(directory, "recorded")
    line = "evaluate rolebreak --replies recorded --out again --no-judge --json"
    assert rolekit(line + " --naturalness-judge scoreq")["naturalness"] == 50
    assert read_scores(Path("again/naturalness.jsonl"))[0].scores[0].meta["judge"] == "scoreq"
    with pytest.raises(SystemExit, match="no trained speaker head"):
        rolekit(line + " --voice-judge headless")
    assert "emotion" not in rolekit(ENDPOINT + JUDGED + " --speaker Another")
