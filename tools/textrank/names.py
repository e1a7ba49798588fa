"""A term's other names, from the alias lists and from the text itself."""

import re
from collections import defaultdict
from collections.abc import Iterator

from knowledge.aliases import Aliases
from knowledge.aliases.spelling import name_key
from knowledge.language import language_of
from tools.guidelines.definitions import definitions_in
from tools.guidelines.sameness import Names
from tools.textrank.cues import GLOSS, is_a_name
from tools.textrank.ranking import Ranking, Term
from tools.textrank.text import Mention

# What stands between two terms, less any gloss, and what follows the second.
_RENAMED = re.compile(
    r",? (?:is |are )?(?:also|sometimes) (?:called|known as) (?:the |an? )?\n"
    r"|[，、]?[又也简俗]被?称[为作]?“?\n|(?:は|に属し|であり)?、?「?\n」?とも(?:呼|い|言)"
)
_A_KIND_OF = re.compile(
    r" (?:is|are) (?:an? )?(?:(?:kind|type|form|class)s? of )?\n|(?:本质上|都)?(?:属于|是一种)\n"
    r"|是\n的一种|は(?:本質的に|いずれも)?\n(?:に属|の一種)"
)


class OtherNames:
    """The text need not be among the writer's sources, so its definitions are read here."""

    def __init__(self, ranking: Ranking, aliases: Aliases) -> None:
        self._ranking, self._aliases = ranking, aliases
        pairs = set(definitions_in(one.source.text for one in ranking.text.sentences))
        self._kinds: set[frozenset[str]] = set()
        for pair, wording in _neighbours(ranking):
            if _RENAMED.match(wording):
                pairs.add(pair)
            elif _A_KIND_OF.match(wording):
                self._kinds.add(pair)
        self._names = Names(aliases, (frozenset(pairs),))
        self._defined: dict[str, set[str]] = defaultdict(set)
        for pair in pairs:
            for key in pair:
                self._defined[key] |= pair - {key}

    def same(self, first: str, second: str) -> bool:
        return bool(self._names.match(first, second))

    def overlap(self, first: str, second: str) -> bool:
        """Whether the text says that one is a kind of the other, under any of their names."""
        ones, others = ({key, *self._defined[key]} for key in map(name_key, (first, second)))
        return any(frozenset((one, other)) in self._kinds for one in ones for other in others)

    def of(self, term: Term) -> list[str]:
        """Those that the text gives come first. A name on several lists is ambiguous."""
        key, known = term.key, self._ranking.by_key
        own = [known[other].text for other in sorted(self._defined[key]) if other in known]
        for mention in term.node.mentions:
            sentence = self._ranking.text.sentences[mention.sentence].source.text
            gloss = GLOSS.match(sentence, mention.end)
            if gloss and is_a_name(gloss[1], term.text) and not re.search("[=,，、]", gloss[1]):
                own.append(gloss[1])
        groups, language = self._aliases.groups(key), self._ranking.text.language
        listed = groups[0] if len(groups) == 1 else ()
        own += [name for name in listed if is_written_in(name, language)]
        distinct: dict[str, str] = {key: ""}
        for name in own:
            distinct.setdefault(name_key(name), name)
        return list(filter(None, distinct.values()))


def is_written_in(name: str, language: str) -> bool:
    """The lists mix three languages. A name that may be Chinese or Japanese counts as neither."""
    if name.isascii():
        return language == "en"
    return language_of(name, "zh" if language == "ja" else "ja") == language


def _neighbours(ranking: Ranking) -> Iterator[tuple[frozenset[str], str]]:
    """Each two nearby terms, and the wording around the second, which is a line break."""
    by_sentence: dict[int, list[tuple[Mention, str]]] = defaultdict(list)
    for term in ranking.terms:
        for mention in term.node.mentions:
            if not mention.cues.bracketed:
                by_sentence[mention.sentence].append((mention, term.key))
    for number, found in by_sentence.items():
        text = ranking.text.sentences[number].source.text
        found.sort()
        for place, (first, one) in enumerate(found):
            # The wording itself may hold a term, such as 本質的.
            for second, other in found[place + 1 : place + 3]:
                sides = (text[first.end : second.start], text[second.end :])
                yield frozenset((one, other)), "\n".join(GLOSS.sub("", side) for side in sides)
