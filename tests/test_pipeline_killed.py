"""A smoke run that is killed in every long stage must match an uninterrupted run."""

import os
import random
import re
import shutil
import signal
import time
from itertools import cycle

import pytest
from pipeline_runs import (
    PIPELINE,
    copy_project,
    run,
    start_command,
    wait_until,
    wait_until_processes_exit,
)

from rolekit.chat.ledger import Ledger
from rolekit.utils.cache import open_store
from rolekit.utils.hashing import hash_files

LONG_STAGES = [
    "probes",
    "hints",
    "sft@sft-hint-reply",
    "grpo@raiden-r1-grpo",  # the other arm gets only tied rewards at this size
    "generate@sft-hint-reply",
    "generate_benchmarks@base",
    "raiden@base",
    "charactereval@base",
    "rolebreak@base",
]
# Each signal goes to DVC's whole process group, or to DVC alone.
KILL_METHODS = [
    (os.killpg, signal.SIGKILL),
    (os.kill, signal.SIGKILL),
    (os.killpg, signal.SIGINT),
    (os.kill, signal.SIGTERM),
]


def kill_next_stage(stages, project):
    """Kill the next of `stages` soon after it caches a call or starts a checkpoint; return it."""
    log, work_directory = project / "run.log", project / "work/smoke"

    def list_started_stages():
        assert process.poll() is None, log.read_text()
        return re.findall(r"Running stage '.*:(.*)':", log.read_text())

    def count_stored_results():
        return len(calls) + len(list(work_directory.glob("checkpoints/*/checkpoint-*")))

    with log.open("w") as output:
        process = start_command(project, f"dvc repro {PIPELINE}", output)
    while not stages.keys() & (started := list_started_stages()):  # DVC's order varies
        wait_until(lambda: list_started_stages() != started)  # The timeout applies per stage.
    stage, calls = list_started_stages()[-1], open_store(work_directory / "calls")
    before = count_stored_results()
    wait_until(lambda: count_stored_results() > before or list_started_stages()[-1] != stage)
    time.sleep(random.Random(stage).uniform(0, 2 if stage.startswith("grpo") else 0.2))
    send_signal, signal_number = stages[stage]
    send_signal(process.pid, signal_number)
    assert process.wait() != 0
    wait_until_processes_exit(project)
    return stage


@pytest.fixture(scope="module")
def killed_project(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("killed"))
    stages = dict(zip(LONG_STAGES, cycle(KILL_METHODS)))
    while stages:
        del stages[kill_next_stage(stages, project)]
    run(project, f"dvc repro {PIPELINE}")
    yield project
    shutil.rmtree(project)


def test_the_tables_and_all_stored_replies_are_identical(killed_project, smoke_project):
    def read_results(directory):
        files = [*directory.rglob("*.csv"), *directory.rglob("*.jsonl")]
        # The last digits of a log-probability depend on the other prompts of its batch.
        floats = re.compile(r'"likelihoods":\{.*?\}|"threshold":[^,}]*')
        return {str(f.relative_to(directory)): floats.sub("", f.read_text("utf-8")) for f in files}

    expected = read_results(smoke_project() / "first reports")
    assert {"results.csv", "papers/claims.csv", "scores/base.jsonl"} <= expected.keys()
    assert read_results(killed_project / "reports/smoke") == expected


def test_the_weights_are_identical(killed_project, smoke_project):
    actual, expected = (
        {file.parent.name: hash_files([file]) for file in files}
        for files in (
            project.glob("artifacts/smoke/models/*/model.safetensors")
            for project in (killed_project, smoke_project())
        )
    )
    assert len(set(actual.values())) >= 3
    assert actual == expected


def test_no_finished_call_is_repeated(killed_project):
    totals = Ledger(0, killed_project / "work/smoke/ledger").totals.values()
    cached = len(open_store(killed_project / "work/smoke/calls"))
    assert 0 < sum(total["calls"] for total in totals) <= cached
