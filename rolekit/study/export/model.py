"""Exporting an arm as a directory that transformers and vLLM load, without local paths."""

import json
import os
import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from rolekit.config.types import Layout
from rolekit.evaluation.rule_metrics import (
    RULE_METRICS,
    build_differences_table,
    build_results_table,
)
from rolekit.report.tables import format_rule_table
from rolekit.study import Study
from rolekit.study.datasets import load_held_out
from rolekit.study.export.ollama import render_modelfile
from rolekit.study.export.provenance import (
    get_base_source,
    load_current_scores,
    read_base_licence,
    require_current_model,
)
from rolekit.study.export.system_prompts import SYSTEM_PROMPTS_FILE, SystemPrompts
from rolekit.utils.errors import UserError
from rolekit.utils.files import write_text
from rolekit.utils.templates import render_template

# Excludes the trainer's arguments, which contain local paths, and its rollouts.
_WEIGHT_PATTERNS = ["config.json", "*.safetensors", "*.safetensors.index.json"]
_LOADER_KEYS = ["_name_or_path", "name_or_path", "is_local", "local_files_only", "padding_side"]


def export_arm(study: Study, arm: str, output_directory: Path) -> list[str]:
    """Export `arm`, and return a notice on each part that its model card lacks."""
    is_empty = output_directory.is_dir() and not any(output_directory.iterdir())
    if os.path.lexists(output_directory) and not is_empty:
        raise UserError(f"{output_directory} exists, and nothing is overwritten. Use a new path.")
    model_directory = require_current_model(study, arm)
    prompts, held_out = SystemPrompts.from_study(study, arm), load_held_out(study)
    scores = load_current_scores(study, arm, held_out.items)
    licence = read_base_licence(get_base_source(study, arm), study.root)
    card = render_model_card(study, arm, prompts, scores, licence)
    try:
        output_directory.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=output_directory, prefix="partial-") as name:
            _copy_model_files(model_directory, Path(name), prompts.layout)
            write_text(Path(name, SYSTEM_PROMPTS_FILE), prompts.model_dump_json(indent=2) + "\n")
            write_text(Path(name, "README.md"), card)
            for file in sorted(Path(name).iterdir()):
                file.rename(output_directory / file.name)
    except OSError as error:
        raise UserError(f"Cannot export to {output_directory}: {error}.") from None
    notices = []
    if scores.empty:
        notices.append("The card has no scores: no stored scores match these weights and items.")
    if not licence:
        notices.append("The base model's licence could not be read. Check it before publishing.")
    return notices


def render_model_card(
    study: Study, arm: str, prompts: SystemPrompts, scores: pd.DataFrame, licence: str | None
) -> str:
    """Render README.md. `scores` has the rows of `arm` and its ancestors, or is empty."""
    base = get_base_source(study, arm)
    is_local = (study.root / Path(base.name).expanduser()).is_dir() or base.name.count("/") > 1
    return render_template(
        Path(__file__).with_name("card.md.jinja"),
        arm=arm,
        base=Path(base.name).name if is_local else base.name,
        revision=None if is_local else base.revision,
        licence=licence,
        settings=study.settings,
        held_out=load_held_out(study),
        tables=_build_score_tables(scores, arm) if not scores.empty else None,
        rule_version=None if scores.empty else scores.rule_version.iloc[0],
        metrics=RULE_METRICS,
        prompts=prompts.prompts,
        layout=prompts.layout,
        prompts_file=SYSTEM_PROMPTS_FILE,
        versions={name: version(name) for name in ("rolekit", "transformers")},
    )


def _copy_model_files(source: Path, destination: Path, layout: Layout) -> None:
    from transformers import AutoConfig, GenerationConfig

    from rolekit.modeling.chat_template import get_stop_token_ids, load_tokenizer

    for pattern in _WEIGHT_PATTERNS:
        for file in source.glob(pattern):
            shutil.copyfile(file, destination / file.name)
    tokenizer = load_tokenizer(source)
    tokenizer.save_pretrained(destination)
    write_text(destination / "Modelfile", render_modelfile(tokenizer, layout))
    generation = (
        GenerationConfig.from_pretrained(source)
        if (source / "generation_config.json").exists()
        else GenerationConfig.from_model_config(AutoConfig.from_pretrained(source))
    )
    # Greedy, as in evaluation. There is no token limit, which vLLM would apply to all requests.
    GenerationConfig(
        bos_token_id=generation.bos_token_id,
        eos_token_id=get_stop_token_ids(generation, tokenizer),
        pad_token_id=tokenizer.pad_token_id,
        do_sample=False,
    ).save_pretrained(destination)
    for name in ("config.json", "tokenizer_config.json"):
        _drop_local_keys(destination / name)


def _drop_local_keys(path: Path) -> None:
    config = json.loads(path.read_bytes())
    kept = {k: v for k, v in config.items() if k not in _LOADER_KEYS and not k.endswith("_file")}
    write_text(path, json.dumps(kept, ensure_ascii=False, indent=2) + "\n")


def _build_score_tables(scores: pd.DataFrame, arm: str) -> dict[str, pd.DataFrame]:
    results = build_results_table(scores)
    is_reported = results.metric.isin(list(RULE_METRICS)) | results.metric.str.match("guarded/")
    means = format_rule_table(results[is_reported], ["arm"], show_count=True)
    tables = {"scores": means.T.rename_axis("metric")}
    if pairs := [(arm, other) for other in scores.arm.unique() if other != arm]:
        differences = build_differences_table(scores, pairs)
        differences = format_rule_table(differences, ["versus"], True, show_count=True)
        tables["differences"] = differences.rename_axis(f"{arm} against")
    return {name: table.reset_index() for name, table in tables.items()}
