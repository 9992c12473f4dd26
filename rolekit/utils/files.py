"""Reading and writing JSON, JSON Lines, YAML and CSV."""

import codecs
import csv
import io
import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.constructor import SafeConstructor

from rolekit.utils.errors import UserError, format_validation_error

MAX_FILE_BYTES = 2**30
MAX_LINES_ABOVE_HEADER = 50
# Misspelling one of these would silently change a score.
_SCORED_FIELDS = ["keywords", "distractors", "checker", "hint", "history", "dimension"]
_NEXT_VALUE = re.compile(r"[^\s,\ufeff]")


class MissingHeaderError(UserError):
    """A table lacks the expected columns, so it may have another format."""


class _TextConstructor(SafeConstructor):
    yaml_constructors = {
        tag: constructor
        for tag, constructor in SafeConstructor.yaml_constructors.items()
        if str(tag).endswith((":null", ":bool", ":seq", ":map"))
    }


def get_user_cache_directory() -> Path:
    """Return the directory that caches downloads and calls outside a study."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rolekit"


def read_text(path: Path, allow_truncated: bool = False) -> str:
    """Read a UTF-8, UTF-16 or UTF-32 file. `allow_truncated` drops a partial last character."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path} is larger than 1 GiB. Split it.")
        raw = path.read_bytes()
        decoder = codecs.getincrementaldecoder(json.detect_encoding(raw))()
        return decoder.decode(raw, final=not allow_truncated)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: not UTF-8 text. Save the file as UTF-8.") from None


def read_yaml[Model: BaseModel](path: Path, model: type[Model]) -> Model:
    documents = read_yaml_documents(path) or [None]
    if len(documents) > 1:
        raise UserError(f"{path} has {len(documents)} YAML documents. Remove the '---' lines.")
    with translate_validation_errors(str(path)):
        return model.model_validate(documents[0])


def read_yaml_documents(path: Path, as_text: bool = False) -> list[Any]:
    """Parse `path` as YAML 1.2, as DVC does: `3e-6` is a number and a repeated key is an error.

    With `as_text`, numbers and dates keep their spelling, and unknown tags are ignored.
    """
    yaml, text = YAML(typ="safe"), read_text(path)
    if as_text:
        yaml.Constructor = _TextConstructor
    try:
        return [document for document in yaml.load_all(text) if document is not None]
    except (YAMLError, ValueError, RecursionError) as error:
        cause = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        hint = " Replace its no-break spaces (U+00A0) with spaces." * ("\xa0" in text)
        raise UserError(f"{path} is not valid YAML: {cause}.{hint}") from None


def read_json[Value](path: Path, value_type: type[Value]) -> Value:
    try:
        with translate_validation_errors(str(path)):
            return TypeAdapter(value_type).validate_python(json.loads(read_text(path)))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON: {_describe_json_error(error)}.") from None


def read_table(path: Path, columns: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    return parse_table(read_text(path), str(path), columns)


def parse_table(
    text: str, location: str, columns: Sequence[str], all_columns: bool = False
) -> list[tuple[int, dict[str, str]]]:
    """Return the number and cells of each row below the header with the lower-case `columns`.

    The separator is detected from the header. Lines above it and empty rows are skipped. With
    `all_columns`, a row includes the other columns too.
    """
    lines = io.StringIO(text, newline=None)
    header_line, separator, raw_header = _find_header(lines, columns, location)
    header = [*map(normalize_column_name, raw_header)]
    is_spaced = len(header) > 1 and all(cell.startswith(" ") for cell in raw_header[1:])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=is_spaced, strict=True)
    rows, number = [], header_line
    try:
        for number, cells in enumerate(reader, header_line + 1):
            if not any(map(str.strip, cells)) or [*map(normalize_column_name, cells)] == header:
                continue
            if any(cells[len(header) :]) or len(cells) <= max(map(header.index, columns)):
                raise UserError(
                    f"{location}, row {number}: {len(cells)} cells under {len(header)} columns. "
                    f"Put quotes around any cell that holds {separator!r} or a line break."
                )
            row = dict(zip(header, cells, strict=False))
            rows.append((number, row if all_columns else {name: row[name] for name in columns}))
    except csv.Error as error:
        raise UserError(f"{location}, row {number + 1}: not valid CSV ({error}).") from None
    if not rows:
        raise UserError(f"{location} holds no rows below its header.")
    return rows


