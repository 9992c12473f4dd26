"""A speech system made of speech recognition, a chat model and speech synthesis."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rolekit.chat.calls import Request
from rolekit.chat.client import Chat
from rolekit.chat.settings import ChatModel
from rolekit.config.speech import SpeechSettings
from rolekit.speech.audio import hash_clip
from rolekit.speech.piper import Piper
from rolekit.speech.recognition import Recognizer
from rolekit.speech.system import SpokenAnswer, replace_user_messages
from rolekit.utils.cache import open_store
from rolekit.utils.errors import UserError
from rolekit.utils.hashing import hash_values


class Cascade:
    """The steps run sequentially, and the latency is the sum of their durations.

    Transcripts and replies are cached with their original latency.
    """

    def __init__(
        self,
        chat: Chat,
        settings: SpeechSettings,
        language: str,
        work_directory: Path,
        root: Path = Path(),
    ) -> None:
        self.chat, self._is_warm = chat, chat.model.is_remote
        self.synthesizer = _create_synthesizer(settings, chat, work_directory, root)
        self.recognizer = Recognizer(settings.recognizer, language, root)
        self.voice = self.synthesizer.voice
        self.served_identity = chat.identity | {
            "system": "cascade",
            "options": hash_values(chat.model.options, chat.model.thinking_tokens),
            "recognizer": self.recognizer.identity,
            "synthesizer": getattr(self.synthesizer, "served_identity", self.synthesizer.identity),
        }
        self._cache = open_store(work_directory / "speech" / "steps")

    def generate_response(self, request: Request, clips: Sequence[bytes]) -> SpokenAnswer:
        transcripts = [self._get_transcript(clip) for clip in clips]
        messages = replace_user_messages(request.messages, [t.text for t in transcripts])
        transcript, answer = transcripts[-1], self._get_answer(replace(request, messages=messages))
        if answer.status == "failed" or not answer.reply:
            return answer.model_copy(update={"heard": transcript.text, "latency": None})
        speech = self.synthesizer.synthesize_speech(answer.reply)
        if speech.status == "failed":
            return speech.model_copy(update={"error": f"synthesis failed: {speech.error}"})
        latency = sum(step.latency or 0 for step in (transcript, answer, speech))
        return answer.model_copy(
            update={"heard": transcript.text, "audio": speech.audio, "latency": latency}
        )

    def _get_transcript(self, clip: bytes) -> SpokenAnswer:
        key = hash_values(self.recognizer.identity, hash_clip(clip))
        if key not in self._cache:
            text, latency = self.recognizer.transcribe_clip(clip)
            self._cache[key] = SpokenAnswer(text=text, latency=latency).model_dump_json()
        return SpokenAnswer.model_validate_json(self._cache[key])

    def _get_answer(self, request: Request) -> SpokenAnswer:
        key = hash_values(self.chat.identity, self.served_identity["options"], request.key_fields)
        if stored := self._cache.get(key):
            self.chat.ledger.record_cache_hits(self.chat.model.name, 1)
            return SpokenAnswer.model_validate_json(stored)
        if not self._is_warm:
            self.chat.time_request(Request.from_text("Hi.", 1))
            self._is_warm = True
        answer, latency = self.chat.time_request(request)
        timed_answer = SpokenAnswer(**dict(answer), latency=latency)
        if answer.status != "failed":
            self._cache[key] = timed_answer.model_dump_json()
        return timed_answer


def parse_synthesizer_model(name: str, root: Path) -> ChatModel | None:
    """Return the server settings of the synthesizer `name`, or None for a Piper voice."""
    if Path(name).suffix.lower() in (".yaml", ".yml"):
        return ChatModel.parse(str(root / Path(name).expanduser()))
    return ChatModel.parse(name) if name.startswith("openai:") else None


def _create_synthesizer(
    settings: SpeechSettings, chat: Chat, work_directory: Path, root: Path
) -> Any:
    if model := parse_synthesizer_model(settings.synthesizer, root):
        from rolekit.speech.endpoint import Synthesizer

        return Synthesizer(model, chat.ledger, work_directory, settings.speaker)
    if settings.speaker:
        raise UserError("`speaker` applies only to a server. Set `synthesizer` to a Piper voice.")
    return Piper(settings.synthesizer, root)
