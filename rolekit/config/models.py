"""Model source and generation settings."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from rolekit.utils.records import Record

Precision = Literal["float32", "bfloat16"]
Replicas = PositiveInt | Literal["auto"]


class ModelSource(Record):
    name: str = Field(description="a hub name or a directory")
    revision: str = "main"


class GenerationSettings(Record):
    max_new_tokens: PositiveInt = 256
    thinking_tokens: NonNegativeInt = 0
    batch_size: PositiveInt = 32
    precision: Precision = "float32"
    backend: Literal["local", "vllm"] = "local"
    replicas: Replicas = 1
