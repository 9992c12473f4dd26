"""Options that several commands share, and the objects that are built from them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rolekit.config.benchmarks import DEFAULT_JUDGE
from rolekit.config.sources import FieldMap
from rolekit.utils.files import get_user_cache_directory, read_json, translate_validation_errors

if TYPE_CHECKING:
    from rolekit.chat.client import Chat
    from rolekit.evaluation.replies import Policy

MODEL_HELP = "NAME[@REVISION], a directory, anthropic:NAME, openai:NAME[@URL] or a YAML file"


def add_field_option(command: Any) -> None:
    command.add_argument(
        "--field",
        action="append",
        default=[],
        metavar="OURS=THEIRS",
        help="the path of a field in another schema, such as profile=bot.persona; repeatable",
    )


def parse_field_map(arguments: Namespace) -> FieldMap:
    with translate_validation_errors("--field OURS=THEIRS"):
        return FieldMap.model_validate(dict(f.partition("=")[::2] for f in arguments.field))


def add_judge_options(command: ArgumentParser) -> None:
    add = command.add_argument
    default = DEFAULT_JUDGE.partition("@")[0]
    judge_help = f"any model; repeatable; default: {default}, run locally"
    add("--judge", dest="judges", action="append", metavar="MODEL", help=judge_help)
    add("--seed", type=int, default=0, metavar="N", help="selects the subset; default: 0")
    add("--max-unscored", type=float, metavar="FRACTION", help="of all calls; default: 0.05")
    add_model_options(command)
    add("--json", action="store_true", help="print one JSON object")


def add_calibration_option(command: Any) -> None:
    help_text = "characterbench or its path, to calibrate --judge on; default: the bundled pairs"
    command.add_argument("--calibration-data", metavar="DATA", help=help_text)


def add_model_options(command: ArgumentParser) -> None:
    """Add the options that `open_chats` reads."""
    add = command.add_argument
    add("--spending-limit", type=float, default=0, metavar="DOLLARS", help="default: 0")
    add("--trust-remote-code", action="store_true", help="run a model's code, at a pinned commit")


def open_chats(models: Iterable[str], arguments: Namespace) -> dict[str, Chat]:
    """Map each command-line value in `models` to its client. All share one spending limit."""
    from rolekit.chat.client import Chat
    from rolekit.chat.ledger import Ledger
    from rolekit.chat.settings import ChatModel

    ledger, cache_directory = Ledger(arguments.spending_limit), get_user_cache_directory()
    arguments.ledger = ledger  # `main` prints its totals
    overrides = {"trust_remote_code": True} if arguments.trust_remote_code else {}
    return {
        model: Chat(ChatModel.parse(model).model_copy(update=overrides), cache_directory, ledger)
        for model in models
    }


def build_policy(arguments: Namespace, chats: Mapping[str, Chat]) -> Policy:
    """Return the policy of --model. An exported model keeps its stored layout and instruction."""
    from rolekit.evaluation.replies import Policy

    chat = chats[arguments.model]
    if (directory := Path(arguments.model).expanduser()).is_dir():
        from rolekit.study.export.system_prompts import SYSTEM_PROMPTS_FILE, SystemPrompts

        if (path := directory / SYSTEM_PROMPTS_FILE).exists():
            stored = read_json(path, SystemPrompts)
            layout = arguments.layout or stored.layout
            return Policy(chat.model.name, chat, layout, stored.get_stored_instructions())
    return Policy(chat.model.name, chat, arguments.layout or "plain")


def shorten_names(chats: Mapping[str, Chat], models: Iterable[str]) -> dict[str, Chat]:
    """Key the `chats` of `models` by the last part of their names, if those are unique."""
    by_model = {model: chats[model] for model in models}
    by_name = {Path(chat.model.name).name or model: chat for model, chat in by_model.items()}
    return by_name if len(by_name) == len(by_model) else by_model


def get_option_values(arguments: Namespace, keys: Iterable[str]) -> dict[str, Any]:
    """Return the value of each of `keys` that is set in `arguments`."""
    return {key: value for key in keys if (value := getattr(arguments, key)) is not None}
