"""The backend for local models and adapters. Only one model is in memory at a time."""

import gc
import json
import sys
from collections.abc import Mapping
from typing import Any

from rolekit.chat.calls import AnswerCallback, Request
from rolekit.chat.ledger import Ledger
from rolekit.chat.settings import ChatModel
from rolekit.config.models import ModelSource
from rolekit.modeling.resolver import (
    get_model_revision,
    resolve_base_model,
    resolve_model_directory,
)

_runners: dict[str, Any] = {}


def unload_models() -> None:
    _runners.clear()
    gc.collect()
    if torch := sys.modules.get("torch"):
        torch.cuda.empty_cache()


class LocalModel:
    def __init__(self, model: ChatModel, ledger: Ledger) -> None:
        self.model, self.ledger = model, ledger
        source = ModelSource(name=model.name, revision=model.revision)
        directory = resolve_model_directory(source, with_code=model.trust_remote_code)
        self.identity = {"revision": get_model_revision(directory), "precision": model.precision}
        if base_directory := resolve_base_model(directory):
            self.identity["base_revision"] = get_model_revision(base_directory)
        self.directory = base_directory or directory
        self.adapter = directory if base_directory else None
        templates = (directory / name for name in ("chat_template.jinja", "tokenizer_config.json"))
        self.has_thinking_switch = any(
            path.exists() and b"enable_thinking" in path.read_bytes() for path in templates
        )

    def run_requests(self, requests: Mapping[str, Request], on_answer: AnswerCallback) -> None:
        for key, answer in self._load_runner().answer_requests(requests, self.model):
            on_answer(key, answer)
            if answer.status != "failed":
                self.ledger.record_call(self.model.name, answer.usage, 0)

    def _load_runner(self) -> Any:
        key = json.dumps([self.model.backend, self.model.replicas, self.identity])
        if key not in _runners:
            unload_models()
            _runners[key] = self._create_runner()
        return _runners[key]

    def _create_runner(self) -> Any:
        from rolekit.chat.backends.replicas import ReplicaRunner
        from rolekit.chat.backends.runners import RUNNERS

        runner = RUNNERS[self.model.backend] if self.model.replicas == 1 else ReplicaRunner
        return runner(self.model, self.directory, self.adapter)
