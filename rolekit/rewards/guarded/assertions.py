"""Decide whether a mention of a keyword asserts it as the answer, about the right person."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from rolekit.data.items import Item
from rolekit.data.text import pad_tokens
from rolekit.rewards.guarded import cues
from rolekit.rewards.guarded.claims import OPPOSITE_PERSON, Span, SpanClaim, Token
from rolekit.rewards.guarded.clauses import split_clauses
from rolekit.rewards.guarded.mentions import find_mentions
from rolekit.rewards.guarded.owners import Owner, infer_owner
from rolekit.rewards.guarded.sentences import Sentence, split_located_sentences
from rolekit.rewards.guarded.topic import Topic
from rolekit.rewards.guarded.words import AGE_UNITS, PEOPLE, ROLES, extract_content_words

# Sentences are parsed within this many characters of a mention, which bounds the run time.
CONTEXT_CHARS = 300


class Use(Enum):
    """The use of one mention. The value is the reason, in which {} stands for the term."""

    STATED = "states {}"  # in the role that the query asks for
    IMPLIED = "implies {}"  # alone, or in other words than the query's
    ASKED = "only asks about {}"
    UNRELATED = "says {} of something else"
    COPIED = "copies {} from its source"
    NARRATED = "says {} in the third person"
    MISATTRIBUTED = "says {} of the wrong speaker"

    @property
    def is_answer(self) -> bool:
        return self in (Use.STATED, Use.IMPLIED)


@dataclass
class ParsedReply:
    """`text` is the normalized form of `reply`, and spans refer to it."""

    reply: str
    text: str
    item: Item
    topic: Topic

    @cached_property
    def sentences(self) -> list[Sentence]:
        return split_located_sentences(self.text, self.reply)

    @cached_property
    def owner(self) -> Owner:
        return infer_owner(self.item)

    def list_tokens(self, span: Span) -> list[Token]:
        """Return the tokens of the sentences near `span`."""
        start, end = span[0] - CONTEXT_CHARS, span[1] + CONTEXT_CHARS
        nearby = (s for s in self.sentences if s.end > start and s.start < end)
        return [token for sentence in nearby for token in sentence.list_tokens()]

    def find_sentence(self, span: Span) -> Sentence:
        containing = (s for s in self.sentences if span[0] in s)
        return next(containing, Sentence(span[0], self.text[slice(*span)]))

    def extract_claim(self, span: Span) -> SpanClaim:
        return self.find_sentence(span).extract_claim(span, self.item.character)

    def classify_use(self, span: Span) -> Use:
        claim = self.extract_claim(span)
        use = self.classify_claim(claim)
        if use is Use.UNRELATED and claim.is_isolated:
            return Use.IMPLIED
        if use in (Use.ASKED, Use.UNRELATED) and self._is_resumed(span, use):
            return Use.IMPLIED
        if not use.is_answer:
            return use
        if claim.person not in self.owner.persons and self._has_wrong_antecedent(span):
            return Use.MISATTRIBUTED
        sentence = self.find_sentence(span)
        if sentence.kind == "aside" and claim.predicate and not claim.person:
            return Use.UNRELATED
        is_copy = pad_tokens(sentence.text) in self.topic.copies and sentence.kind != "quotation"
        return Use.COPIED if is_copy else use

    def classify_claim(self, claim: SpanClaim) -> Use:
        is_restated = not self.topic.related_words.isdisjoint(claim.words)
        if claim.is_question:
            return Use.ASKED
        # The user has just stated the keyword of a true premise.
        speakers = self.owner.speakers | ({"second"} if self.item.premise_is_true else set())
        if claim.source in OPPOSITE_PERSON and claim.source not in speakers:
            return Use.MISATTRIBUTED
        if claim.person == "third":
            if self._is_narration(claim, is_restated):
                return Use.NARRATED
        elif claim.person and claim.person not in self.owner.persons:
            is_personal = self.owner.is_personal
            if is_restated or (is_personal and claim.is_equation):
                return Use.MISATTRIBUTED
            if is_personal:
                return Use.UNRELATED
        if self._has_other_subject(claim) or self._has_other_head(claim):
            return Use.UNRELATED
        if is_restated:
            return Use.STATED
        if self._has_other_predicate(claim):
            return Use.UNRELATED
        return Use.STATED if claim.person and claim.is_equation and not claim.words else Use.IMPLIED

    def _is_narration(self, claim: SpanClaim, is_restated: bool) -> bool:
        """Return whether the third person of `claim` is the character, and not someone else."""
        if claim.names_character:
            return not self.owner.speaks_in_third_person
        if self.owner.is_third_party and not claim.subject:
            return False
        if people := self.topic.asked_people:
            # In "her sister is Ann", the sister is asked about and "her" is the character.
            return not people.isdisjoint(claim.words)
        if not self.owner.is_personal or self.topic.asks_for_name:
            return is_restated
        return True

    def _has_other_subject(self, claim: SpanClaim) -> bool:
        """Detect "my brother is 34", or "I am Ann" if the query asks about a sister."""
        if not claim.objects.isdisjoint(self.owner.persons):
            return False
        if nouns := claim.predicate if claim.is_subject and claim.is_equation else claim.subject:
            others = (
                PEOPLE.union(*self.topic.facts) if claim.is_equation and claim.subject else PEOPLE
            )
            is_other = any(not others.isdisjoint([noun, *noun]) for noun in nouns)
            return is_other and nouns.isdisjoint(self.topic.related_words)
        is_speaker = claim.person in ("first", "second") and claim.is_identity
        return is_speaker and (self.owner.is_third_party or bool(self.topic.asked_people))

    def _has_other_head(self, claim: SpanClaim) -> bool:
        """Detect "34 steps" in place of an age, and "error 34" outside a clause."""
        is_other = claim.head and claim.head.isdisjoint(self.topic.related_words | AGE_UNITS)
        return bool(is_other) and (claim.is_label or "age" in self.topic.related_words)

    def _has_other_predicate(self, claim: SpanClaim) -> bool:
        """Detect "I love Riga" or "Riga is a city" in reply to "Where were you born?"."""
        if claim.is_subject and claim.is_equation and claim.predicate:
            return claim.person not in self.owner.persons and not claim.objects
        is_impersonal = claim.subject and not (claim.person or claim.objects or claim.is_equation)
        if is_impersonal and self.owner.is_personal and not self.owner.is_third_party:
            return True  # "The ferry goes to Riga" is about neither speaker.
        roles = claim.predicate & ROLES if claim.person and not claim.is_equation else set()
        return claim.is_topic or bool(
            roles and self.topic.query_words & ROLES and not self.topic.is_negative
        )

    def _has_wrong_antecedent(self, span: Span) -> bool:
        """Detect "I have a cat. She is Miso", where the cat that is asked about is the user's."""
        start = max(0, span[0] - CONTEXT_CHARS)
        for mention in find_mentions(self.text[start : span[0]], self.topic.asked_people)[-1:]:
            person = self.extract_claim((start + mention.start, start + mention.end)).person
            return person in ("first", "second") and person not in self.owner.persons
        return False

    def _is_resumed(self, span: Span, use: Use) -> bool:
        """Detect a next clause that makes `span` the answer: "Riga? I was born there"."""
        rest = self.text[span[1] : span[1] + CONTEXT_CHARS]
        if not (boundary := cues.CLAUSE_BREAK.search(rest)):
            return False
        clause = next(iter(split_clauses(rest[boundary.end() :])), "")
        start = self.text.find(clause, span[1] + boundary.end())
        if not clause or self.text[start + len(clause) :].startswith("?"):
            return False
        if (
            use is Use.ASKED
            and cues.ASSENT.match(f"{clause}.")
            and self.extract_claim(span).is_bare
        ):
            return True
        anaphor = cues.ANAPHOR.search(clause) or cues.CHINESE_RESUMPTION.match(clause)
        if not anaphor or extract_content_words(clause).isdisjoint(self.topic.query_words):
            return False
        claim = self.extract_claim((start + anaphor.start(), start + anaphor.end()))
        return self.classify_claim(claim).is_answer
