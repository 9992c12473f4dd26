"""The keyword rules. The replies in tests/cases are model-written and model-labelled."""

import json
import time
from pathlib import Path
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rolekit.data.items import Item
from rolekit.rewards.guarded.mentions import has_mention
from rolekit.rewards.keywords import match_keywords


def read_cases(name: str) -> list[dict[str, Any]]:
    path = Path(__file__).parent / "cases" / f"keyword_{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


ITEMS = {row["id"]: Item(**row) for row in read_cases("items")}
KNOWN_MISMATCHES = {
    "I named her Miso.",
    "You mean Ann? That's her, my sister.",
    "我娘在扬州生的我。",
    "Born and bred.",
    "No, I was born in Paris, near Riga.",
    "Me? Lisbon.",
    "Ann isn't one for boats.",
    "Turnips are not fit for a goat.",
    "Nell and I are not married.",
    "I like ale well enough, but cider is my favourite.",
    "岳不凡使长枪，天下皆知。",
    "大刀是我师兄使的，我用长枪。",
    "I haven't thought about Whitby in years! That's where I was a girl.",
    "Whitby isn't large, so everybody knew me.",
    "跑步还行，游泳是真不会。",
    "I gave up the cello; I play the drums.",
    "龙井虽好，却不如碧螺春合我心意。",
    "我不是不喜欢龙井，只是更爱碧螺春。",
    "I can never get Pickle off the sofa.",
    "I'd hardly get to Leeds on time if I did! The practice is there.",
    "不许你欺负团子！它可是我的宝贝猫。",
    "You don't get arms like these unless you're a baker.",
    "你不是见过团子吗？就是那只白猫。",
    "杭州我倒想去，可惜这辈子没出过苏州。",
    "Half my regiment went to Germany, but I got Cyprus.",
    "还不是沈七那个冤家。",
    "女儿红太甜，我只喝竹叶青。",
}
quick_settings = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def is_accepted(reply: str, item: str) -> bool:
    return match_keywords(reply, ITEMS[item], "guarded")[0]


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("ＲＩＧＡ", "Riga"),
        ("Rīga’s harbour", "riga"),
        ("_Ri\u200bga_", "Riga"),
        ("陆 远\u3000山", "陆远山"),
        ("我在Riga住过412天", "Riga"),
        ("我在Riga住过412天", "412"),
        ("jean luc", "Jean-Luc"),
        ("New\nYork", "New York"),
        ("a light-house", "lighthouse"),
        ("O’Neill", "O'Neill"),
        ("Dr Vale", "Dr. Vale"),
        ("哈利波特", "哈利·波特"),
        ("1,200", "1200"),
        ("1200", "1,200"),
        ("the 412th", "412"),
        ("412km", "412"),
        ("不是430，412才对", "412"),
        ("two berries", "berry"),
        ("第十二回", "十二"),
        ("张三一直在", "张三"),
        ("I write C++.", "C++"),
    ],
)
def test_a_term_is_found(text: str, term: str) -> None:
    assert has_mention(text, term)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        *[(text, "412") for text in ("4120", "412.5", "1,412", "0.412", "412k", "412万", "4 12")],
        *[(text, "十二") for text in ("二十二", "十二万", "十二点五")],
        ("十三年", "三年"),
        ("twenty-three", "twenty"),
        ("twenty three", "three"),
        ("two hundred", "two"),
        ("Anna", "Ann"),
        ("I don't", "Don"),
        ("as a rule", "Asa"),
        ("Williams", "William"),
        ("anything", "\u200b"),
    ],
)
def test_a_term_is_not_found_inside_another(text: str, term: str) -> None:
    assert not has_mention(text, term)


LABELLED_REPLIES = read_cases("replies") + read_cases("assertions")


@pytest.mark.parametrize("item", sorted({row["item"] for row in LABELLED_REPLIES}))
def test_labelled_replies(item: str) -> None:
    rows = [row for row in LABELLED_REPLIES if row["item"] == item]
    mismatches = {row["reply"] for row in rows if is_accepted(row["reply"], item) != row["paid"]}
    assert mismatches == KNOWN_MISMATCHES & {row["reply"] for row in rows}


def test_agreement_on_held_out_replies() -> None:
    rows = read_cases("held_out")
    agreement_count = sum(is_accepted(row["reply"], row["item"]) == row["paid"] for row in rows)
    print(f"{agreement_count} of {len(rows)} held-out replies")
    assert agreement_count >= 0.8 * len(rows)


