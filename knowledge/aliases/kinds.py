"""The classes and wholes that a name belongs to: the ileum is in the small intestine."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from knowledge.aliases.medical import medical_entries
from knowledge.aliases.spelling import joined, name_key, name_words, word_list

# After one of these, the rest of a name no longer says what the thing is.
_UNDOING = word_list("non not no pseudo anti false pre para de 非 副 伪 假 偽 仮 类 抗 前 无 不")


class Kinds:
    """From lines of "class = its other name | * | Genus spp. | -ending | member"."""

    def __init__(
        self, lines: Iterable[tuple[str, ...]], synonyms: Callable[[str], frozenset[str]]
    ) -> None:
        self._synonyms = synonyms
        self._parents: dict[str, set[str]] = defaultdict(set)
        self._affixes: dict[str, set[str]] = defaultdict(set)
        self._heads: dict[str, set[str]] = {}
        self._genera: set[str] = set()
        for kind, *members in lines:
            names = {name_key(name) for name in kind.split(" = ")}
            for member in members:
                if member == "*":
                    self._heads |= {other: names for name in names for other in synonyms(name)}
                elif member.endswith(" spp."):
                    self._genera.add(genus := name_key(member.removesuffix(" spp.")))
                    self._parents[genus] |= names
                elif "-" in (member[0], member[-1]):
                    self._affixes[member] |= names
                else:
                    self._parents[name_key(member)] |= names

    def of(self, name: str) -> frozenset[str]:
        """Every class above `name`, however far, as name keys."""
        found = self._by_form(name)
        waiting = [name_key(name), *found]
        while waiting:
            for synonym in self._synonyms(waiting.pop()):
                new = self._parents.get(synonym, set()) - found
                found |= new
                waiting += new
        return frozenset(found)

    def _by_form(self, name: str) -> set[str]:
        """A spanning tree is a tree, and a drug whose name ends in -pril is an ACE inhibitor."""
        words, found = name_words(name), set()
        if len(words) > 12 or {"and", "or", "of", "in"} & set(words):
            return set()
        for start in range(1, len(words)):
            if words[start - 1] not in _UNDOING:
                found |= self._heads.get(joined(words[start:]), set())
        if len(words) == 2 and words[0] in self._genera:
            found.add(words[0])
        for word in (word for word in name.lower().split() if len(word) > 6 and len(words) < 4):
            for affix, kinds in self._affixes.items():
                fits = word.endswith(affix[1:]) if affix[0] == "-" else word.startswith(affix[:-1])
                if fits and any(entry.field == "drug" for entry in medical_entries(word)):
                    found |= kinds
        return found
