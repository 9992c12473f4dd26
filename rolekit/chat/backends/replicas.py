"""Copies of a local model, each in its own process and on its own GPUs."""

import os
import signal
import weakref
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from rolekit.chat.backends.runners import RUNNERS, BatchRunner, LocalCall
from rolekit.chat.calls import Answer
from rolekit.chat.settings import ChatModel
from rolekit.modeling.devices import list_visible_gpus
from rolekit.utils.errors import UserError
from rolekit.utils.processes import exit_on_pipe_close

# The arguments of the runner of a worker process.
_worker_arguments: tuple[Any, ...]


def assign_gpus(model: ChatModel, directory: Path) -> list[list[str]]:
    """Return the GPUs of each replica of `model`, whose configuration is in `directory`."""
    if not (gpus := list_visible_gpus()):
        return [[] for _ in range(1 if model.replicas == "auto" else model.replicas)]
    trust = {"trust_remote_code": model.trust_remote_code}
    with torch.device("meta"):
        config = AutoConfig.from_pretrained(directory, **trust)
        parameter_count = AutoModelForCausalLM.from_config(config, **trust).num_parameters()
    weight_bytes = parameter_count * (4 if model.precision == "float32" else 2)
    gpu_bytes = torch.cuda.get_device_properties(0).total_memory
    replica_count, size = model.divide_gpus(len(gpus), weight_bytes / gpu_bytes)
    if replica_count * size > len(gpus):
        raise UserError(
            f"{model.name} needs {replica_count} × {size} GPUs, but there are {len(gpus)}. "
            "Lower replicas or tensor_parallel_size."
        )
    return [gpus[index * size : (index + 1) * size] for index in range(replica_count)]


class ReplicaRunner(BatchRunner):
    """Sends each batch to the next idle replica. They exit with this object, or on any error."""

    def __init__(self, model: ChatModel, directory: Path, adapter: Path | None) -> None:
        super().__init__(model, directory, adapter)
        self._arguments, self._gpus = (model, directory, adapter), assign_gpus(model, directory)
        self.replica_count = len(self._gpus)
        self._start_workers()

    def _start_workers(self) -> None:
        context = get_context("spawn")
        assignments, (reader, writer) = context.SimpleQueue(), context.Pipe(duplex=False)
        for gpus in self._gpus:
            assignments.put(gpus)
        thread_count = max(1, torch.get_num_threads() // self.replica_count)
        arguments = assignments, reader, thread_count, *self._arguments
        executor = ProcessPoolExecutor(self.replica_count, context, _initialize_worker, arguments)

        def stop_workers() -> None:
            writer.close()
            executor.shutdown(cancel_futures=True)

        self._executor, self._stop_workers = executor, weakref.finalize(self, stop_workers)

    def answer_batch(self, calls: Sequence[LocalCall]) -> list[Answer]:
        ((_, answers),) = self.answer_batches([calls])
        return answers

    def answer_batches(
        self, batches: Sequence[Sequence[LocalCall]]
    ) -> Iterator[tuple[Sequence[LocalCall], list[Answer]]]:
        if not self._stop_workers.alive:
            self._start_workers()
        try:
            futures = {self._executor.submit(_answer_in_worker, batch): batch for batch in batches}
            for future in as_completed(futures):
                yield futures[future], future.result()
        except BaseException as error:
            self._stop_workers()
            if isinstance(error, BrokenProcessPool):
                raise UserError(
                    f"A replica of {self._arguments[0].name} exited, probably for lack of memory. "
                    "Lower replicas or batch_size and run again; finished calls are kept."
                ) from None
            raise


def _initialize_worker(assignments: Any, reader: Any, thread_count: int, *arguments: Any) -> None:
    global _worker_arguments
    # In its own process group, a worker misses Ctrl-C, and vLLM's processes are killed with it.
    os.setpgid(0, 0)
    signal.signal(signal.SIGTERM, lambda *_: os.killpg(0, signal.SIGKILL))
    exit_on_pipe_close(reader.fileno())
    os.environ["CUDA_VISIBLE_DEVICES"] = ",".join(assignments.get())
    torch.set_num_threads(thread_count)
    _worker_arguments = arguments


@cache
def _load_worker_runner() -> BatchRunner:
    """Load the model in a task, whose errors reach the caller. An initializer's would not."""
    return RUNNERS[_worker_arguments[0].backend](*_worker_arguments)


def _answer_in_worker(calls: Sequence[LocalCall]) -> list[Answer]:
    return _load_worker_runner().answer_batch(calls)
