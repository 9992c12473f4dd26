import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import batched, islice
from pathlib import Path
from typing import Any, get_args

from rolekit.cli.options import add_calibration_option, add_model_options, open_chats
from rolekit.config.types import Recipe
from rolekit.data.items import Item
from rolekit.rewards.settings import RewardSettings, Rule
from rolekit.utils.errors import UserError
from rolekit.utils.files import parse_record, read_json_rows
from rolekit.utils.records import AnyText

BATCH_SIZE = 256
JUDGE_HELP = "grades puzzles and, under guarded, items with only a reference; see docs/models.md"


class CompletedItem(Item):
    completion: AnyText


def register(commands: Any) -> None:
    command = commands.add_parser("score", help="print the rewards of completions")
    command.add_argument("file", type=Path, help="JSON Lines: an item plus 'completion' per row")
    command.add_argument("--recipe", required=True, choices=get_args(Recipe))
    command.add_argument(
        "--rule", choices=get_args(Rule), default="guarded", help="default: guarded"
    )
    command.add_argument(
        "--think-opened",
        action="store_true",
        help="the chat template opened <think>, so the completions begin inside it",
    )
    command.add_argument("--judge", metavar="MODEL", help=JUDGE_HELP)
    add_calibration_option(command)
    add_model_options(command)


def run(arguments: Namespace) -> None:
    from rolekit.rewards.accuracy import needs_reference_judge
    from rolekit.rewards.puzzle import create_puzzle_judge
    from rolekit.rewards.scoring import score_completions

    name = arguments.judge
    reference_judge = name if arguments.rule == "guarded" else None
    settings = RewardSettings(
        recipe=arguments.recipe, rule=arguments.rule, reference_judge=reference_judge
    )
    prefix = "<think>" if arguments.think_opened else ""
    chat = open_chats([name], arguments)[name] if name else None
    judge, calibration = create_puzzle_judge(chat) if chat else None, None
    row_count = failure_count = 0
    records = (
        parse_record(row, CompletedItem, location) for location, row in _stream_rows(arguments.file)
    )
    for rows in batched(records, BATCH_SIZE, strict=False):
        if chat and not calibration and any(needs_reference_judge(r, settings) for r in rows):
            from rolekit.evaluation.reference_grading import calibrate_reference_judge

            calibration = calibrate_reference_judge(
                chat.model.name, chat, rows, arguments.calibration_data
            )
            print(calibration.note, file=sys.stderr)
        completions = [prefix + row.completion for row in rows]
        grader = calibration.grader if calibration else None
        scores = score_completions(rows, completions, settings, judge, grader)
        for row, score in zip(rows, scores, strict=True):
            print(json.dumps({"id": row.id, **score.to_row()}, ensure_ascii=False))
        row_count += len(rows)
        failure_count += sum(score.failed for score in scores)
    if not row_count:
        raise UserError(f"{arguments.file} holds no rows. Write one JSON object per line.")
    if failure_count:
        message = f"{failure_count} of {row_count} rows got no accuracy; see 'reason'."
        print(message, file=sys.stderr)


def _stream_rows(path: Path) -> Iterator[tuple[str, Any]]:
    """Yield the location and value of each row. Only UTF-8 JSON Lines is read line by line."""
    row_count = 0
    with suppress(OSError, ValueError, RecursionError):
        if path.is_file():  # a pipe cannot be read a second time
            with path.open(encoding="utf-8-sig") as lines:
                for number, line in enumerate(lines, 1):
                    if line.strip():
                        if not line.lstrip().startswith("{"):
                            break
                        yield f"{path}, line {number}", json.loads(line)
                        row_count += 1
                else:
                    return
    # This reads the other layouts and encodings, and reports any error.
    yield from islice(read_json_rows(path), row_count, None)
