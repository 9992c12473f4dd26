"""`rolekit export` and `rolekit chat`, on a tiny model in a study of synthetic mined items."""

import io
import json
import re
import shutil

import pytest
from huggingface_hub import ModelCard

from rolekit.chat.calls import Answer
from rolekit.chat.client import Chat
from rolekit.cli import main
from rolekit.data.items import Item
from rolekit.data.prompts import build_prompt
from rolekit.evaluation.held_out import HeldOut
from rolekit.evaluation.rule_scores import score_replies
from rolekit.sources.corpus import Corpus
from rolekit.study import Study
from rolekit.study.datasets import load_held_out
from rolekit.study.jobs import build_training_job
from rolekit.study.models import ensure_model_downloaded, hash_evaluation_inputs
from rolekit.study.scaffold.create import create_study
from rolekit.study.scaffold.files import build_own_files
from rolekit.utils.errors import UserError
from rolekit.utils.files import write_records

ARM = "verirole-guarded"
ITEMS = [
    Item(
        id=f"{name}-{number}",
        character=name,
        profile="My cat is Moss. ```<b>",
        query="Your cat?",
        dimension="SBK",
        keywords=["Moss"],
        split="test" if number else "train",
    )
    for name in ("Wren", "<i>Tobin\x1b[2J")
    for number in range(3)
]


@pytest.fixture
def study(tmp_path, tiny_model, monkeypatch):
    base, root = tiny_model("llama"), tmp_path / "study"
    (base / "README.md").write_text("---\nlicense: apache-2.0\n---\n")
    files = build_own_files("my cards", {"data": "characters"})
    files["params.yaml"] = re.sub("HuggingFaceTB/.*", str(base), files["params.yaml"])
    create_study(root, files)
    monkeypatch.chdir(root)
    for variable in ("TQDM_DISABLE", "HF_HUB_DISABLE_PROGRESS_BARS"):  # `chat` would leave them set
        monkeypatch.setenv(variable, "1")
    study = Study.open()
    write_records(study.corpus_path, [Corpus(format="material", items=ITEMS)])
    for split in ("train", "test"):
        items = [item for item in ITEMS if item.split == split]
        write_records(study.get_dataset_directory("verirole") / f"{split}.jsonl", items)
    shutil.copytree(ensure_model_downloaded(study, "base"), study.get_model_directory(ARM))
    (study.get_model_directory(ARM) / "trainer_arguments.json").write_text(
        json.dumps({"dir": str(root)})
    )
    items = load_held_out(study).items
    for arm, replies in {"base": ["No", "No", "No", "Moss"], ARM: ["Moss"] * 3 + ["No"]}.items():
        origin = {"benchmark": "items", "inputs": hash_evaluation_inputs(study, arm, items)}
        rows = [row.model_copy(update=origin) for row in score_replies(items, replies, "plain")]
        write_records(study.get_scores_path(arm), rows)
    return study


def export_card(study):
    main(["export", ARM, "out"])
    return (study.root / "out" / "README.md").read_text("utf-8")


def test_the_card_has_scores_licence_and_prompts_but_no_path(study, tmp_path):
    card = export_card(study)
    assert "| guarded | 25.0 (0.0 to 50.0; n=4) | 75.0 (50.0 to 100.0; n=4) |" in card
    assert "my cards" in card
    assert "recital" not in card
    assert ModelCard(card).data.license == "apache-2.0"
    assert "### <i>" not in card
    prompt = build_prompt(ITEMS[0], "verirole")[0]["content"]
    assert f"````text\n{prompt}\n````" in card
    directory = study.root / "out"
    assert json.loads((directory / "system_prompts.json").read_bytes())["prompts"]["Wren"] == prompt
    assert not any(str(tmp_path).encode() in file.read_bytes() for file in directory.iterdir())


def test_the_cards_example_runs_in_plain_transformers(study, monkeypatch):
    (example,) = re.findall(r"```python\n(.*?)```", export_card(study), re.DOTALL)
    monkeypatch.chdir("out")
    exec(example.replace("=256", "=4"), names := {})
    assert names["output"][0]["generated_text"][-1]["role"] == "assistant"


