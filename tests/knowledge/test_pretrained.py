import socket

import pytest

from knowledge.embeddings import Embedder
from knowledge.errors import ModelError
from knowledge.pretrained import pretrained_folder
from knowledge.settings import Settings


def test_a_downloaded_embedder_loads_without_looking_up_any_host(monkeypatch):
    name = Settings.model_fields["embedding_model"].default
    pretrained_folder(name, "this test")
    from huggingface_hub import close_session

    close_session()
    looked_up = []

    def refuse(host, *_, **__):
        looked_up.append(host)
        raise RuntimeError(host)

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    assert Embedder(name).embed(["insulin"]).shape == (1, 384)
    assert looked_up == []


def test_a_name_that_is_no_repository_is_named_in_the_error():
    with pytest.raises(ModelError, match="not a name"):
        Embedder("not a name").load()
