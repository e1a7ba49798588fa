"""Faults of a rewording that has all the right words in the wrong places."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, takewhile

from knowledge.aliases.spelling import word_list
from tools.paraphrase.terms import Term

Terms = Sequence[Term]

NEGATIONS = frozenset({"not", "no"})

# Each of these says something of the term that follows it.
_POINTING = frozenset(
    word_list("not after before because above below than left right unless another same each")
)
_WAYS = ("through", "over", "in", "for", "by")
_POINTING_BACK = ("later", "earlier", "ago", "then", "next", "subsequently", "previously")


def misplaced(old: Terms, new: Terms) -> Iterator[Term]:
    """The terms of `old` that `new` ties to something else."""
    for check in (
        _reordered,
        _redirected,
        _denied,
        _repointed,
        _crossed,
        _reversed,
        _joined,
        _annexed,
    ):
        yield from check(old, new)


def _reordered(old: Terms, new: Terms) -> Iterator[Term]:
    """Two speeds, or two masses, are told apart by their order as much as by any word."""
    for dimension in dict.fromkeys(one.dimension for one in old):
        before, after = (
            [one for one in side if one.kind == "amount" and one.dimension == dimension]
            for side in (old, new)
        )
        yield from (one for one, other in zip(before, after, strict=False) if not one.means(other))


def _redirected(old: Terms, new: Terms) -> Iterator[Term]:
    """ "to 6 cm" is neither "by 6 cm" nor "from 6 cm"."""
    for term in _facts(old):
        before, after = (
            {_role(side, at) for at, one in enumerate(side) if one.means(term)}
            for side in (old, new)
        )
        changed = (before ^ after) & {"from", "to"}
        if len(changed) > (0 if term.kind == "amount" else 1):
            yield term


def _annexed(old: Terms, new: Terms) -> Iterator[Term]:
    """ "raises a box through 3 m" is not "raises a box of 3 m"."""
    phrases = [one for one in old if one.kind == "amount" and one.preposition in _WAYS]
    for noun, word, amount in zip(new, new[1:], new[2:], strict=False):
        if word.text == "of" and not (noun.idle or noun.senses & amount.implies):
            yield from (one for one in phrases if one.means(amount))


def _role(terms: Terms, at: int) -> str:
    term = terms[at]
    if term.kind == "amount" and term.preposition not in ("from", "to"):
        said = (one for one in reversed(terms[:at]) if one.kind == "stop" or not one.idle)
        word = next((one for one in said if not one.senses & term.implies), term)
        if word.senses & {"reach", "initial"}:
            return "to" if "reach" in word.senses else "from"
    return term.preposition


def _denied(old: Terms, new: Terms) -> Iterator[Term]:
    """What is said to be absent must be the same things."""
    before, after = (
        [one for at, word in enumerate(side) if "no" in word.senses for one in _scope(side, at)]
        for side in (old, new)
    )
    if before and after:
        for own, other in ((before, after), (after, before)):
            yield from (one for one in own if not _among(one, other))


def _repointed(old: Terms, new: Terms) -> Iterator[Term]:
    for at, word in enumerate(old):
        if not (senses := word.senses & _POINTING) or word.text.lower() in _POINTING_BACK:
            continue
        senses |= NEGATIONS if "not" in senses else senses
        scopes = [
            one for n, twin in enumerate(new) if twin.senses & senses for one in _scope(new, n)
        ]
        if (scope := _scope(old, at)) and not _among(scope[0], scopes):
            yield word


def _scope(terms: Terms, at: int) -> list[Term]:
    """The rest of the clause or list. With none, as in "is absent", what came before."""
    listed = any(one.text in ("or", "nor") for one in terms[at:])
    ahead = _facts(
        list(takewhile(lambda t: t.kind != "stop" or (listed and t.text == ","), terms[at + 1 :]))
    )
    behind = _facts(list(takewhile(lambda t: t.kind != "stop", reversed(terms[:at]))))
    if "ぁ" <= terms[at].text[0] <= "ゖ":
        return behind[:1]
    return ahead or behind


def _crossed(old: Terms, new: Terms) -> Iterator[Term]:
    """Two pairs have changed partners: "high sodium, low urea" and "low sodium, high urea"."""
    before, after = _neighbours(old), _neighbours(new)
    broken = [pair for pair in before if not _linked(*pair, after)]
    for (a, b), (c, d) in combinations(broken, 2):
        alike = (a.kind, b.kind) == (c.kind, d.kind) and b is not c
        if alike and _linked(a, d, after) and _linked(c, b, after):
            yield a


def _reversed(old: Terms, new: Terms) -> Iterator[Term]:
    """ "A inhibits B" may become "B is inhibited by A", but not "B inhibits A"."""
    for clause in _clauses(old):
        for left, verb, right in zip(clause, clause[1:], clause[2:], strict=False):
            for other in _clauses(new):
                places = [
                    [n for n, one in enumerate(other) if one.means(term)]
                    for term in (left, verb, right)
                ]
                if any(len(found) != 1 for found in places) or right.kind != "word":
                    continue
                (first,), (middle,), (last,) = places
                voices = {right.preposition, *(one.preposition for one in other[middle + 1 :][:1])}
                turned = last < middle < first and len(voices) == 1 and "of" not in voices
                if turned or (first < middle < last and voices == {"", "by"}):
                    yield verb


def _joined(old: Terms, new: Terms) -> Iterator[Term]:
    """Words that now stand side by side, or joined by "by", must have stood close together."""
    facts = _facts(old)
    close = [*pairwise(facts), *zip(facts, facts[2:], strict=False)]
    agents = [pair for pair in _neighbours(new) if pair[1].preposition == "by"]
    for pair in (*pairwise(new), *agents):
        words = [one for one in _facts(pair) if one.kind == "word" and _among(one, facts)]
        if (
            len(words) == 2
            and not any("if" in one.senses for one in pair)
            and not _linked(*pair, close)
        ):
            yield pair[0]


def _clauses(terms: Terms) -> list[list[Term]]:
    cuts = [-1, *(at for at, one in enumerate(terms) if one.kind == "stop"), len(terms)]
    return [_facts(terms[start + 1 : end]) for start, end in pairwise(cuts)]


def _neighbours(terms: Terms) -> list[tuple[Term, Term]]:
    return [pair for clause in _clauses(terms) for pair in pairwise(clause)]


def _linked(one: Term, other: Term, pairs: list[tuple[Term, Term]]) -> bool:
    return any(
        (one.means(a) and other.means(b)) or (one.means(b) and other.means(a)) for a, b in pairs
    )


def _facts(terms: Terms) -> list[Term]:
    return [one for one in terms if not one.idle and not one.senses & {"ask", "he", "she"}]


def _among(term: Term, terms: Terms) -> bool:
    return any(map(term.means, terms))
