"""QTI 1.2, written as Canvas writes it."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from knowledge.items import Item, Option
from tools.formats.credit import keys_by_credit, number
from tools.formats.entries import (
    PICTURE,
    PICTURE_MARK,
    Entry,
    Problem,
    checked,
    item_read,
    other_kind,
    own_title,
    title_or_excerpt,
)
from tools.formats.equations import local_name
from tools.formats.layout import lettered
from tools.formats.limits import Element
from tools.formats.losses import plain
from tools.formats.markup import as_html, html_text
from tools.formats.numeric import NumericAnswer, numeric_answer
from tools.formats.package import attribute, id_label, identifiers, labelled_id, write_package

_CHOICE_TYPES = ("multiple_choice_question", "multiple_answers_question", "true_false_question")
_RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
_CHOSEN = "conditionvar//varequal[not(ancestor::not)]"


def entries_in(root: Element, within: str) -> Iterator[Entry]:
    items = list(root.iter("item"))
    by_ident = {item.get("ident"): item for item in items}
    parents = [_metadata(item).get("parent_stimulus_item_ident") for item in items]
    stimuli = set(parents) - {None}
    for position, (item, parent) in enumerate(zip(items, parents, strict=True), 1):
        if item.get("ident") not in stimuli:
            place = f"{within}question {position} (line {item.sourceline})"
            yield from _question(item, by_ident.get(parent) if parent else None, place)
    for link in root.iter("bankentry_item", "sourcebank_ref", "itemref"):
        message = "This draws on a question bank. Only questions in the file itself are read."
        yield Problem(f"{within}line {link.sourceline}", message, skipped=False)


def _metadata(item: Element) -> dict[str, str]:
    fields = item.iterfind("itemmetadata//qtimetadatafield")
    return {
        f.findtext("fieldlabel", "").strip(): f.findtext("fieldentry", "").strip() for f in fields
    }


def _question(item: Element, stimulus: Element | None, place: str) -> list[Entry]:
    unread: list[str] = []
    shown = [holder.find("presentation") for holder in (stimulus, item) if holder is not None]
    stem = "\n\n".join(_text(part, unread) for part in shown if part is not None).strip()
    responses = list(item.iter(*_RESPONSES))
    kind = _metadata(item).get("question_type", "")
    cardinality = responses[0].get("rcardinality", "Single") if responses else ""
    one_list = len(responses) == 1 and responses[0].find(".//render_choice") is not None
    if not one_list or cardinality == "Ordered" or kind not in ("", *_CHOICE_TYPES):
        return [
            other_kind(
                place, kind.removesuffix("_question").replace("_", " ") or "another type", stem
            )
        ]
    labels = list(responses[0].iter("response_label"))
    idents = [label.get("ident", "") for label in labels]
    feedback = {part.get("ident"): _text(part, unread) for part in item.iterfind("itemfeedback")}
    keys = keys_by_credit(_credits(item, idents), cardinality == "Single", unread)
    links = _feedback_links(item)
    options = [
        Option(
            text=_text(label, unread) or (label.text or "").strip(),
            is_key=is_key,
            rationale=feedback.pop(f"{ident}_fb", "") or feedback.pop(links.get(ident, ""), ""),
        )
        for label, ident, is_key in zip(labels, idents, keys, strict=True)
    ]
    explanation = feedback.pop("general_fb", "")
    others = {name: text for name, text in feedback.items() if name and text}
    read = item_read(
        stem,
        options,
        labelled_id(item),
        title=own_title(item.get("title", ""), stem),
        explanation=explanation,
        extra={"feedback": others} if others else {},
    )
    return checked(read, place, unread)


def _conditions(item: Element) -> Iterator[tuple[Element, list[str]]]:
    """Each scoring rule, with the options whose choice sets it off."""
    for condition in item.iterfind("resprocessing/respcondition"):
        yield condition, [(chosen.text or "").strip() for chosen in condition.xpath(_CHOSEN)]


def _credits(item: Element, idents: list[str]) -> list[float]:
    credits, flagged = dict.fromkeys(idents, 0.0), set()
    for condition, chosen in _conditions(item):
        scores = (
            number(change.text) * (-1 if change.get("action") == "Subtract" else 1)
            for change in condition.iterfind("setvar")
            if "incorrect" not in change.get("varname", "").lower()
        )
        score = max(scores, default=0.0)
        credits |= {ident: score for ident in chosen if score > credits.get(ident, score)}
        if condition.get("correctanswer") == "Yes":
            flagged.update(chosen)
    scored = any(credits.values())
    return [credits[ident] if scored else float(ident in flagged) for ident in idents]


def _feedback_links(item: Element) -> dict[str, str]:
    return {
        chosen[0]: link.get("linkrefid", "")
        for condition, chosen in _conditions(item)
        for link in condition.iterfind("displayfeedback")
        if len(chosen) == 1 and link.get("linkrefid") not in ("correct_fb", "general_fb")
    }


def _text(holder: Element, unread: list[str]) -> str:
    parts = []
    for child in holder:
        name = local_name(child)
        if name in ("mattext", "matemtext", "mat_formattedtext"):
            text = "".join(child.itertext())
            is_html = "html" in child.get("texttype", child.get("type", "")).lower()
            parts.append(html_text(text, unread) if is_html else text.strip())
        elif name in ("matimage", "mataudio", "matvideo"):
            unread.append(PICTURE if name == "matimage" else "An embedded file")
            parts.append(PICTURE_MARK)
        elif name not in ("response_label", "altmaterial"):
            parts.append(_text(child, unread))
    return "\n".join(filter(None, parts))


def write(items: Sequence[Item], path: Path, title: str) -> None:
    quiz, idents = identifiers(items, title)
    title = attribute(plain(title))
    manifest = f"""<manifest identifier="{quiz}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
