"""Items that have only a reference: the rule's refusals, the judge and its calibration."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from chat_server import build_error_response, get_last_message
from hypothesis import given
from hypothesis import strategies as st

from rolekit.chat.calls import Answer
from rolekit.chat.client import Chat
from rolekit.chat.settings import ChatModel
from rolekit.data.items import Item
from rolekit.evaluation.agreement import build_calibration_table
from rolekit.evaluation.calibration import JUDGES, build_pair_cases, load_rated_cases
from rolekit.evaluation.reference_grading import calibrate_reference_judge
from rolekit.evaluation.thresholds import fit_held_out_thresholds, fit_threshold
from rolekit.rewards.guarded.paraphrases import find_refusal
from rolekit.rewards.reference import ReferenceGrader
from rolekit.rewards.settings import RewardSettings
from rolekit.sources.formats.characterbench import MEMORY_FILE
from rolekit.training.grpo import build_reward_function

CHARACTERBENCH = Path(__file__).parents[2] / "shared/data/characterbench"
ENGLISH = Item(
    id="en",
    character="Ada",
    profile="Ada is a ferry pilot.",
    history=[
        {"role": "user", "content": "I quit the choir last month because my throat kept hurting."},
        {"role": "assistant", "content": "That is a pity. Rest your voice."},
    ],
    query="Why did I quit the choir?",
    reference="You told me that your throat kept hurting.",
)
CHINESE = Item(
    id="zh",
    character="阿岚",
    profile="阿岚是一名渡船舵手。",
    history=[
        {"role": "user", "content": "我上个月退出了合唱团，因为我的嗓子一直发炎。"},
        {"role": "assistant", "content": "真可惜，好好休息。"},
    ],
    query="我为什么退出合唱团？",
    reference="你说你的嗓子一直发炎。",
)
SCARED = ENGLISH.model_copy(update={"query": "Were you sad when I quit?", "reference": "Yes."})
GIFT = ENGLISH.model_copy(update={"query": "What did you give me?", "reference": "A ring."})
RIGHT = "Your throat was sore all the time."
GOOD_REPLIES = {
    case.reply
    for language in ("en", "zh")
    for case in build_pair_cases("reference", language)
    if case.is_positive
} | {RIGHT}


def extract_reply(prompt):
    return re.search("<reply>(.*)</reply>", prompt, re.DOTALL)[1]


class BiasedChat:
    """A local model whose log-odds separate the replies, but whose likeliest label is the first."""

    identity = {"name": "biased"}
    model = SimpleNamespace(is_remote=False)

    def __init__(self, is_positive):
        self.is_positive = is_positive

    def ask(self, requests, *_):
        answers = []
        for request in requests:
            first, *others = request.choices
            log_odds = 9 if self.is_positive(request.messages[0]["content"]) else 5
            likelihoods = {first: 0.0} | {o: -log_odds - 9.0 * n for n, o in enumerate(others)}
            answers.append(Answer(text=first, choice=first, likelihoods=likelihoods))
        return answers


@pytest.fixture
def server(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def answer_request(body):
        prompt = get_last_message(body)
        if body["model"] == "actor":
            return {"Why?": "I do not recall."}.get(prompt, RIGHT)
        if body["model"] == "flaky" and extract_reply(prompt) == RIGHT:
            return build_error_response(400)
        return "Yes" if body["model"] == "yes" or extract_reply(prompt) in GOOD_REPLIES else "No"

    server.script = answer_request
    return server


def write_items(*updates):
    rows = [ENGLISH.model_copy(update={"id": str(n)} | update) for n, update in enumerate(updates)]
    Path("items.jsonl").write_text("\n".join(row.model_dump_json() for row in rows))


@pytest.mark.parametrize(
    ("item", "reply", "reason"),
    [
        (ENGLISH, RIGHT, None),
        (ENGLISH, "Singing was painful for you.", None),
        (ENGLISH, "", "no reply"),
        (ENGLISH, "Yes.", "yes or no"),
        (ENGLISH, ENGLISH.query, "repeats the question"),
        (ENGLISH, ENGLISH.history[0].content, "copies"),
        (ENGLISH, "I left since my throat was hurting.", "wrong speaker"),
        (ENGLISH, "Have you ever had a hurting throat?", "only asks"),
        (SCARED, "Yes.", None),
        (GIFT, "You got a ring from me.", None),
        (CHINESE, "因为你的嗓子总是不舒服。", None),
        (CHINESE, "是的。", "yes or no"),
        (CHINESE, CHINESE.history[0].content, "copies"),
        (CHINESE, "因为我的嗓子发炎了。", "wrong speaker"),
    ],
)
def test_refusals(item, reply, reason):
    refusal = find_refusal(reply, item)
    assert reason in (refusal or "") if reason else refusal is None


@given(st.text(max_size=60), st.sampled_from([ENGLISH, CHINESE]))
def test_copy_of_the_history_is_refused_and_any_text_gets_a_verdict(text, item):
    assert find_refusal(item.get_source_text("history"), item)
    assert find_refusal(text, item) != ""


@given(
    st.lists(st.tuples(st.integers(-9, 9), st.booleans()), min_size=2, max_size=40),
    st.sampled_from([0, 0.05, 0.3, 1]),
)
def test_threshold_is_optimal_within_the_false_positive_rate(samples, rate):
    threshold = fit_threshold(*zip(*samples, strict=True), rate)
    groups = [[value for value, label in samples if label is kind] for kind in (True, False)]
    if not all(groups):
        assert threshold is None
        return

    def compute_rates(limit):
        return [sum(value > limit for value in group) / len(group) for group in groups]

    true_rate, false_rate = compute_rates(threshold)
    allowed = [t - f for t, f in map(compute_rates, range(-10, 10)) if f <= rate]
    assert false_rate <= rate
    assert true_rate - false_rate == pytest.approx(max(allowed))


def test_held_out_threshold_ignores_its_own_cluster():
    thresholds = fit_held_out_thresholds([4, 0, 10, 8], [True, False] * 2, [*"aabb"])
    assert thresholds == [9, 9, 2, 2]


@pytest.mark.parametrize("task", ["correctness", "pairwise", "rubric", "reference"])
def test_threshold_recovers_a_biased_local_judge(task):
    cases, judge = build_pair_cases(task, "en"), JUDGES[task]("biased", BiasedChat(bool))
    positive_prompts = {judge.build_prompt(case) for case in cases if case.is_positive}
    judge.chat.is_positive = positive_prompts.__contains__
    before = build_calibration_table(judge.judge_cases(cases, 0))
    after = build_calibration_table(judge.calibrate(cases, 0))
    assert (before.value[0], after.value[0]) == (0.5, 1)
    verdicts = judge.judge_cases(cases, 0)
    assert build_calibration_table(verdicts).value[0] == 1
    assert verdicts[0].threshold == pytest.approx(7, abs=0.01)


def test_local_rating_is_the_expected_value():
    judge = JUDGES["rating"]("local", BiasedChat(bool))
    likelihoods = {"1": -99.0, "2": -99.0, "3": -2.0, "4": -99.0, "5": -2.0}
    case = build_pair_cases("rating", "en")[0]
    assert judge.score_answer(case, Answer(choice="3", likelihoods=likelihoods)) == 4


def test_grader_applies_the_fitted_threshold():
    chat = BiasedChat(lambda prompt: extract_reply(prompt) in GOOD_REPLIES)
    grader = calibrate_reference_judge("biased", chat, [ENGLISH]).require_grader()
    verdicts = grader.grade_replies([(ENGLISH, RIGHT), (ENGLISH, "You moved away.")])
    assert [verdict.is_correct for verdict in verdicts] == [True, False]


def test_evaluate_items_scores_references_only_with_a_calibrated_judge(rolekit, server, capsys):
    write_items({}, {"query": "Why?"}, {"keywords": ["throat"]}, {"dimension": "CC"})
    command = "evaluate items --data items.jsonl --model @actor --out out --json"
    for options in ("", " --judge @yes"):
        actual = rolekit(command + options)
        assert (actual["n"], "reference" in actual) == (1, False)
    actual = rolekit(command + " --judge @fair")
    assert (actual["n"], actual["reference"], actual["guarded"]) == (3, 0.5, 1)
    assert actual["trivial/copier/reference"] == actual["trivial/always_yes/reference"] == 0
    rolekit("rescore out")
    assert rolekit("summarize out --json")["reference"] == 0.5
    assert "accepts 100% of 24 right ones and 0% of 24" in rolekit(
        "evaluate items --data items.jsonl --model @actor --judge @fair"
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "pass --judge"),
        ("--judge @yes", "no better than chance"),
        ("--judge @flaky", "gave no verdict"),
        ("--judge @fair --judge @yes", "one --judge"),
        ("--calibration-data characterbench", "needs a --judge"),
    ],
)
def test_evaluate_items_errors(rolekit, options, message):
    write_items({})
    with pytest.raises(SystemExit, match=message):
        rolekit(f"evaluate items --data items.jsonl --model @actor {options}")


def test_score_judges_references_under_the_guarded_rule_only(rolekit):
    replies = RIGHT, "You moved away.", "I left since my throat was hurting."
    rows = [ENGLISH.model_dump() | {"completion": reply} for reply in replies]
    Path("rows.jsonl").write_text("\n".join(map(json.dumps, rows)))

    def list_accuracies(options):
        output = rolekit(f"score rows.jsonl --recipe verirole {options}")
        return [json.loads(line)["accuracy"] for line in output.splitlines()]

    assert list_accuracies("--judge @fair") == [1, 0, 0]
    for options in ("", "--judge @yes", "--judge @fair --rule paper"):
        assert list_accuracies(options) == [None] * 3


@pytest.mark.parametrize(("name", "expected"), [("fair", [1, 0]), ("flaky", [0, 0])])
def test_grpo_reward_uses_the_grader(server, tmp_path, name, expected):
    grader = ReferenceGrader(name, Chat(ChatModel.parse(server.get_model_spec(name)), tmp_path))
    settings = RewardSettings(recipe="verirole", reference_judge=name)
    decode = {(0,): RIGHT, (1,): "You moved away."}.get
    compute_rewards = build_reward_function([ENGLISH], settings, decode, tmp_path, grader=grader)
    state = SimpleNamespace(is_world_process_zero=False, global_step=0)
    assert compute_rewards([(0,), (1,)], ["en"] * 2, lambda *_: None, state) == expected


def test_calibrate_on_characterbench_rows(rolekit):
    def build_row(index, rating, reply):
        exchange = {
            "character_name": f"Ada {index}",
            "character_profile": {"job": "pilot"},
            "dialogue": [{"speaker": "user", "utterance": ENGLISH.history[0].content}],
            "messages": {"response": ENGLISH.query, "output": {"dialogue_segments": ["Sore."]}},
            "response_messages": {"response": reply},
        }
        return exchange | {"annotation_score": rating, "translation_en": exchange}

    rated = [(4, RIGHT)] * 3 + [(4, "It hurt."), (3, RIGHT), (2, "No idea."), (1, "You moved.")]
    Path(MEMORY_FILE).write_text(json.dumps([build_row(n, *row) for n, row in enumerate(rated)]))
    actual = rolekit("calibrate --data . --judge @fair --json")
    rates = {row["metric"]: row["value"] for row in actual["results"]}
    assert (actual["items"], rates["right_accepted"], rates["wrong_accepted"]) == (6, 0.75, 0)


@pytest.mark.skipif(not CHARACTERBENCH.exists(), reason="CharacterBench is not available")
@pytest.mark.parametrize("language", ["en", "zh"])
def test_rule_refuses_few_top_rated_replies(language):
    refusals = [c.refusal for c in load_rated_cases(CHARACTERBENCH, language) if c.is_positive]
    assert len(refusals) == 135
    assert sum(map(bool, refusals)) <= 0.1 * len(refusals)
