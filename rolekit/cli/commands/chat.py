import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rolekit.utils.errors import UserError

MAX_LISTED_NAMES = 12


def register(commands: Any) -> None:
    command = commands.add_parser("chat", help="chat with a trained arm or an exported model")
    command.add_argument("model", metavar="ARM_OR_DIR")
    command.add_argument("--character", metavar="NAME", help="or a part of it; default: the first")
    command.add_argument("--show-thoughts", action="store_true", help="print hint and thought too")
    command.add_argument("--temperature", type=float, default=0, help="default: 0, as in scoring")
    command.add_argument("--max-new-tokens", type=int, default=256, help="default: 256")
    command.add_argument("--profile", default="demo", help="default: the study's params.yaml")


def run(arguments: Namespace) -> None:
    for variable in ("TQDM_DISABLE", "HF_HUB_DISABLE_PROGRESS_BARS"):  # read on import
        os.environ.setdefault(variable, "1")

    from rolekit.chat.client import Chat
    from rolekit.study.export.conversation import ChatSession, resolve_model_and_prompts
    from rolekit.utils.markup import strip_control_characters

    if not (arguments.max_new_tokens > 0 and 0 <= arguments.temperature < float("inf")):
        raise UserError("--max-new-tokens must be above 0, and --temperature at least 0.")
    model, system_prompts = resolve_model_and_prompts(arguments.model, arguments.profile)
    name = system_prompts.find_name(arguments.character)
    greeting = f"You are talking to {name}."
    if not arguments.character and (others := list(system_prompts.prompts)[1:]):
        names = others[:MAX_LISTED_NAMES] + ["…"] * (len(others) > MAX_LISTED_NAMES)
        greeting += f" Others: {', '.join(names)}."
    print(strip_control_characters(greeting), "Ctrl-D ends it.", file=sys.stderr)
    # The response cache is temporary, so that the chat is not stored.
    with TemporaryDirectory() as cache_directory:
        chat = Chat(model, Path(cache_directory))
        session, arguments.ledger = ChatSession(chat, system_prompts.prompts[name]), chat.ledger
        try:
            for message in _read_messages():
                answer = session.send_message(
                    message, arguments.max_new_tokens, arguments.temperature
                )
                is_truncated = answer.status == "cut_off"
                text = _format_completion(name, answer.text, is_truncated, arguments.show_thoughts)
                print(strip_control_characters(text), flush=True)
        except KeyboardInterrupt:
            print(file=sys.stderr)
            raise SystemExit(130) from None


def _read_messages() -> Iterator[str]:
    """Yield each non-blank line of standard input."""
    if is_interactive := sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (gives `input` line editing)
    with suppress(EOFError):
        for number in count(1):
            try:
                line = input("> " * is_interactive)
                line.encode()
            except UnicodeError:
                raise UserError(f"The input is not UTF-8 from line {number}. Convert it.") from None
            if message := line.removeprefix("\ufeff").strip():
                yield message


def _format_completion(name: str, completion: str, is_truncated: bool, show_thoughts: bool) -> str:
    """Format the reply of character `name`. An unfinished hint or thought is never a reply."""
    from rolekit.data.completions import parse_completion
    from rolekit.serving.reasoning import split_completion

    parsed, reply = parse_completion(completion), split_completion(completion, True).reply
    lines = []
    if show_thoughts:
        lines += [f"(hint) [{source}] {text}" for source, text in (parsed.hint or {}).items()]
        lines += [f"(thought) {parsed.thought}"] * bool(parsed.thought)
        lines += [f"(as written) {completion}"] * (not reply)
    lines.append(f"{name}: {reply or '(no reply)'}")
    if is_truncated:
        lines[-1] += " (cut off at --max-new-tokens)"
    return "\n".join(lines)
