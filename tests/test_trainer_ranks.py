"""The shared-prompt trainer against stock TRL, on two processes."""

import os
import socket
from functools import partial

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from parity_helpers import assert_same_training, build_trainer, record_training
from transformers import AutoTokenizer
from trl import GRPOTrainer

from rolekit.training.rank_balancing import assign_rows, count_packed_tokens
from rolekit.training.trainer import SharedPromptGRPOTrainer

# Three groups of four on two ranks, so that one group is split between them.
ACCUMULATED = {"per_device_train_batch_size": 2, "gradient_accumulation_steps": 3, "max_steps": 3}
ONE_PASS = {"per_device_train_batch_size": 6, "max_steps": 3}
CASES = [
    ACCUMULATED,
    ACCUMULATED | {"beta": 0.5, "lora": True},
    ONE_PASS | {"beta": 0.5, "activation_checkpointing": True},
    # This loss depends on which rows a rank owns, and the entropies have a gradient too.
    ONE_PASS | {"loss_type": "bnpo", "entropy_coef": 0.1},
]


def compare_on_rank(rank, port, model_directory, use_cpu):
    local_rank = rank if use_cpu else 0  # both ranks use one GPU
    environment = {"RANK": rank, "LOCAL_RANK": local_rank, "WORLD_SIZE": 2, "MASTER_PORT": port}
    os.environ.update(
        {name: str(value) for name, value in environment.items()}, MASTER_ADDR="127.0.0.1"
    )
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(model_directory)
    for case in CASES:
        options = case | {"ddp_backend": "gloo", "use_cpu": use_cpu}
        stock, unbalanced, balanced = (
            record_training(build_trainer(trainer_class, model_directory, tokenizer, **options))
            for trainer_class in (
                GRPOTrainer,
                partial(SharedPromptGRPOTrainer, balance_ranks=False),
                partial(SharedPromptGRPOTrainer, balance_ranks=True),
            )
        )
        assert torch.distributed.get_world_size() == 2
        assert_same_training(unbalanced, stock)
        assert_same_training(balanced, stock)
        assert unbalanced["tokens"] < 0.7 * stock["tokens"]
        assert balanced["tokens"] != unbalanced["tokens"]


@pytest.mark.parametrize("use_cpu", [True, False], ids=["cpu", "gpu"])
def test_groups_split_between_ranks_train_as_stock(use_cpu, tiny_model, monkeypatch):
    if not (use_cpu or torch.cuda.is_available()):
        pytest.skip("needs a GPU")
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    torch.multiprocessing.spawn(compare_on_rank, (port, tiny_model("llama"), use_cpu), nprocs=2)


def test_groups_with_long_prompts_are_assigned_to_one_rank_each():
    rows = [((prompt,) * 1200, (0,) * 96) for prompt in range(4) for _ in range(7)]
    assignment = assign_rows([rows[start : start + 4] for start in range(0, 28, 4)])
    assert assignment == [list(range(start, start + 7)) for start in (0, 7, 14, 21)] + [[]] * 3


def test_a_group_with_long_completions_stays_split():
    assert assign_rows([[((1, 2), (0,) * 50)] * 2] * 2) == [[0, 1], [2, 3]]


ROWS = st.tuples(
    st.integers(1, 4).map(lambda n: (n,) * n**2), st.integers(0, 9).map(lambda n: (0,) * n)
)


@given(st.lists(st.lists(ROWS, max_size=5), min_size=1, max_size=5))
def test_each_completion_is_assigned_once_and_the_largest_pass_never_grows(rows_by_rank):
    rows = [row for rank_rows in rows_by_rank for row in rank_rows]
    assignment = assign_rows(rows_by_rank)
    assert len(assignment) == len(rows_by_rank)
    assigned = sorted(index for indices in assignment for index in indices if rows[index][1])
    assert assigned == [index for index, (_, completion) in enumerate(rows) if completion]
    token_counts = [count_packed_tokens([rows[i] for i in indices]) for indices in assignment]
    assert max(token_counts) <= max(map(count_packed_tokens, rows_by_rank))
