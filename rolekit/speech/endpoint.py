"""Speech from OpenAI-compatible servers, with the chat backend's keys, prices and retries."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from time import perf_counter
from typing import Any

import httpx2
import numpy as np
import openai

from rolekit.chat.backends.openai_compatible import (
    OpenAICompatible,
    parse_content,
    parse_status,
)
from rolekit.chat.cache import AnswerCache
from rolekit.chat.calls import Answer, AnswerStatus, Request, Usage, merge_reasoning
from rolekit.chat.ledger import Ledger
from rolekit.chat.settings import ChatModel
from rolekit.data.control_tokens import escape_message_control_tokens
from rolekit.speech.audio import CLIP_RATE, concatenate_audio, decode_wav, get_duration, hash_clip
from rolekit.speech.system import SpokenAnswer, replace_user_messages
from rolekit.utils.errors import UserError
from rolekit.utils.hashing import hash_values

# "RIFF" in base64.
WAV_PREFIX = "UklGR"
# Upper bounds, for the spending limit.
TOKENS_PER_SECOND, TOKENS_PER_CHARACTER = 100, 4


class SpeechServer(OpenAICompatible):
    """Sends one call at a time, so that latency excludes queueing, and caches the answers."""

    def __init__(
        self, model: ChatModel, ledger: Ledger, work_directory: Path, voice: str | None
    ) -> None:
        if model.backend != "openai":
            raise UserError(
                f"{model.name} is not behind an OpenAI-compatible server. Write openai:NAME@URL, "
                "or run a chat model as a cascade."
            )
        super().__init__(model, ledger)
        self.voice, self._cache_directory = voice, work_directory / "speech" / "calls"
        sampling = {"temperature": model.temperature} if model.temperature else {}
        options_hash = hash_values(model.options | sampling | model.token_filters)
        self.identity |= {"voice": voice or "", "options": options_hash}

    @cached_property
    def _cache(self) -> AnswerCache[SpokenAnswer]:
        return AnswerCache(self, self._cache_directory, SpokenAnswer)

    @property
    def served_identity(self) -> dict[str, str]:
        return self._cache.identity

    def find_revision(self, poll: bool) -> str:
        return self._cache.find_revision(poll)

    def get_answer(self, request: Request) -> SpokenAnswer:
        key = hash_values(self.identity, self.model.thinking_tokens, request.key_fields)
        cached = self._cache.read_answers([key])
        self.ledger.record_cache_hits(self.model.name, len(cached))
        return (cached or self._cache.request_answers({key: request}))[key]


class Synthesizer(SpeechServer):
    """Text to speech at `/audio/speech`, as vllm-omni serves Qwen3-TTS."""

    def synthesize_speech(self, text: str) -> SpokenAnswer:
        return self.get_answer(Request.from_text(text, TOKENS_PER_CHARACTER * len(text)))

    def send_request(self, client: openai.OpenAI, request: Request) -> Answer:
        body = {"model": self.model.name, "input": request.messages[0]["content"]}
        body |= {"response_format": "wav"} | ({"voice": self.voice} if self.voice else {})
        body |= self.model.options
        start = perf_counter()
        response = client.post("/audio/speech", body=body, cast_to=httpx2.Response)
        latency = perf_counter() - start
        audio = concatenate_audio([decode_wav(response.content)])
        # Canary replies are compared by `text`.
        return SpokenAnswer(text=hash_clip(audio or b""), audio=audio, latency=latency)


class SpeechModel(SpeechServer):
    """A speech-to-speech model at `/chat/completions`."""

    def __init__(
        self,
        model: ChatModel,
        ledger: Ledger,
        work_directory: Path,
        voice: str | None,
        stream: bool,
    ) -> None:
        super().__init__(model, ledger, work_directory, voice)
        self.stream = stream
        self.identity |= {"system": "streamed endpoint" if stream else "endpoint"}

    def generate_response(self, request: Request, clips: Sequence[bytes]) -> SpokenAnswer:
        audios = [{"data": b64encode(clip).decode(), "format": "wav"} for clip in clips]
        parts = [[{"type": "input_audio", "input_audio": audio}] for audio in audios]
        messages = replace_user_messages(escape_message_control_tokens(request.messages), parts)
        temperature = self.model.temperature or request.temperature
        return self.get_answer(replace(request, messages=messages, temperature=temperature))

    def estimate_max_cost(self, request: Request) -> float:
        parts: list[Any] = [m["content"] for m in request.messages if m["role"] == "user"]
        if isinstance(parts[0], str):  # the canary request
            return super().estimate_max_cost(request)
        lengths = [get_duration(b64decode(part[0]["input_audio"]["data"])) for part in parts]
        placeholders = ["x" * round(TOKENS_PER_SECOND * length) for length in lengths]
        messages = replace_user_messages(request.messages, placeholders)
        return super().estimate_max_cost(replace(request, messages=messages))

    def send_request(self, client: openai.OpenAI, request: Request) -> Answer:
        # OpenAI's API streams no WAV, and rejects vLLM's own fields.
        audio = {"format": "pcm16" if self.is_hosted and self.stream else "wav"}
        fields: dict[str, Any] = {
            "model": self.model.name,
            "messages": request.messages,
            "modalities": ["text", "audio"],
            "audio": audio | ({"voice": self.voice} if self.voice else {}),
            "max_tokens": request.max_tokens + self.model.thinking_tokens,
            "temperature": request.temperature,
            "top_p": 1,
            **(self.model.token_filters if request.temperature else {}),
            "stream": self.stream,
            "stream_options": {"include_usage": True} if self.stream else None,
        }
        if not self.is_hosted:
            fields["speaker"] = self.voice
            if request.repetition_penalty != 1:
                fields["repetition_penalty"] = request.repetition_penalty
        body = self.apply_options(fields)
        start = perf_counter()
        if not self.stream:
            completion = client.post("/chat/completions", body=body, cast_to=object)
            return _merge_events([completion], start)
        response = client.post("/chat/completions", body=body, cast_to=httpx2.Response, stream=True)
        try:
            return _merge_events(_read_events(response), start)
        except httpx2.HTTPError as error:
            raise ValueError(f"the stream failed: {error}") from None
        finally:
            response.close()


def _read_events(response: httpx2.Response) -> Iterator[Any]:
    """Yield the server-sent events of `response`. Unlike the SDK, detect a truncated stream."""
    # One event may hold the audio of a complete reply.
    for event in httpx2.EventSource(response, max_event_size=None):
        if event.data.strip() == "[DONE]":
            return
        if event.data:
            yield event.json()
    raise ValueError("the stream ended without [DONE]; if the server cannot stream, turn that off")


def _merge_events(events: Iterable[Any], start: float) -> SpokenAnswer:
    """Merge streamed `events`, or one response's choices, into an answer timed from `start`."""
    text, transcript, reasoning, segments, served_by = "", "", "", [], None
    status: AnswerStatus = "ok"
    latencies: dict[str, float] = {}
    usage: dict[str, Any] = {}
    for event in events:
        if (event_status := parse_status(event)) != "ok":
            status = event_status
        if "choices" not in event:
            raise ValueError(f"no choices in {json.dumps(event)[:200]}")
        usage, served_by = event.get("usage") or usage, event.get("model") or served_by
        for choice in event["choices"]:
            part = choice.get("delta") or choice.get("message") or {}
            (content, thought), audio = parse_content(part), part.get("audio") or {}
            if content.startswith(WAV_PREFIX):
                content, audio = "", {"data": content}
            if data := audio.get("data"):
                latencies.setdefault("audio", perf_counter() - start)
                segments.append(_decode_audio(data, is_streamed="delta" in choice))
            text, transcript = text + content, transcript + (audio.get("transcript") or "")
            if text or transcript:
                latencies.setdefault("text", perf_counter() - start)
            reasoning += thought
    return SpokenAnswer(
        status=status,
        text=merge_reasoning(text or transcript, reasoning),
        audio=concatenate_audio(segments),
        latency=latencies.get("audio", latencies.get("text")),
        usage=Usage(
            input=usage.get("prompt_tokens") or 0, output=usage.get("completion_tokens") or 0
        ),
        served_by=served_by,
    )


def _decode_audio(data: str, is_streamed: bool) -> tuple[np.ndarray, int]:
    """Decode base64 `data`: a WAV file, or the raw 16-bit frames that OpenAI's API streams."""
    if data.startswith(WAV_PREFIX) or not is_streamed:
        return decode_wav(b64decode(data))
    return np.frombuffer(b64decode(data), "<i2").astype(np.float32) / 2**15, CLIP_RATE
