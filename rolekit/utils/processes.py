"""Exiting when the parent process exits, and locking between processes."""

import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Condition, Event, Thread

import psutil
from filelock import FileLock, Timeout

from rolekit.utils.errors import UserError

# How long an orphaned process waits for its `defer_shutdown` blocks.
GRACE_SECONDS = 60
POLL_SECONDS = 0.1
# Long enough for the orphaned processes of a killed run to exit.
LOCK_TIMEOUT_SECONDS = 3

# For a child's environment: glibc keeps and reuses large blocks, on huge pages. On a CPU, faulting
# each tensor's pages in anew costs about a tenth of a training step.
MALLOC_ENVIRONMENT = {
    "GLIBC_TUNABLES": f"glibc.malloc.hugetlb=1:glibc.malloc.mmap_threshold={2**28}"
    f":glibc.malloc.trim_threshold={2**34}"
}

_orphaned = Event()
_condition = Condition()
_active_blocks: set[object] = set()


def exit_on_parent_exit() -> None:
    """Exit when the parent exits. If the parent is `sh -c`, watch the shell's parent instead."""
    parent = psutil.Process(os.getppid())
    exit_on_process_exit(parent.ppid() if parent.cmdline()[-2:-1] == ["-c"] else parent.pid)


def exit_on_process_exit(pid: int) -> None:
    def wait_for_exit() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(pid)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(POLL_SECONDS)

    _exit_after(wait_for_exit)


def exit_on_pipe_close(descriptor: int) -> None:
    """Exit when the writing end of the pipe `descriptor` closes."""
    duplicate = os.dup(descriptor)  # stays open if the owner of `descriptor` is collected
    _exit_after(lambda: os.read(duplicate, 1))


def _exit_after(wait: Callable[[], object]) -> None:
    def wait_and_exit() -> None:
        wait()
        _orphaned.set()
        with _condition:
            _condition.wait_for(lambda: not _active_blocks, GRACE_SECONDS)
            if os.getpgrp() == os.getpid():  # also kill children, such as vLLM's engine
                os.killpg(0, signal.SIGKILL)
            os._exit(1)

    Thread(target=wait_and_exit, daemon=True).start()


@contextmanager
def defer_shutdown() -> Iterator[None]:
    """Delay the exit of an orphaned process until the block ends. An orphan starts no new block."""
    block = object()
    with _condition:
        _condition.wait_for(lambda: not _orphaned.is_set())
        _active_blocks.add(block)
    try:
        yield
    finally:
        with _condition:
            _active_blocks.remove(block)
            _condition.notify_all()


@contextmanager
def acquire_exclusive_lock(lock_file: Path, activity: str) -> Iterator[None]:
    """Lock `lock_file`, or raise a `UserError` that names `activity` if another process has it."""
    try:
        lock = FileLock(lock_file, timeout=LOCK_TIMEOUT_SECONDS).acquire()
    except Timeout:
        raise UserError(f"Another process is {activity}. Wait for it or stop it.") from None
    with lock:
        yield
