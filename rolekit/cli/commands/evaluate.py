"""`rolekit evaluate`: converts the options to the arguments of `run_evaluation`."""

from argparse import Namespace
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from rolekit.cli import options, output
from rolekit.config import speech
from rolekit.config.benchmarks import BENCHMARKS, DEFAULT_JUDGE, BenchmarkSettings, RunSettings
from rolekit.config.types import Layout
from rolekit.utils.errors import UserError
from rolekit.utils.files import get_user_cache_directory, translate_validation_errors
from rolekit.utils.hashing import hash_values

if TYPE_CHECKING:
    from rolekit.chat.client import Chat

# The names of options in the parsed arguments, grouped by where they apply.
COMMON_KEYS = ["data", "limit", "seed", "max_new_tokens", "repetition_penalty", "max_unscored"]
ITEMS_KEYS = ["field", "history_turns", "calibration_data"]
JUDGED_KEYS = ["replies", "calibration_pairs"]
BENCHMARK_KEYS = ["baselines", "pairwise_judges", "pairwise_prompt", "reward_model", "max_turns"]
SPEECH_KEYS = [
    *("audio", "recognizer", "synthesizer", "speaker", "deliveries", "user_voice", "stream"),
]
AUDIO_JUDGE_KEYS = [f"{metric}_judge" for metric in speech.AudioJudgeSettings.model_fields]
SPOKEN_KEYS = ["spoken", *SPEECH_KEYS, *AUDIO_JUDGE_KEYS]
IRREGULAR_FLAGS = {
    "judges": "--judge",
    "baselines": "--baseline",
    "pairwise_judges": "--pairwise-judge",
    "deliveries": "--delivery",
    "stream": "--no-stream",
}


def register(commands: Any) -> None:
    command = commands.add_parser("evaluate", help="run any model through a benchmark")
    add = command.add_argument
    add("benchmark", type=str.lower, choices=[*BENCHMARKS, "items"])
    source = command.add_mutually_exclusive_group(required=True)
    source.add_argument("--model", help=options.MODEL_HELP)
    source.add_argument("--replies", type=Path, help="judge this file, in upstream's format")
    add("--layout", choices=get_args(Layout), help="default: an exported model's, else plain")
    data = "a path, a source to download, sample-zh or (default) sample; items: also starter"
    add("--data", help=data)
    add("--limit", type=int, metavar="N", help="a subset of N items or conversations")
    add("--max-new-tokens", type=int, metavar="N", help="default: 500, and 256 for rolebreak")
    add("--repetition-penalty", type=float, metavar="X", help="default: 1, and 1.1 for raiden")
    add("--out", type=Path, help="default: runs/evaluations/BENCHMARK/MODEL")
    add("--no-judge", action="store_true", help="only generate")
    add("--calibration-pairs", type=int, metavar="N", help="default: all 24; 0 trusts the judges")
    options.add_judge_options(command)
    items = command.add_argument_group("items")
    options.add_field_option(items)
    add = items.add_argument
    add("--history-turns", type=int, metavar="N", help="LoCoMo's window; default: 10")
    options.add_calibration_option(items)
    add = command.add_argument_group("raiden's pairwise win rate").add_argument
    models: dict[str, Any] = {"action": "append", "metavar": "MODEL"}
    add("--baseline", dest="baselines", **models, help="or a file of its replies; repeatable")
    add("--pairwise-judge", dest="pairwise_judges", **models, help="default: each --judge")
    add("--pairwise-prompt", metavar="FILE", help="the prompt of a tuned judge such as RPCAJudger")
    add = command.add_argument_group("charactereval").add_argument
    add("--reward-model", metavar="NAME@COMMIT", help="CharacterRM: morecry/BaichuanCharRM")
    add = command.add_argument_group("rolebreak").add_argument
    add("--max-turns", type=int, metavar="N", help="replay only the first N turns")
    _add_speech_options(command.add_argument_group("rolebreak, spoken").add_argument)


def _add_speech_options(add: Any) -> None:
    defaults = speech.SpeechSettings()
    systems = "cascade: recognition, the model and synthesis; endpoint: a speech-to-speech model"
    add("--spoken", type=str.lower, choices=get_args(speech.SystemKind), help=systems)
    add("--audio", metavar="DIR", help="RoleBreak's data/audio; default: synthesized by Piper")
    deliveries = {"action": "append", "type": str.lower, "choices": get_args(speech.Delivery)}
    add("--delivery", dest="deliveries", **deliveries, help="repeatable; default: neutral")
    add("--user-voice", metavar="VOICE", help=f"a Piper voice; default: {defaults.user_voice}")
    add("--recognizer", metavar="MODEL", help=f"default: {defaults.recognizer.partition('@')[0]}")
    voices = f"a Piper voice, openai:NAME@URL or a YAML file; default: {defaults.synthesizer}"
    add("--synthesizer", metavar="VOICE", help=voices)
    add("--speaker", metavar="NAME", help="the voice to request from a server")
    add("--no-stream", dest="stream", action="store_false", default=None, help="for an endpoint")
    for metric, judge in [("emotion", speech.EMOTION_JUDGE), ("voice", speech.VOICE_JUDGE)]:
        add(f"--{metric}-judge", nargs="?", const=judge, metavar="MODEL", help=f"alone: {judge}")
    kinds = {"type": str.lower, "choices": get_args(speech.NaturalnessJudge)}
    add("--naturalness-judge", nargs="?", const="utmosv2", **kinds, help="alone: utmosv2")


