"""Separating a completion, finished or not, into its reasoning and the reply that a user sees.

Scoring parses the exact layout. This also handles the misspelled and misplaced tags of a model that
is not fully trained, and never withdraws text when the completion grows.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

_MARKUP = re.compile(
    r"<\s?(?P<slash>/?)\s?(?P<block>hint|think|hin\b|thin\b)(?:\w{1,8}\s?>|\b\s?>?)"
    r"|\[(?:profile|history|requirement)s?\]|<\|\w{1,24}\|>",
    re.IGNORECASE,
)
# An ending that more text could turn into markup, or into longer markup.
_OPEN_ENDING = re.compile(r"(?:<\s?/?\s?\|?\w{0,24}[\s|]?|\[\w{0,12})\Z")
_MID_SENTENCE = re.compile(r"\w ?\Z")
_TRUNCATED_TAG = re.compile(r"</?(?:hi?|t|thi?)?\Z", re.IGNORECASE)


class SplitCompletion(NamedTuple):
    reasoning: str
    reply: str
    is_stopped: bool  # markup or a stop sequence has ended the reply


def split_completion(
    text: str, has_blocks: bool, is_final: bool = True, stops: Sequence[str] = ()
) -> SplitCompletion:
    """Split `text`. Unless `is_final`, both parts are prefixes of those of any continuation.

    If the layout `has_blocks`, text before </think> is a reply only if no other tag follows it.
    The reply ends at the next markup or at one of `stops`, which do not apply to the reasoning.
    """
    text = text if is_final else _OPEN_ENDING.sub("", text)
    text = _TRUNCATED_TAG.sub("", text) if is_final else text
    parts: list[str] = []
    position, is_open, is_reply_due = 0, False, not has_blocks
    for markup in _MARKUP.finditer(text):
        part = text[position : markup.start()]
        if markup[0].startswith("[") and not is_open and _MID_SENTENCE.search(part):
            continue  # "I read the [history] book."
        if is_reply_due and not is_open and part.strip():
            return _build_result(parts, part, stops, is_final=True)._replace(is_stopped=True)
        parts.append(part)
        position = markup.end()
        if markup["block"]:
            is_open = not markup["slash"]
            is_reply_due |= not is_open and markup["block"].lower().startswith("t")
        elif markup[0].startswith("[") and not is_reply_due:
            is_open = True  # A source label starts a hint, even without its tag.
    if is_open:
        return _build_result([*parts, text[position:]], "", stops, is_final)
    reply = text[position:] if is_reply_due or is_final else ""
    return _build_result(parts, reply, stops, is_final)


def _build_result(
    parts: Sequence[str], reply: str, stops: Sequence[str], is_final: bool
) -> SplitCompletion:
    reasoning = "\n".join(filter(None, map(str.strip, parts)))
    reply, stops = reply.lstrip(), list(filter(None, stops))
    ends = [index for stop in stops if (index := reply.find(stop)) >= 0]
    held = [
        len(reply) - length
        for stop in ([] if is_final else stops)
        for length in range(1, len(stop))
        if reply.endswith(stop[:length])
    ]
    end = min([*ends, *held], default=len(reply))
    return SplitCompletion(reasoning, reply[:end].rstrip(), end in ends)
