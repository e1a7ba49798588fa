"""The only module that calls Chroma. It is given numbers and vectors, never text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from knowledge.embeddings import Vectors
from knowledge.errors import ItemwrightError
from knowledge.index.seal import Seal
from knowledge.store.database import batches


class DamagedIndexError(ItemwrightError):
    """Chroma could not read or write its files."""


class ChromaFolder:
    def __init__(self, folder: Path) -> None:
        import chromadb

        self.folder = folder
        self._collections: dict[str, Any] = {}
        # Chroma would read a .env file in the working directory, which can name a remote server.
        settings = chromadb.Settings(
            _env_file=None,
            anonymized_telemetry=False,
            chroma_api_impl="chromadb.api.rust.RustBindingsAPI",
        )
        with _as_damage():
            self._seal = Seal(folder)
            if not self._seal.is_intact():
                raise OSError("its files have changed")
            self._client = chromadb.PersistentClient(folder, settings)

    def put(self, space: str, numbers: Sequence[int], vectors: Vectors) -> None:
        with self._sealed():
            self._collection(space).upsert(ids=_ids(numbers), embeddings=vectors)

    def remove(self, space: str, numbers: Sequence[int]) -> None:
        with self._sealed():
            self._collection(space).delete(ids=_ids(numbers))

    def count(self, space: str) -> int:
        with self._sealed():
            return self._collection(space).count()

    def nearest(
        self, space: str, vector: Vectors, n: int, among: Sequence[int] | None = None
    ) -> dict[int, float]:
        """Row numbers and their cosines, the closest first."""
        with self._sealed():
            ids = None if among is None else self._present(space, among)
            if ids == []:
                return {}
            found = self._collection(space).query(
                query_embeddings=[vector], n_results=n, ids=ids, include=["distances"]
            )
        pairs = zip(found["ids"][0], found["distances"][0], strict=True)
        return {int(number): 1 - distance for number, distance in pairs}

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _sealed(self) -> Iterator[None]:
        """Even a read may write, when Chroma first replays its log."""
        with _as_damage():
            yield
            self._seal.renew()

    def _present(self, space: str, numbers: Sequence[int]) -> list[str]:
        """A query fails if it names a row that is not indexed yet."""
        get = self._collection(space).get
        return [i for batch in batches(numbers) for i in get(ids=_ids(batch), include=[])["ids"]]

    def _collection(self, space: str) -> Any:
        if space not in self._collections:
            self._collections[space] = self._client.get_or_create_collection(
                space, configuration={"hnsw": {"space": "cosine"}}, embedding_function=None
            )
        return self._collections[space]


def _ids(numbers: Sequence[int]) -> list[str]:
    return [str(number) for number in numbers]


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in Chroma's Rust core is not an Exception
        raise DamagedIndexError(f"The search index cannot be used: {error}") from error
