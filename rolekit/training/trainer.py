"""TRL's GRPO trainer with each shared prompt computed once. It is task-independent."""

import logging
from contextlib import ExitStack, nullcontext
from typing import Any
from unittest.mock import patch

import torch
from torch.nn.utils.rnn import pad_sequence
from trl import GRPOTrainer

from rolekit.modeling import compilation
from rolekit.modeling.adapters import fuse_adapters
from rolekit.modeling.shared_prefix.attention import enable_sharing, get_unsupported_reason
from rolekit.modeling.shared_prefix.generation import has_static_steps, share_generation_prefixes
from rolekit.modeling.shared_prefix.packing import pack_sequences, remove_padding
from rolekit.training.rank_balancing import Row, RowExchange

logger = logging.getLogger(__name__)

Batch = dict[str, torch.Tensor]
# These divide by the rows of a micro-batch. The others divide by the tokens of the whole update.
ROW_MEAN_LOSSES = ("grpo", "sapo", "dr_grpo", "luspo")


class SharedPromptGRPOTrainer(GRPOTrainer):
    """A drop-in `GRPOTrainer` with the same gradients and sampling distribution.

    With `skip_tied_groups`, completions that can have no gradient are left out of the update;
    the logged entropy and clipping then cover the others only. With `compile_layers`, a single
    process on a GPU compiles the decoder layer during its first step. With `balance_ranks`, data-
    parallel ranks exchange rows, so that fewer of them compute the same prompt.
    """

    _buffered_inputs: list[Batch] | None

    def __init__(
        self,
        *args: Any,
        skip_tied_groups: bool = True,
        compile_layers: bool = False,
        balance_ranks: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        unsupported_reason = self._get_unsupported_reason()
        self.shares_prompts = unsupported_reason is None
        if self.shares_prompts:
            for model in filter(None, (self.model, self.ref_model)):
                enable_sharing(self.accelerator.unwrap_model(model))
        else:
            logger.warning("Using TRL's own path, without shared prompts: %s.", unsupported_reason)

        self._shares_rollouts = (
            self.shares_prompts
            and not self.use_vllm
            and self.generation_config.get_generation_mode() in ("sample", "greedy_search")
            and not self.generation_config.cache_implementation
            and self.generation_config.max_new_tokens is not None
        )

        # Regrouping and skipping ties need a loss that is a sum over completions.
        is_additive = (
            self.shares_prompts
            and self.loss_type != "bnpo"
            and self.top_entropy_quantile == 1
            and not self._entropy_bonus_enabled
        )
        has_one_update = not self.args.gradient_accumulation_steps % self.args.steps_per_generation
        self._regroups = is_additive and has_one_update
        self._skips_ties = is_additive and skip_tied_groups and self.beta == 0

        self._is_sharded = self.is_fsdp_enabled or self.is_deepspeed_enabled
        is_single_process = self.accelerator.num_processes == 1 and not self._is_sharded
        # Ranks would have to agree on which micro-batches are empty.
        self._merges_groups = self._regroups and is_single_process
        self._balances_ranks = (
            balance_ranks
            and self.accelerator.num_processes > 1
            # Ranks that split a layer or a sequence need the same rows.
            and self.get_tp_size() == self.get_cp_size() == self.get_sp_size() == 1
        )
        self._compiles_layers = (
            compile_layers
            and self.shares_prompts
            and is_single_process
            and not self.args.torch_compile
            and len({weight.device for weight in self.model.parameters()}) == 1
            and has_static_steps(self.model.config, self.model.device)
        )

    def _fits_whole_group(self, prompt_width: int, completion_width: int) -> bool:
        """Whether a group has more rows than a micro-batch, but packs into no more tokens."""
        batch_size = self.args.per_device_train_batch_size
        packed_length = prompt_width + self.num_generations * completion_width
        return (
            self._merges_groups
            and self.model.training
            and batch_size < self.num_generations
            and packed_length <= batch_size * (prompt_width + completion_width)
        )

    def _get_unsupported_reason(self) -> str | None:
        if self.aux_loss_enabled:
            return "the router's auxiliary loss counts every copy of a prompt"
        if self.args.use_liger_kernel:
            return "use_liger_kernel replaces the model's layers"
        if self.use_transformers_continuous_batching:
            return "continuous batching has its own attention"
        return get_unsupported_reason(self.model)

    def _generate_single_turn(self, *args: Any, **kwargs: Any) -> Any:
        """Run TRL's rollout with each prompt computed once."""
        if not self._shares_rollouts:
            return super()._generate_single_turn(*args, **kwargs)
        model = self.accelerator.unwrap_model(self.model_wrapped)
        generate = model.generate
        # On a CPU, autograd's bookkeeping slows decoding. Weights that are gathered need it.
        is_untracked = model.device.type == "cpu" and not self._is_sharded

        def generate_shared(generation_config: Any, **batch: torch.Tensor) -> torch.Tensor:
            with (
                torch.inference_mode() if is_untracked else nullcontext(),
                self.accelerator.autocast(),
                compilation.precast_weights(model) if self._compiles_layers else nullcontext(),
                share_generation_prefixes(
                    model, config=generation_config, cuda_graphs=not self._is_sharded, **batch
                ),
            ):
                return generate(**batch, generation_config=generation_config)

        with patch.object(model, "generate", generate_shared):
            return super()._generate_single_turn(*args, **kwargs)

    def training_step(self, *args: Any, **kwargs: Any) -> torch.Tensor:
        with fuse_adapters(), ExitStack() as stack:
            if self._compiles_layers:
                for model in filter(None, (self.model, self.ref_model)):
                    stack.enter_context(compilation.compile_layers(model))
            return super().training_step(*args, **kwargs)

    def _prepare_inputs(self, generation_batch: Any) -> Batch:
        """Undo TRL's scattering of a group over the micro-batches of one update."""
        old_inputs = self._buffered_inputs
        inputs = super()._prepare_inputs(generation_batch)
        if not self._regroups or not self._buffered_inputs or self._buffered_inputs is old_inputs:
            return inputs
        batch = sort_by_prompt(self._buffered_inputs)
        row_count = self.args.per_device_train_batch_size
        if self._fits_whole_group(batch["prompt_ids"].size(1), batch["completion_ids"].size(1)):
            row_count = self.num_generations  # which leaves the last micro-batches empty
        self._buffered_inputs = [
            {
                name: value[start : start + row_count] if value.ndim else value
                for name, value in batch.items()
            }
            for start in range(0, row_count * self.args.steps_per_generation, row_count)
        ]
        return self._buffered_inputs[self._step % self.args.steps_per_generation]

    def _compute_loss(self, model: Any, inputs: Batch) -> torch.Tensor:
        row_count = len(inputs["advantages"])
        if not row_count:
            return inputs["advantages"].new_zeros((), requires_grad=True)
        if self._skips_ties and self.model.training:
            # Masked rows stay in the batch, and so in the loss's denominator.
            has_gradient = inputs["advantages"].reshape(row_count, -1).any(1)
            inputs = inputs | {"completion_mask": inputs["completion_mask"] * has_gradient[:, None]}
        loss = super()._compute_loss(model, inputs)
        if self._merges_groups and self.model.training and self.loss_type in ROW_MEAN_LOSSES:
            return loss * (row_count / self.args.per_device_train_batch_size)
        return loss

    def _get_per_token_logps_and_entropies(
        self,
        model: Any,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        logits_to_keep: int,
        batch_size: int | None = None,
        compute_entropy: bool = False,
        compute_aux_loss: bool = False,
        images: Any = None,
        sampling_mask: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor | None]:
        """Score the last `logits_to_keep` columns, for the policy, old policy or reference."""
        if not self.shares_prompts or compute_aux_loss or images is not None:
            options = batch_size, compute_entropy, compute_aux_loss, images, sampling_mask
            return super()._get_per_token_logps_and_entropies(
                model, input_ids, attention_mask, logits_to_keep, *options
            )
        prompt_width = input_ids.size(1) - logits_to_keep
        if batch_size and self._fits_whole_group(prompt_width, logits_to_keep):
            batch_size = self.num_generations
        batch_size = batch_size or len(input_ids)
        is_scored = attention_mask[:, prompt_width:].bool()
        prompts = remove_padding(input_ids[:, :prompt_width], attention_mask[:, :prompt_width])
        completions = remove_padding(input_ids[:, prompt_width:], is_scored)
        logps, entropies = [], []
        for start in range(0, len(input_ids), batch_size):
            part = slice(start, start + batch_size)
            rows = list(zip(prompts[part], completions[part], strict=True))
            support_ids = None if sampling_mask is None else sampling_mask[part][is_scored[part]]
            scores = self._score_rows(model, rows, support_ids, compute_entropy)
            logps.append(_scatter_scores(scores[0], is_scored[part]))
            if compute_entropy:
                entropies.append(_scatter_scores(scores[1], is_scored[part]))
        return torch.cat(logps), torch.cat(entropies) if compute_entropy else None, None

    def _score_rows(
        self, model: Any, rows: list[Row], support_ids: torch.Tensor | None, compute_entropy: bool
    ) -> list[torch.Tensor]:
        """Return the log-probabilities of the completion tokens of `rows`, then their entropies.

        `support_ids` lists the candidates from which vLLM sampled each of these tokens.
        """
        exchange = RowExchange(rows) if self._balances_ranks and support_ids is None else None
        device = self.accelerator.device
        inputs = _pack_rows(exchange.assigned_rows if exchange else rows, support_ids, device)
        with self.accelerator.autocast():
            output = model(**inputs, fused_lm_head=True)
        scores = [output.log_probs, output.entropy] if compute_entropy else [output.log_probs]
        return list(map(exchange.exchange_scores, scores)) if exchange else scores


def _pack_rows(
    rows: list[Row], support_ids: torch.Tensor | None, device: torch.device
) -> dict[str, Any]:
    """Return inputs for TRL's fused head that score the completion tokens of `rows`, in order."""
    # A suffix starts with the prompt's last token, which predicts the first completion token.
    sequences = [
        (prompt[:-1], prompt[-1:] + completion[:-1]) for prompt, completion in rows if completion
    ]
    if not sequences:  # One token still gives every rank its forward and backward pass.
        row = pack_sequences([((), (0,))], device)
        return row.build_model_inputs() | {"shift_labels": row.input_ids}
    row = pack_sequences(sequences, device)
    output_indices = [index for _, suffix in row.spans for index in suffix]
    labels = [token for _, completion in rows for token in completion]
    return row.build_model_inputs() | {
        "output_indices": torch.tensor(output_indices, device=device),
        "shift_labels": torch.tensor([labels], device=device),
        "support_ids": None if support_ids is None else support_ids[None],
    }


def _scatter_scores(scores: torch.Tensor, is_scored: torch.Tensor) -> torch.Tensor:
    """Return `scores` in the shape of `is_scored`, with 0 where it is false."""
    return scores.new_zeros(is_scored.shape).masked_scatter(is_scored, scores)


def sort_by_prompt(batches: list[Batch]) -> Batch:
    """Return the rows of `batches` as one batch, with the rows of each prompt adjacent."""
    prompt_ids = torch.cat([batch["prompt_ids"] for batch in batches])
    order = prompt_ids.unique(dim=0, return_inverse=True)[1].argsort(stable=True)

    def concatenate_column(name: str) -> torch.Tensor:
        if batches[0][name].ndim == 1:
            return torch.cat([batch[name] for batch in batches])
        # TRL trims each batch to its longest completion. The padding added here is masked.
        return pad_sequence([row for batch in batches for row in batch[name]], batch_first=True)

    return {
        name: concatenate_column(name)[order] if value.ndim else value
        for name, value in batches[0].items()
    }
