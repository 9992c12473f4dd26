"""The guarded rule's refusals for an item that has a `reference` and no keyword.

The words that the reply shares with the reference take the role of keywords. A judge decides on
the replies that are not refused here.
"""

import re
from collections import Counter

from rolekit.data.items import Item
from rolekit.data.text import pad_tokens
from rolekit.rewards.guarded.assertions import ParsedReply, Use
from rolekit.rewards.guarded.claims import OPPOSITE_PERSON, Span
from rolekit.rewards.guarded.clauses import normalize_reply
from rolekit.rewards.guarded.mentions import HAN, find_mentions, normalize_text
from rolekit.rewards.guarded.recital import count_recited_facts
from rolekit.rewards.guarded.topic import extract_topic
from rolekit.rewards.guarded.words import Words, extract_content_words

# Only this many shared words of a reply are parsed.
MAX_PARSED_WORDS = 16
# A shorter excerpt of the card or history may be a natural answer.
MIN_COPY_TOKENS = 8
# A long history has so many short facts that a natural reply repeats a few by chance.
MIN_RECITED_FACTS = 6
_REFUSED_USES = (Use.MISATTRIBUTED, Use.ASKED, Use.NARRATED)
_OPEN_QUESTION = re.compile(r"\b(?:what|which|where|when|who|why|how)\b|什么|哪|谁|啥|多少|怎么")
_YES_OR_NO = re.compile(r"\W*(?:yes\b|no\b|是的?|不是?|对)\W*")
# "me" in "tell me" or "remind me" has no part in the fact.
_BOTH_SPEAKERS = re.compile(
    r"\byou\b(?! (?:tell|remind)\b).*\b(?:me|us)\b|\bI (?!tell|told|sa)\w+.*\byou\b"
    "|你.*给我|我.*给你"
)
# A word, or each pair of adjacent Chinese characters.
_TERM = re.compile(rf"(?=([{HAN}]{{2}}))|([^\W{HAN}]+)")


def find_refusal(reply: str, item: Item) -> str | None:
    """Return why `reply` cannot be the answer to `item`, whatever it means, or else None."""
    text, query = normalize_reply(reply), normalize_text(item.query)
    if not text:
        return "no reply"
    reference = normalize_text(item.reference or "")
    is_open = _OPEN_QUESTION.search(query) and not _YES_OR_NO.match(reference)
    if is_open and _YES_OR_NO.fullmatch(text):
        return "answers an open question with yes or no"
    if pad_tokens(text) == pad_tokens(query):
        return "repeats the question"
    tokens, source = pad_tokens(text), f"{item.profile}\n{item.get_source_text('history')}"
    is_excerpt = len(tokens.split()) >= MIN_COPY_TOKENS and tokens in pad_tokens(
        normalize_text(source)
    )
    if is_excerpt and tokens not in pad_tokens(reference):
        return Use.COPIED.value.format("the answer")
    given_words = extract_content_words(f"{query} {normalize_text(item.character)}")
    answer_words = extract_content_words(reference) - given_words
    terms = _list_terms(text, answer_words)
    update = {"keywords": terms, "hint": item.hint or _find_evidence(item, answer_words)}
    item = item.model_copy(update=update)
    topic = extract_topic(item)
    if (count := count_recited_facts(text, topic, reference)) >= MIN_RECITED_FACTS:
        return f"recites {count} facts that were not asked for"
    mentions = find_mentions(text, terms)[:MAX_PARSED_WORDS] if topic.is_parsable else []
    parsed = ParsedReply(reply, text, item, topic)
    uses = Counter(_classify_use(parsed, (mention.start, mention.end)) for mention in mentions)
    if uses and not any(use.is_answer for use in uses):
        refused = (use.value.format("the answer") for use in _REFUSED_USES if use in uses)
        return next(refused, None)
    return None


def _classify_use(parsed: ParsedReply, span: Span) -> Use:
    """A paraphrase need not restate the query, so the other speaker's pronoun is enough."""
    use, person = parsed.classify_use(span), parsed.extract_claim(span).person
    is_other_speaker = person in OPPOSITE_PERSON and person not in parsed.owner.persons
    if use not in (Use.UNRELATED, Use.MISATTRIBUTED) or not is_other_speaker:
        return use
    # Either speaker may be the subject of the answer to "What did you give me?".
    return Use.IMPLIED if _BOTH_SPEAKERS.search(parsed.item.query) else Use.MISATTRIBUTED


def _list_terms(text: str, words: Words) -> list[str]:
    """Return the first `MAX_PARSED_WORDS` distinct terms of `text` whose stem is in `words`."""
    terms = dict.fromkeys(pair or word for pair, word in _TERM.findall(text))
    return [term for term in terms if extract_content_words(term) & words][:MAX_PARSED_WORDS]


def _find_evidence(item: Item, words: Words) -> dict[str, str]:
    """Return a hint with the turn that shares most of `words`, from which the owner is inferred."""
    turns = [turn.content for turn in item.history]
    best = max(
        turns, key=lambda t: len(extract_content_words(normalize_text(t)) & words), default=""
    )
    return {"history": best} if best else {}
