"""Which model is behind each chat model's name, for the stages that call it.

A server or a local directory can get other weights without a change of `params.yaml`.
"""

from collections.abc import Iterator
from pathlib import Path

from rolekit.chat.ledger import Ledger
from rolekit.chat.settings import ChatModel
from rolekit.config.benchmarks import BENCHMARKS
from rolekit.speech.cascade import parse_synthesizer_model
from rolekit.study import Study
from rolekit.study.chats import StudyChats
from rolekit.study.models import resolve_chat_model

# Marks a chat model among the files of a stage's hashes.
REVISION_PREFIX = "chat_models/"


def list_chat_models_by_step(study: Study) -> dict[str, set[str]]:
    """Map each step to the keys of `chat_models` that it may call."""
    settings, benchmarks = study.settings, study.settings.benchmarks
    names = {name: set(getattr(benchmarks, name).judges) for name in BENCHMARKS}
    names |= dict.fromkeys(("probes", "hints", "cold_start"), settings.mining.chat_models)
    names["grpo"] = {settings.puzzle_judge, *settings.reference_judges}
    names["baselines"] = {*benchmarks.raiden.baselines}
    names["raiden"] |= {*benchmarks.raiden.active_pairwise_judges}
    if speech := benchmarks.rolebreak.speech:
        speakers = speech.models if speech.system == "cascade" else None
        names["spoken"] = names["rolebreak"] | {*(speakers or [])}
    return {step: used & settings.chat_models.keys() for step, used in names.items()}


def has_replaceable_models(study: Study) -> bool:
    """Return whether a stage of `study` may call a server, or a model in a local directory."""
    models = [resolve_chat_model(study, name) for name in study.settings.chat_models]
    models += _list_speech_models(study).values()
    return any(model.is_remote or Path(model.name).expanduser().is_dir() for model in models)


def find_chat_revisions(
    study: Study, poll: bool, only_step: str | None = None
) -> dict[str, dict[str, str]]:
    """Map each step to the non-empty revisions of its models. `poll` queries their servers."""
    chats, names_by_step = StudyChats(study), list_chat_models_by_step(study)
    names_by_step = {s: names for s, names in names_by_step.items() if only_step in (None, s)}
    revisions = {n: chats.find_revision(n, poll) for n in set().union(*names_by_step.values())}
    if "spoken" in names_by_step:
        speech_revisions = dict(_find_speech_revisions(study, chats.ledger, poll))
        revisions |= speech_revisions
        names_by_step["spoken"] |= speech_revisions.keys()
    return {
        step: {REVISION_PREFIX + name: revisions[name] for name in sorted(names) if revisions[name]}
        for step, names in names_by_step.items()
    }


def _list_speech_models(study: Study) -> dict[str, ChatModel]:
    """Return the settings of the servers that produce the audio of spoken RoleBreak."""
    if not (speech := study.settings.benchmarks.rolebreak.speech):
        return {}
    if speech.system == "cascade":
        model = parse_synthesizer_model(speech.synthesizer, study.root)
        return {"speech/synthesizer": model} if model else {}
    models = study.settings.chat_models
    return {f"speech/{name}": models[name] for name in speech.models or [] if name in models}


def _find_speech_revisions(study: Study, ledger: Ledger, poll: bool) -> Iterator[tuple[str, str]]:
    speech = study.settings.benchmarks.rolebreak.speech
    for name, model in _list_speech_models(study).items():
        from rolekit.speech.endpoint import SpeechModel, Synthesizer

        assert speech
        arguments = model, ledger, study.work_directory, speech.speaker
        is_cascade = speech.system == "cascade"
        server = Synthesizer(*arguments) if is_cascade else SpeechModel(*arguments, speech.stream)
        yield name, server.find_revision(poll)
