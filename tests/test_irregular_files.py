"""Files as other programs and people write them, and benchmark data with irregular rows."""

import json
import shutil
import unicodedata
from pathlib import Path
from zipfile import ZipFile

import pytest
from test_formats import build_card, build_log, list_turns, write_and_read

from rolekit.benchmarks.sample_data import locate_data
from rolekit.data.items import Item
from rolekit.mining.rules.probes import extract_card_facts
from rolekit.sources.formats.rolebreak import read_roles
from rolekit.sources.read import read_corpus
from rolekit.utils.errors import UserError

OFFICE = "http://schemas.openxmlformats.org"


def write_workbook(path, **sheets):
    """Write the minimal parts of an .xlsx file, with a list of rows for each of `sheets`."""

    def format_cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    def format_relationships(kind, targets):
        kind = f"{OFFICE}/officeDocument/2006/relationships/{kind}"
        entries = (f'<Relationship Id="{t}" Type="{kind}" Target="{t}.xml"/>' for t in targets)
        return f"<Relationships>{''.join(entries)}</Relationships>"

    with ZipFile(path, "w") as archive:
        for name, rows in sheets.items():
            data = "".join(f"<row>{''.join(map(format_cell, row))}</row>" for row in rows)
            archive.writestr(
                f"xl/{name}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>"
            )
        entries = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        namespace = f'xmlns:r="{OFFICE}/officeDocument/2006/relationships"'
        workbook = f"<workbook {namespace}><sheets>{entries}</sheets></workbook>"
        archive.writestr("xl/workbook.xml", workbook)
        archive.writestr("xl/_rels/workbook.xml.rels", format_relationships("worksheet", sheets))
        archive.writestr("_rels/.rels", format_relationships("officeDocument", ["xl/workbook"]))
    return path


def test_every_sheet_with_a_header_is_read(tmp_path):
    first = [["My cast"], ["Character", "Profile"], ["Ada", 'A "fine", old\nbaker.']]
    second = [["profile", "character"], ["A robot.", 47.0]]
    corpus = read_corpus(write_workbook(tmp_path / "a.xlsx", a=first, notes=[["To do"]], b=second))
    assert corpus.profiles == {"Ada": 'A "fine", old\nbaker.', "47": "A robot."}
    assert "sheet 'notes'" in corpus.notices[0]


def test_workbook_errors_name_the_location(tmp_path):
    path = write_workbook(tmp_path / "a.xlsx", cast=[["character", "profile"], ["Ada", ""]])
    with pytest.raises(UserError, match="sheet 'cast', row 2: 'profile' is missing"):
        read_corpus(path)
    path.write_text("character,profile")
    with pytest.raises(UserError, match="not a valid workbook"):
        read_corpus(path)


def test_yaml_card_is_read_beside_other_yaml_files(tmp_path):
    card = "name: 007\ngreeting: Hello.\ncontext: |\n  {{char}} spies.\nfavourite: 2020-01-02\n"
    other = "name: build\n1: !Ref x\n---\nsteps: [a]\n"
    corpus = write_and_read(
        tmp_path, {"spy.yaml": card, "ci.yml": other, "x.yml": "a: {{char}} waves"}
    )
    assert corpus.profiles == {"007": "007 spies."}
    assert list_turns(corpus.dialogues[0]) == [("a", "Hello.")]


def test_chub_message_is_unwrapped(tmp_path):
    log = build_log(("Sam", "When?"), ("Ada", {"message": "At dusk."}))
    corpus = write_and_read(tmp_path, {"ada.json": build_card(), "chat.jsonl": log})
    assert list_turns(corpus.dialogues[0]) == [("u", "When?"), ("a", "At dusk.")]


