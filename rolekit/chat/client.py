"""The chat client, which caches each answer on disk as soon as it arrives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from time import perf_counter
from zlib import crc32

from filelock import FileLock

from rolekit.chat.cache import AnswerCache
from rolekit.chat.calls import Answer, ChatBackend, Request
from rolekit.chat.labels import parse_choice
from rolekit.chat.ledger import Ledger
from rolekit.chat.settings import ChatModel
from rolekit.config.types import Layout
from rolekit.data.completions import SOURCE_LABEL, TAG
from rolekit.data.items import Item
from rolekit.data.prompts import build_prompt
from rolekit.utils.errors import UserError
from rolekit.utils.hashing import hash_values

# Short enough for a reasoning model to reach `</think>`.
THOUGHT_PROBE = Request.from_text("Reply with only the word OK.", 1024)

AnswerValidator = Callable[[Request, Answer], bool]


def has_requested_label(request: Request, answer: Answer) -> bool:
    return not request.choices or answer.choice is not None


class Chat:
    """A client for `model`. A local model is loaded only on a cache miss."""

    def __init__(
        self, model: ChatModel, work_directory: Path, ledger: Ledger | None = None
    ) -> None:
        self.model, self.ledger = model, ledger or Ledger()
        self._work_directory = work_directory

    @property
    def identity(self) -> dict[str, str]:
        """The backend, name, and revision or endpoint, as recorded with results."""
        sampling = self.model.model_dump(include={"temperature"}, exclude_none=True)
        identity = {"backend": self.model.backend, "name": self.model.name} | self._cache.identity
        return identity | {k: str(v) for k, v in (sampling | self.model.token_filters).items()}

    def ask(
        self, requests: Sequence[Request], is_usable: AnswerValidator = has_requested_label
    ) -> list[Answer]:
        """Return one answer for each of `requests`, in order.

        A request is sent unless it has a cached answer that `is_usable`.
        """
        requests = [self._apply_default_temperature(request) for request in requests]
        keys = [self._compute_key(request) for request in requests]
        by_key = dict(zip(keys, requests, strict=True))
        # Serialize processes that send the same requests, so that the later one hits the cache.
        with FileLock(self._work_directory / "calls" / "turns" / hash_values(keys)[:3]):
            cached = self._parse_answers(self._cache.read_answers(by_key), by_key)
            answers = {key: a for key, a in cached.items() if is_usable(by_key[key], a)}
            self.ledger.record_cache_hits(self.model.name, len(answers))
            pending = {key: request for key, request in by_key.items() if key not in answers}
            for key in pending.keys() & cached.keys():  # the same seed would give the same answer
                pending[key] = replace(pending[key], seed=crc32(cached[key].text.encode()))
            answers |= self._parse_answers(self._cache.request_answers(pending), by_key)
        return [answers[key] for key in keys]

    def find_revision(self, poll: bool) -> str:
        return self._cache.find_revision(poll)

    def time_request(self, request: Request) -> tuple[Answer, float]:
        """Send `request` without caching it. Return the answer and its latency in seconds."""
        request = self._apply_default_temperature(request)
        answers: dict[str, Answer] = {}
        key, start = self._compute_key(request), perf_counter()
        self._backend.run_requests({key: request}, answers.__setitem__)
        latency = perf_counter() - start
        return self._parse_answers(answers, {key: request})[key], latency

    def _apply_default_temperature(self, request: Request) -> Request:
        if request.temperature or request.expects_labels or not self.model.temperature:
            return request
        return replace(request, temperature=self.model.temperature)

    def _compute_key(self, request: Request) -> str:
        model = self.model
        filters = model.token_filters if request.temperature else {}
        model_key = self._backend.identity, model.backend, model.options | filters
        # Release 0.1 read a label where such a model's thought was due.
        is_new_prompt = request.choices and getattr(self._backend, "has_thinking_switch", False)
        suffix = ["thinking off"] if is_new_prompt else []
        return hash_values(model_key, model.thinking_tokens, request.key_fields, *suffix)

    def _parse_answers(
        self, answers: Mapping[str, Answer], requests: Mapping[str, Request]
    ) -> dict[str, Answer]:
        """Mark the `answers` that were truncated inside an untagged thought, and parse labels."""
        parsed = {key: answers[key] for key in requests if key in answers}
        for key, answer in parsed.items():
            # A template may open <hint>, and a truncated hint has no closing tag to show it.
            if answer.status == "cut_off" and SOURCE_LABEL.match(answer.text.lstrip()):
                is_open = not TAG.search(answer.text)
                parsed[key] = answer.model_copy(update={"text": "<hint>" * is_open + answer.text})
        untagged = {
            k: a for k, a in parsed.items() if a.status == "cut_off" and not TAG.search(a.text)
        }
        if untagged and (any(a.starts_in_thought for a in parsed.values()) or self._opens_thought):
            for key, answer in untagged.items():
                parsed[key] = answer.model_copy(update={"text": f"<think>{answer.text}"})
        return {key: _add_parsed_choice(answer, requests[key]) for key, answer in parsed.items()}

    @cached_property
    def _opens_thought(self) -> bool:
        """Whether a server's completions begin inside a <think> block that its template opened."""
        probes = {self._compute_key(THOUGHT_PROBE): THOUGHT_PROBE}
        if self.model.backend == "openai":
            answers = self._cache.read_answers(probes)
            if not answers and self._cache.is_reachable:
                answers = self._cache.request_answers(probes)
            for answer in answers.values():
                is_unfinished = answer.status == "cut_off" and self.model.thinking_tokens > 0
                return answer.starts_in_thought or is_unfinished
        return False

    @cached_property
    def _cache(self) -> AnswerCache[Answer]:
        return AnswerCache(self._backend, self._work_directory / "calls", Answer)

    @cached_property
    def _backend(self) -> ChatBackend:
        # Imported lazily, because each backend loads a large library.
        match self.model.backend:
            case "anthropic":
                from rolekit.chat.backends.claude import Claude, ClaudeBatches

                if self.model.message_batches:
                    return ClaudeBatches(self.model, self.ledger, self._work_directory / "batches")
                return Claude(self.model, self.ledger)
            case "openai":
                from rolekit.chat.backends.openai_compatible import OpenAICompatible

                return OpenAICompatible(self.model, self.ledger)
            case _:
                from rolekit.chat.backends.local import LocalModel

                return LocalModel(self.model, self.ledger)


def complete_items(chat: Chat, items: Sequence[Item], layout: Layout, max_tokens: int) -> list[str]:
    """Return one greedy completion for each of `items`. Raise if any call fails."""
    answers = chat.ask([Request(build_prompt(item, layout), max_tokens) for item in items])
    for item, answer in zip(items, answers, strict=True):
        if answer.status == "failed":
            raise UserError(f"{chat.model.name} gave no reply to '{item.id}': {answer.error}.")
    return [answer.text for answer in answers]


def _add_parsed_choice(answer: Answer, request: Request) -> Answer:
    if not request.choices or answer.choice or answer.status in ("refused", "failed"):
        return answer
    choice = parse_choice(answer.reply, request.choices, answer.status == "cut_off")
    return answer.model_copy(update={"choice": choice})
