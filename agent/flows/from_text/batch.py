"""Items from a text outside any conversation. Nothing here is stored."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from agent.batch import Made
from agent.flows.draft.flow import NOT_IN_SOURCES
from agent.flows.from_text.direct import NOT_SUPPORTED, as_direct_question
from agent.flows.from_text.making import (
    closeness_of,
    items_from,
    parser_notice,
    remarks_on,
    shortfall,
    terms_named,
    writer_for,
)
from agent.turn import Turn
from knowledge.errors import InputError
from tools.documents import read_passages
from tools.textrank.items import ClozeWriter, Order

Notify = Callable[[str], None]


def opened(turn: Turn, source: str, topic: str, notify: Notify) -> ClozeWriter:
    """`source` is a file, or else the name of one of the writer's sources."""
    file, stored = Path(source), turn.workspace.sources.passages(source)
    writer = writer_for(turn, stored if stored and not file.exists() else read_passages(file))
    if writer.sentences_on(topic) == set():
        raise InputError(NOT_IN_SOURCES(turn.language, topic=topic))
    if notice := parser_notice(turn, writer):
        notify(notice)
    return writer


def clozes(
    turn: Turn,
    writer: ClozeWriter,
    order: Order,
    names: Sequence[str],
    direct: bool,
    notify: Notify,
) -> Iterator[Made]:
    if terms := terms_named(turn, writer, names):
        order = replace(order, terms=terms, count=len(terms))
    made = items_from(turn, writer, order)
    for item, _ in made:
        if direct and (asked := as_direct_question(turn, item)):
            item = asked.but(parent_id=None)
        elif direct:
            notify(NOT_SUPPORTED(turn.language, key=item.keys[0]))
        fields = {"option_closeness": closeness_of(turn, item)}
        yield Made(item, fields, tuple(remarks_on(turn, item)))
    if reason := shortfall(turn, writer, order, [cloze for _, cloze in made]):
        if not made:
            raise InputError(reason)
        notify(reason)