def run(arguments: Namespace) -> None:
    _check_options(arguments)
    if arguments.benchmark == "items":
        _evaluate_items(arguments)
        return
    judges, pairwise_judges = arguments.judges or [], arguments.pairwise_judges or []
    if not (judges or pairwise_judges or arguments.reward_model or arguments.no_judge):
        judges = [DEFAULT_JUDGE]
    baselines = [name for name in arguments.baselines or [] if not _is_reply_file(name)]
    models = filter(None, [arguments.model, *judges, *pairwise_judges, *baselines])
    chats = options.open_chats(models, arguments)
    judge_chats = options.shorten_names(chats, [*judges, *pairwise_judges])
    names = {chat: name for name, chat in judge_chats.items()}
    settings = _build_settings(
        arguments,
        judges=[names[chats[model]] for model in judges],
        pairwise_judges=[names[chats[model]] for model in pairwise_judges],
    )
    evaluate = _evaluate_spoken if arguments.spoken else _evaluate_text
    evaluate(arguments, settings, chats, judge_chats)


def _evaluate_items(arguments: Namespace) -> None:
    from rolekit.benchmarks import items
    from rolekit.evaluation.runner import run_evaluation
    from rolekit.evaluation.trivial_policies import TRIVIAL_POLICIES_FILE, score_trivial_policies
    from rolekit.utils.files import write_text

    if not arguments.data:
        raise UserError(
            "items needs --data: a path, starter, starter-zh, or a source such as locomo."
        )
    with translate_validation_errors("evaluate items"):
        settings = RunSettings(**options.get_option_values(arguments, COMMON_KEYS))
    fields = options.parse_field_map(arguments)
    benchmark = items.ItemsBenchmark(settings, fields, arguments.history_turns)
    judges = arguments.judges or []
    if len(judges) > 1:
        raise UserError("items takes one --judge. Run the command once for each judge.")
    chats = options.open_chats([arguments.model, *judges], arguments)
    for name, chat in options.shorten_names(chats, judges).items():
        benchmark.calibrate_judge(name, chat, arguments.calibration_data)
    policy = options.build_policy(arguments, chats)
    label = output.derive_directory_name(policy.name)
    key = hash_values(benchmark.describe_run(policy.identity, policy.layout).model_dump_json())
    directory = arguments.out or Path("runs/evaluations/items", f"{label}-{key[:6]}")
    output.prepare_evaluation_directory(directory, [Path(arguments.data)], [items.ITEMS_RUN_FILE])
    with output.lock_output_directory(directory):
        evaluation, _ = run_evaluation(benchmark, policy, directory)
    summary = items.summarize_rule_scores(directory / items.SCORES_FILE)
    summary.notes += benchmark.list_notes(evaluation.run)
    scored_count = sum(row.is_scored for row in evaluation.verdicts)
    counts = {"n": scored_count, "unscored": len(evaluation.verdicts) - scored_count}
    trivial_results = score_trivial_policies(benchmark.items, "items", benchmark.grader)
    write_text(directory / TRIVIAL_POLICIES_FILE, trivial_results.to_csv(index=False))
    output.print_summaries({label: summary}, arguments.json, directory, counts, trivial_results)


def _evaluate_text(
    arguments: Namespace, settings: Any, chats: Mapping[str, Chat], judge_chats: Mapping[str, Chat]
) -> None:
    from rolekit.benchmarks.stored_scores import summarize_directory
    from rolekit.evaluation.registry import load_benchmark_class
    from rolekit.evaluation.replies import Policy
    from rolekit.evaluation.runner import run_evaluation

    benchmark_class = load_benchmark_class(arguments.benchmark)
    if arguments.replies:
        benchmark: Any = benchmark_class.from_replies_file(settings, arguments.replies)
        source = benchmark.read_replies(arguments.replies)
        name, revision = source.model["name"], source.model["revision"]
        label = f"{output.derive_directory_name(name)}-{revision[:6]}"
    else:
        benchmark, source = benchmark_class(settings), options.build_policy(arguments, chats)
        label = output.derive_directory_name(source.name)
    files = list(filter(_is_reply_file, arguments.baselines or []))
    models = [name for name in arguments.baselines or [] if name not in files]
    baselines = {file: benchmark.read_baseline(Path(file)) for file in files}
    for name, chat in options.shorten_names(chats, models).items():
        baselines[name] = Policy(chat.model.name, chat)
    directory = arguments.out or Path("runs/evaluations", benchmark.name, label)
    inputs = [Path(file) for file in [arguments.replies, *files] if file]
    output.prepare_evaluation_directory(directory, inputs)
    with output.lock_output_directory(directory):
        panel = benchmark.open_panel(judge_chats.__getitem__, get_user_cache_directory())
        if_exists: Any = "replace" if arguments.out else "rename"
        _, directory = run_evaluation(benchmark, source, directory, panel, baselines, if_exists)
    output.print_summaries({label: summarize_directory(directory)}, arguments.json, directory)