@pytest.mark.parametrize("value", ["Good evening.", "", 3, {"a": 1}, [None]])
def test_unused_field_of_any_type_is_ignored(value, tmp_path):
    book = [{"content": "Lore.", "insertion_order": value, "constant": value}]
    card = build_card(description="A baker.", alternate_greetings=value, character_book=book)
    header, message = build_log(("Ada", "Hello."))
    message |= dict.fromkeys(["swipes", "extra", "original_avatar"], value)
    item = {"id": 1, "character": "Bo", "profile": "A cook.", "query": "Hi", "source": value}
    files = {"a.json": card, "b.jsonl": [header, message], "c.json": item | {"x": 1, "X": 2}}
    profiles = write_and_read(tmp_path, files).profiles
    assert profiles == {"Ada": "A baker.\nLore: Lore.", "Bo": "A cook."}


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        *((tag, "en") for tag in ("EN", "en-US", " en_GB", "English")),
        *((tag, "zh") for tag in ("zh-Hans", "ZH_cn", "Simplified Chinese", "中文")),
        ("fr-CA", "fr"),
        (" ", None),
    ],
)
def test_language_tag_is_normalized(tag, expected):
    assert Item(id=1, character="A", profile="B", query="C", language=tag).language == expected


def test_rules_apply_to_a_table_with_a_language_column(tmp_path):
    table = "character,profile,language\nAda,Age: 27,en-US\nBo,Age: 28,FR\n"
    english, french = write_and_read(tmp_path, {"cast.csv": table}).dialogues
    assert extract_card_facts(english)
    assert french.language == "fr"


def test_rules_apply_to_a_card_with_no_break_spaces(tmp_path):
    corpus = write_and_read(tmp_path, {"a.json": build_card(description="Sister:\xa0Wren")})
    assert extract_card_facts(corpus.dialogues[0])


def test_inspect_shows_a_cell_that_an_unquoted_comma_split(rolekit, tmp_path):
    rows = ["character,profile,requirements", "Bo,A cook.,", "Ada,She is 27, and bakes."]
    (tmp_path / "cast.csv").write_text("\n".join(rows))
    output = rolekit(f"inspect {tmp_path}")
    assert "requirements, in 1 of 2 records:\n  'and bakes.'" in output
    assert "cast.csv, row 3" in output


def test_raiden_dialogues_without_a_query_are_counted_and_answered(rolekit, server, tmp_path):
    (tmp_path / "npc.json").write_text(json.dumps({"Ada": {"npc_setting": "A baker."}}))
    turns = [("user", "Hi."), ("Ada", "Bread?"), ("user", " ")]
    messages = [{"role": role, "text": text} for role, text in turns]
    dialogues = {n: {"npc_name": "Ada", "messages": messages[:n], "metrics": "A"} for n in range(4)}
    (tmp_path / "dialogue.json").write_text(json.dumps(dialogues))
    assert "the character's (3): '0', '2', '3'" in rolekit(f"inspect {tmp_path}")

    prompts = []
    server.script = lambda body: prompts.append(body["messages"]) or "Yes."
    command = f"evaluate raiden --data {tmp_path} --model @actor --no-judge --out {tmp_path}/out"
    assert "blank turn or the character's: 3." in rolekit(command)
    assert sorted(prompt[-1]["content"] for prompt in prompts) == ["", " ", "Bread?", "Hi."]


@pytest.mark.parametrize(
    ("name", "file"), [("raiden", "results.json"), ("charactereval", "generation.jsonl")]
)
def test_stored_subset_is_judged_whichever_way_it_was_sampled(name, file, rolekit, tmp_path):
    shutil.copytree(locate_data(name, "sample", Path()), tmp_path / "data")
    command = f"evaluate {name} --data {tmp_path}/data --no-judge --limit 3"
    rolekit(f"{command} --seed 1 --model @actor --out {tmp_path}/old")
    run = tmp_path / "old/run.json"
    run.write_text(run.read_text().replace('"seed":1', '"seed":0'))
    rolekit(f"{command} --replies {tmp_path}/old/{file} --out {tmp_path}/new")
    old, new = (
        [json.loads(line)["id"] for line in (tmp_path / n / "replies.jsonl").open(encoding="utf-8")]
        for n in ("old", "new")
    )
    assert old == new


