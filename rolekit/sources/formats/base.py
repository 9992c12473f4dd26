"""The base schema, text normalization and file lookup that the format readers share."""

import re
import unicodedata
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticUseDefault

from rolekit.utils.errors import UserError
from rolekit.utils.records import AnyText, Record


def normalize_text(text: Any) -> Any:
    """Return `text` stripped, in NFC, and without CRs, no-break spaces and lone surrogates."""
    if not isinstance(text, str):
        return text
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = unicodedata.normalize("NFC", text)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").strip()


def _normalize_name(name: Any) -> Any:
    if not isinstance(name, str):
        return name
    return re.sub(r"[\s\x00-\x1f]+", " ", normalize_text(name)).strip()


def _use_default_if_invalid(value: Any, validate: Any) -> Any:
    try:
        return validate(value)
    except ValidationError:
        raise PydanticUseDefault from None


# A field that reaches no prompt or score, so an invalid value must not reject its file.
type Incidental[Value] = Annotated[Value, WrapValidator(_use_default_if_invalid)]
NormalizedText = Annotated[AnyText, BeforeValidator(normalize_text)]
NormalizedName = Annotated[str, Field(max_length=200), BeforeValidator(_normalize_name)]


class ExternalRecord(Record):
    """A row of a third-party format. Keys are case-insensitive, and unknown ones are ignored."""

    model_config = ConfigDict(extra="ignore")

    @model_validator(mode="before")
    @classmethod
    def _normalize_keys(cls, fields: Any) -> Any:
        return normalize_keys(fields) if isinstance(fields, dict) else fields


def normalize_keys(row: dict[str, Any]) -> dict[str, Any]:
    """Return `row` with stripped, lower-case keys and without null values."""
    return {str(key).strip().lower(): value for key, value in row.items() if value is not None}


def build_name_key(name: str) -> str:
    """Return a key for `name` that ignores letter case, character width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def normalize_label(label: Any) -> Any:
    """Return the key of a `label` from a fixed set, such as "user" for "User."."""
    return build_name_key(label).strip(".:。 ") if isinstance(label, str) else label


def find_file(path: Path, *names: str) -> Path | None:
    """Find the first of `names`, ignoring case, in the directory `path` or next to the file."""
    directory = path if path.is_dir() else path.parent
    files = {file.name.lower(): file for file in sorted(directory.glob("*")) if file.is_file()}
    return next((files[name] for name in names if name in files), None)


def require_file(path: Path, *names: str) -> Path:
    if file := find_file(path, *names):
        return file
    raise UserError(f"There is no {names[0]} at {path}. Pass the directory that contains it.")
