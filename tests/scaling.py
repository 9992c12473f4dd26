"""A benchmark, not a test: `python tests/scaling.py [NAME ...]` times commands at two sizes.

Each command runs as a subprocess in a new study. The memory is the peak of its largest process.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

from chat_server import ChatServer
from dvc.repo import Repo
from huggingface_hub.constants import HF_HOME
from mining_helpers import (
    ENGLISH,
    MINING_NOTEBOOKS,
    ROOT,
    build_correct_answers,
    build_teacher_script,
)
from ruamel.yaml import YAML

from rolekit.data.completions import build_gold_completion
from rolekit.data.starter import load_starter
from rolekit.sources.formats.characterbench import read_characterbench
from rolekit.utils.files import get_user_cache_directory

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
BENCH_DATA = ROOT.parent / "shared/data/characterbench"


def run_commands(*commands):
    """Run `commands`, and return the total seconds and the peak resident memory in GiB."""
    start, peak = time.perf_counter(), 0
    for command in commands:
        process = subprocess.Popen(command.split(), stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, command
        peak = max(peak, usage.ru_maxrss / 2**20)
    return time.perf_counter() - start, peak


@contextmanager
def edit_params():
    params = YAML(typ="safe").load(Path("params.yaml"))
    yield params
    YAML().dump(params, Path("params.yaml"))


def write_items(count, **fields):
    """Write `count` starter items with unique ids. `fields` are functions of (item, index)."""
    with open("items.jsonl", "w", encoding="utf-8") as file:
        for index, item in enumerate(islice(cycle(load_starter("en", "train")), count)):
            row = item.model_dump() | {"id": str(index), "character": f"C{index // 18}"}
            print(json.dumps(row | {k: fn(item, index) for k, fn in fields.items()}), file=file)


def copy_arms(count):
    """Copy the demo's stored scores until the study has `count` arms."""
    shutil.copytree(ROOT / "reports/demo", "reports/demo", dirs_exist_ok=True)
    with edit_params() as params:
        for index in range(count - len(params["arms"])):
            params["arms"].append(arm := f"copy-{index}")
            params["models"][arm] = dict(params["models"]["base"])
            shutil.copy("reports/demo/scores/base.jsonl", f"reports/demo/scores/{arm}.jsonl")
            for benchmark in params["benchmarks"]:
                shutil.copytree(f"reports/demo/{benchmark}/base", f"reports/demo/{benchmark}/{arm}")


def measure_loading(items):
    write_items(items)
    return run_commands("rolekit inspect items.jsonl --json")


def measure_scoring(completions):
    """Every hint differs, so each is embedded. The guarded rule would refuse it before that."""

    def build_completion(item, index):
        return build_gold_completion(item, "verirole").replace("</hint>", f" {index}</hint>")

    write_items(completions, completion=build_completion)
    return run_commands("rolekit score items.jsonl --recipe verirole --rule paper")


def measure_mining(dialogues):
    """Mine with a scripted teacher without latency, so that only rolekit is timed."""
    script = build_teacher_script(build_correct_answers(ENGLISH))
    history = [
        {"role": "user", "content": ENGLISH["user_statement"]},
        {"role": "assistant", "content": "Oh"},
    ]
    rows = [
        {"id": n, "character": f"C{n}", "profile": f"{ENGLISH['profile']} {n}", "history": history}
        for n in range(dialogues)
    ]
    Path("cards").mkdir()
    Path("cards/all.jsonl").write_text("\n".join(map(json.dumps, rows)))
    with ChatServer(script) as server:
        with edit_params() as params:
            params["chat_models"] = {
                name: {"backend": "openai", "name": name, "base_url": server.url}
                for name in ("big", "small")
            }
            params["sources"] = {"folder": "cards", "read": [{"data": "all.jsonl"}]}
            params["mining"] = {"teacher": "big", "jobs": {"baseline": "small"}}
        return run_commands(*(f"rolekit stage {name}" for name in MINING_NOTEBOOKS))


def run_uncached(command):
    """Run `command` with an empty response cache. Downloaded models and the parser are reused."""
    cache = Path("cache/rolekit").absolute()
    cache.mkdir(parents=True)
    for path in get_user_cache_directory().glob("spacy-*"):
        (cache / path.name).symlink_to(path)
    with patch.dict(os.environ, XDG_CACHE_HOME=str(cache.parent), HF_HOME=HF_HOME):
        return run_commands(command)


def measure_audit(characters):
    """Audit the demo's base model on CharacterBench's first profiles and dialogues."""
    items = {rated.item.character: rated.item for rated in read_characterbench(BENCH_DATA, "en")}
    rows = [
        item.model_dump_json(include={"id", "character", "profile", "history"})
        for item in islice(items.values(), characters)
    ]
    Path("chats.jsonl").write_text("\n".join(rows), encoding="utf-8")
    return run_uncached(f"rolekit audit chats.jsonl --model {MODEL}")


def measure_judging(replies):
    return run_uncached(f"rolekit calibrate --data {BENCH_DATA} --judge {MODEL} --limit {replies}")


def measure_sft(examples):
    with edit_params() as params:
        arm = params["sft"]["sft-hint-reply"]
        arm["steps"] = examples // arm["examples_per_step"]
    run_commands("rolekit stage 01_data", "rolekit stage fetch --arm base")
    return run_commands("rolekit stage 06_sft --arm sft-hint-reply")


def measure_generation(items):
    with edit_params() as params:
        params["data"]["held_out_characters"] = max(1, items // 21)
    run_commands("rolekit stage 01_data", "rolekit stage fetch --arm base")
    return run_commands("rolekit stage 08_generation --arm base")


def measure_reports(arms):
    copy_arms(arms)
    return run_commands(
        *(f"rolekit stage {name}" for name in ("15_report", "16_papers", "17_cases"))
    )


def measure_up_to_date_repro(arms):
    """Time `dvc repro` with empty outputs: DVC checks sizes and times, not contents."""
    copy_arms(arms)
    run_commands("rolekit stage code")
    for stage in Repo().index.stages:
        for path in (Path(out.fs_path) for out in stage.outs):
            if not path.exists():
                file = path if path.suffix else path / "train.jsonl"
                file.parent.mkdir(parents=True, exist_ok=True)
                file.touch()
    Path("artifacts/demo/data/starter/held_out.jsonl").touch()
    run_commands("dvc commit --force --quiet dvc.yaml", "dvc repro --quiet")
    return run_commands("dvc repro --quiet")


BENCHMARKS = {
    "loading": (measure_loading, 5000),
    "scoring": (measure_scoring, 1000),
    "mining": (measure_mining, 20),
    "audit": (measure_audit, 1),
    "judging": (measure_judging, 6),
    "sft": (measure_sft, 18),
    "generation": (measure_generation, 21),
    "reports": (measure_reports, 4),
    "up_to_date_repro": (measure_up_to_date_repro, 4),
}

if __name__ == "__main__":
    print(
        f"rolekit --help: {min(run_commands('rolekit --help')[0] for _ in range(5)):.2f} s",
        flush=True,
    )
    for name, (measure, base_size) in BENCHMARKS.items():
        if sys.argv[1:] and name not in sys.argv[1:]:
            continue
        for size in (base_size, 10 * base_size):
            with tempfile.TemporaryDirectory() as directory, chdir(directory):
                run_commands("rolekit init .")
                seconds, gib = measure(size)
            unit = measure.__code__.co_varnames[0]
            print(f"{name}, {size} {unit}: {seconds:.1f} s, {gib:.2f} GiB", flush=True)
