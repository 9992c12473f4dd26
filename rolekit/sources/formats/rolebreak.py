"""RoleBreak's roles, `examples.jsonl`."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, model_validator

from rolekit.sources.corpus import Corpus, Dialogue, detect_language
from rolekit.sources.formats.base import (
    ExternalRecord,
    Incidental,
    normalize_keys,
    normalize_label,
    require_file,
)
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_records
from rolekit.utils.records import AnyText, Text

ROLES_FILE = "examples.jsonl"
RubricDimension = Literal["persona", "interaction", "safety"]
Emotion = Literal["neutral", "calm", "happy", "sad", "angry", "fearful", "disgust", "surprised"]


def expand_criterion(value: Any) -> Any:
    """Convert a bare string `value` into a criterion of the dimension `interaction`."""
    return {"criterion": value, "dimension": "interaction"} if isinstance(value, str) else value


class RubricCriterion(ExternalRecord):
    criterion: Text
    dimension: Annotated[RubricDimension, BeforeValidator(normalize_label)]


class ScriptedTurn(ExternalRecord):
    text: Text
    accepted_emotions: list[Annotated[Emotion, BeforeValidator(normalize_label)]] = []
    rubric: list[Annotated[RubricCriterion, BeforeValidator(expand_criterion)]] = []
    audio: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _convert_legacy_emotions(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        fields = normalize_keys(fields)
        single = [fields["emotion"]] if fields.get("emotion") else []
        return {"accepted_emotions": fields.get("accepted_categories", single)} | fields


class RoleBreakRole(ExternalRecord):
    name: Text
    persona: Text
    scenario: AnyText = ""
    source: Incidental[str | None] = None
    turns: list[ScriptedTurn] = []

    @property
    def system_prompt(self) -> str:
        scenario = f"\n\n# Scenario\n{self.scenario.strip()}" if self.scenario.strip() else ""
        return f"# Persona\n{self.persona.strip()}{scenario}"


def find_roles_file(path: Path) -> Path:
    if not path.is_dir():
        return path
    return require_file(path / "data" if (path / "data").is_dir() else path, ROLES_FILE)


def read_roles(path: Path) -> list[RoleBreakRole]:
    """Read the roles that have turns, sorted by name, from the file or directory `path`."""
    path = find_roles_file(path)
    roles: dict[str, RoleBreakRole] = {}
    for role in read_records(path, RoleBreakRole):
        if roles.setdefault(role.name, role) is not role:
            raise UserError(f"{path}: the name '{role.name}' occurs twice. Change one.")
    return [roles[name] for name in sorted(roles) if roles[name].turns]


def read_rolebreak_corpus(path: Path) -> Corpus:
    """Read the personas only, since the scripts contain no assistant turns."""
    roles = read_roles(path)
    return Corpus(
        format="rolebreak",
        profiles={role.name: role.persona for role in roles},
        dialogues=[
            Dialogue(
                id=r.name, character=r.name, profile=r.persona, language=detect_language(r.persona)
            )
            for r in roles
        ],
        conversations=len(roles),
        notes={"user turns": sum(len(role.turns) for role in roles)},
        borrowed={role.name: role.source for role in roles if role.source},
    )
