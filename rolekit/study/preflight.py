"""A brief run of each distinct chat model, judge and training set-up of a profile."""

import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rolekit.chat.calls import Request
from rolekit.chat.client import Chat
from rolekit.chat.settings import ChatModel
from rolekit.config.profile import Settings
from rolekit.config.training import UNSLOTH_ENVIRONMENT, GrpoArm
from rolekit.config.types import Layout
from rolekit.data.items import Item
from rolekit.data.prompts import build_prompt
from rolekit.data.starter import load_starter
from rolekit.evaluation.calibration import build_pair_cases
from rolekit.evaluation.registry import open_benchmark
from rolekit.modeling.devices import list_visible_gpus
from rolekit.study import Study
from rolekit.study.chats import StudyChats
from rolekit.study.models import ensure_model_downloaded, resolve_chat_model
from rolekit.training.job import TrainingJob
from rolekit.training.launch import train
from rolekit.utils.errors import UserError
from rolekit.utils.files import remove_path, write_records
from rolekit.utils.processes import acquire_exclusive_lock

MAX_REPLY_TOKENS = 16
_NO_BATCHES = {"message_batches": False}  # A Message Batch may take a day.


def run_preflight(study: Study) -> None:
    """Run every check, the quickest first, and raise `UserError` with the cause of each failure."""
    failures, ledger = [], StudyChats(study).ledger
    with acquire_exclusive_lock(study.work_directory / "locks" / "preflight", "running preflight"):
        for title, check in _list_checks(study):
            print(f"Checking {title}", flush=True)
            start_time = time.monotonic()
            try:
                check()
            except Exception as error:
                failures.append(f"{title}: {_describe_error(error)}")
                print(f"FAILED {failures[-1]}")
            else:
                print(f"Passed in {time.monotonic() - start_time:.0f} s")
    ledger.print_usage()
    if failures:
        raise UserError("\n  ".join(["These preflight checks failed:", *failures]))
    print(f"Profile '{study.settings.profile}' passed every preflight check.")


def select_distinct_arms(settings: Settings) -> list[str]:
    """Return the first trained arm of each combination of reward, base model and back end."""
    arms: dict[tuple[Any, ...], str] = {}
    for name, arm in settings.trained_arms.items():
        reward = (arm.reward.recipe, arm.reward.rule) if isinstance(arm, GrpoArm) else None
        base = settings.get_lineage(name)[0]
        backend = arm.backend, arm.vllm, getattr(arm, "balance_ranks", False)
        arms.setdefault((reward, base, backend, arm.lora, arm.precision), name)
    return list(arms.values())


def _list_checks(study: Study) -> Iterator[tuple[str, Callable[[], None]]]:
    settings = study.settings
    for name in sorted(
        settings.used_chat_models, key=lambda n: not settings.chat_models[n].is_remote
    ):
        yield f"the chat model '{name}'", partial(_call_isolated, _check_chat_model, study, name)
    for name, options in settings.benchmarks:
        if any(
            getattr(options, key, None) for key in ("judges", "pairwise_judges", "reward_model")
        ):
            yield f"the judges of {name}", partial(_call_isolated, _check_judges, study, name)
    arms = select_distinct_arms(settings)
    for name in settings.models.keys() - {settings.get_lineage(arm)[0] for arm in arms}:
        yield f"the model '{name}'", partial(_call_isolated, _check_chat_model, study, name)
    for name in arms:
        title = f"the arm '{name}' (step, save, resume, export, generation)"
        yield title, partial(_check_training, study, name)


def _call_isolated(function: Callable[..., None], *arguments: Any) -> None:
    """Call `function`. With a GPU, do so in a subprocess, whose exit frees the GPU's memory."""
    if not list_visible_gpus():
        return function(*arguments)
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:
        executor.submit(function, *arguments).result()


@contextmanager
def _create_chat_factory(study: Study) -> Iterator[tuple[Callable[[ChatModel], Chat], Path]]:
    """Yield a factory of chats with the study's spending limit, and their empty cache directory."""
    ledger = StudyChats(study).ledger
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        directory = Path(name)
        yield lambda model: Chat(model.model_copy(update=_NO_BATCHES), directory, ledger), directory


def _load_items(study: Study) -> list[Item]:
    return load_starter(study.settings.data.language, "train")


def _check_chat_model(study: Study, name: str) -> None:
    _check_generation(study, resolve_chat_model(study, name), "plain")


def _check_generation(study: Study, model: ChatModel, layout: Layout) -> None:
    request = Request(build_prompt(_load_items(study)[0], layout), MAX_REPLY_TOKENS)
    with _create_chat_factory(study) as (open_chat, _):
        (answer,) = open_chat(model).ask([request])
    if answer.status == "failed":
        raise UserError(f"{model.name} gave no reply: {answer.error}")


def _check_judges(study: Study, name: str) -> None:
    benchmark = open_benchmark(name, study.settings.benchmarks, study.root)
    with _create_chat_factory(study) as (open_chat, directory):
        judges = benchmark.open_judges(lambda n: open_chat(resolve_chat_model(study, n)), directory)
        for judge in judges:
            judge.judge_cases(build_pair_cases(judge.task, benchmark.data.language, 1)[:1], 0)


def _check_training(study: Study, name: str) -> None:
    """Train the arm `name` from its base model on the starter set, in two processes of one step."""
    settings, directory = study.settings, study.work_directory / "preflight"
    arm, items = settings.trained_arms[name], _load_items(study)
    if arm.data == "verirole" and settings.mining.mix.puzzles:  # so that GRPO calls its judge
        items = [items[0].model_copy(update={"dimension": "PUZZLE"}), *items[1:]]
    update = {"steps": 2, "epochs": None, "checkpoint_every": 1, "dimensions": None}
    job = TrainingJob(
        name=name,
        arm=arm.model_copy(update=update),
        items_path=directory / "items.jsonl",
        initial_model_directory=ensure_model_downloaded(study, settings.get_lineage(name)[0]),
        work_directory=directory,
        output_directory=directory / "model",
        curve_path=directory / "curve.csv",
        judge=resolve_chat_model(study, settings.puzzle_judge).model_copy(update=_NO_BATCHES),
        spending_limit=settings.spending_limit,
        unsloth_environment=study.root / UNSLOTH_ENVIRONMENT,
    )
    try:
        _remove_all_but_logs(directory)
        write_records(job.items_path, items[: 2 * arm.items_per_step])
        train(job, pause_step=1)
        train(job)
        options = settings.evaluation.model_dump(exclude={"max_new_tokens", "thinking_tokens"})
        model = ChatModel(name=str(job.output_directory), **options)
        _call_isolated(_check_generation, study, model, arm.layout)
    finally:
        _remove_all_but_logs(directory)


def _remove_all_but_logs(directory: Path) -> None:
    for path in set(directory.glob("*")) - set(directory.glob("*.log")):
        remove_path(path)


def _describe_error(error: Exception) -> str:
    """Return the message of `error`; of a log's excerpt, its heading and first exception."""
    if isinstance(error, UserError):
        return str(error)
    heading, *lines = str(error).splitlines() or [""]
    causes = [line for line in lines if re.search(r"\w(Error|Exception): ", line)] or lines[-1:]
    return " ".join([f"{type(error).__name__}: {heading}", *causes[:1]])
