"""The items that every arm is scored on, and their description in reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Self

from rolekit.data.items import Item
from rolekit.data.pairs import group_pairs, take_groups
from rolekit.utils.errors import UserError
from rolekit.utils.hashing import hash_values

# With fewer characters, a bootstrap interval is too narrow.
MIN_CHARACTER_COUNT = 10


@dataclass(frozen=True)
class HeldOut:
    """`label` is the benchmark's name in `results.csv`, and `title` its name in a sentence."""

    label: str
    title: str
    items: list[Item]
    notes: list[str]

    @classmethod
    def from_starter(cls, items: list[Item], language: str, split: str) -> Self:
        notes = [
            f"These are the {split} split of its {language} half: characters that no arm "
            "trained on.",
            "The starter set is none of the papers' benchmarks, and its figures cannot be "
            "compared with theirs.",
        ]
        return cls("starter", "the starter set", items, notes)

    @classmethod
    def from_mined(cls, items: Sequence[Item], name: str, limit: int | None) -> Self:
        """Select at most `limit` test items from `items`, which has both splits of a mined set."""
        test = [item for item in items if item.split == "test" and item.dimension != "PUZZLE"]
        if not any(item.is_verifiable for item in test):
            raise UserError(
                "Mining left no held-out item with a checkable answer. data_cards/ says where "
                "items were lost. Add cards or chats, or choose a teacher in params.yaml: the "
                "rules read only English and Chinese."
            )
        reference_only_count = sum(item.is_reference_only for item in test)
        test = [item for item in test if not item.is_reference_only]
        selected = sample_evenly(test, limit)
        train = [item for item in items if item.split != "test"]
        notes = [_describe_split(train, selected)]
        if converted_count := sum(item.is_converted for item in selected):
            subject = (
                "The questions"
                if converted_count == len(selected)
                else f"{converted_count} of the questions"
            )
            notes.append(
                f"{subject} were written by people and converted by rule into the first and "
                "second person. Each history is a window that contains the answer."
            )
        if converted_count < len(selected):
            notes.append(
                f"The {'other ' * bool(converted_count)}questions were mined as the training "
                "questions were, so a gain on them says less about questions in other words."
            )
        if reference_only_count:
            notes.append(
                f"Another {reference_only_count} held-out items have no keyword and are not "
                "scored here. `rolekit evaluate items --judge` scores them."
            )
        if len(selected) < len(test):
            notes.append(f"They are a seeded draw from {len(test)} held-out items.")
        return cls("own", f"your data “{name}”", selected, notes)

    @property
    def description(self) -> str:
        count = len({item.character for item in self.items})
        checkable_count = sum(item.is_verifiable for item in self.items)
        sentences = [
            f"Measured on {self.title}: {len(self.items)} held-out items of {count} "
            f"character{'s' * (count > 1)}, {checkable_count} of them with a checkable answer.",
            *self.notes,
            "Decoding is greedy and each arm has one seed.",
        ]
        if count == 1:
            sentences.append("Intervals resample characters, so a single one has none.")
        elif count < MIN_CHARACTER_COUNT:
            sentences.append("Intervals resample characters, and with so few they are too narrow.")
        return " ".join(sentences)


def _describe_split(train: Sequence[Item], held_out: Sequence[Item]) -> str:
    """Return a sentence on what the `train` items share with the `held_out` ones."""
    if {item.character for item in train} & {item.character for item in held_out}:
        # The query of a true premise contains its answer.
        answers = {(i.character, k) for i in train if not i.premise_is_true for k in i.keywords}
        shared_count = sum(
            any((item.character, keyword) in answers for keyword in item.keywords)
            for item in held_out
            if not item.premise_is_true
        )
        return (
            "The split is by dialogue, so the training set has these characters too, and it "
            f"asks for the answers of {shared_count} of these items."
        )
    conversation_ids = {item.conversation_id for item in held_out}
    if None not in conversation_ids and conversation_ids.isdisjoint(
        i.conversation_id for i in train
    ):
        count = len(conversation_ids)
        return (
            f"They come from {count} held-out conversation{'s' * (count > 1)}: no arm trained on "
            "these conversations or characters."
        )
    return "No arm trained on these characters."


def sample_evenly(items: Sequence[Item], limit: int | None, seed: int = 0) -> list[Item]:
    """Return at most `limit` of `items` in their original order, round-robin over characters.

    A contrast pair is selected whole, unless `limit` is 1 and every item is in one.
    """
    by_character: dict[str, list[list[Item]]] = {}
    for group in sorted(
        group_pairs(items), key=lambda g: hash_values(g[0].id, *[seed] * bool(seed))
    ):
        by_character.setdefault(group[0].character, []).append(group)
    groups = filter(None, chain(*zip_longest(*by_character.values())))
    selected_ids = {item.id for item in take_groups(groups, limit) or items[:limit]}
    return [item for item in items if item.id in selected_ids]
