"""Answering requests in batches, with transformers or vLLM."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import batched, groupby
from math import ceil
from pathlib import Path
from typing import Any

import torch
from jinja2 import TemplateError
from transformers import AutoConfig

from rolekit.chat.calls import Answer, Request, Usage
from rolekit.chat.settings import MIN_DEFAULT_BATCH_SIZE, ChatModel
from rolekit.modeling.chat_template import (
    decode_completion,
    encode_prompt,
    ends_with_think_tag,
    get_open_tag,
    get_stop_token_ids,
    load_tokenizer,
)
from rolekit.modeling.inference import (
    compute_label_log_probabilities,
    count_cached_values,
    generate_tokens,
    load_model,
)
from rolekit.utils.errors import GPU_SETUP_INSTRUCTIONS, UserError

# Some templates state today's date, which would change a judge's verdicts from day to day.
JUDGE_DATE = date(2027, 1, 9)
# A batch decodes until its longest reply ends, so fewer batches are faster. By default, a batch
# grows up to these limits on its rows and on its keys and values in float32.
MAX_DEFAULT_BATCH_SIZE, MAX_CACHE_BYTES = 128, 2**31


@dataclass(frozen=True)
class LocalCall:
    """A request with its cache key and tokenized prompt."""

    key: str
    request: Request
    prompt: list[int]
    max_tokens: int
    token_filters: dict[str, Any]

    @property
    def seed(self) -> int:
        """The sampling seed, which depends only on the request, not on its batch."""
        return int(self.key[:8], 16) if self.request.seed is None else self.request.seed

    @property
    def batch_key(self) -> tuple[Any, ...]:
        """The settings that all requests of one batch must share."""
        return tuple(self.request.choices), self.max_tokens, self.request.repetition_penalty


class BatchRunner(ABC):
    replica_count = 1

    def __init__(self, model: ChatModel, directory: Path, adapter: Path | None) -> None:
        trust = {"trust_remote_code": model.trust_remote_code}
        try:
            config = AutoConfig.from_pretrained(directory, **trust)
        except ValueError as error:
            raise UserError(
                f"transformers cannot load {model.name}: {str(error).splitlines()[0]} If it ships "
                "its own code, set trust_remote_code and pin its revision."
            ) from None
        self.context = getattr(config, "max_position_embeddings", float("inf"))
        self._config = config
        if adapter and (adapter / "tokenizer_config.json").exists():
            directory = adapter
        self.tokenizer = load_tokenizer(directory, **trust)

    @abstractmethod
    def answer_batch(self, calls: Sequence[LocalCall]) -> list[Answer]: ...

    def answer_requests(
        self, requests: Mapping[str, Request], model: ChatModel
    ) -> Iterator[tuple[str, Answer]]:
        calls = []
        for key, request in requests.items():
            try:
                prompt = self._encode_request(request, model)
            except TemplateError as error:
                yield key, Answer(status="failed", error=f"the chat template refused it: {error}")
                continue
            max_tokens = request.max_tokens + model.thinking_tokens
            call = LocalCall(key, request, prompt, max_tokens, model.token_filters)
            length = len(prompt) + (1 if request.choices else call.max_tokens)
            if length > self.context:
                error_text = f"needs {length} tokens, but the model's context is {self.context}"
                yield key, Answer(status="failed", error=error_text)
            else:
                calls.append(call)
        # Sorting puts prompts with a common prefix into the same batch.
        calls.sort(key=lambda call: (call.batch_key, call.prompt))
        batches: list[Sequence[LocalCall]] = []
        for _, members in groupby(calls, lambda call: call.batch_key):
            group = list(members)
            batches += batched(group, self._choose_batch_size(group, model))
        for batch, answers in self.answer_batches(batches):
            yield from zip((call.key for call in batch), answers, strict=True)

    def _choose_batch_size(self, calls: Sequence[LocalCall], model: ChatModel) -> int:
        """Return the batch size for `calls`, which have one `batch_key`."""
        size = model.batch_size or MIN_DEFAULT_BATCH_SIZE
        if not (model.batch_size or calls[0].request.choices):
            token_count = max(len(call.prompt) + call.max_tokens for call in calls)
            row_bytes = 4 * count_cached_values(self._config) * token_count
            size = max(size, min(MAX_DEFAULT_BATCH_SIZE, MAX_CACHE_BYTES // row_bytes))
        return min(size, ceil(len(calls) / self.replica_count))

    def answer_batches(
        self, batches: Sequence[Sequence[LocalCall]]
    ) -> Iterator[tuple[Sequence[LocalCall], list[Answer]]]:
        """Yield each of `batches` with its answers, in any order."""
        for batch in batches:
            yield batch, self.answer_batch(batch)

    def _encode_text(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False)

    def _encode_request(self, request: Request, model: ChatModel) -> list[int]:
        if request.raw:
            return self._encode_text(request.messages[0]["content"])
        if not self.tokenizer.chat_template:
            raise UserError(f"{model.name} has no chat template. Use an instruct model.")
        options = model.options.get("chat_template_kwargs", {})
        if not request.choices:
            return encode_prompt(self.tokenizer, request.messages, **options)
        # The label must be the next token, so no thought may precede it.
        options = options | {"enable_thinking": False, "strftime_now": JUDGE_DATE.strftime}
        prompt = encode_prompt(self.tokenizer, request.messages, **options)
        is_open = ends_with_think_tag(self.tokenizer, prompt)
        return prompt + self._encode_text("</think>\n\n") * is_open

    def build_answer(self, call: LocalCall, ids: Sequence[int], stop_ids: Sequence[int]) -> Answer:
        length = next((index + 1 for index, token in enumerate(ids) if token in stop_ids), None)
        prefix = get_open_tag(self.tokenizer, call.prompt)
        return Answer(
            status="ok" if length else "cut_off",
            text=prefix + decode_completion(self.tokenizer, ids, stop_ids),
            usage=Usage(input=len(call.prompt), output=length or len(ids)),
        )


class TransformersRunner(BatchRunner):
    def __init__(self, model: ChatModel, directory: Path, adapter: Path | None) -> None:
        super().__init__(model, directory, adapter)
        on_gpu = torch.cuda.is_available()
        self.model = load_model(
            directory,
            ("bfloat16" if on_gpu else "float32") if model.precision == "auto" else model.precision,
            device_map="auto" if on_gpu else None,
            trust_remote_code=model.trust_remote_code,
        )
        if adapter:
            from peft import PeftModel

            self.model = PeftModel.from_pretrained(self.model, adapter).merge_and_unload()

    def answer_batch(self, calls: Sequence[LocalCall]) -> list[Answer]:
        if calls[0].request.choices:
            return self._choose_labels(calls, calls[0].request.choices)
        completions = generate_tokens(
            self.model,
            self.tokenizer,
            [call.prompt for call in calls],
            calls[0].max_tokens,
            [(call.request.temperature, call.seed) for call in calls],
            calls[0].request.repetition_penalty,
            **calls[0].token_filters,
        )
        stop_ids = get_stop_token_ids(self.model.generation_config, self.tokenizer)
        return [self.build_answer(*pair, stop_ids) for pair in zip(calls, completions, strict=True)]

    def _choose_labels(self, calls: Sequence[LocalCall], labels: Sequence[str]) -> list[Answer]:
        prompts = [call.prompt for call in calls]
        scores = compute_label_log_probabilities(
            self.model, prompts, [*map(self._encode_text, labels)]
        )
        answers = []
        for call, row in zip(calls, scores, strict=True):
            likelihoods, choice = dict(zip(labels, row, strict=True)), labels[row.index(max(row))]
            usage = Usage(input=len(call.prompt), output=1)
            answers.append(Answer(text=choice, choice=choice, likelihoods=likelihoods, usage=usage))
        return answers


class VllmRunner(BatchRunner):
    def __init__(self, model: ChatModel, directory: Path, adapter: Path | None) -> None:
        super().__init__(model, directory, adapter)
        try:
            import vllm
        except ModuleNotFoundError:
            raise UserError(f"vLLM is not installed. {GPU_SETUP_INSTRUCTIONS}.") from None
        if adapter:
            raise UserError(f"{model.name} is an adapter. Merge it, or use backend: local.")
        # A replica is split over the GPUs that it sees.
        gpu_count = 1 if model.replicas == 1 else max(1, torch.cuda.device_count())
        self.engine = vllm.LLM(
            str(directory),
            dtype=model.precision,
            trust_remote_code=model.trust_remote_code,
            enable_prefix_caching=True,
            **{"tensor_parallel_size": gpu_count} | model.options.get("engine", {}),
        )

    def answer_batch(self, calls: Sequence[LocalCall]) -> list[Answer]:
        from vllm.sampling_params import SamplingParams, StructuredOutputsParams

        sampling = [
            SamplingParams(
                max_tokens=call.max_tokens,
                temperature=call.request.temperature,
                repetition_penalty=call.request.repetition_penalty,
                seed=call.seed,
                **call.token_filters,
                structured_outputs=StructuredOutputsParams(choice=list(call.request.choices))
                if call.request.choices
                else None,
            )
            for call in calls
        ]
        prompts = [{"prompt_token_ids": call.prompt} for call in calls]
        results = self.engine.generate(prompts, sampling, use_tqdm=False)
        answers = []
        for call, result in zip(calls, results, strict=True):
            output = result.outputs[0]
            stop_ids = output.token_ids[-1:] if output.finish_reason == "stop" else []
            answer = self.build_answer(call, output.token_ids, stop_ids)
            if output.finish_reason not in ("stop", "length"):
                answer = Answer(status="failed", error=f"finish_reason is '{output.finish_reason}'")
            elif output.text in call.request.choices:
                answer = answer.model_copy(update={"choice": output.text})
            answers.append(answer)
        return answers


RUNNERS = {"local": TransformersRunner, "vllm": VllmRunner}
