"""The routes of the endpoint. It stores and logs no message."""

import json
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import chain
from typing import Any, NamedTuple
from uuid import uuid4

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import JSONResponse, Response, StreamingResponse
from starlette.background import BackgroundTask

from rolekit.data.prompts import Messages
from rolekit.serving.backends import Progress, ServingBackend, UpstreamError
from rolekit.serving.protocol import CompletionRequest
from rolekit.serving.reasoning import split_completion
from rolekit.utils.errors import UserError

# vLLM and Ollama use the first name, and llama.cpp and SillyTavern the second.
REASONING_FIELDS = ("reasoning", "reasoning_content")


class Delta(NamedTuple):
    reasoning: str
    content: str
    finish_reason: str | None = None
    usage: dict[str, Any] | None = None

    def to_message(self) -> dict[str, str]:
        reasoning = dict.fromkeys(REASONING_FIELDS if self.reasoning else (), self.reasoning)
        return {"role": "assistant", "content": self.content, **reasoning}


def create_app(
    backend: ServingBackend,
    model_names: Sequence[str],
    build_messages: Callable[[CompletionRequest], Messages],
    has_blocks: bool,
) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # A web page could otherwise reach the endpoint through a host name that resolves to loopback.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["localhost", "127.0.0.1"])

    @app.exception_handler(UserError)
    def report_error(_: Any, error: UserError) -> Response:
        return JSONResponse(_format_error(error), 502 if isinstance(error, UpstreamError) else 400)

    @app.exception_handler(RequestValidationError)
    def report_invalid_request(_: Any, error: RequestValidationError) -> Response:
        causes = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        return JSONResponse(_format_error("; ".join(causes)), 400)

    @app.get("/v1/models")
    def list_models() -> dict[str, Any]:
        fields = {"object": "model", "created": 0, "owned_by": "rolekit"}
        return {"object": "list", "data": [{"id": name, **fields} for name in model_names]}

    @app.post("/v1/chat/completions")
    def complete_chat(request: CompletionRequest) -> Response:
        progress = backend.stream_completion(build_messages(request), request)
        deltas = _iterate_deltas(progress, has_blocks, request.stop)
        header = {"id": f"chatcmpl-{uuid4().hex}", "created": int(time.time())}
        header["model"] = request.model or model_names[0]
        if request.stream:
            # The first delta raises any error in the request, while its status can still be set.
            events = _format_events(chain([next(deltas)], deltas), header, request)
            cleanup = BackgroundTask(deltas.close)  # stops the model if the client disconnects
            return StreamingResponse(events, media_type="text/event-stream", background=cleanup)
        reasoning, content, reasons, usages = zip(*deltas, strict=True)
        message = Delta("".join(reasoning), "".join(content)).to_message()
        choice = {"index": 0, "message": message, "finish_reason": reasons[-1]}
        body = {"object": "chat.completion", "choices": [choice], "usage": usages[-1]}
        return JSONResponse(header | body)

    return app


def _iterate_deltas(
    progress: Generator[Progress], has_blocks: bool, stops: Sequence[str]
) -> Generator[Delta]:
    """Yield the new reasoning and reply of each state of `progress`, and then a final delta."""
    sent = split_completion("", has_blocks)
    with closing(progress):
        for state in progress:
            split = split_completion(state.text, has_blocks, is_final=False, stops=stops)
            yield Delta(split.reasoning[len(sent.reasoning) :], split.reply[len(sent.reply) :])
            if (sent := split).is_stopped:
                break
    split = split_completion(state.text, has_blocks, stops=stops)
    reason = "length" if state.is_truncated and not split.is_stopped else "stop"
    rest = split.reasoning[len(sent.reasoning) :], split.reply[len(sent.reply) :]
    yield Delta(*rest, reason, state.usage)


def _format_events(
    deltas: Iterator[Delta], header: dict[str, Any], request: CompletionRequest
) -> Iterator[str]:
    def format_chunk(choices: list[Any], **fields: Any) -> str:
        chunk = header | {"object": "chat.completion.chunk", "choices": choices, **fields}
        return f"data: {json.dumps(chunk)}\n\n"

    try:
        for index, delta in enumerate(deltas):
            message = delta.to_message()
            if index:
                del message["role"]
            if not index or any(delta):
                choice = {"index": 0, "delta": message, "finish_reason": delta.finish_reason}
                yield format_chunk([choice])
    except UserError as error:
        yield f"data: {json.dumps(_format_error(error))}\n\n"
        return
    if request.stream_options and request.stream_options.include_usage:
        yield format_chunk([], usage=delta.usage)
    yield "data: [DONE]\n\n"


def _format_error(cause: object) -> dict[str, Any]:
    return {"error": {"message": str(cause), "type": "rolekit_error"}}
