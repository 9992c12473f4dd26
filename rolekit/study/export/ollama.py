"""An Ollama Modelfile. Ollama does not read the Jinja chat template, so this translates it."""

import json
from contextlib import suppress
from itertools import permutations
from typing import Any

from jinja2 import TemplateError

from rolekit.config.types import Layout
from rolekit.data.prompts import get_layout_instruction

_ROLES = ("system", "user", "assistant")
# Greedy, as in evaluation. Ollama would otherwise penalize a hint for repeating its source.
_MODELFILE = 'FROM .\nPARAMETER temperature 0\nPARAMETER repeat_penalty 1\nTEMPLATE """{}"""\n'


def render_modelfile(tokenizer: Any, layout: Layout) -> str:
    """Return a Modelfile whose template puts the tokenizer's separators between the messages."""

    def list_separators(*roles: str) -> list[str]:
        contents = [f"MESSAGE{index}" for index in range(len(roles))]
        if roles[0] == "system":  # A template may open <hint> if the prompt asks for one.
            contents[0] += get_layout_instruction(layout, None) or ""
        messages = [{"role": r, "content": c} for r, c in zip(roles, contents, strict=True)]
        rest = tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
        separators = []
        for content in contents:
            separator, rest = rest.split(content, 1)
            separators.append(separator)
        return [*separators, rest]

    opening, first_separator, ending = list_separators("system", "user")
    # Ollama adds the BOS token if the tokenizer does.
    bos = tokenizer.decode(tokenizer.encode("")[:1])
    separators = {("start", "system"): opening.removeprefix(bos)}
    separators["start", "user"] = list_separators("user")[0].removeprefix(bos)
    for previous, role in permutations(_ROLES, 2):
        context = {"system": [], "user": ["system"], "assistant": ["system", "user"]}[previous]
        closing = [] if role == "user" else ["user"]
        separators[previous, role] = first_separator  # for an order that the template refuses
        with suppress(TemplateError, ValueError):
            found = list_separators(*context, previous, role, *closing)
            separators[previous, role] = found[len(context) + 1]
    actions = ['$previous := "start"', "range .Messages"]
    for (previous, role), text in separators.items():
        condition = f'if and (eq $previous "{previous}") (eq .Role "{role}")'
        actions += [condition, json.dumps(text, ensure_ascii=False), "end"]
    actions += [".Content", "$previous = .Role", "end", json.dumps(ending, ensure_ascii=False)]
    return _MODELFILE.format("".join("{{ " + action + " }}" for action in actions))
