"""The part of OpenAI's chat completion request that the endpoint reads."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, PositiveInt

DEFAULT_MAX_TOKENS = 512


class TextPart(BaseModel):
    type: Literal["text"]
    text: str


class RequestMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: str | list[TextPart] | None = None

    @property
    def is_system(self) -> bool:
        return self.role in ("system", "developer")

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content)
        return self.content or ""


def _wrap_stop(value: Any) -> Any:
    return [value] if isinstance(value, str) else value or []


class StreamOptions(BaseModel):
    include_usage: bool = False


class CompletionRequest(BaseModel, extra="allow"):
    """Other fields, such as `min_p`, are passed to an upstream server and ignored locally."""

    model: str = ""
    messages: list[RequestMessage] = Field(min_length=1)
    max_tokens: PositiveInt | None = None
    max_completion_tokens: PositiveInt | None = None
    temperature: float | None = Field(default=None, ge=0, le=10)
    top_p: float | None = Field(default=None, gt=0, le=1)
    stop: Annotated[list[Annotated[str, Field(max_length=256)]], BeforeValidator(_wrap_stop)] = []
    n: Literal[1] | None = None
    stream: bool | None = None
    stream_options: StreamOptions | None = None

    @property
    def token_limit(self) -> int:
        """The limit on reasoning and reply together."""
        return self.max_completion_tokens or self.max_tokens or DEFAULT_MAX_TOKENS
