"""A backend's answers on disk. Each model that a server has run under one name has its own."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path

from tqdm import tqdm

from rolekit.chat.backends.remote import RemoteModel
from rolekit.chat.calls import Answer, ChatBackend, Request
from rolekit.chat.served_model import ServedModelTracker
from rolekit.utils.cache import open_store
from rolekit.utils.errors import UserError

# The served model is identified again once this many new answers are cached, after their batch.
RECHECK_ANSWER_COUNT = 8

_log = logging.getLogger(__name__)


class AnswerCache[Result: Answer]:
    def __init__(self, backend: ChatBackend, directory: Path, answer_type: type[Result]) -> None:
        self._backend, self._store, self._answer_type = backend, open_store(directory), answer_type
        self._tracker = None
        if isinstance(backend, RemoteModel):
            self._tracker = ServedModelTracker(backend, directory / "served_models")
        self._unchecked_keys: list[str] = []
        self._has_warned = False

    @property
    def identity(self) -> dict[str, str]:
        """The backend's identity, plus a `revision` if its server has run another model before."""
        revision = self._tracker and self._tracker.fingerprint.revision
        return self._backend.identity | ({"revision": revision} if revision else {})

    @property
    def is_reachable(self) -> bool:
        """False if the canary request failed, for example for lack of a key or a budget."""
        return not (self._tracker and self._tracker.error)

    def find_revision(self, poll: bool) -> str:
        """Return the served model's revision, which is empty for the first one under its name."""
        return self._tracker.find_revision(poll) if self._tracker else ""

    def read_answers(self, keys: Iterable[str]) -> dict[str, Result]:
        """Return the answers to those of `keys` that are cached."""
        for key in self._tracker.pop_doubtful_keys() if self._tracker else ():
            self._store.pop(key, None)
        answers = {key: answer for key in keys if (answer := self._read_answer(key))}
        if answers and self._tracker and self._tracker.error and not self._has_warned:
            self._has_warned = True
            _log.warning(
                f"Using the cached answers of the model last served as '{self._backend.model.name}'"
                f", because the current one cannot be identified: {self._tracker.error}"
            )
        return answers

    def request_answers(self, requests: Mapping[str, Request]) -> dict[str, Result]:
        """Send `requests`, and cache each answer on arrival unless its call failed."""
        answers: dict[str, Result] = {}
        if not requests:
            return answers
        name, suffix = Path(self._backend.model.name).name, self._get_key_suffix()

        def store_answer(key: str, answer: Answer) -> None:
            if answer.status != "failed":
                self._store[key + suffix] = answer.model_dump_json(exclude_none=True)
                self._unchecked_keys.append(key + suffix)
            answers[key] = self._answer_type(**dict(answer))
            bar.update()

        with tqdm(desc=name, total=len(requests), leave=False, delay=10, mininterval=5) as bar:
            try:
                self._backend.run_requests(requests, store_answer)
            except BaseException:
                # The server may have restarted with another model. Free calls can be repeated.
                if self._tracker and self._tracker.needs_recheck and not self._tracker.is_paid:
                    self._tracker.defer_recheck(self._unchecked_keys)
                raise
        self._recheck_model()
        return answers

    def _get_key_suffix(self) -> str:
        return f"/{self._tracker.fingerprint.revision}" if self._tracker else ""

    def _read_answer(self, key: str) -> Result | None:
        if stored := self._store.get(key + self._get_key_suffix()):
            return self._answer_type.model_validate_json(stored)
        if self._tracker and (stored := self._store.get(key)):  # written by rolekit 0.1
            answer = self._answer_type.model_validate_json(stored)
            return answer if self._tracker.is_author(answer) else None
        return None

    def _recheck_model(self) -> None:
        """If the served model has changed, delete the answers that either model may have given."""
        tracker, keys = self._tracker, self._unchecked_keys
        if tracker and len(keys) < (1 if tracker.error else RECHECK_ANSWER_COUNT):
            return
        self._unchecked_keys = []
        if tracker and tracker.needs_recheck and tracker.has_model_changed():
            for key in keys:
                self._store.pop(key, None)
            raise UserError(
                f"The model that {self._backend.identity['endpoint']} serves as "
                f"'{self._backend.model.name}' changed during the run, so its last {len(keys)} "
                "answers were discarded. Run again."
            )
