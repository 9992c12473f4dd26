import json
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from rolekit.cli.options import add_judge_options, get_option_values, open_chats, shorten_names
from rolekit.config.benchmarks import DEFAULT_JUDGE, RunSettings
from rolekit.utils.errors import UserError
from rolekit.utils.files import translate_validation_errors

if TYPE_CHECKING:
    from rolekit.evaluation.judges.base import JudgeCase

TASKS = ["correctness", "pairwise", "rating", "rubric", "reference"]


def register(commands: Any) -> None:
    command = commands.add_parser("calibrate", help="measure a judge's agreement with labels")
    add = command.add_argument
    add("--data", help="turtlebench, characterbench or a path to one; default: the bundled pairs")
    add("--language", choices=["en", "zh"], default="en", help="default: en")
    add("--task", dest="tasks", action="append", choices=TASKS, help="for the pairs; default: all")
    add("--limit", type=int, metavar="N", help="a subset of N guesses, replies or pairs")
    add_judge_options(command)


def run(arguments: Namespace) -> None:
    from rolekit.evaluation import calibration
    from rolekit.evaluation.agreement import build_calibration_table

    with translate_validation_errors():
        settings = RunSettings(**get_option_values(arguments, ["limit", "seed", "max_unscored"]))
    language, limit = arguments.language, settings.limit
    if arguments.data and arguments.tasks:
        raise UserError("--task applies only to the bundled pairs. Leave out --task or --data.")
    source, cases, total = _load_cases(arguments, settings)
    models = arguments.judges or [DEFAULT_JUDGE]
    chats = shorten_names(open_chats(models, arguments), models)
    verdicts, thresholds = [], {}
    for name, chat in chats.items():
        for task, task_cases in cases.items():
            judge = calibration.JUDGES[task](name, chat)
            verdicts += judge.calibrate(task_cases, settings.max_unscored)
            thresholds[name, task] = judge.threshold
    table, used = build_calibration_table(verdicts), min(limit or total, total)
    table["threshold"] = [thresholds[key] for key in zip(table.judge, table.task, strict=True)]
    if arguments.json:
        output = {"data": source, "language": language, "items": used, "of_items": total}
        identities = {name: chat.identity for name, chat in chats.items()}
        results = json.loads(table.to_json(orient="records"))
        output |= {"seed": settings.seed, "judges": identities, "results": results}
        print(json.dumps(output, ensure_ascii=False))
        return
    print(f"{source} ({language}): {'a subset, ' * (used < total)}{used} of {total}")
    for name, rows in table.groupby("judge", sort=False):
        metrics = rows.drop(columns=["judge", "beats_chance", "threshold"]).round(3)
        print(name, metrics.to_string(index=False, na_rep=""), sep="\n")
        for row in rows.dropna(subset="beats_chance").itertuples():
            print(f"As a {row.task} judge: {'' if row.beats_chance else 'no '}better than chance.")
            if (threshold := thresholds[name, row.task]) is not None:
                print(
                    f"Its log-odds threshold is {threshold:.2f}; the figures are cross-validated."
                )


def _load_cases(
    arguments: Namespace, settings: RunSettings
) -> tuple[str, dict[str, list[JudgeCase]], int]:
    """Return the description of the labelled data, its cases by task, and its full size."""
    from rolekit.evaluation import calibration
    from rolekit.evaluation.subsets import sample_by_cluster
    from rolekit.sources.download import resolve_source
    from rolekit.sources.formats.characterbench import is_characterbench

    language, limit, seed = arguments.language, settings.limit, settings.seed
    if not arguments.data:
        tasks: Any = arguments.tasks or TASKS
        cases = {task: calibration.build_pair_cases(task, language, limit) for task in tasks}
        total = len(calibration.load_labelled_pairs(language))
        return "rolekit's model-labelled pairs", cases, total
    path = resolve_source(arguments.data)
    if is_characterbench(path):
        replies = calibration.load_rated_cases(path, language)
        # Right and wrong replies are sampled in equal numbers, as far as both last.
        sample = sample_by_cluster(
            replies, lambda case: case.metric, limit, seed, (limit or 0) // 2
        )
        return "CharacterBench's replies, rated by its authors", {"reference": sample}, len(replies)
    guesses = calibration.load_guess_cases(path, language)
    sample = calibration.sample_guesses(guesses, limit, seed)
    return "TurtleBench's guesses, labelled by its authors", {"guess": sample}, len(guesses)
