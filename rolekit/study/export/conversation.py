"""A chat with one character, with the prompt format of training."""

import random
from dataclasses import dataclass, field
from pathlib import Path

from rolekit.chat.calls import Answer, Request
from rolekit.chat.client import Chat
from rolekit.chat.settings import ChatModel
from rolekit.data.completions import escape_block_tags
from rolekit.data.prompts import Messages
from rolekit.serving.reasoning import split_completion
from rolekit.study import Study
from rolekit.study.export.provenance import require_current_model
from rolekit.study.export.system_prompts import SYSTEM_PROMPTS_FILE, SystemPrompts
from rolekit.study.models import resolve_chat_model
from rolekit.utils.errors import UserError
from rolekit.utils.files import read_json


def resolve_model_and_prompts(name: str, profile: str) -> tuple[ChatModel, SystemPrompts]:
    """Resolve `name`, which is a directory written by `rolekit export` or an arm of `profile`."""
    directory = Path(name).expanduser()
    if (path := directory / SYSTEM_PROMPTS_FILE).exists():
        return ChatModel(name=str(directory.resolve())), read_json(path, SystemPrompts)
    try:
        study = Study.open(profile)
        study.require_arm(name, "arms")
    except UserError as error:
        raise UserError(f"'{name}' has no {SYSTEM_PROMPTS_FILE} from an export. {error}") from None
    require_current_model(study, name)
    # One conversation needs neither vLLM nor replicas.
    model = resolve_chat_model(study, name).model_copy(update={"backend": "local", "replicas": 1})
    return model, SystemPrompts.from_study(study, name)


@dataclass
class ChatSession:
    """`history` omits hints and thoughts, as the histories of training items do."""

    chat: Chat
    system_prompt: str
    history: Messages = field(default_factory=list)

    def send_message(self, message: str, max_tokens: int, temperature: float) -> Answer:
        turn = {"role": "user", "content": escape_block_tags(message)}
        messages = [{"role": "system", "content": self.system_prompt}, *self.history, turn]
        seed = random.getrandbits(32) if temperature else 0
        (answer,) = self.chat.ask([Request(messages, max_tokens, temperature, repeat=seed)])
        if answer.status == "failed":
            raise UserError(
                f"Generation failed: {answer.error}. Start a new chat, or lower --max-new-tokens."
            )
        if reply := split_completion(answer.text, has_blocks=True).reply:
            self.history += [turn, {"role": "assistant", "content": escape_block_tags(reply)}]
        return answer
