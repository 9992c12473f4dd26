"""A scripted loopback server that implements the OpenAI and Anthropic protocols."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from rolekit.chat.client import THOUGHT_PROBE
from rolekit.chat.served_model import CANARY, CONTROL_REQUESTS


def build_openai_response(content, finish="stop", cached=0, **message):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    choice = {"message": {"role": "assistant", "content": content, **message}}
    return {
        "model": "served-1",
        "choices": [choice | {"index": 0, "finish_reason": finish}],
        "usage": usage | {"prompt_tokens_details": {"cached_tokens": cached}},
    }


def build_claude_response(content, stop="end_turn", thinking=None, **usage):
    thoughts = [{"type": "thinking", "thinking": thinking, "signature": "s"}] if thinking else []
    return {
        "type": "message",
        "role": "assistant",
        "model": "served-1",
        "content": [*thoughts, {"type": "text", "text": content}],
        "stop_reason": stop,
        "usage": {"input_tokens": 100, "output_tokens": 10, **usage},
    }


def build_error_response(status, message="It went wrong."):
    return status, {"type": "error", "error": {"type": "error", "message": message}}


def get_last_message(body):
    content = body["messages"][-1]["content"]
    return content if isinstance(content, str) else "".join(p.get("text", "") for p in content)


def is_probe(body):
    """Return whether `body` is a request that the client sends to learn about the model."""
    requests = CANARY, THOUGHT_PROBE, *CONTROL_REQUESTS
    texts = [request.messages[0]["content"] for request in requests]
    return (
        bool(body)
        and (get_last_message(body) if "messages" in body else body.get("input")) in texts
    )


class ChatServer(ThreadingHTTPServer):
    """`script(body)` returns a text, a response or (status, response). `calls` logs the requests.

    `batch_script(path, body)` answers the Message Batches endpoints. `probe_script(body)` answers
    the requests that identify a model, which `probes` logs. `listing` is the list of models.
    """

    request_queue_size = 256

    def __init__(self, script=get_last_message):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.batch_script, self.calls = script, None, []
        self.probe_script, self.probes, self.listing = lambda body: "Hello.", [], []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def get_model_spec(self, name):
        """Return the command-line spelling of this server's model `name`."""
        return f"openai:{name}@{self.url}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *arguments):
        self.shutdown()
        self.server_close()

    def handle_error(self, *arguments):
        """Ignore the disconnect of a client that timed out."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        self.body = body
        if self.path.endswith("/models"):
            result = {"object": "list", "data": self.server.listing}
        elif is_probe(body):
            self.server.probes.append(body)
            result = self.server.probe_script(body)
        else:
            self.server.calls.append((self.path, self.headers, body))
            is_batch = "batches" in self.path
            result = (
                self.server.batch_script(self.path, body) if is_batch else self.server.script(body)
            )
        if isinstance(result, str):
            result = (
                build_claude_response if self.path.endswith("/messages") else build_openai_response
            )(result)
        status, response = result if isinstance(result, tuple) else (200, result)
        content = response if isinstance(response, bytes) else json.dumps(response).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST

    def log_message(self, *arguments):
        pass
