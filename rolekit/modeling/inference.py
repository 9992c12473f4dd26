"""Model loading, generation and label scoring. Shared prefixes are computed once."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, GenerationConfig, TopKLogitsWarper, TopPLogitsWarper

from rolekit.config.models import Precision
from rolekit.modeling.chat_template import get_stop_token_ids
from rolekit.modeling.shared_prefix.attention import enable_sharing
from rolekit.modeling.shared_prefix.generation import share_generation_prefixes
from rolekit.modeling.shared_prefix.packing import Tokens, pack_sequences, split_shared_prefixes


def load_model(model_directory: Path, precision: Precision, **options: Any) -> Any:
    # On a GPU, transformers would otherwise download kernels from the Hub, and fail offline.
    options = {"use_kernels": False} | options
    return AutoModelForCausalLM.from_pretrained(model_directory, dtype=precision, **options)


def count_cached_values(config: Any) -> int:
    """Count the key and value elements that a model with `config` stores for each token."""
    config = config.get_text_config()
    heads = config.num_attention_heads
    head_size = getattr(config, "head_dim", None) or config.hidden_size // heads
    return 2 * config.num_hidden_layers * getattr(config, "num_key_value_heads", heads) * head_size


@torch.inference_mode()
def generate_tokens(
    model: Any,
    tokenizer: Any,
    prompts: Sequence[list[int]],
    max_new_tokens: int,
    sampling: Sequence[tuple[float, int]],
    repetition_penalty: float = 1,
    top_p: float | None = None,
    top_k: int | None = None,
) -> list[list[int]]:
    """Return the completion of each of `prompts`.

    `sampling` has a (temperature, seed) for each prompt. Temperature 0 selects greedy decoding.
    `top_k` and `top_p` restrict the tokens that are sampled.
    """
    config = GenerationConfig(
        max_new_tokens=max_new_tokens,
        do_sample=False,
        use_cache=True,
        repetition_penalty=float(repetition_penalty),
        eos_token_id=get_stop_token_ids(model.generation_config, tokenizer),
        pad_token_id=tokenizer.pad_token_id,
        disable_compile=True,
    )
    sampled_rows = [
        (row, temperature, torch.Generator(model.device).manual_seed(seed))
        for row, (temperature, seed) in enumerate(sampling)
        if temperature
    ]

    token_filters = [TopKLogitsWarper(top_k)] if top_k else []
    token_filters += [TopPLogitsWarper(top_p)] if top_p else []

    def add_gumbel_noise(input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        """Perturb `scores` so that their argmax is a sample at the row's temperature."""
        for row, temperature, generator in sampled_rows:
            for token_filter in token_filters:
                is_excluded = token_filter(input_ids, scores[row, None] / temperature)[0].isinf()
                scores[row, is_excluded] = -torch.inf
            uniform = torch.rand(scores.size(1), generator=generator, device=generator.device)
            scores[row] -= temperature * (-uniform.log()).log()
        return scores

    batch = tokenizer.pad({"input_ids": prompts}, return_tensors="pt").to(model.device)
    is_shared = enable_sharing(model)
    with share_generation_prefixes(model, config=config, **batch) if is_shared else nullcontext():
        output = model.generate(
            **batch,
            generation_config=config,
            logits_processor=[add_gumbel_noise],
        )
    return output[:, batch["input_ids"].size(1) :].tolist()


@torch.inference_mode()
def compute_label_log_probabilities(
    model: Any, prompts: Sequence[list[int]], labels: Sequence[list[int]]
) -> list[list[float]]:
    """Return the log-probability of each of `labels` after each of `prompts`.

    Only the shortest unique prefix of a label is scored, so long labels are not penalized.
    """
    label_prefixes = [_find_unique_prefix(label, labels) for label in labels]
    contexts = list(
        dict.fromkeys(
            (*prompt, *prefix[:length])
            for prompt in prompts
            for prefix in label_prefixes
            for length in range(len(prefix))
        )
    )
    logits = _compute_next_token_logits(model, contexts)
    log_probs = dict(zip(contexts, logits.float().log_softmax(-1), strict=True))
    return [
        [
            sum(log_probs[*prompt, *prefix[:n]][token].item() for n, token in enumerate(prefix))
            for prefix in label_prefixes
        ]
        for prompt in prompts
    ]


def _find_unique_prefix(label: list[int], labels: Sequence[list[int]]) -> list[int]:
    prefixes = (label[:length] for length in range(1, len(label)))
    return next((b for b in prefixes if sum(o[: len(b)] == b for o in labels) == 1), label)


def _compute_next_token_logits(model: Any, sequences: Sequence[Tokens]) -> torch.Tensor:
    if not enable_sharing(model):
        rows = (torch.tensor([tokens], device=model.device) for tokens in sequences)
        return torch.stack([model(row).logits[0, -1].clone() for row in rows])
    row = pack_sequences(split_shared_prefixes(sequences), model.device)
    indices = row.input_ids.new_tensor([(suffix or prefix)[-1] for prefix, suffix in row.spans])
    return model(**row.build_model_inputs(), logits_to_keep=indices, use_cache=False).logits[0]
