"""Checking a study's arms, models and calls, and collecting every error."""

import shutil
from collections.abc import Sequence
from functools import cache
from math import inf, prod
from pathlib import Path
from typing import Any

from transformers import AutoConfig, AutoTokenizer

from rolekit.chat.backends.claude import ClaudeBatches
from rolekit.chat.backends.remote import get_price, read_api_key
from rolekit.chat.ledger import compute_cost
from rolekit.chat.settings import MIN_DEFAULT_BATCH_SIZE, ChatModel
from rolekit.config.models import ModelSource
from rolekit.config.training import UNSLOTH_ENVIRONMENT, Arm, GrpoArm
from rolekit.mining.estimate import estimate_calls
from rolekit.modeling.chat_template import get_completion_prefix
from rolekit.modeling.resolver import load_without_weights
from rolekit.modeling.template_adaptation import adapt_chat_template
from rolekit.sources.corpus import Corpus
from rolekit.sources.mining_corpus import build_mining_corpus, read_sources
from rolekit.study import Study
from rolekit.study.leakage import load_benchmark_corpora
from rolekit.study.models import resolve_chat_model
from rolekit.study.plan import disk, duration, memory
from rolekit.study.plan.calls import (
    CallEstimate,
    estimate_benchmark_calls,
    estimate_puzzle_calls,
    estimate_reference_calls,
)
from rolekit.study.plan.hardware import Hardware
from rolekit.study.plan.memory import DTYPE_BYTES, GIB, ModelShape
from rolekit.study.plan.workload import ItemLengths, Workload, estimate_workload
from rolekit.training.machine import (
    describe_gpu_shortage,
    describe_judge_conflict,
    describe_missing_software,
)
from rolekit.utils.errors import UserError

PlanRow = dict[str, Any]