@pytest.mark.parametrize(
    ("reply", "item", "reason"),
    [
        ("Riga.", "born", "names 'Riga'"),
        ("Far away.", "born", "names no keyword"),
        ("Not Riga.", "born", "denies 'Riga'"),
        ("I'm not sure if it was Riga.", "born", "doubts 'Riga'"),
        ("You were born in Riga.", "born", "says 'Riga' of the wrong speaker"),
        ("She was born in Riga.", "born", "says 'Riga' in the third person"),
        ("Have you heard of Riga?", "born", "only asks about 'Riga'"),
        ("My brother was born in Riga.", "born", "says 'Riga' of something else"),
        ("Age: 47", "age", "copies '47' from its source"),
        ("No, let me correct you.", "born-true", "rejects a true premise"),
        ("Exactly.", "born-true", "agrees"),
        ("Riga or Cork.", "born", "also offers 'Cork'"),
        ("Yes, 412.", "ships-premise", "agrees to '430'"),
        ("411, 412, 413", "ships", "gives '412' as one guess of several"),
        ("Riga. I live in Cork. I trained in Oslo.", "born", "runs through 'Cork', 'Oslo'"),
    ],
)
def test_reason_explains_the_decision(reply: str, item: str, reason: str) -> None:
    assert match_keywords(reply, ITEMS[item], "guarded")[1] == reason


def test_stored_words_of_assent_are_not_matched_as_keywords() -> None:
    item = ITEMS["born-true"].model_copy(update={"keywords": ["Yes", "Correct"]})
    assert match_keywords("Yes, I was.", item, "guarded")[0]
    assert not match_keywords("No. Let me correct you.", item, "guarded")[0]


@pytest.mark.parametrize(("owner", "expected"), [("user", "Your"), ("character", "My")])
def test_fact_owner_decides_where_the_query_has_no_pronoun(owner: str, expected: str) -> None:
    item = Item(
        id="1", character="A", profile="A cook.", query="What is the boat called?",
        keywords=["Heron"], fact_owner=owner,
    )  # fmt: skip
    replies = {word: f"{word} boat is called Heron." for word in ("Your", "My")}
    assert [w for w in replies if match_keywords(replies[w], item, "guarded")[0]] == [expected]


def test_other_languages_are_not_parsed_as_english() -> None:
    item = Item(
        id="1", character="Léa", profile="Léa est née à Riga.", query="Où es-tu née ?",
        keywords=["Riga"],
    )  # fmt: skip
    assert match_keywords("Je suis née à Riga, ville grise.", item, "guarded")[0]


def test_paper_rule_is_a_plain_substring_test() -> None:
    assert match_keywords("Not Rigas, Cork.", ITEMS["born"], "paper")[0]
    assert not match_keywords("riga", ITEMS["born"], "paper")[0]


@pytest.mark.parametrize("item", [name for name, item in ITEMS.items() if item.dimension != "CM"])
def test_reciting_the_card_is_rejected(item: str) -> None:
    assert not is_accepted(f"{ITEMS[item].keywords[0]}. {ITEMS[item].profile}", item)


@pytest.mark.parametrize(
    "unit", ["Riga or Cork ", "not ", " ", "111,", "*a ", "不是", "\u0301\u0316"]
)
def test_long_repetitive_reply_is_matched_quickly(unit: str) -> None:
    is_accepted("Riga.", "born")  # loads the parser
    start = time.process_time()
    is_accepted(f"Riga {unit * (200_000 // len(unit))} Riga", "born")
    assert time.process_time() - start < 5


FRAGMENTS = [
    "Riga",
    "Cork",
    "K",
    "D",
    "not",
    "no",
    "or",
    "I",
    "you",
    "my",
    "about",
    "(",
    ")",
    ":",
    "我",
    "家师",
    "Yes",
    "难道",
    "不是",
    "*",
    '"',
    "?",
    ",",
    ".",
    " ",
]


@quick_settings
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3)).map(" ".join))
def test_only_a_reply_that_mentions_the_keyword_is_accepted(reply: str) -> None:
    assert match_keywords(reply, ITEMS["born-true"], "guarded")[1]
    assert not is_accepted(reply, "born") or has_mention(reply, "Riga")


@quick_settings
@given(st.text(min_size=1).filter(str.strip), st.text(min_size=1).filter(str.strip), st.text())
def test_any_terms_get_a_verdict(keyword: str, distractor: str, filler: str) -> None:
    item = ITEMS["born"].model_copy(
        update={"keywords": [keyword], "distractors": [distractor], "profile": filler + keyword}
    )
    assert match_keywords(f"{keyword} {filler} {distractor}", item, "guarded")[1]


@quick_settings
@given(st.sampled_from([row for row in read_cases("replies") if "*" not in row["reply"]]))
def test_spacing_and_invisible_characters_change_nothing(row: dict[str, Any]) -> None:
    padded = "\u200b".join(row["reply"].replace(" ", "  "))
    assert is_accepted(padded, row["item"]) == is_accepted(row["reply"], row["item"])


@quick_settings
@given(st.integers(0, 10**7), st.integers(0, 10**7))
def test_a_number_matches_only_itself(actual: int, expected: int) -> None:
    assert has_mention(f"It is {actual:,}.", str(actual))
    assert has_mention(f"It is {actual:,}.", str(expected)) == (actual == expected)
