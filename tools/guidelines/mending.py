"""Repairs that code can make. Each is only an attempt: a review decides whether it worked."""

import re
from collections.abc import Callable, Iterable, Iterator

from knowledge.items import Candidate, Item, Option
from tools.editing.wording import occurrences
from tools.guidelines.findings import Finding
from tools.guidelines.guidelines import Guidelines
from tools.guidelines.quantities import in_unit, quantity_of
from tools.guidelines.rules.form import answers, option_values

_FEWEST_OPTIONS = 3
_MOST_CANDIDATES = 12
# Without one of these a sentence still stands; without "never" it says the opposite.
_SPARE_WORD = re.compile(
    r"(?i)always|often|sometimes|somewhat|perhaps|only|(?!rarely|unlikely|likely)\w+ly"
    r"|必ず|常に|絶対に|しばしば|ときどき|時々|たいてい|总是|一定|必然|通常|往往|有时|经常"
)
_A_DISTRACTOR_CAN_MEND = ("long_key", "word_echo", "convergence", "exhaustive_subset")


def mended(guidelines: Guidelines, item: Item, finding: Finding) -> Iterator[Item]:
    """Attempts that keep the writer's own options."""
    mend = _MENDERS.get(finding.rule)
    if mend and (attempt := mend(guidelines, item, finding)):
        yield attempt


def swapped(
    guidelines: Guidelines, item: Item, finding: Finding, pool: Iterable[Candidate]
) -> Iterator[Item]:
    """Attempts that put a candidate in place of a distractor, best candidate first."""
    offered = (one for one in pool if one.state in ("shown", "waiting"))
    fitting = [one for one in offered if not guidelines.rejection(item, one.text)]
    for candidate in sorted(fitting, key=lambda one: -one.score)[:_MOST_CANDIDATES]:
        origin = ", ".join(candidate.origins)
        new = Option(text=candidate.text, rationale=candidate.rationale, origin=origin)
        for place in replaceable(item, finding):
            yield item.but(options=(*item.options[:place], new, *item.options[place + 1 :]))


def shortened(item: Item, finding: Finding) -> Iterator[Item]:
    """The item without the distractor at fault."""
    if finding.option in item.distractors and len(item.options) > _FEWEST_OPTIONS:
        for place in replaceable(item, finding):
            yield item.but(options=(*item.options[:place], *item.options[place + 1 :]))


def replaceable(item: Item, finding: Finding) -> list[int]:
    """The places of the distractors whose going might clear `finding`."""
    if finding.rule == "option_order":
        return []
    free = [n for n, one in enumerate(item.options) if not (one.is_key or one.locked)][::-1]
    if finding.rule in _A_DISTRACTOR_CAN_MEND:
        return free
    return [place for place in free if item.options[place].text == finding.option]


def reworded(item: Item, option: str | None, text: str) -> Item:
    """`item` with `text` in place of that option's, or of the stem."""
    if option is None:
        return item.but(stem=text)
    options = (one.but(text=text) if one.text == option else one for one in item.options)
    return item.but(options=tuple(options))


def _with_quote_replaced(item: Item, finding: Finding, new: str) -> Item | None:
    text = finding.option or item.stem
    for start, end in occurrences(finding.quote, text)[:1]:
        left, right = text[:start], text[end:]
        changed = left + new + right if new else (left + right.lstrip(" ,、，")).strip()
        if text[:1].isupper():
            changed = changed[:1].upper() + changed[1:]
        return reworded(item, finding.option, changed) if changed else None
    return None


def _sorted(guidelines: Guidelines, item: Item, finding: Finding) -> Item:
    texts = answers(guidelines.case(item))
    values = dict(zip(texts, option_values(texts) or (), strict=True))
    options = sorted(item.options, key=lambda one: values.get(one.text, float("inf")))
    return item.but(options=tuple(options))


def _without_the_word(guidelines: Guidelines, item: Item, finding: Finding) -> Item | None:
    return _with_quote_replaced(item, finding, "") if _SPARE_WORD.fullmatch(finding.quote) else None


def _cut(guidelines: Guidelines, item: Item, finding: Finding) -> Item | None:
    return _with_quote_replaced(item, finding, "")


def _respelled(guidelines: Guidelines, item: Item, finding: Finding) -> Item | None:
    listed = finding.other in guidelines.profile.style.avoid.values()
    return _with_quote_replaced(item, finding, finding.other) if listed else None


def _either_article(guidelines: Guidelines, item: Item, finding: Finding) -> Item:
    return item.but(stem=re.sub(r"\ban?(?=[\s:_….]*$)", "a(n)", item.stem))


def _emphasised(guidelines: Guidelines, item: Item, finding: Finding) -> Item:
    lead_in = guidelines.case(item).lead_in
    loud = re.sub(rf"\b{re.escape(finding.quote)}\b", finding.quote.upper(), lead_in, count=1)
    return item.but(stem=loud.join(item.stem.rsplit(lead_in, 1)))


def _opening_moved(guidelines: Guidelines, item: Item, finding: Finding) -> Item | None:
    stem, opening = item.stem.rstrip(": "), finding.quote
    if not (stem[-1:].isalpha() and opening.isascii()):
        return None  # a question cannot run on into the options
    options = (one.but(text=one.text.removeprefix(opening).lstrip()) for one in item.options)
    return item.but(stem=f"{stem} {opening[0].lower()}{opening[1:]}", options=tuple(options))


def _converted(guidelines: Guidelines, item: Item, finding: Finding) -> Item | None:
    amount = quantity_of(finding.quote)
    others = (quantity_of(one.text) for one in item.options if one.text != finding.option)
    unit = next((other.unit for other in others if other and other.value), "")
    value = in_unit(amount, unit) if amount and amount.unit and unit else None
    return None if value is None else reworded(item, finding.option, f"{value:g} {unit}")


_MENDERS: dict[str, Callable[[Guidelines, Item, Finding], Item | None]] = {
    "option_order": _sorted,
    "absolute_term": _without_the_word,
    "vague_term": _without_the_word,
    "padding": _cut,
    "house_style": _respelled,
    "grammar_cue": _either_article,
    "negative_lead_in": _emphasised,
    "repeated_prefix": _opening_moved,
    "numeric_format": _converted,
}
