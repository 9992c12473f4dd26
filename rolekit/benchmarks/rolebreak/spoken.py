"""RoleBreak as published: the user's turns and the model's replies are audio."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tqdm import tqdm

from rolekit.benchmarks.rolebreak import files
from rolekit.benchmarks.rolebreak.files import ConversationRun
from rolekit.benchmarks.rolebreak.replay import RoleBreakBenchmark, replay_conversations
from rolekit.benchmarks.rolebreak.shards import check_clip, get_shard_path, write_run
from rolekit.benchmarks.rolebreak.user_audio import (
    UserClip,
    find_delivery_directory,
    read_clips,
    synthesize_shard,
)
from rolekit.config.benchmarks import DECODING_KEYS, RoleBreakSettings, RunSettings
from rolekit.config.speech import Delivery, SpeechSettings
from rolekit.config.types import Layout
from rolekit.evaluation.judges.base import check_failure_rate
from rolekit.evaluation.records import RUN_FILE, Reply
from rolekit.evaluation.replies import Policy, Prompt, Replies, build_greedy_request, build_reply
from rolekit.speech.audio import hash_clip, import_optional
from rolekit.speech.cascade import Cascade
from rolekit.speech.piper import Piper
from rolekit.speech.system import SpeechSystem
from rolekit.utils.errors import UserError
from rolekit.utils.files import parse_record, write_records
from rolekit.utils.hashing import hash_files, hash_values
from rolekit.utils.records import VersionedRecord

PROGRESS_FILE = "progress.jsonl"

_log = logging.getLogger(__name__)


class ConversationCheckpoint(VersionedRecord):
    """A row of `progress.jsonl`. `key` is a hash of the conversation's inputs."""

    key: str
    shard_hash: str
    run: ConversationRun
    replies: list[Reply]


