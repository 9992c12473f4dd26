"""Chat model settings. `docs/models.md` explains each key."""

from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from rolekit.config.models import Precision, Replicas
from rolekit.utils.files import read_yaml, translate_validation_errors
from rolekit.utils.records import Record, Text

DEFAULT_CLAUDE = "claude-sonnet-5-5"
# Claude reasons by default, and its reasoning counts against `max_tokens`.
CLAUDE_THINKING_TOKENS = 4096
MIN_DEFAULT_BATCH_SIZE = 16
# The weights may fill this fraction of a replica's GPU memory. The rest is for keys and values.
MAX_WEIGHT_FRACTION = 0.6


class Price(Record):
    """Dollars per million tokens. The cache prices default to `input`."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None


FREE = Price(input=0, output=0)
# From Anthropic's page on the model, January 2027.
PUBLISHED_PRICES = {DEFAULT_CLAUDE: Price(input=2, output=10, cache_read=0.2, cache_write=2.5)}


class ChatModel(Record):
    backend: Literal["local", "vllm", "openai", "anthropic"] = "local"
    name: Text = Field(description="a hub name, a model or adapter path, or the API's name")
    thinking_tokens: NonNegativeInt = Field(default=0, description="added to each call's limit")
    options: dict[str, Any] = Field(default={}, description="extra fields of each request")
    temperature: PositiveFloat | None = Field(default=None, description="replaces greedy decoding")
    top_p: float | None = Field(default=None, gt=0, le=1)
    top_k: PositiveInt | None = None

    revision: str = "main"
    precision: Precision | Literal["auto"] = "auto"
    batch_size: PositiveInt | None = Field(default=None, description="None adapts to the model")
    replicas: Replicas = Field(default=1, description="copies of the model, each on its own GPUs")
    trust_remote_code: bool = False

    base_url: str | None = None
    key_variable: str | None = Field(default=None, pattern=r"^[A-Z][A-Z0-9_]*$")
    price: Price | None = None
    concurrency: PositiveInt = 16
    timeout: PositiveFloat = 300
    retries: NonNegativeInt = 4
    message_batches: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        """Parse `NAME[@REVISION]`, a directory, `BACKEND:NAME[@URL]`, or a YAML settings file."""
        path = Path(text).expanduser()
        if path.suffix.lower() in (".yaml", ".yml"):
            return read_yaml(path, cls)
        backend, _, name = text.partition(":")
        if backend not in ("vllm", "openai", "anthropic"):
            backend, name = "local", text
        fields = {"backend": backend}
        is_remote = backend in ("openai", "anthropic")
        if "@" in name and not Path(name).expanduser().is_dir():
            name, fields["base_url" if is_remote else "revision"] = name.split("@", 1)
        with translate_validation_errors(f"Invalid {backend} model"):
            return cls.model_validate(fields | ({"name": name} if name else {}))

    @property
    def is_remote(self) -> bool:
        return self.backend in ("openai", "anthropic")

    @property
    def token_filters(self) -> dict[str, Any]:
        """`top_p` and `top_k`, if they are set. They apply to sampled requests."""
        return self.model_dump(include={"top_p", "top_k"}, exclude_none=True)

    def divide_gpus(self, gpu_count: int, weight_fraction: float) -> tuple[int, int]:
        """Return (replicas, GPUs of each). The weights fill `weight_fraction` of one GPU."""
        size = 1
        # Tensor parallelism must divide the attention heads, so the size is a power of 2.
        while self.replicas != 1 and size <= min(
            weight_fraction / MAX_WEIGHT_FRACTION, gpu_count / 2
        ):
            size *= 2
        size = self.options.get("engine", {}).get("tensor_parallel_size", size)
        return max(1, gpu_count // size) if self.replicas == "auto" else self.replicas, size

    @model_validator(mode="before")
    @classmethod
    def _apply_claude_defaults(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and fields.get("backend") == "anthropic":
            return {"name": DEFAULT_CLAUDE, "thinking_tokens": CLAUDE_THINKING_TOKENS} | fields
        return fields

    @field_validator("base_url")
    @classmethod
    def _validate_base_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("expected a URL such as http://localhost:8000/v1")
        if parts.username or parts.query:
            raise ValueError("it is stored in results; pass credentials through `key_variable`")
        return url.rstrip("/")

    @model_validator(mode="after")
    def _check_backend_keys(self) -> Self:
        if self.message_batches and self.backend != "anthropic":
            raise ValueError("message_batches requires backend: anthropic")
        if self.backend == "anthropic" and (self.temperature or self.token_filters):
            raise ValueError("Claude accepts no temperature, top_p or top_k; remove them")
        if limits := sorted(self.options.keys() & {"max_tokens", "max_completion_tokens", "n"}):
            raise ValueError(f"options.{limits[0]} evades the spending limit; use thinking_tokens")
        if self.replicas != 1 and self.is_remote:
            raise ValueError("replicas is for local models; use concurrency")
        if self.base_url and not self.is_remote:
            raise ValueError("base_url requires backend: openai or anthropic")
        return self
