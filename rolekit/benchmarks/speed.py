"""Time rolekit's generation against upstream's method, one `generate` call per reply.

python -m rolekit.benchmarks.speed charactereval --model M --data PATH --limit 16
"""

import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import torch

from rolekit.chat.calls import Request
from rolekit.chat.client import Chat
from rolekit.chat.settings import ChatModel
from rolekit.config.benchmarks import BenchmarkSettings
from rolekit.config.models import ModelSource, Precision
from rolekit.evaluation.benchmark import Benchmark
from rolekit.evaluation.registry import open_benchmark
from rolekit.evaluation.replies import Policy
from rolekit.modeling.chat_template import (
    decode_completion,
    encode_prompt,
    get_stop_token_ids,
    load_tokenizer,
)
from rolekit.modeling.inference import load_model
from rolekit.modeling.resolver import resolve_model_directory
from rolekit.utils.errors import UserError

WARM_UP = [{"role": "user", "content": "Hello."}]


def compare_generation(benchmark: Benchmark, model: ChatModel) -> dict[str, Any]:
    """Time one greedy run of each method on the same prompts and precision, without loading."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    precision: Precision = "bfloat16" if device == "cuda" else "float32"
    with TemporaryDirectory() as empty_cache:
        chat = Chat(
            model.model_copy(update={"precision": precision, "replicas": 1}), Path(empty_cache)
        )
        chat.ask([Request(WARM_UP, 2)])
        start = perf_counter()
        replies = benchmark.request_replies(Policy(model.name, chat))
        rolekit_seconds = perf_counter() - start

    directory = resolve_model_directory(ModelSource(name=model.name, revision=model.revision))
    tokenizer, hf_model = load_tokenizer(directory), load_model(directory, precision).to(device)
    stop_ids = get_stop_token_ids(hf_model.generation_config, tokenizer)

    def generate_tokens(prompt: list[int], max_new_tokens: int) -> list[int]:
        ids = torch.tensor([prompt], device=device)
        output = hf_model.generate(
            ids,
            attention_mask=torch.ones_like(ids),
            max_new_tokens=max_new_tokens,
            do_sample=False,
            repetition_penalty=benchmark.settings.repetition_penalty,
            eos_token_id=stop_ids,
        )
        return output[0, len(prompt) :].tolist()

    generate_tokens(encode_prompt(tokenizer, WARM_UP), 2)
    start = perf_counter()
    prompts = [encode_prompt(tokenizer, p.messages) for p in benchmark.build_prompts("plain")]
    outputs = [generate_tokens(prompt, benchmark.settings.max_new_tokens) for prompt in prompts]
    expected = [decode_completion(tokenizer, output, stop_ids) for output in outputs]
    loop_seconds = perf_counter() - start
    return {
        "device": torch.cuda.get_device_name() if device == "cuda" else "cpu",
        "threads": torch.get_num_threads(),
        "replies": len(replies),
        "identical_replies": sum(r.completion == c for r, c in zip(replies, expected, strict=True)),
        "prompt_tokens": sum(map(len, prompts)),
        "reply_tokens": sum(map(len, outputs)),
        "loop_seconds": round(loop_seconds, 1),
        "rolekit_seconds": round(rolekit_seconds, 1),
        "speedup": round(loop_seconds / rolekit_seconds, 2),
    }


def main() -> None:
    parser = ArgumentParser(
        "python -m rolekit.benchmarks.speed", description=__doc__.split("\n")[0]
    )
    parser.add_argument("benchmark", choices=["raiden", "charactereval"])
    parser.add_argument("--model", required=True, help="NAME[@REVISION] or a directory")
    parser.add_argument("--data", default="sample")
    for option, default in {"limit": 16, "seed": 0, "max-new-tokens": 64}.items():
        parser.add_argument(f"--{option}", type=int, default=default, help="default: %(default)s")
    options = vars(parser.parse_args())
    try:
        model, name = ChatModel.parse(options.pop("model")), options.pop("benchmark")
        benchmark = open_benchmark(name, BenchmarkSettings.model_validate({name: options}), Path())
        print(json.dumps(compare_generation(benchmark, model)))
    except UserError as error:
        sys.exit(f"rolekit: {error}")


if __name__ == "__main__":
    main()
