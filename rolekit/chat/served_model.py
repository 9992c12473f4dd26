"""Detecting which model a server runs under a name, which may change between or during runs."""

import json
import logging
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from statistics import fmean

from filelock import FileLock
from pydantic import TypeAdapter

from rolekit.chat.backends.remote import RemoteModel
from rolekit.chat.calls import Answer, Request
from rolekit.utils.cache import open_store
from rolekit.utils.hashing import hash_values
from rolekit.utils.records import Record

# Open-ended, so that the greedy replies of two fine-tunes of one model differ.
CANARY = Request.from_text("You are a lighthouse keeper. Greet a visitor with an odd fact.", 24)
# Greedy decoding on a server is not always deterministic, so an unknown reply is sampled again.
CANARY_SAMPLE_COUNT = 4
MAX_CANARY_FAILURES = 2
# If only the canary identifies a paid model, these tell a drifting reply from another model.
CONTROL_REQUESTS = [
    Request.from_text(text, 24)
    for text in (
        "Write the first sentence of a novel about a ferry.",
        "You are a tired wizard. Complain about your apprentice.",
        "Describe an imaginary fruit in one sentence.",
        "You are a robot chef. Recommend tonight's dish.",
        "Write two lines of a poem about a broken clock.",
        "You are a pirate. Explain why you are late.",
        "Invent a proverb about snow, and explain it.",
        "You are a cat. Describe your morning.",
    )
]
# Numerical noise changes some greedy replies from a random token on. Other weights change nearly
# all of them within the first tokens.
MIN_COMMON_PREFIX_FRACTION = 0.5

_log = logging.getLogger(__name__)


class Fingerprint(Record):
    """Observations of one model. None or an empty set means unknown, and matches any value.

    `listing` and `canaries` are hashes. The first model under a name has an empty `revision`.
    """

    listing: str | None = None
    served_by: str | None = None
    canaries: frozenset[str] = frozenset()
    control_replies: tuple[str, ...] = ()
    revision: str = ""

    def matches(self, other: "Fingerprint") -> bool:
        pairs = (self.listing, other.listing), (self.served_by, other.served_by)
        if any(first and second and first != second for first, second in pairs):
            return False
        # Disjoint canaries prove nothing if both vary from call to call.
        is_conclusive = min(len(self.canaries), len(other.canaries)) == 1
        is_different = is_conclusive and self.canaries.isdisjoint(other.canaries)
        return not is_different or self.has_similar_control_replies(other)

    def has_similar_control_replies(self, other: "Fingerprint") -> bool:
        fractions = [
            sum(takewhile(bool, map(str.__eq__, *pair))) / max(map(len, pair))
            for pair in zip(self.control_replies, other.control_replies, strict=False)
            if any(pair)
        ]
        return fmean(fractions or [0]) >= MIN_COMMON_PREFIX_FRACTION


_FINGERPRINTS = TypeAdapter(list[Fingerprint])


