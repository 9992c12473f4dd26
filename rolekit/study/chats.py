"""Chat clients that use a study's response cache and spending limit."""

from rolekit.chat.client import Chat
from rolekit.chat.ledger import Ledger
from rolekit.modeling.resolver import find_directory, get_model_revision
from rolekit.study import Study
from rolekit.study.models import resolve_chat_model

# A server that does not answer must not delay the stages that need no call to it.
POLL_TIMEOUT_SECONDS, POLL_RETRIES = 60, 1


class StudyChats:
    """Opens the chat models and arms of a study by name. They share one `ledger`."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self.ledger = Ledger(study.settings.spending_limit, study.work_directory / "ledger")

    def open_chat(self, name: str) -> Chat:
        return Chat(resolve_chat_model(self._study, name), self._study.work_directory, self.ledger)

    def find_revision(self, name: str, poll: bool) -> str:
        """Identify the weights of the chat model `name`, if its settings do not determine them."""
        model = resolve_chat_model(self._study, name)
        if not model.is_remote:
            directory = find_directory(model.name, self._study.root)
            return get_model_revision(directory) if directory else ""
        limits = {"timeout": min(model.timeout, POLL_TIMEOUT_SECONDS), "retries": POLL_RETRIES}
        chat = Chat(model.model_copy(update=limits), self._study.work_directory, self.ledger)
        return chat.find_revision(poll)