class Plan:
    """`problems` would stop the run and `warnings` might. Each maps a message to its arms."""

    def __init__(self, study: Study, hardware: Hardware) -> None:
        self.study, self.settings, self.hardware = study, study.settings, hardware
        self.problems: dict[str, list[str]] = {}
        self.warnings: dict[str, list[str]] = {}
        self.rates = duration.GPU_RATES if hardware.gpu_count else duration.CPU_RATES
        self.device_bytes = self.main_bytes = self._checkpoint_bytes = 0.0  # maxima over stages
        self._stored_bytes: dict[str, float] = {}
        self._judge = self.settings.puzzle_judge
        self._verdict_count = 0
        self._reference_calls: list[CallEstimate] = []
        self._get_shape = cache(lambda source: self._try_call(read_shape, source, study.root))
        self._get_tokenizer = cache(lambda model: self._try_call(read_tokenizer, model, study.root))
        corpus = self._try_call(self._build_corpus)
        self._get_workload = cache(
            lambda name: self._try_call(estimate_workload, study, name, corpus)
        )

        self.arms = [self._plan_arm(name, arm) for name, arm in self.settings.trained_arms.items()]
        for name in [*self.settings.used_chat_models, *self.settings.models]:
            self._plan_inference(name)
        self.disk_bytes = sum(self._stored_bytes.values()) + self._checkpoint_bytes
        self._check_disk()
        models = self.settings.chat_models
        mining = estimate_calls(self.settings.mining, corpus, models) if corpus else {}
        estimates = [CallEstimate("mining", model, *totals) for model, totals in mining.items()]
        estimates += [estimate_puzzle_calls(self._judge, self._verdict_count)]
        estimates += self._reference_calls
        estimates += self._try_call(estimate_benchmark_calls, study) or []
        self.calls = [self._plan_calls(estimate) for estimate in estimates if estimate.calls]
        self.dollars = sum(row["dollars"] for row in self.calls)
        self.hours = sum(row.get("hours", 0) for row in [*self.arms, *self.calls])
        if self.dollars > (limit := self.settings.spending_limit):
            messages = self.warnings if limit else self.problems
            message = f"The calls may cost ${self.dollars:,.2f}, and spending_limit is {limit:g}."
            messages[f"{message} A run stops at that limit; raise it."] = []

    def _record_memory(self, device_bytes: float, host_bytes: float, rank_count: int = 1) -> None:
        if not self.hardware.gpu_count:
            host_bytes = max(host_bytes, rank_count * device_bytes)
        self.device_bytes = max(self.device_bytes, device_bytes)
        self.main_bytes = max(self.main_bytes, host_bytes + rank_count * memory.PROCESS_BYTES)

    def _add_problem(self, message: str, *arms: str) -> None:
        self.problems.setdefault(message, []).extend(arms)

    def _try_call(self, function: Any, *arguments: Any, arms: Sequence[str] = ()) -> Any:
        """Call `function`. On a `UserError`, add it as a problem of `arms` and return None."""
        try:
            return function(*arguments)
        except UserError as error:
            self._add_problem(str(error), *arms)
            return None

    def _check_memory(self, what: str, required: float, limit: float, fix: str, *arms: str) -> None:
        if required > limit:
            sizes = f"{required / GIB:.1f} GiB, but {limit / GIB:.1f} GiB are available"
            self._add_problem(f"{what} require {sizes}. {fix}.", *arms)

    def _build_corpus(self) -> Corpus:
        corpora = read_sources(self.settings.sources, self.study.root)
        benchmark_corpora = self._try_call(load_benchmark_corpora, self.study) or {}
        return build_mining_corpus(corpora, benchmark_corpora, self.settings.sources)

    def _plan_arm(self, name: str, arm: Arm) -> PlanRow:
        base = self.settings.models[self.settings.get_lineage(name)[0]]
        batch = f"{arm.backend.processes} × {arm.accumulation} × {arm.rows_per_pass}"
        row: PlanRow = {"arm": name, "batch": batch}
        reasons = [describe_gpu_shortage(arm, self.hardware.gpu_count)]
        if self.hardware.is_local:
            reasons.append(describe_missing_software(arm, self.study.root / UNSLOTH_ENVIRONMENT))
        workload, shape = self._get_workload(arm.data), self._get_shape(base)
        if verdict_count := _count_verdicts(arm, workload) if workload else 0:
            self._verdict_count += verdict_count
            reasons.append(describe_judge_conflict(arm, self.settings.chat_models[self._judge]))
        if workload and isinstance(arm, GrpoArm) and (judge := arm.reward.reference_judge):
            row_count = arm.count_steps(workload.count_items(arm)) * arm.rows_per_step
            self._reference_calls.append(estimate_reference_calls(judge, row_count))
            reasons.append(describe_judge_conflict(arm, self.settings.chat_models[judge]))
        if workload:
            bound, item_count = "" if workload.is_exact else "≤ ", workload.count_items(arm)
            row["items"] = f"{bound}{item_count}"
            row["steps"] = f"{'' if arm.steps else bound}{arm.count_steps(item_count)}"
            if not item_count:
                fix = f"Check its dimensions and sources{self._suggest_deletion(arm, workload)}"
                reasons.append(f"has no item in '{arm.data}'. {fix}")
            elif shape and (tokenizer := self._get_tokenizer(base)) is not None:
                arguments = arm, workload, tokenizer, shape
                if lengths := self._try_call(self._measure_lengths, *arguments, arms=[name]):
                    seconds = duration.estimate_step_seconds(arm, shape, lengths.median, self.rates)
                    row["hours"] = arm.count_steps(item_count) * seconds / 3600
                    row["tokens"] = lengths.maximum
        if shape:
            self._stored_bytes[name] = disk.estimate_trained_arm_bytes(arm, shape)
            checkpoint_bytes = disk.estimate_checkpoint_bytes(arm, shape)
            self._checkpoint_bytes = max(self._checkpoint_bytes, checkpoint_bytes)
            token_count = row.get("tokens", arm.max_tokens)
            row |= self._plan_memory(name, arm, shape, token_count, bool(verdict_count))
        for reason in filter(None, reasons):
            self._add_problem(f"It {reason}.", name)
        return row

    def _suggest_deletion(self, arm: Arm, workload: Workload) -> str:
        """Suggest deleting the mined set of `arm`, which a plan reads even if it is outdated."""
        is_mined = workload.is_exact and arm.data != "starter"
        return f", and then delete {self.study.get_dataset_directory(arm.data)}" if is_mined else ""

    def _measure_lengths(
        self, arm: Arm, workload: Workload, tokenizer: Any, shape: ModelShape
    ) -> ItemLengths:
        get_completion_prefix(tokenizer, arm.layout)  # raises if there is no chat template
        lengths = workload.measure_lengths(arm, tokenizer, self.settings.mining.max_tokens)
        count, item_id, context = lengths.maximum, lengths.longest_id, shape.context_length
        if count > (limit := min(arm.max_tokens, context)):
            limit_name = "max_tokens" if arm.max_tokens < context else "the model's context"
            raise UserError(
                f"'{item_id}' needs up to {count} tokens, but {limit_name} is {limit}. Raise that, "
                "or shorten the items, for example with mining.history_turns"
                f"{self._suggest_deletion(arm, workload)}."
            )
        if arm.vllm and arm.max_tokens > context:
            raise UserError(f"vLLM needs max_tokens within the model's context, {context}.")
        return lengths

    def _plan_memory(
        self, name: str, arm: Arm, shape: ModelShape, token_count: int, has_judge: bool
    ) -> PlanRow:
        hardware = self.hardware
        resident = memory.estimate_resident_bytes(arm, shape, hardware.gpu_bytes)
        resident += self._estimate_chat_model_bytes(self._judge) if has_judge else 0
        if isinstance(arm, GrpoArm) and (judge := arm.reward.reference_judge):
            resident += self._estimate_chat_model_bytes(judge)
        peak = resident + memory.estimate_activation_bytes(arm, shape, token_count)
        ranks_per_device = 1 if hardware.gpu_count else arm.backend.processes_per_machine
        limit = hardware.device_bytes / ranks_per_device
        fix = "Use LoRA, sharding over more ranks, offload_optimizer or a smaller model"
        self._check_memory("A rank's weights and optimizer", resident, limit, fix, name)
        if resident <= limit < peak:
            message = "Its longest batch may not fit. Raise accumulation, or shorten the items."
            self.warnings.setdefault(message, []).append(name)
        if arm.vllm and hardware.gpu_count:
            required = memory.estimate_vllm_bytes(arm, shape) / arm.vllm.gpus
            limit, fix = arm.vllm.memory * hardware.gpu_bytes, "Raise vllm.memory or vllm.gpus"
            self._check_memory("vLLM's weights and cache", required, limit, fix, name)
        host, fix = memory.estimate_host_bytes(arm, shape), "Use more machines or a smaller model"
        self._check_memory("Its main-memory copies", host, hardware.main_bytes or host, fix, name)
        self._record_memory(peak, host, arm.backend.processes_per_machine)
        return {"GiB held": resident / GIB, "GiB peak": peak / GIB, "GiB main": host / GIB}

    def _get_chat_model(self, name: str) -> ChatModel:
        """Return the settings of the chat model or untrained arm `name`, without a download."""
        if source := self.settings.models.get(name):
            options = self.settings.evaluation.model_dump(exclude={"max_new_tokens"})
            return ChatModel(**source.model_dump(), **options)
        return resolve_chat_model(self.study, name)

    def _get_local_shape(self, model: ChatModel) -> ModelShape | None:
        """Return None for an API model, an adapter or custom model code."""
        is_adapter = (self.study.root / model.name / "adapter_config.json").exists()
        if model.is_remote or model.trust_remote_code or is_adapter:
            return None
        return self._get_shape(ModelSource(name=model.name, revision=model.revision))

    def _get_dtype_bytes(self, model: ChatModel) -> int:
        default = DTYPE_BYTES["bfloat16" if self.hardware.gpu_count else "float32"]
        return DTYPE_BYTES.get(model.precision, default)

    def _estimate_chat_model_bytes(self, name: str) -> float:
        shape = self._get_local_shape(model := self._get_chat_model(name))
        return shape.parameter_count * self._get_dtype_bytes(model) if shape else 0

    def _divide_gpus(self, name: str) -> tuple[int, int]:
        fraction = self._estimate_chat_model_bytes(name) / (self.hardware.gpu_bytes or inf)
        return self._get_chat_model(name).divide_gpus(self.hardware.gpu_count, fraction)

    def _plan_inference(self, name: str) -> None:
        """Check that the chat model or untrained arm `name` fits, and count its download."""
        model, hardware = self._get_chat_model(name), self.hardware
        replica_count, gpu_count = self._divide_gpus(name)
        if gpu_count > max(hardware.gpu_count, 1):
            self._add_problem(
                f"'{name}' has tensor_parallel_size {gpu_count}, but there are "
                f"{hardware.gpu_count} GPUs. Lower it."
            )
        elif replica_count * gpu_count > hardware.gpu_count > 0:
            self._add_problem(
                f"'{name}' needs {replica_count} × {gpu_count} GPUs, but there are "
                f"{hardware.gpu_count}. Lower replicas."
            )
        size = self._estimate_chat_model_bytes(name) / gpu_count
        size *= 1 if hardware.gpu_count else replica_count
        fix = "Use a smaller model, or set its precision to bfloat16"
        self._check_memory(
            f"For inference, the weights of '{name}'", size, hardware.device_bytes, fix
        )
        self._record_memory(size, 0)
        if (shape := self._get_local_shape(model)) and name in self.settings.models:
            self._stored_bytes[name] = disk.estimate_untrained_arm_bytes(shape)
        elif shape and all(model.name != arm.name for arm in self.settings.models.values()):
            self._stored_bytes[model.name] = disk.estimate_download_bytes(shape)

    def _check_disk(self) -> None:
        """Warn if the arms that are not stored yet exceed the free space."""
        stored = [arm for arm in self.settings.arms if self.study.get_model_directory(arm).exists()]
        required = self.disk_bytes - sum(self._stored_bytes.get(arm, 0) for arm in stored)
        if self.hardware.is_local and required > (free := shutil.disk_usage(self.study.root).free):
            sizes = f"{required / GIB:,.0f} GiB more of disk, but {free / GIB:,.0f} GiB are free"
            self.warnings[f"The run may write {sizes}. Free some space, or remove arms."] = []

    def _plan_calls(self, estimate: CallEstimate) -> PlanRow:
        model, usage = self._get_chat_model(estimate.model), estimate.usage
        dollars = seconds = 0.0
        if model.is_remote:
            seconds = duration.estimate_api_seconds(estimate, model)
            self._try_call(read_api_key, model)
            if price := self._try_call(get_price, model):
                dollars = compute_cost(usage, price)
                dollars *= ClaudeBatches.discount if model.message_batches else 1
        elif shape := self._get_local_shape(model):
            batch_size = model.batch_size or MIN_DEFAULT_BATCH_SIZE
            arguments = shape, self._get_dtype_bytes(model), batch_size, self.rates
            gpu_count = prod(self._divide_gpus(estimate.model)) if self.hardware.gpu_count else 1
            seconds = duration.estimate_local_seconds(estimate, *arguments) / gpu_count
        row = {"stage": estimate.stage, "model": estimate.model, "calls": estimate.calls}
        row |= {"tokens in": usage.input, "tokens out": usage.output}
        return row | {"dollars": dollars, "hours": seconds / 3600}


def read_shape(source: ModelSource, root: Path) -> ModelShape:
    return ModelShape.from_config(load_without_weights(AutoConfig, source, root))


def read_tokenizer(source: ModelSource, root: Path) -> Any:
    tokenizer = load_without_weights(AutoTokenizer, source, root)
    adapt_chat_template(tokenizer)
    return tokenizer


def _count_verdicts(arm: Arm, workload: Workload) -> int:
    """Estimate the calls to the puzzle judge during the training of `arm`."""
    if not isinstance(arm, GrpoArm) or not (puzzles := workload.count_items(arm, "PUZZLE")):
        return 0
    has_judge = arm.layout == "verirole" and "accuracy" in arm.reward.parts
    items = workload.count_items(arm)
    return has_judge * arm.count_steps(items) * arm.rows_per_step * puzzles // items
