import os
import socket
import sys
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from rolekit.utils.errors import UserError

if TYPE_CHECKING:
    from fastapi import FastAPI


def register(commands: Any) -> None:
    command = commands.add_parser("serve", help="serve a model to a chat front end, on loopback")
    add = command.add_argument
    add("model", metavar="ARM_OR_DIR")
    add("--port", type=int, default=8400, help="default: 8400; 0 picks a free one")
    add("--upstream", metavar="URL", help="a vLLM, llama.cpp or Ollama server that runs the model")
    add("--upstream-model", metavar="NAME", help="its name there, if the server has several")
    add("--profile", default="demo", help="default: the study's params.yaml")


def run(arguments: Namespace) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")  # read on import

    from rolekit.training.machine import LOOPBACK

    if arguments.upstream_model and not arguments.upstream:
        raise UserError("--upstream-model needs --upstream.")
    try:
        listener = socket.create_server((LOOPBACK, arguments.port))
    except (OSError, OverflowError) as error:
        raise UserError(f"Cannot use port {arguments.port}: {error}. Change --port.") from None

    import uvicorn

    with listener:
        app = build_app(arguments)
        url = f"http://{LOOPBACK}:{listener.getsockname()[1]}/v1"
        print(f"Serving at {url} (Ctrl-C ends it)", file=sys.stderr)
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)
        uvicorn.Server(config).run([listener])


def build_app(arguments: Namespace) -> FastAPI:
    from rolekit.data.prompts import Messages
    from rolekit.serving.app import create_app
    from rolekit.serving.backends import LocalBackend, UpstreamBackend
    from rolekit.serving.messages import build_messages
    from rolekit.serving.protocol import CompletionRequest
    from rolekit.study.export.conversation import resolve_model_and_prompts

    model, stored = resolve_model_and_prompts(arguments.model, arguments.profile)
    instructions = stored.get_stored_instructions()

    def convert_request(request: CompletionRequest) -> Messages:
        """Without a system message, `request.model` selects one of the stored characters."""
        has_card = request.messages[0].is_system
        name = stored.find_name(None if has_card else request.model or None)
        return build_messages(request.messages, stored.prompts[name], stored.layout, instructions)

    url = arguments.upstream
    backend = UpstreamBackend(url, arguments.upstream_model) if url else LocalBackend(model)
    return create_app(backend, list(stored.prompts), convert_request, stored.layout != "plain")
