"""Converting a front end's messages to the prompt format of training."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from rolekit.config.types import Layout
from rolekit.data.completions import TAG, escape_block_tags
from rolekit.data.prompts import Messages, get_layout_instruction
from rolekit.data.text import detect_main_script
from rolekit.serving.protocol import RequestMessage
from rolekit.serving.reasoning import split_completion


def build_messages(
    messages: Sequence[RequestMessage],
    default_prompt: str,
    layout: Layout,
    stored_instructions: Mapping[str, str],
) -> Messages:
    """Merge the leading system messages, and end them with the instruction of `layout`.

    Without any, use `default_prompt`. `stored_instructions` maps a current instruction to the one
    that the model was trained with.
    """
    leading = list(takewhile(lambda message: message.is_system, messages))
    system = "\n".join(message.text for message in leading).strip() or default_prompt
    known = [get_layout_instruction(layout, script) for script in ("Latin", "Chinese")]
    instructions = filter(None, [*known, *stored_instructions.values()])
    if not any(map(system.endswith, instructions)):
        instruction = get_layout_instruction(layout, detect_main_script(system)) or ""
        lines = escape_block_tags(system), stored_instructions.get(instruction, instruction)
        system = "\n".join(filter(None, lines))
    return [{"role": "system", "content": system}, *map(_convert_turn, messages[len(leading) :])]


def _convert_turn(message: RequestMessage) -> dict[str, str]:
    """Drop the hint and thought of an earlier reply, since training histories have none."""
    text = message.text
    if message.role == "assistant" and TAG.search(text):
        text = split_completion(text, has_blocks=True).reply
    role = "system" if message.is_system else message.role
    return {"role": role, "content": escape_block_tags(text)}
