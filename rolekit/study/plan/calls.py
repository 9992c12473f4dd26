"""Upper estimates of the chat model calls of each stage."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rolekit.chat.calls import Usage
from rolekit.config.benchmarks import BENCHMARKS, RunSettings
from rolekit.config.types import Layout
from rolekit.evaluation.calibration import build_pair_cases
from rolekit.evaluation.judges.base import JudgeCase
from rolekit.evaluation.records import Reply
from rolekit.evaluation.registry import open_benchmark
from rolekit.evaluation.replies import Prompt, Replies
from rolekit.mining.estimate import ANSWER_TOKENS, BYTES_PER_TOKEN, LABEL_TOKENS, PROMPT_TOKENS
from rolekit.study import Study
from rolekit.study.datasets import load_held_out

# A puzzle, its solution and an answer.
PUZZLE_TOKENS = 500
# A reference, a question and a reply.
REFERENCE_TOKENS = 200


class CallEstimate(NamedTuple):
    stage: str
    model: str
    calls: int
    usage: Usage


def estimate_puzzle_calls(judge: str, count: int) -> CallEstimate:
    usage = Usage(input=count * (PROMPT_TOKENS + PUZZLE_TOKENS), output=count * LABEL_TOKENS)
    return CallEstimate("puzzle rewards", judge, count, usage)


def estimate_reference_calls(judge: str, count: int) -> CallEstimate:
    """Estimate the calibration of `judge` and `count` verdicts in GRPO."""
    count += len(build_pair_cases("reference", "en"))
    usage = Usage(input=count * (PROMPT_TOKENS + REFERENCE_TOKENS), output=count * LABEL_TOKENS)
    return CallEstimate("reference rewards", judge, count, usage)


def estimate_benchmark_calls(study: Study) -> list[CallEstimate]:
    """Count every arm's replies and verdicts, and every judge's calibration."""
    settings, policy, estimates = study.settings, _PlaceholderPolicy(), []
    if settings.has_own_characters:
        return []
    generation = RunSettings(max_new_tokens=settings.evaluation.max_new_tokens)
    held_out = [Prompt.from_item(item, "plain") for item in load_held_out(study).items]
    policy.generate_replies(held_out, generation)
    for name in BENCHMARKS:
        benchmark = open_benchmark(name, settings.benchmarks, study.root)
        replies = benchmark.request_replies(policy)
        cases = benchmark.build_cases(Replies({"name": "any"}, replies))
        language, pair_limit = benchmark.data.language, benchmark.settings.calibration_pairs
        for judge, task, pass_count in benchmark.count_judge_passes(len(settings.arms)):
            pairs = build_pair_cases(task, language, pair_limit)
            count = pass_count * len(cases) + len(pairs)
            tokens = pass_count * _estimate_tokens(cases) + _estimate_tokens(pairs)
            usage = Usage(input=tokens, output=count * ANSWER_TOKENS)  # judges do not think
            estimates.append(CallEstimate(f"{name} {task}", judge, count, usage))
    for base, count in Counter(settings.get_lineage(arm)[0] for arm in settings.arms).items():
        totals = {name: count * total for name, total in policy.totals.items()}
        estimates.append(CallEstimate("replies", base, totals.pop("calls"), Usage(**totals)))
    return estimates


def _estimate_tokens(cases: Sequence[JudgeCase]) -> int:
    texts = (f"{case.profile}{case.dialogue}{case.reference}{case.reply}" for case in cases)
    return sum(PROMPT_TOKENS + len(text.encode()) // BYTES_PER_TOKEN for text in texts)


class _PlaceholderPolicy:
    """Counts its calls, and returns replies of a typical length from which cases can be built."""

    layout: Layout = "plain"

    def __init__(self) -> None:
        self.totals: Counter[str] = Counter()

    def generate_replies(self, prompts: Sequence[Prompt], settings: RunSettings) -> list[Reply]:
        size = sum(len(m["content"].encode()) for prompt in prompts for m in prompt.messages)
        output_tokens = len(prompts) * settings.max_new_tokens
        self.totals.update(calls=len(prompts), input=size // BYTES_PER_TOKEN, output=output_tokens)
        text = "word " * ANSWER_TOKENS
        return [Reply(id=p.id, cluster=p.cluster, turn=p.turn, completion=text) for p in prompts]
