"""Everything kept in one home folder. Each part is opened when it is first used."""

import threading

from knowledge.bank.bank import Bank
from knowledge.embeddings import Embedder, shared_embedder
from knowledge.index.index import Index
from knowledge.settings import Settings
from knowledge.sources import Sources
from knowledge.store.conversations import Conversations
from knowledge.store.database import DATABASE_FILE, Database, open_database
from knowledge.store.items import Items
from knowledge.store.pool import Pool


class Workspace:
    """Safe across threads, and beside another process on the same home."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._opening = threading.RLock()
        self._database: Database | None = None
        self._index: Index | None = None

    @property
    def embedder(self) -> Embedder:
        return shared_embedder(self.settings.embedding_model)

    @property
    def database(self) -> Database:
        with self._opening:
            if self._database is None:
                self._database = open_database(self.settings.home / DATABASE_FILE)
            return self._database

    @property
    def items(self) -> Items:
        return Items(self.database)

    @property
    def pool(self) -> Pool:
        return Pool(self.database)

    @property
    def conversations(self) -> Conversations:
        return Conversations(self.database)

    @property
    def index(self) -> Index:
        with self._opening:
            if self._index is None:
                self._index = Index(self.database, self.settings.home, lambda: self.embedder)
            return self._index

    @property
    def bank(self) -> Bank:
        return Bank(self.database, self.index, self.embedder)

    @property
    def sources(self) -> Sources:
        return Sources(self.database, self.index, self.embedder)

    def close(self) -> None:
        if self._index:
            self._index.close()
        if self._database:
            self._database.close()