def _evaluate_spoken(
    arguments: Namespace, settings: Any, chats: Mapping[str, Chat], judge_chats: Mapping[str, Chat]
) -> None:
    from rolekit.benchmarks.rolebreak.spoken import SpokenRoleBreakBenchmark
    from rolekit.benchmarks.stored_scores import summarize_directory
    from rolekit.evaluation.runner import run_evaluation

    cache, policy = get_user_cache_directory(), options.build_policy(arguments, chats)
    benchmarks = [SpokenRoleBreakBenchmark(settings, d, cache) for d in settings.speech.deliveries]
    # Shards are written during the run, so the directory is named after the inputs in advance.
    key = benchmarks[0].hash_inputs(policy)
    label = f"{output.derive_directory_name(policy.name)}-{arguments.spoken}-{key[:6]}"
    parent = arguments.out or Path("runs/evaluations/rolebreak", label)
    for benchmark in benchmarks:
        benchmark.audio_directory = parent / benchmark.delivery
        output.prepare_evaluation_directory(benchmark.audio_directory)
    with output.lock_output_directory(parent):
        panel = benchmarks[0].open_panel(judge_chats.__getitem__, cache)
        # Generating every delivery before judging any loads each local model once.
        for benchmark, replies in [(b, b.generate_replies(policy)) for b in benchmarks]:
            directory = benchmark.audio_directory
            run_evaluation(benchmark, replies, directory, panel, if_exists="keep_verdicts")
    summaries = {str(b.delivery): summarize_directory(b.audio_directory) for b in benchmarks}
    output.print_summaries(summaries, arguments.json, parent)


def _check_options(arguments: Namespace) -> None:
    """Raise if an option does not apply to the benchmark, or conflicts with another option."""
    name = arguments.benchmark
    if name == "items":
        unsupported = [*JUDGED_KEYS, *BENCHMARK_KEYS, *SPOKEN_KEYS]
    else:
        fields = dict(getattr(BenchmarkSettings(), name))
        unsupported = [*ITEMS_KEYS, *(key for key in BENCHMARK_KEYS if key not in fields)]
        unsupported += [] if "speech" in fields else SPOKEN_KEYS
    if flag := _find_flag(arguments, unsupported):
        raise UserError(f"{flag} does not apply to {name}. Leave it out.")
    judge_flag = _find_flag(arguments, ["judges", "pairwise_judges", "reward_model"])
    if arguments.no_judge and judge_flag:
        raise UserError(f"--no-judge conflicts with {judge_flag}. Leave one out.")
    if arguments.calibration_data and not arguments.judges:
        raise UserError("--calibration-data needs a --judge to calibrate.")
    if arguments.replies and (flag := _find_flag(arguments, ["spoken", *SPEECH_KEYS])):
        raise UserError(f"--replies judges a run as it was recorded. Leave out {flag}.")
    if not (arguments.spoken or arguments.replies) and (flag := _find_flag(arguments, SPOKEN_KEYS)):
        raise UserError(f"{flag} needs audio. Add --spoken cascade or --spoken endpoint.")


def _find_flag(arguments: Namespace, keys: Iterable[str]) -> str | None:
    """Return the flag of the first of `keys` that is set in `arguments`."""
    key = next((key for key in keys if getattr(arguments, key) not in (None, [])), None)
    return key and IRREGULAR_FLAGS.get(key, "--" + key.replace("_", "-"))


def _build_settings(arguments: Namespace, **judges: list[str]) -> RunSettings:
    keys = [*COMMON_KEYS, *BENCHMARK_KEYS, "calibration_pairs"]
    values = options.get_option_values(arguments, keys)
    values |= {key: names for key, names in judges.items() if names}
    if reward_model := values.pop("reward_model", None):
        name, _, revision = reward_model.partition("@")
        trust = arguments.trust_remote_code
        values["reward_model"] = {"name": name, "revision": revision, "trust_remote_code": trust}
    if system := arguments.spoken:
        values["speech"] = options.get_option_values(arguments, SPEECH_KEYS) | {"system": system}
    if models := options.get_option_values(arguments, AUDIO_JUDGE_KEYS):
        values["audio_judges"] = {k.removesuffix("_judge"): v for k, v in models.items() if v}
    with translate_validation_errors():
        settings = BenchmarkSettings.model_validate({arguments.benchmark: values})
    return getattr(settings, arguments.benchmark)


def _is_reply_file(baseline: str) -> bool:
    return Path(baseline).suffix.lower() in (".json", ".jsonl")
