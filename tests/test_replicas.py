"""Several copies of a local model, in worker processes."""

from multiprocessing import active_children
from types import SimpleNamespace

import pytest
from transformers import AutoConfig

from rolekit.chat.backends import replicas
from rolekit.chat.backends.local import unload_models
from rolekit.chat.calls import Request
from rolekit.chat.client import Chat
from rolekit.chat.settings import ChatModel
from rolekit.performance.trials import MODELS
from rolekit.utils.errors import UserError


def test_replicas_answer_as_one_model_does_and_exit_together(tiny_model, tmp_path):
    name = str(tiny_model("llama"))
    requests = [Request.from_text(f"Question {index}", 6) for index in range(5)]
    expected, actual = (
        Chat(ChatModel(name=name, replicas=count), tmp_path / str(count)).ask(requests)
        for count in (1, 2)
    )
    assert actual == expected
    survivor, victim = active_children()
    victim.kill()
    with pytest.raises(UserError, match=r"A replica of .* exited"):
        Chat(ChatModel(name=name, replicas=2), tmp_path / "killed").ask(requests)
    assert not survivor.is_alive()
    assert (
        Chat(ChatModel(name=name, replicas=2), tmp_path / "killed").ask(requests[:1]) == actual[:1]
    )
    unload_models()
    assert not active_children()


@pytest.mark.parametrize(
    ("replica_count", "gib", "gpus", "expected"),
    [
        ("auto", 80, "4567", ["4", "5", "6", "7"]),
        ("auto", 40, "4567", ["45", "67"]),
        ("auto", 16, "45", ["45"]),
        ("auto", 80, "", [""]),
        (2, 40, "012345", ["01", "23"]),
    ],
)
def test_a_14b_replica_gets_the_gpus_that_its_weights_need(
    replica_count, gib, gpus, expected, tmp_path, monkeypatch
):
    AutoConfig.for_model(**MODELS["qwen2.5-14b"]).save_pretrained(tmp_path)
    properties = SimpleNamespace(total_memory=gib * 2**30)
    monkeypatch.setattr(replicas, "list_visible_gpus", lambda: list(gpus))
    monkeypatch.setattr("torch.cuda.get_device_properties", lambda _: properties)
    model = ChatModel(name=str(tmp_path), replicas=replica_count)
    assert replicas.assign_gpus(model, tmp_path) == list(map(list, expected))
