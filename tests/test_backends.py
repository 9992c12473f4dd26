import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pandas as pd
import psutil
import pytest
import torch
from pipeline_runs import wait_until
from pydantic import ValidationError
from safetensors.torch import load_file
from training_helpers import GRPO, ITEMS, SFT, create_job_factory, run_job, update_arm
from trl import TrlParser
from trl.scripts.vllm_serve import ScriptArguments, build_command
from two_ranks import fit_scripted

from rolekit.config.training import VllmSettings
from rolekit.training import launch, vllm_server
from rolekit.training.arguments import build_trainer_arguments
from rolekit.training.export import export_model
from rolekit.training.launch import prepare_run, train
from rolekit.utils.errors import UserError
from rolekit.utils.files import write_records

LORA = {"lora": {"rank": 2}, "precision": "bfloat16"}
# Starts each node's task on this machine.
SRUN = """#!/bin/sh
while [ "${1#--}" != "$1" ]; do shift; done
exec 3<&0
SLURM_NODEID=1 "$@" <&3 &
SLURM_NODEID=0 "$@" && wait $!
"""
SERVER = """
import http.server, sys
class Healthy(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Healthy).serve_forever()
"""


@pytest.fixture
def create_job(tiny_model, tmp_path):
    return create_job_factory(tiny_model("llama"), tmp_path)


def load_weights(directory):
    return load_file(directory / "model.safetensors")


def assert_same_update(actual, expected):
    initial = load_weights(actual.initial_model_directory)
    actual_weights = load_weights(actual.output_directory)
    expected_weights = load_weights(expected.output_directory)
    update, error = (
        torch.cat([(expected_weights[name] - other[name]).flatten() for name in initial]).norm()
        for other in (initial, actual_weights)
    )
    assert error < 1e-3 * update
    # TRL logs the KL as a mean of each pass's mean, which depends on how rows are split.
    curves = [
        pd.read_csv(j.curve_path).drop(columns="kl", errors="ignore") for j in (actual, expected)
    ]
    pd.testing.assert_frame_equal(*curves, atol=2e-4)


@pytest.mark.parametrize("balance_ranks", [False, True])
def test_two_grpo_ranks_that_split_a_group_update_as_one_and_resume(
    balance_ranks, create_job, monkeypatch
):
    # Three groups of four, so each rank has half of the second.
    arm = update_arm(GRPO, steps=2, prompts_per_step=3, generations=4, kl_weight=0.1)
    arm = update_arm(arm, max_completion_tokens=8, accumulation=2)
    two_rank_arm = update_arm(arm, backend={"processes": 2}, balance_ranks=balance_ranks)
    single_rank = prepare_run(create_job(arm, "single_rank"))
    runs = [
        prepare_run(create_job(two_rank_arm, name))
        for name in ("scripted", "uninterrupted", "resumed")
    ]
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent))
    ranks = subprocess.run(
        [
            *launch.build_launch_command(two_rank_arm.backend),
            "two_ranks",
            *(run.model_dump_json() for run in runs),
        ],
        env=launch.build_environment(single_rank.job, gpus=[]),
        capture_output=True,
        text=True,
    )
    assert ranks.returncode == 0, ranks.stderr
    assert ranks.stdout.count("resuming from the checkpoint of step 1") == 1
    fit_scripted(single_rank)
    for run in (single_rank, *runs):
        export_model(run)

    scripted, uninterrupted, resumed = (run.job for run in runs)
    assert_same_update(scripted, single_rank.job)
    torch.testing.assert_close(
        load_weights(resumed.output_directory),
        load_weights(uninterrupted.output_directory),
        atol=0,
        rtol=0,
    )
    logs = [
        (job.output_directory / "rollouts.jsonl").read_text() for job in (scripted, single_rank.job)
    ]
    assert logs[0] == logs[1]


def test_two_sft_ranks_on_two_slurm_nodes_update_as_one(create_job, tmp_path, monkeypatch):
    arm = update_arm(SFT, steps=2, examples_per_step=4, lora={"rank": 2})
    single_rank = create_job(arm, "single_rank")
    two_nodes = create_job(update_arm(arm, backend={"processes": 2, "machines": 2}), "two_nodes")
    monkeypatch.setattr(launch, "list_visible_gpus", list)
    monkeypatch.delenv("SLURM_JOB_NUM_NODES", raising=False)
    with pytest.raises(UserError, match="sbatch --nodes=2"):
        train(two_nodes)

    (tmp_path / "srun").write_text(SRUN)
    (tmp_path / "srun").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("SLURM_JOB_NUM_NODES", "2")
    monkeypatch.setenv("SLURMD_NODENAME", "127.0.0.1")
    train(two_nodes)
    run_job(single_rank)
    assert_same_update(two_nodes, single_rank)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"epochs": 1}, "either steps or epochs"),
        ({"steps": None}, "either steps or epochs"),
        ({"generations": 7, "prompts_per_step": 4, "backend": {"processes": 8}}, "divide the 28"),
        ({"backend": {"processes": 3, "machines": 2}}, "all machines"),
        ({"backend": {"offload_optimizer": True}}, "needs sharding: zero3"),
        (LORA | {"backend": {"sharding": "fsdp2"}}, "for full parameters"),
        ({"backend": {"engine": "unsloth"}}, "needs lora"),
        ({"lora": {"four_bit": True}}, "needs backend.engine"),
        (LORA | {"backend": {"engine": "unsloth"}, "vllm": {"mode": "server"}}, "colocate"),
        ({"vllm": {"gpus": 2}}, "vllm.gpus must divide"),
    ],
)
def test_incompatible_settings_are_rejected(settings, message):
    with pytest.raises(ValidationError, match=message):
        update_arm(GRPO, **settings)