def _find_header(
    lines: Iterator[str], columns: Sequence[str], location: str
) -> tuple[int, str, list[str]]:
    for number, line in enumerate(islice(lines, MAX_LINES_ABOVE_HEADER), 1):
        for separator in ",;\t|":
            header = [normalize_column_name(cell) for cell in line.split(separator)]
            if all(header.count(name) == 1 for name in columns):
                return number, separator, line.split(separator)
    raise MissingHeaderError(
        f"{location} has no header that names each of the columns {list(columns)} once."
    )


def normalize_column_name(cell: str) -> str:
    """Lower-case `cell` and separate its words with single spaces."""
    return " ".join(cell.strip('"\ufeff \n').replace("_", " ").lower().split())


def read_records[Model: BaseModel](
    path: Path, model: type[Model], allow_empty: bool = False
) -> list[Model]:
    """Read a `model` from each object of a JSON Lines file or array, skipping unknown fields."""
    records = [parse_record(row, model, location) for location, row in read_json_rows(path)]
    if not records and not allow_empty:
        raise UserError(f"{path} holds no rows. Write one JSON object per line.")
    return records


def parse_record[Model: BaseModel](row: Any, model: type[Model], location: str) -> Model:
    if not isinstance(row, dict):
        raise UserError(f"{location}: expected a JSON object, found {type(row).__name__}.")
    with translate_validation_errors(location):
        return model.model_validate(_select_model_fields(row, model, location))


@contextmanager
def translate_validation_errors(location: str = "") -> Iterator[None]:
    """Turn a `ValidationError` into a `UserError` that names `location`."""
    try:
        yield
    except ValidationError as error:
        prefix = f"{location}: " if location else ""
        raise UserError(prefix + format_validation_error(error)) from None


def write_records(path: Path, records: Iterable[BaseModel]) -> None:
    lines = (record.model_dump_json(exclude_none=True) + "\n" for record in records)
    write_text(path, "".join(lines))


def write_text(path: Path, text: str) -> None:
    with write_atomically(path) as partial_path:
        partial_path.write_text(text, encoding="utf-8")


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path for a file or directory, which replaces `path` on success."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial_path = path.with_name(path.name + ".partial")
    remove_path(partial_path)
    try:
        yield partial_path
        if partial_path.is_dir():
            remove_path(path)
        partial_path.replace(path)
    finally:
        remove_path(partial_path)


@contextmanager
def replace_directory(directory: Path) -> Iterator[Path]:
    """Yield an empty directory, which replaces `directory` on success."""
    with write_atomically(directory) as partial_directory:
        partial_directory.mkdir()
        yield partial_directory


def remove_path(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def read_json_rows(path: Path) -> Iterator[tuple[str, Any]]:
    """Yield the location and value of each JSON line, or of each element of an array."""
    for location, value in read_json_values(path):
        if isinstance(value, list):
            yield from add_row_locations(path, value)
        else:
            yield location, value


def add_row_locations(path: Path, rows: Iterable[Any]) -> list[tuple[str, Any]]:
    return [(f"{path}, row {number}", row) for number, row in enumerate(rows, 1)]


def read_json_values(path: Path) -> Iterator[tuple[str, Any]]:
    """Yield the location and value of each top-level JSON value in `path`."""
    text, decoder = read_text(path), json.JSONDecoder()
    start, end, line = 0, 0, 1
    while match := _NEXT_VALUE.search(text, end):
        line += text.count("\n", start, match.start())
        start = match.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise UserError(
                f"{path}, line {line}: not valid JSON ({_describe_json_error(error)}). "
                "Write one JSON object per line."
            ) from None
        yield f"{path}, line {line}", value


def _describe_json_error(error: Exception) -> str:
    """Describe `error`, and name a Markdown fence or a comment at its position."""
    text = error.doc[error.pos : error.pos + 3] if isinstance(error, json.JSONDecodeError) else ""
    if text.startswith(("```", "//", "/*", "#")):
        return f"{error}; remove the {'Markdown fence' if text == '```' else 'comment'}"
    return str(error)


def _select_model_fields(
    row: dict[str, Any], model: type[BaseModel], location: str
) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in row.items():
        if (name := str(key).strip().lower()) in fields and name in model.model_fields:
            raise UserError(f"{location}: '{name}' is given twice. Remove one.")
        fields[name] = value
    absent = [name for name in _SCORED_FIELDS if name in model.model_fields and name not in fields]
    for name in fields.keys() - model.model_fields.keys():
        if suggestions := get_close_matches(name, absent, n=1, cutoff=0.85):
            raise UserError(f"{location}: unknown field '{name}'. Did you mean '{suggestions[0]}'?")
    return {name: value for name, value in fields.items() if name in model.model_fields}
