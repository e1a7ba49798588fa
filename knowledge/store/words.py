"""Search by words. Text is split here, so that every database indexes the same terms."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from sqlalchemy import (
    Connection,
    Select,
    String,
    Table,
    bindparam,
    column,
    func,
    literal_column,
    select,
    table,
)

_UNSPACED = "々ぁ-ゖァ-ヺー㐀-鿿"
_RUN = re.compile(rf"([{_UNSPACED}]+)|([^\W_{_UNSPACED}]+)")
_LONE_CHARACTER = re.compile(f"[{_UNSPACED}]")
# Hiragana between other scripts is grammar, as are these Chinese question words and particles.
_GRAMMAR = re.compile("[ぁ-ゖ]+|下列|以下|关于|哪[一]?[个项种些]?|什么|属于|正确|[的是]")
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about an and any are as at be been by called can did do does following for from has
        have how in into is it its known likely most of on or s that the their these this those to
        was were what when where which who why with""",
    )
)

_MOST_TERMS = 64
_MOST_RANKED = 2_000  # ranking costs time for every row that matches


def terms_of(text: str) -> list[str]:
    """Words in lower case. Japanese and Chinese have no spaces, so they give character pairs."""
    terms: list[str] = []
    for unspaced, word in _RUN.findall(unicodedata.normalize("NFKC", text).casefold()):
        if word:
            terms.append(word)
        else:
            terms.extend(unspaced[start : start + 2] for start in range(len(unspaced)))
    return terms


def content_terms(text: str) -> list[str]:
    """The distinct terms that carry the meaning, or every term if none does."""
    plain = unicodedata.normalize("NFKC", text)
    terms = [term for term in _whole_terms(_GRAMMAR.sub(" ", plain)) if term not in _FUNCTION_WORDS]
    return list(dict.fromkeys(terms or _whole_terms(plain)))


def _whole_terms(text: str) -> list[str]:
    """Without each run's last character, which its last pair already covers."""
    runs = [terms_of(unspaced or word) for unspaced, word in _RUN.findall(text)]
    return [term for run in runs for term in run[:-1] or run]


class WordSearch:
    """Finds the rows of `rows` that meet `conditions`, by their `words` column."""

    def __init__(self, connection: Connection, rows: Table, *conditions: Any) -> None:
        self._connection = connection
        self._on_postgresql = connection.dialect.name == "postgresql"
        self._rows = rows
        self._conditions = conditions

    def having_all(self, text: str, n: int) -> list[int]:
        """The numbers of the best `n` rows that have every content term."""
        return self._best(content_terms(text)[:_MOST_TERMS], n, every=True)

    def having_any(self, text: str, n: int) -> list[int]:
        """The best `n` by the rarest terms. Common ones cost the most and tell the least."""
        some = self._matching().limit(_MOST_RANKED).subquery()
        counting = select(func.count(some.c.number))
        counts = {
            term: self._connection.execute(counting, self._asked([term])).scalar_one()
            for term in content_terms(text)[:_MOST_TERMS]
        }
        terms = sorted(filter(counts.__getitem__, counts), key=counts.__getitem__)
        affordable = sum(total <= _MOST_RANKED for total in accumulate(counts[t] for t in terms))
        return self._best(terms[: max(affordable, 1)], n, every=False)

    def _best(self, terms: Sequence[str], n: int, every: bool) -> list[int]:
        if not terms:
            return []
        some = self._matching(ranked=True).limit(_MOST_RANKED).subquery()
        best = select(some.c.number).order_by(some.c.rank, some.c.number).limit(n)
        return list(self._connection.scalars(best, self._asked(terms, every)))

    def _asked(self, terms: Sequence[str], every: bool = True) -> dict[str, str]:
        # Terms hold only letters and digits, so neither query language can be reached from them.
        prefix = {term: bool(_LONE_CHARACTER.fullmatch(term)) for term in terms}
        if self._on_postgresql:
            return {"asked": (" & " if every else " | ").join(t + ":*" * prefix[t] for t in terms)}
        quoted = (f'"{term}"' + "*" * prefix[term] for term in terms)
        return {"asked": (" AND " if every else " OR ").join(quoted)}

    def _matching(self, ranked: bool = False) -> Select[Any]:
        number, asked = self._rows.c.number, bindparam("asked", type_=String)
        if self._on_postgresql:
            english: Any = literal_column("'english'")
            words = func.to_tsvector(english, self._rows.c.words)
            query = func.to_tsquery(english, asked)
            matching = select(number).where(words.op("@@")(query), *self._conditions)
            rank: Any = -func.ts_rank(words, query)
        else:
            index = table(f"{self._rows.name}_by_word", *map(column, ("rowid", "words", "rank")))
            matching = select(index.c.rowid.label("number")).where(index.c.words.match(asked))
            if ranked:
                # As a join, SQLite may walk the rows and search the index once for each.
                allowed = select(number).where(number == index.c.rowid, *self._conditions)
                matching = matching.where(allowed.exists())
            rank = index.c.rank
        return matching.add_columns(rank.label("rank")) if ranked else matching


def fused(*rankings: Sequence[int]) -> list[int]:
    """Reciprocal rank fusion: what is high in several rankings comes first."""
    scores: dict[int, float] = {}
    for ranking in rankings:
        for rank, number in enumerate(ranking):
            scores[number] = scores.get(number, 0) + 1 / (10 + rank)
    return sorted(scores, key=scores.__getitem__, reverse=True)
