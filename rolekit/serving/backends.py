"""Streaming a completion from the model itself, or from a server that runs it."""

from collections.abc import Generator
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any, NamedTuple, Protocol

import openai
from jinja2 import TemplateError

from rolekit.chat.backends.openai_compatible import parse_content
from rolekit.chat.settings import ChatModel
from rolekit.data.control_tokens import escape_message_control_tokens
from rolekit.data.prompts import Messages
from rolekit.serving.protocol import CompletionRequest
from rolekit.utils.errors import UserError


class Progress(NamedTuple):
    """The entire completion so far. `usage` is in OpenAI's format."""

    text: str
    is_truncated: bool = False
    usage: dict[str, Any] | None = None


class UpstreamError(UserError):
    """The server that runs the model failed."""


class ServingBackend(Protocol):
    def stream_completion(
        self, messages: Messages, request: CompletionRequest
    ) -> Generator[Progress]:
        """Yield at least once. Closing the generator stops the model."""


class UpstreamBackend:
    """vLLM, llama.cpp, Ollama or another server at `url`. No key is sent, so none is charged."""

    def __init__(self, url: str, model_name: str | None) -> None:
        self._url = url
        direct = openai.DefaultHttpxClient(trust_env=False)  # A proxy would see the chats.
        self._client = openai.OpenAI(
            base_url=url,
            api_key="none",
            organization="",
            project="",
            max_retries=0,
            http_client=direct,
        )
        try:
            names = [model_name] if model_name else [m.id for m in self._client.models.list()]
        except (openai.APIError, AttributeError, TypeError) as error:
            raise UserError(
                f"Cannot list the models at {url}: {error} Start the server, and pass a URL such "
                "as http://localhost:8080/v1."
            ) from None
        if len(names) != 1:
            raise UserError(f"{url} serves {names}. Choose one with --upstream-model.")
        self._model_name = names[0]

    def stream_completion(
        self, messages: Messages, request: CompletionRequest
    ) -> Generator[Progress]:
        fields: dict[str, Any] = {
            "model": self._model_name,
            "messages": escape_message_control_tokens(messages),
            "max_tokens": request.token_limit,
            "temperature": request.temperature or 0,
            "top_p": request.top_p or 1,
            "stream_options": {"include_usage": True},
            "extra_body": request.model_extra,
        }
        progress, is_thinking = Progress(""), False
        try:
            with self._client.chat.completions.create(stream=True, **fields) as chunks:
                yield progress
                for chunk in chunks:
                    text, is_truncated, usage = progress
                    for choice in chunk.choices[:1]:
                        content, reasoning = parse_content(choice.delta.to_dict())
                        # The server may have moved the thought to a field of its own.
                        if reasoning:
                            text += "<think>" * (not is_thinking) + reasoning
                            is_thinking = True
                        if content:
                            text += "</think>" * is_thinking + content
                            is_thinking = False
                        is_truncated |= choice.finish_reason == "length"
                    usage = chunk.usage.to_dict() if chunk.usage else usage
                    yield (progress := Progress(text, is_truncated, usage))
        except openai.BadRequestError as error:
            raise UserError(f"{self._url} refused the request: {error.message}") from None
        except openai.APIError as error:
            raise UpstreamError(f"{self._url} failed: {error.message}") from None


class LocalBackend:
    """transformers, with one request at a time."""

    def __init__(self, model: ChatModel) -> None:
        from rolekit.chat.backends.runners import TransformersRunner

        self._runner, self._lock = TransformersRunner(model, Path(model.name), None), Lock()

    def stream_completion(
        self, messages: Messages, request: CompletionRequest
    ) -> Generator[Progress]:
        from rolekit.modeling import chat_template

        tokenizer, context = self._runner.tokenizer, self._runner.context
        try:
            prompt = chat_template.encode_prompt(tokenizer, messages)
        except TemplateError as error:
            raise UserError(f"The chat template refused the messages: {error}") from None
        if (limit := min(request.token_limit, context - len(prompt))) < 1:
            raise UserError(
                f"The messages have {len(prompt)} tokens, but the model's context is {context}. "
                "Lower the context size in your front end."
            )
        prefix = chat_template.get_open_tag(tokenizer, prompt)
        stop_ids = chat_template.get_stop_token_ids(self._runner.model.generation_config, tokenizer)
        yield Progress(prefix)
        ids: list[int] = []
        for token in self._generate_tokens(prompt, int(limit), stop_ids, request):
            ids.append(token)
            usage = {"prompt_tokens": len(prompt), "completion_tokens": len(ids)}
            # A character may span several tokens, and decodes as U+FFFD until its last one.
            text = chat_template.decode_completion(tokenizer, ids, stop_ids).rstrip("\ufffd")
            is_truncated = len(ids) == limit and token not in stop_ids
            usage["total_tokens"] = len(prompt) + len(ids)
            yield Progress(prefix + text, is_truncated, usage)

    def _generate_tokens(
        self, prompt: list[int], limit: int, stop_ids: list[int], request: CompletionRequest
    ) -> Generator[int]:
        import torch

        model, is_closed = self._runner.model, Event()
        queue: SimpleQueue[int | Exception | None] = SimpleQueue()
        sampling = {"temperature": request.temperature, "top_p": request.top_p or 1.0, "top_k": 0}

        def publish_token(ids: torch.Tensor, *_: Any, **__: Any) -> torch.Tensor:
            queue.put(int(ids[0, -1]))
            return torch.tensor([is_closed.is_set()], device=ids.device)

        def run_model() -> None:
            try:
                with self._lock:
                    ids = torch.tensor([prompt], device=model.device)
                    model.generate(
                        ids,
                        attention_mask=torch.ones_like(ids),
                        max_new_tokens=limit,
                        eos_token_id=stop_ids,
                        pad_token_id=self._runner.tokenizer.pad_token_id,
                        use_cache=True,
                        repetition_penalty=1.0,
                        do_sample=bool(request.temperature),
                        stopping_criteria=[publish_token],
                        **sampling if request.temperature else {},
                    )
                queue.put(None)
            except Exception as error:
                queue.put(error)

        Thread(target=run_model, daemon=True).start()
        try:
            while (token := queue.get()) is not None:
                if isinstance(token, Exception):
                    raise token
                yield token
        finally:
            is_closed.set()