def test_an_epoch_trains_on_every_item_and_leaves_only_the_final_weights(create_job):
    one_epoch = create_job(update_arm(GRPO, steps=None, epochs=1, prompts_per_step=3))
    run_job(one_epoch)
    rollouts = pd.read_json(one_epoch.output_directory / "rollouts.jsonl", lines=True)
    assert set(rollouts.id) == {item.id for item in ITEMS}
    assert rollouts.step.max() == 3
    arguments = json.loads((one_epoch.output_directory / "trainer_arguments.json").read_text())
    assert arguments["max_steps"] == 3
    checkpoints = one_epoch.work_directory.glob("*/checkpoint-*")
    assert [path.name for path in checkpoints] == ["checkpoint-3"]
    assert not list(one_epoch.work_directory.rglob("optimizer*"))


def test_missing_requirements_are_reported_before_training(create_job, monkeypatch):
    monkeypatch.setattr(launch, "list_visible_gpus", lambda: ["0"])
    with pytest.raises(UserError, match=r"needs 2 GPUs .* has 1"):
        train(create_job(update_arm(GRPO, vllm={"mode": "server"})))
    monkeypatch.setattr("rolekit.training.machine.find_spec", lambda library: None)
    with pytest.raises(UserError, match=r"needs vllm\. Run `make setup PROFILE=gpu`"):
        train(create_job(update_arm(GRPO, vllm={})))

    puzzles = create_job(update_arm(GRPO, reward={"recipe": "verirole"}))
    write_records(puzzles.items_path, [ITEMS[0].model_copy(update={"dimension": "PUZZLE"})])
    with pytest.raises(UserError, match="puzzles, which need a judge"):
        train(puzzles)
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    with pytest.raises(UserError, match="ANTHROPIC_API_KEY"):
        train(type(puzzles)(**puzzles.model_dump() | {"judge": {"backend": "anthropic"}}))


def test_an_unsloth_arm_runs_this_package_with_the_interpreter_of_its_environment(
    create_job, tmp_path, monkeypatch
):
    monkeypatch.setattr(launch, "list_visible_gpus", lambda: ["0"])
    unsloth_job = create_job(update_arm(SFT, **LORA, backend={"engine": "unsloth"}))
    unsloth_job = unsloth_job.model_copy(update={"unsloth_environment": tmp_path / "venv"})
    with pytest.raises(UserError, match=r"needs Unsloth in .*venv\. Run `make setup`"):
        train(unsloth_job)

    (tmp_path / "venv/bin").mkdir(parents=True)
    (tmp_path / "venv/bin/python").write_text(
        '#!/bin/sh\necho "rolekit: $2" $PYTHONPATH/*/training'
    )
    (tmp_path / "venv/bin/python").chmod(0o755)
    with pytest.raises(
        UserError, match=r"^rolekit.training.__main__ .*/unsloth-imports/rolekit/training$"
    ):
        train(unsloth_job)


def test_trl_parses_the_server_command_with_a_loopback_host(create_job):
    command = vllm_server.build_server_command(
        create_job(GRPO), VllmSettings(mode="server", gpus=2), 8123
    )
    arguments = TrlParser(ScriptArguments).parse_args_and_config(
        command[3:], return_remaining_strings=True
    )
    served = " ".join(build_command(*arguments))
    assert "--host 127.0.0.1 --port 8123 --tensor-parallel-size 2" in served
    assert "--gpu-memory-utilization 0.5" in served


@pytest.fixture
def served_job(create_job, monkeypatch):
    """Return a job with two ranks and a fake vLLM server, on four mocked GPUs."""
    monkeypatch.setattr(launch, "list_visible_gpus", lambda: ["4", "5", "6", "7"])
    monkeypatch.setattr(launch, "describe_missing_software", lambda *_: None)
    monkeypatch.setattr(
        vllm_server,
        "build_server_command",
        lambda *arguments: [sys.executable, "-c", SERVER, str(arguments[-1])],
    )
    return create_job(update_arm(GRPO, backend={"processes": 2}, vllm={"mode": "server"}))


def find_servers(parent):
    return [child for child in parent.children() if SERVER in child.cmdline()]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_server_has_its_own_gpu_and_stops_when_training_fails(served_job, monkeypatch):
    def fail_training(run, phases, backend, gpus):
        url = build_trainer_arguments(run)["vllm_server_base_url"]
        assert httpx.get(f"{url}/health", trust_env=False).is_success
        [server] = find_servers(psutil.Process())
        assert (gpus, server.environ()["CUDA_VISIBLE_DEVICES"]) == (["4", "5"], "6")
        raise UserError("training failed")

    monkeypatch.setattr(launch, "_run_process", fail_training)
    with pytest.raises(UserError, match="training failed"):
        train(served_job)
    assert not find_servers(psutil.Process())


def test_the_server_stops_when_its_stage_is_killed(served_job):
    read, write = os.pipe()
    if not (stage := os.fork()):
        try:
            served_job.work_directory.mkdir(parents=True)
            with vllm_server.run_server(served_job, VllmSettings(), os.environ):
                os.write(write, b"up")
                signal.pause()
        finally:
            os._exit(1)
    os.close(write)
    assert os.read(read, 2) == b"up"
    [server] = find_servers(psutil.Process(stage))
    os.kill(stage, signal.SIGKILL)
    os.waitpid(stage, 0)
    wait_until(lambda: not is_alive(server), timeout_seconds=30)


def test_server_that_exits_is_reported_with_its_log(served_job, monkeypatch):
    failing_command = [sys.executable, "-c", "exit('out of memory')"]
    monkeypatch.setattr(vllm_server, "build_server_command", lambda *_: failing_command)
    with pytest.raises(RuntimeError, match=r"vLLM did not start(.|\n)*out of memory"):
        train(served_job)
