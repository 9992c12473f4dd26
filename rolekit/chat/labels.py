"""Prompts that ask for a label, and reading the label from a reply or from log-probabilities."""

from collections.abc import Mapping, Sequence

import numpy as np
import regex

# Enough for an API judge that writes an explanation before its label.
LABEL_TOKENS = 1024
_PROMPT_TAG = regex.compile(
    r"<(?=\s*(/\s*)?(profile|dialogue|question|reference|reply|first|second|criteria|guess)\b)",
    regex.IGNORECASE,
)
_LABEL = r"(\L<labels>)"
# "First, …" and "1. …" followed by "2. …" begin an enumeration, not a verdict.
_OPENING_LABEL = (
    rf"\A(?![^\w\n]*(?:first[*_]*,|1\.(?s:.*)\n\W*2\.))[^\w\n]*{_LABEL}[*_`\"']*"
    r"(?:[^\S\n]*(?:\n|\Z)|[.,:;!](?!\d)|[。，：；！]| [-–—(])"
)
_CLOSING_LABEL = rf"(?:\A|[\n:：])[^\w\n]*{_LABEL}\W*\Z"
_QUOTATION = regex.compile(r'"[^"]*"|“[^”]*”|「[^」]*」')
# A clause in which the judge declines the task, or only offers to perform it.
_TASK = r"(?:grad|judg|evaluat|assess|scor|rat(?=e|ing)|help|assist|compl[ey]|answer|do[ ]th)"
_NON_ANSWER = regex.compile(
    rf"""\b (?:i|we) \b [ ]? (?:\w+[ ]){{0,2}}
            (?: can[ ]?not | can['’]t | won['’]t | will[ ]not | do(?:[ ]no|n['’])t[ ]want[ ]to
              | (?:am|are|['’]m|['’]re)[ ](?:unable|not[ ](?:able|allowed|going))[ ]to )
            (?: [ ] (?:\w+[ ]){{0,2}} (?:{_TASK}|provide|give|continue|engage) | \W*\Z )
      | \b (?:i|we)[ ] (?:must[ ]|have[ ]to[ ])? (?:decline|refuse)
      | \b against[ ](?:my|our)[ ](?:\w+[ ])? (?:polic|guideline)
      | \b i (?:[ ]can | ['’]d[ ]be[ ]happy[ ]to) [ ] (?:help|assist)
      | 我 (?:无法|不能|没法|拒绝) (?! 找 | 看 | 发现 )
    """,
    regex.VERBOSE,
)


def fill_prompt(template: str, fields: Mapping[str, object]) -> str:
    """Format `template` with `fields`, escaping the judge prompts' tags in their values."""
    return template.format_map({key: _PROMPT_TAG.sub("&lt;", str(fields[key])) for key in fields})


def compute_log_odds(likelihoods: Mapping[str, float]) -> float:
    """Return the log-odds of the first label against the others, from log-probabilities."""
    first, *others = likelihoods.values()
    return first - float(np.logaddexp.reduce(others))


def choose_label(likelihoods: Mapping[str, float], threshold: float) -> str:
    """Return the first label if its log-odds exceed `threshold`, or else the likeliest other."""
    first, *others = likelihoods
    is_first = compute_log_odds(likelihoods) > threshold
    return first if is_first else max(others, key=likelihoods.__getitem__)


def parse_choice(reply: str, choices: Sequence[str], is_truncated: bool = False) -> str | None:
    """Return the one of `choices` that starts or ends `reply`, or None if there is not just one.

    A label does not count at the start of a refusal, or at the end if `is_truncated`.
    """
    text = reply.strip().lower()
    patterns = [] if _NON_ANSWER.search(_QUOTATION.sub("", text)) else [_OPENING_LABEL]
    patterns += [] if is_truncated else [_CLOSING_LABEL]
    by_lowercase = {choice.lower(): choice for choice in choices}
    matches = {
        by_lowercase[match[1]]
        for pattern in patterns
        if (match := regex.search(pattern, text, labels=list(by_lowercase)))
    }
    return matches.pop() if len(matches) == 1 else None