@pytest.mark.parametrize("change", ["weights", "items", "no scores"])
def test_outdated_scores_are_omitted(change, study, tiny_model):
    if change == "weights":
        shutil.copytree(tiny_model("qwen2"), study.get_model_directory(ARM), dirs_exist_ok=True)
    elif change == "items":
        path = study.get_dataset_directory("verirole") / "test.jsonl"
        path.write_text(path.read_text().replace("Your cat", "Your pet"))
    else:
        study.get_scores_path(ARM).unlink()
    card = export_card(study)
    assert "have not been evaluated" in card
    assert "n=4" not in card


def test_training_requires_held_out_items(study):
    write_records(study.get_dataset_directory("verirole") / "test.jsonl", [])
    with pytest.raises(UserError, match="no held-out item"):
        build_training_job(study, "sft-hint-reply", "sft")


def test_export_rejects_a_nonempty_directory_an_untrained_arm_and_changed_settings(study):
    with pytest.raises(SystemExit, match="nothing is overwritten"):
        main(["export", ARM, "notebooks"])
    with pytest.raises(SystemExit, match="has not been trained"):
        main(["export", "sft-hint-reply", "out"])
    locked = {"params": {"params.yaml": {"models.base": {"name": "another/model"}}}}
    (study.root / "dvc.lock").write_text(json.dumps({"stages": {"fetch@base": locked}}))
    with pytest.raises(SystemExit, match="settings of 'base' have changed"):
        main(["export", ARM, "out"])
    assert not (study.root / "out").exists()


def test_arm_and_its_export_give_the_same_replies(study, monkeypatch, capsys):
    export_card(study)
    outputs = []
    for model in (ARM, "out"):
        capsys.readouterr()
        monkeypatch.setattr("sys.stdin", io.StringIO("Hello\n\nAgain"))
        main(["chat", model, "--character", "wr", "--max-new-tokens", "4"])
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert outputs[0].count("Wren: ") == 2


@pytest.mark.parametrize("show", [False, True])
def test_chat_hides_hints_thoughts_and_control_characters(show, study, monkeypatch, capsys):
    texts = iter(["<hint>[profile] cat</hint><think>hm</think>Moss\x1b]0;x\x07\x9b", "<hint>half"])
    prompts = []

    def ask(_, requests):
        prompts.extend(request.messages for request in requests)
        if (text := next(texts, None)) is None:
            raise KeyboardInterrupt
        return [Answer(text=text)]

    monkeypatch.setattr(Chat, "ask", ask)
    monkeypatch.setattr("sys.stdin", io.StringIO("Your cat?\nAnd?\nMore?\n"))
    with pytest.raises(SystemExit, match="130"):
        main(["chat", ARM, "--character", "tobin", *["--show-thoughts"] * show])
    out, err = capsys.readouterr()
    assert not set("\x1b\x07\x9b") & set(out + err)
    assert [word in out for word in ("Moss", "cat", "hm", "half")] == [True, show, show, show]
    assert prompts[0] == build_prompt(ITEMS[-1], "verirole")
    assert prompts[1][2]["content"].startswith("Moss")


def test_held_out_items_are_sampled_evenly_and_described():
    held_out = HeldOut.from_mined(ITEMS, "cards", limit=2)
    assert len({item.character for item in held_out.items}) == len(held_out.items) == 2
    assert "asks for the answers of 2 of these items" in held_out.description
    assert "starter" not in held_out.description
    with pytest.raises(UserError, match="no held-out item"):
        HeldOut.from_mined(ITEMS[:1], "cards", None)


def test_the_modelfile_has_the_chat_templates_separators(study):
    export_card(study)
    modelfile = (study.root / "out" / "Modelfile").read_text()
    assert modelfile.startswith("FROM .\n")
    branch = '(eq $previous "system") (eq .Role "assistant") }}'
    assert branch + r'{{ "<|im_end|>\n<|im_start|>assistant\n" }}' in modelfile
    assert r'(eq .Role "system") }}{{ "<|im_start|>system\n" }}' in modelfile