<organizations/>
<resources>
<resource identifier="{quiz}" type="imsqti_xmlv1p2">
  <file href="{quiz}/{quiz}.xml"/><dependency identifierref="{quiz}_meta"/>
</resource>
<resource identifier="{quiz}_meta" href="{quiz}/assessment_meta.xml"
  type="associatedcontent/imscc_xmlv1p1/learning-application-resource">
  <file href="{quiz}/assessment_meta.xml"/>
</resource>
</resources>
</manifest>
"""
    # Canvas shuffles a whole quiz or none of it, and "Both A and B" must stay put.
    settings = f"""<quiz identifier="{quiz}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
<title>{title}</title>
<shuffle_answers>false</shuffle_answers>
<scoring_policy>keep_highest</scoring_policy>
<quiz_type>assignment</quiz_type>
<points_possible>{len(items)}.0</points_possible>
<allowed_attempts>1</allowed_attempts>
<available>false</available>
</quiz>
"""
    assessment = f"""<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{quiz}" title="{title}">
<qtimetadata>{_field("cc_maxattempts", "1")}</qtimetadata>
<section ident="root_section">
{"".join(map(_written, items, idents))}</section>
</assessment>
</questestinterop>
"""
    files = {"imsmanifest.xml": manifest, f"{quiz}/assessment_meta.xml": settings}
    write_package(path, (files | {f"{quiz}/{quiz}.xml": assessment}).items())


def _written(item: Item, ident: str) -> str:
    if numeric := numeric_answer(item):
        return _number(item, ident, numeric)
    several = len(item.keys) > 1
    options = {f"{ident}{letter}": option for letter, option in lettered(item)}
    chosen = {name: f'<varequal respident="response1">{name}</varequal>' for name in options}
    right = "".join(
        chosen[name] if option.is_key else f"<not>{chosen[name]}</not>" * several
        for name, option in options.items()
    )
    notes = [("general_fb", "<other/>", item.explanation)]
    notes += [(f"{name}_fb", chosen[name], option.rationale) for name, option in options.items()]
    labels = "".join(
        f'<response_label ident="{name}">{_material(option.text)}</response_label>\n'
        for name, option in options.items()
    )
    cardinality = "Multiple" if several else "Single"
    response = f"""<response_lid ident="response1" rcardinality="{cardinality}">
<render_choice shuffle="No">
{labels}</render_choice></response_lid>"""
    condition = f"<and>{right}</and>" if several else right
    return _item(item, ident, _CHOICE_TYPES[several], ",".join(options), response, condition, notes)


def _number(item: Item, ident: str, answer: NumericAnswer) -> str:
    """Canvas reads an exact value beside its two bounds as an answer with a margin."""
    response = (
        '<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal">'
        '<response_label ident="answer1"/></render_fib></response_str>'
    )
    right = (
        f'<or><varequal respident="response1">{answer.value}</varequal>'
        f'<and><vargte respident="response1">{answer.low}</vargte>'
        f'<varlte respident="response1">{answer.high}</varlte></and></or>'
    )
    explanation = "\n".join(filter(None, (item.options[0].rationale, item.explanation)))
    notes = [("general_fb", "<other/>", explanation)]
    return _item(item, ident, "numerical_question", f"{ident}A", response, right, notes)


def _item(
    item: Item,
    ident: str,
    kind: str,
    answer_ids: str,
    response: str,
    right: str,
    notes: list[tuple[str, str, str]],
) -> str:
    shows = "".join(
        f'<respcondition continue="Yes"><conditionvar>{when}</conditionvar>'
        f'<displayfeedback feedbacktype="Response" linkrefid="{name}"/></respcondition>\n'
        for name, when, text in notes
        if text
    )
    feedback = "".join(
        f'<itemfeedback ident="{name}"><flow_mat>{_material(text)}</flow_mat></itemfeedback>\n'
        for name, _, text in notes
        if text
    )
    return f"""<item ident="{ident}" title="{attribute(title_or_excerpt(item))}"
 label="{id_label(item)}">
<itemmetadata><qtimetadata>
{_field("question_type", kind)}
{_field("points_possible", "1.0")}
{_field("original_answer_ids", answer_ids)}
{_field("assessment_question_identifierref", f"{ident}_question")}
</qtimetadata></itemmetadata>
<presentation>{_material(item.stem)}
{response}</presentation>
<resprocessing>
<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
{shows}<respcondition continue="No">
<conditionvar>{right}</conditionvar>
<setvar action="Set" varname="SCORE">100</setvar></respcondition>
</resprocessing>
{feedback}</item>
"""


def _field(label: str, entry: str) -> str:
    inside = f"<fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry>"
    return f"<qtimetadatafield>{inside}</qtimetadatafield>"


def _material(text: str) -> str:
    html = escape(f"<p>{as_html(text)}</p>", quote=False)
    return f'<material><mattext texttype="text/html">{html}</mattext></material>'