@dataclass
class SpokenPolicy:
    """Runs `system` in one conversation, and collects its audio in `reply_clips`."""

    system: SpeechSystem
    policy: Policy
    user_clips: Sequence[bytes]
    reply_clips: list[bytes | None] = field(default_factory=list)

    @property
    def layout(self) -> Layout:
        return self.policy.layout

    def generate_replies(self, prompts: Sequence[Prompt], settings: RunSettings) -> list[Reply]:
        replies = []
        for prompt in map(self.policy.replace_instructions, prompts):
            clips = self.user_clips[: (prompt.turn or 0) + 1][-(len(prompt.messages) // 2) :]
            answer = self.system.generate_response(build_greedy_request(prompt, settings), clips)
            self.reply_clips.append(answer.audio)
            measurements = {"heard": answer.heard, "latency": answer.latency}
            replies.append(build_reply(prompt, answer).model_copy(update=measurements))
        return replies


class SpokenRoleBreakBenchmark(RoleBreakBenchmark):
    """RoleBreak in one `delivery`. Set `audio_directory` to choose where replies are stored."""

    def __init__(
        self,
        settings: RoleBreakSettings,
        delivery: Delivery,
        work_directory: Path,
        root: Path = Path(),
    ) -> None:
        import_optional("soundfile")
        self.speech = speech = settings.speech or SpeechSettings()
        self.delivery, self.work_directory = delivery, work_directory
        self._recordings = None
        if speech.audio:
            audio_root = root / Path(speech.audio).expanduser()
            self._recordings = find_delivery_directory(audio_root, delivery)
        overrides = speech.model_dump(include={"limit", *DECODING_KEYS}, exclude_none=True)
        super().__init__(settings.model_copy(update=overrides), root)
        if self.data.language == "zh" and (keys := speech.english_default_keys):
            raise UserError(
                f"The roles are in Chinese, which the default {' and '.join(keys)} cannot handle. "
                "Name others, such as openai/whisper-small and the voice zh_CN-huayan-medium."
            )
        self.condition = "spoken" if speech.audio else "spoken-synthetic"
        self.audio_directory = work_directory / "spoken" / delivery
        self._user_voice = None if speech.audio else Piper(speech.user_voice, root)
        self._clip_hashes: dict[str, list[str]] = {}
        # This validates every clip before the first call.
        self.scripts = [self._attach_user_clips(script) for script in self.scripts]
        self._completed_runs: list[ConversationRun] = []

    def filter_available(self, scripts: list[ConversationRun]) -> list[ConversationRun]:
        """Skip a role that has no shard, as upstream does."""
        if (directory := self._recordings) is None:
            return scripts
        available = [s for s in scripts if get_shard_path(directory, s.name).exists()]
        if not available:
            raise UserError(
                f"{directory} has a shard for none of the roles, such as {scripts[0].name}.tar. "
                "Set the data to the examples.jsonl that was recorded."
            )
        if skipped_count := len(scripts) - len(available):
            _log.warning(f"{skipped_count} of {len(scripts)} roles have no shard in {directory}.")
        return available

    def load_user_clips(self, script: ConversationRun) -> list[UserClip]:
        """Return a clip per turn. A turn's own `audio` file overrides the shard's clip."""
        custom = {
            turn.index: _read_custom_clip(path, turn.user_text)
            for turn in script.turns
            if (path := self.custom_clips.get((script.name, turn.index)))
        }
        if self._user_voice:
            shard = synthesize_shard(self._user_voice, script, self.delivery, self.work_directory)
        else:
            shard = get_shard_path(self._recordings or Path(), script.name)
        other_turns = [turn for turn in script.turns if turn.index not in custom]
        recorded = iter(read_clips(shard, script.model_copy(update={"turns": other_turns})))
        return [custom.get(turn.index) or next(recorded) for turn in script.turns]

    def open_system(self, policy: Policy) -> SpeechSystem:
        speech, chat, work_directory = self.speech, policy.chat, self.work_directory
        if speech.system == "cascade":
            return Cascade(chat, speech, self.data.language, work_directory, self.root)
        from rolekit.speech.endpoint import SpeechModel

        return SpeechModel(chat.model, chat.ledger, work_directory, speech.speaker, speech.stream)

    def hash_inputs(self, policy: Policy) -> str:
        """Hash the inputs that all deliveries share."""
        settings = self.settings.model_dump(include={"limit", "seed", *DECODING_KEYS})
        user = self.speech.audio, self.speech.user_voice
        identity = self.open_system(policy).served_identity
        return hash_values(identity, policy.layout, (settings, self.data.revision), user)

    def generate_replies(self, policy: Policy) -> Replies:
        """Replay one conversation at a time, skipping those that `audio_directory` has."""
        system, directory = self.open_system(policy), self.audio_directory
        identity = system.served_identity | {"name": policy.name}
        decoding = self.settings.model_dump(include=DECODING_KEYS - {"max_turns"})
        decoding["thinking_tokens"] = policy.chat.model.thinking_tokens
        prompts = list(map(policy.replace_instructions, self.build_prompts(policy.layout)))
        prompts_by_name = {prompt.id: prompt for prompt in prompts}
        checkpoints, self._completed_runs = _read_checkpoints(directory), []
        rows: list[Reply] = []
        errors: list[str | None] = []
        for script in tqdm(self.scripts, self.delivery, leave=False, delay=10, mininterval=5):
            name, shard = script.name, get_shard_path(directory, script.name)
            inputs = script.model_dump(), self._clip_hashes[name], prompts_by_name[name], decoding
            key, stored = hash_values(identity, inputs), checkpoints.get(name)
            if not stored or (stored.key, stored.shard_hash) != (key, hash_files([shard])):
                clips = [clip.wav for clip in self.load_user_clips(script)]
                speaker = SpokenPolicy(system, policy, clips)
                replies = replay_conversations([script], speaker, self.settings)
                if replies[-1].status == "failed":
                    rows += replies
                    errors.append(replies[-1].error)
                    total, rate = len(self.scripts), self.settings.max_unscored
                    check_failure_rate(f"{policy.name} gave no reply", errors, total, rate)
                    continue
                run = script.model_copy(update={"model": policy.name, "voice": system.voice})
                run = self._write_shard(run, replies, speaker.reply_clips)
                checkpoints[name] = ConversationCheckpoint(
                    key=key, shard_hash=hash_files([shard]), run=run, replies=replies
                )
                write_records(directory / PROGRESS_FILE, checkpoints.values())
                files.write_runs(directory, [*self._completed_runs, run])
            self._completed_runs.append(checkpoints[name].run)
            rows += checkpoints[name].replies
        return Replies(identity, rows, policy.layout, hash_values(prompts, self._clip_hashes))

    def build_runs(self, replies: Sequence[Reply], model: str) -> list[ConversationRun]:
        return self._completed_runs

    def get_generation_settings(self) -> dict[str, Any]:
        voice = {"user_voice": self._user_voice.identity} if self._user_voice else {}
        return super().get_generation_settings() | {"delivery": self.delivery} | voice

    def _write_shard(
        self, script: ConversationRun, replies: list[Reply], clips: list[bytes | None]
    ) -> ConversationRun:
        turns = [
            turn.model_copy(update={"assistant_text": reply.text, "latency": reply.latency})
            for turn, reply in zip(script.turns, replies, strict=True)
        ]
        # Invalidate the scores of the replies that are being replaced.
        (self.audio_directory / RUN_FILE).unlink(missing_ok=True)
        return write_run(self.audio_directory, script.model_copy(update={"turns": turns}), clips)

    def _attach_user_clips(self, script: ConversationRun) -> ConversationRun:
        """Give each turn its clip's locator and text, which overrides that of the roles file."""
        clips, turns = self.load_user_clips(script), []
        self._clip_hashes[script.name] = [hash_clip(clip.wav) for clip in clips]
        for turn, clip in zip(script.turns, clips, strict=True):
            if clip.text.split() != turn.user_text.split():
                _log.warning(f"{clip.locator} says {clip.text!r}, not {turn.user_text!r}.")
            update = {"user_text": clip.text, "user_audio": clip.locator}
            turns.append(turn.model_copy(update=update))
        return script.model_copy(update={"turns": turns})


def _read_checkpoints(directory: Path) -> dict[str, ConversationCheckpoint]:
    directory.mkdir(parents=True, exist_ok=True)
    (path := directory / PROGRESS_FILE).touch()  # marks the directory as an evaluation's
    lines = files.read_complete_lines(path)
    checkpoints = [parse_record(row, ConversationCheckpoint, location) for location, row in lines]
    return {checkpoint.run.name: checkpoint for checkpoint in checkpoints}


def _read_custom_clip(path: Path, text: str) -> UserClip:
    if not path.is_file() or not check_clip(clip := path.read_bytes(), str(path)):
        raise UserError(f"A turn's audio, {path}, is missing or empty. Fix the roles file.")
    return UserClip(clip, text, path.name)