def test_decomposed_accents_give_the_same_corpus(tmp_path):
    files = {
        "a.json": json.dumps(build_card(description="Owns a café."), ensure_ascii=False),
        "b.csv": "user 2 personas,best generated conversation\nI own a café.,User 1: Olé.\n",
    }
    expected = write_and_read(tmp_path, files)
    decomposed = {name: unicodedata.normalize("NFD", text) for name, text in files.items()}
    assert write_and_read(tmp_path, decomposed) == expected


def test_quoted_cell_may_follow_a_space_after_the_separator(tmp_path):
    table = (
        'character, profile, requirements, split\nAda, "She is 27, and bakes.", Be kind., test\n'
    )
    (dialogue,) = write_and_read(tmp_path, {"cast.csv": table}).dialogues
    assert (dialogue.profile, dialogue.split) == ("She is 27, and bakes.", "test")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", "```json\n{}\n```", "remove the Markdown fence"),
        ("npc.json", "// Roles\n{}", "remove the comment"),
        ("a.yaml", "name:\xa0Ada\ncontext: A baker.", "at line 2.*no-break spaces"),
        ("a.yaml", "greeting: Hello.\ncontext: A baker.", "the card has no 'name'"),
    ],
)
def test_rejection_names_the_cause(name, text, cause, tmp_path):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(UserError, match=cause):
        read_corpus(tmp_path / name)


def build_raiden_files(speaker, metrics):
    dialogue = {"npc_name": "Ada", "messages": [{"role": speaker, "text": "Hi."}]}
    roles = {"Ada": {"npc_setting": "A baker."}}
    return {"npc.json": roles, "dialogue.json": {"1": dialogue | {"metrics": metrics}}}


@pytest.mark.parametrize("speaker", ["User.", "ｕｓｅｒ"])
@pytest.mark.parametrize("metrics", ["A、K2-3", "a, k2, I", "Ａ，K2."])
def test_raiden_labels_ignore_width_and_punctuation(speaker, metrics, tmp_path, caplog):
    items = write_and_read(tmp_path, build_raiden_files(speaker, metrics)).items
    assert [(item.query, item.dimension) for item in items] == [("Hi.", "SBK"), ("Hi.", "CM")]
    assert not caplog.text


def test_raiden_warns_about_unknown_labels(tmp_path, caplog):
    write_and_read(tmp_path, build_raiden_files("human", "Z"))
    assert "read as the character (1): 'human'" in caplog.text
    assert "not judged (1): 'Z'" in caplog.text


@pytest.mark.parametrize(
    "context", ["Ada:Yes?\nBo:At 5:30.", "ADA ：Yes?\nBo：At 5:30.", "Ada:Yes?\nBo：At 5:30."]
)
def test_charactereval_speakers_ignore_case_and_colon_width(context, tmp_path):
    files = {
        "character_profiles.json": {"Ada": {"work": "baker", "age": None}},
        "test_data.jsonl": [{"id": 1, "role": "Ada", "context": context}],
    }
    (dialogue,) = write_and_read(tmp_path, files).dialogues
    assert list_turns(dialogue) == [("a", "Yes?"), ("u", "At 5:30.")]
    assert dialogue.profile == "work：baker"


def test_rolebreak_labels_ignore_case(tmp_path):
    turn = {"text": "Hi.", "Emotion": "Sad", "rubric": [{"criterion": "c", "dimension": " Safety"}]}
    write_and_read(tmp_path, {"examples.jsonl": [{"name": "a", "persona": "b", "turns": [turn]}]})
    (actual,) = read_roles(tmp_path)[0].turns
    assert (actual.accepted_emotions, actual.rubric[0].dimension) == (["sad"], "safety")


def test_turtlebench_titles_ignore_case_and_spacing(tmp_path):
    stories = json.dumps([{"title": "The\xa0Baker", "surface": "Why?", "bottom": "Bread."}])
    files = {"stories.json": stories, "cases.list": "Rye\tthe baker\tCorrect."}
    (puzzle,) = write_and_read(tmp_path, files).puzzles
    assert [(guess.text, guess.label) for guess in puzzle.guesses] == [("Rye", "correct")]
