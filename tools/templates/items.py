"""Variants as items, and templates as the bank keeps them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import ROUND_UP, Context
from hashlib import blake2s
from itertools import cycle
from typing import TYPE_CHECKING, Any

from knowledge.items import Item, Option
from knowledge.language import Phrase, language_of
from tools.templates.drawing import Variant
from tools.templates.figures import exact
from tools.templates.filling import Text
from tools.templates.template import Template

if TYPE_CHECKING:
    from knowledge.workspace import Workspace

TAG = "template"
_THREE_FIGURES_UP = Context(prec=3, rounding=ROUND_UP)
_IN_UNIT = Phrase(" Give your answer in {unit}.", "（単位: {unit}）", "（单位：{unit}）")


def variant_items(
    template: Template,
    variants: Iterable[Variant],
    wordings: Sequence[str] = (),
    parent_id: str | None = None,
) -> Iterator[Item]:
    """`wordings` take turns in place of the template's text. The same variant gets the same id."""
    fields = template.fields
    numeric = fields.kind == "numeric"
    texts = [
        Text(text + (_unit_request(text, template.unit) if numeric else ""))
        for text in wordings or [template.text.source]
    ]
    names, tags = sorted(template.names), tuple(fields.tags)
    options: dict[object, Option] = {}
    for variant, text in zip(variants, cycle(texts)):
        stem = text.filled(variant.shown) if wordings or numeric else variant.stem
        choices = [one for one in variant.options if one.is_key or not numeric]
        for one in choices:
            if one not in options:
                origin = "formula" if one.is_key else "mistake" if one.mistake else "numeric rule"
                options[one] = Option(
                    text=one.shown.text, is_key=one.is_key, rationale=one.mistake, origin=origin
                )
        values = variant.values
        extra: dict[str, Any] = {
            "values": {n: _tidy(values[n]) if n in values else variant.shown[n] for n in names},
            "answer": _tidy(variant.answer),
        }
        if numeric:
            extra["tolerance"] = _rounded_up(variant.tolerance)
        identity = " ".join([stem, *(one.shown.text for one in choices)])
        yield Item(
            id=_id(identity),
            stem=stem,
            options=tuple([options[one] for one in choices]),
            stem_origin="template, reworded" if wordings else "template",
            title=fields.title,
            explanation=template.explanation.filled(variant.shown),
            tags=tags,
            parent_id=parent_id,
            extra=extra,
        )


def without_options(template: Template, item: Item) -> Item:
    """A numeric-answer copy of a variant."""
    answer = item.extra.get("answer")
    if not (item.keys and item.distractors and isinstance(answer, int | float)):
        return item
    tolerance = template.tolerance(answer, template.precision.rounded(float(answer)))
    return item.but(
        id=_id(f"{item.id} numeric"),
        stem=item.stem + _unit_request(item.stem, template.unit),
        options=tuple(option for option in item.options if option.is_key),
        status="draft",
        extra=item.extra | {"tolerance": _rounded_up(tolerance)},
    )


def _id(identity: str) -> str:
    return blake2s(identity.encode(), digest_size=6).hexdigest()


def _rounded_up(tolerance: float) -> float:
    return float(_THREE_FIGURES_UP.plus(exact(tolerance)))


def template_of(item: Item) -> Template | None:
    """The template that `item` holds. Its stem is the text, wherever that was last edited."""
    source = item.extra.get(TAG)
    if not isinstance(source, str) or not re.search(r"(?i)\banswer\W? ?:", source):
        return None
    template = Template(source)
    return template if template.text.source == item.stem else template.but(text=item.stem)


def holding(template: Template, item: Item | None = None) -> Item:
    """`item`, or a new one, as the record of `template`."""
    item = item or Item(stem="")
    extra = item.extra | {TAG: template.source}
    return item.but(stem=template.text.source, title=template.fields.title, extra=extra)


def save_template(workspace: "Workspace", template: Template, item: Item | None = None) -> Item:
    stored = workspace.items.put(holding(template, item), "template saved")
    return workspace.bank.save([stored.id], [TAG])[0]


def saved_templates(workspace: "Workspace") -> list[Item]:
    items = workspace.bank.browse(tag=TAG, limit=None).items
    return [item for item in items if isinstance(item.extra.get(TAG), str)]


def _unit_request(text: str, unit: str) -> str:
    """A bare number can be marked only if the question says which unit it is in."""
    said = re.search(rf"(?:\bin |何|多少){re.escape(unit)}(?![\w/])", text)
    return "" if said or not unit else _IN_UNIT(language_of(text), unit=unit)


def _tidy(value: float) -> float | int:
    return int(value) if value.is_integer() and abs(value) < 1e15 else float(f"{value:.15g}")
