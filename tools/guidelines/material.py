"""What the writer's own sources and bank say about names. Read only when a rule needs it."""

from functools import cached_property
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from tools.guidelines.definitions import Definitions, definitions_in

if TYPE_CHECKING:
    from knowledge.workspace import Workspace


class _SourceText:
    def __init__(self, documents: object, passages: list[str]) -> None:
        self.documents = documents
        self.definitions = definitions_in(passages)
        self.text = "\n".join(passages).casefold()


_READ: "WeakKeyDictionary[Workspace, _SourceText]" = WeakKeyDictionary()


class Material:
    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace

    @property
    def definitions(self) -> Definitions:
        return self._sources.definitions

    def attests(self, word: str, term: str) -> bool:
        """Whether a source uses `word`, or an item in the bank offers `term`."""
        return word.casefold() in self._sources.text or bool(
            self._workspace.bank.with_option(term, 1)
        )

    @cached_property
    def _sources(self) -> _SourceText:
        sources = self._workspace.sources
        documents = sources.documents()
        known = _READ.get(self._workspace)
        if not known or known.documents != documents:
            passages = [passage.text for passage in sources.passages()] if documents else []
            known = _READ[self._workspace] = _SourceText(documents, passages)
        return known