class ServedModelTracker:
    """Matches the model behind `backend` to the fingerprints that are stored in `directory`."""

    def __init__(self, backend: RemoteModel, directory: Path) -> None:
        self._backend, self._store = backend, open_store(directory)
        self._key = hash_values(backend.identity, backend.model.options)
        self._lock = FileLock(directory / f"{self._key}.lock")
        # Why the last canary request failed, if it did.
        self.error: str | None = None
        self._failure_count = 0

    @cached_property
    def fingerprint(self) -> Fingerprint:
        """The model that was served on first access. The backend rejects replies of any other."""
        fingerprint = self._identify_model()
        self._backend.expected_model = None if self.error else fingerprint.served_by
        return fingerprint

    def find_revision(self, poll: bool) -> str:
        """Return the revision that was served last, after identifying the model again if `poll`.

        A model that was never called gets no request, and a failed request changes nothing.
        """
        if poll and self._key in self._store:
            self._identify_model(requires_reply=True)
        return str(self._store.get(f"{self._key}/last", ""))

    def has_model_changed(self) -> bool:
        return self.fingerprint.revision != self._identify_model().revision

    @property
    def needs_recheck(self) -> bool:
        """Whether identifying the model again can detect more than each reply's `model` field."""
        is_repeatable = 0 < len(self.fingerprint.canaries) < CANARY_SAMPLE_COUNT
        if self.error:  # some servers reject every canary request
            return self._failure_count < MAX_CANARY_FAILURES
        return bool(is_repeatable or self.fingerprint.listing)

    @property
    def is_paid(self) -> bool:
        return self._backend.is_paid

    def defer_recheck(self, keys: list[str]) -> None:
        """Record the cache `keys` of an interrupted batch, for `pop_doubtful_keys`."""
        self._store[f"{self._key}/unchecked"] = json.dumps([self.fingerprint.revision, keys])

    def pop_doubtful_keys(self) -> list[str]:
        """Return the keys of an interrupted batch if another model has been served since."""
        if f"{self._key}/unchecked" not in self._store:
            return []
        current = self.fingerprint.revision
        stored = None if self.error else self._store.pop(f"{self._key}/unchecked", None)
        revision, keys = json.loads(stored) if stored else (current, [])
        return [] if revision == current else list(keys)

    def is_author(self, answer: Answer) -> bool:
        """Return whether `answer`, which was cached without a fingerprint, is from this model."""
        observed = Fingerprint(served_by=answer.served_by)
        revisions = [known.revision for known in self._read_history() if known.matches(observed)]
        return revisions[:1] == [self.fingerprint.revision]

    def _read_history(self) -> list[Fingerprint]:
        return _FINGERPRINTS.validate_json(self._store.get(self._key, "[]"))

    def _identify_model(self, requires_reply: bool = False) -> Fingerprint:
        """Return the stored fingerprint of the current model, after adding or updating it."""
        name, endpoint = self._backend.model.name, self._backend.identity["endpoint"]
        with self._lock:
            history = self._read_history()
            observed = self._observe_model(history)
            if requires_reply and self.error:
                _log.warning(f"Assuming that '{name}' at {endpoint} is unchanged: {self.error}")
                return observed
            last_revision = self._store.get(f"{self._key}/last", "")
            match = max(
                filter(observed.matches, history),
                key=lambda f: (bool(f.canaries & observed.canaries), f.revision == last_revision),
                default=None,
            )
            if match:
                canaries = match.canaries | observed.canaries
                if match.canaries and match.canaries.isdisjoint(observed.canaries):
                    has_drifted = match.has_similar_control_replies(observed)
                    canaries = observed.canaries if has_drifted else match.canaries
                current = history[history.index(match)] = Fingerprint(
                    listing=match.listing or observed.listing,
                    served_by=match.served_by or observed.served_by,
                    canaries=canaries,
                    control_replies=observed.control_replies or match.control_replies,
                    revision=match.revision,
                )
            else:
                digest = hash_values(
                    observed.listing, observed.served_by, *sorted(observed.canaries)
                )
                current = observed.model_copy(update={"revision": digest if history else ""})
                history.append(current)
            self._store[self._key] = _FINGERPRINTS.dump_json(history)
            self._store[f"{self._key}/last"] = current.revision
        if current.revision != last_revision:
            _log.warning(f"{endpoint} now serves another model as '{name}'. It has its own cache.")
        return current

    def _observe_model(self, history: list[Fingerprint]) -> Fingerprint:
        backend, details = self._backend, self._backend.fetch_listing()
        observed = Fingerprint(listing=hash_values(details) if details else None)
        # The listing of another name is of this model only if the server accepts this name.
        unknown = Fingerprint() if details and "id" in details else observed
        for _ in range(CANARY_SAMPLE_COUNT):
            if not (answer := self._send_canary(CANARY)):
                return unknown.model_copy(update={"served_by": observed.served_by})
            observed = observed.model_copy(update={"served_by": answer.served_by})
            # A provider's greedy replies may drift, which must not invalidate a paid cache.
            is_named = details or answer.served_by not in (None, backend.model.name)
            if backend.is_hosted or (is_named and backend.is_paid):
                return observed
            canaries = observed.canaries | {hash_values(answer.text)}
            observed = observed.model_copy(update={"canaries": canaries})
            if any(known.canaries & canaries and known.matches(observed) for known in history):
                break
        is_known = any(known.control_replies and known.matches(observed) for known in history)
        if is_known or not backend.is_paid:
            return observed
        replies = []
        for request in CONTROL_REQUESTS:
            if not (answer := self._send_canary(request)):
                return observed.model_copy(update={"canaries": frozenset()})
            replies.append(answer.text)
        return observed.model_copy(update={"control_replies": tuple(replies)})

    def _send_canary(self, request: Request) -> Answer | None:
        """Return the answer to `request`, or None after setting `error`."""
        answer = self._backend.send_canary(request)
        self.error = answer.error
        self._failure_count = self._failure_count + 1 if answer.status == "failed" else 0
        return None if answer.status == "failed" else answer
