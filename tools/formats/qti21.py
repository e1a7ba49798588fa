"""QTI 2.1. Versions 2.2 and 3.0 are read too."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from knowledge.items import Item, Option
from tools.formats.credit import keys_by_credit, number
from tools.formats.entries import (
    Entry,
    Problem,
    checked,
    excerpt,
    item_read,
    other_kind,
    own_title,
    title_or_excerpt,
)
from tools.formats.layout import lettered
from tools.formats.limits import Element
from tools.formats.losses import plain
from tools.formats.markup import as_html, element_text
from tools.formats.numeric import NumericAnswer, numeric_answer
from tools.formats.package import attribute, id_label, identifiers, labelled_id, write_package
from tools.ordering import has_fixed_order

_NAMESPACE = 'xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1"'
_WITH_CHOICES = ("choiceInteraction", "inlineChoiceInteraction")
_EXPLANATION = "EXPLANATION"


def entries_in(root: Element, within: str) -> list[Entry]:
    place, unread = within.removesuffix(", ") or "question 1", list[str]()
    body = root.find("itemBody")
    if body is None:
        return [Problem(place, "The question has no text.")]
    stem = element_text(body, unread)
    asked = [part for part in body.iter() if part.tag.endswith("Interaction")]
    asked = [part for part in asked if part.tag != "endAttemptInteraction"]  # a button for a hint
    if len(asked) != 1 or asked[0].tag not in _WITH_CHOICES:
        kinds = ", ".join(dict.fromkeys(part.tag for part in asked)) or "text alone"
        return [other_kind(place, f"{len(asked)} parts: {kinds}" if asked[1:] else kinds, stem)]
    if root.find("templateProcessing") is not None:
        return [Problem(place, f"{excerpt(stem)} is a template whose values are drawn at random.")]
    choices = list(asked[0].iter("simpleChoice", "inlineChoice"))
    idents = [choice.get("identifier", "") for choice in choices]
    feedback = {
        part.get("identifier"): element_text(part, unread)
        for part in root.iter("modalFeedback", "feedbackInline", "feedbackBlock")
    }
    keys = _keys(root, asked[0].get("responseIdentifier", ""), idents, unread)
    options = [
        Option(text=element_text(choice, unread), is_key=key, rationale=feedback.pop(ident, ""))
        for choice, ident, key in zip(choices, idents, keys, strict=True)
    ]
    explanation = feedback.pop(_EXPLANATION, "")
    item = item_read(
        stem,
        options,
        labelled_id(root),
        title=own_title(root.get("title", ""), stem),
        explanation=explanation,
        extra={"feedback": feedback} if feedback and None not in feedback else {},
    )
    if not item.keys and len(_rewarded(root)) > 1:
        return [Problem(place, f"{excerpt(stem)} accepts several different sets of answers.")]
    return checked(item, place, unread)


def _keys(root: Element, response: str, idents: list[str], unread: list[str]) -> list[bool]:
    declared = root.xpath("responseDeclaration[@identifier = $name]", name=response)
    if not declared:
        return [False] * len(idents)
    correct = {
        (value.text or "").strip() for value in declared[0].iterfind("correctResponse/value")
    }
    mapped = {e.get("mapKey"): number(e.get("mappedValue")) for e in declared[0].iter("mapEntry")}
    if not correct and mapped:
        credits = [mapped.get(ident, 0.0) for ident in idents]
        return keys_by_credit(credits, declared[0].get("cardinality") == "single", unread)
    if not correct and len(rewarded := _rewarded(root)) == 1:
        correct = rewarded[0]
    return [ident in correct for ident in idents]


def _rewarded(root: Element) -> list[set[str]]:
    """The answers that the item's own scoring rules give marks for."""
    scores = "*[match][setOutcomeValue[@identifier = 'SCORE']/baseValue > 0]"
    rules = root.xpath(f"responseProcessing/responseCondition/{scores}")
    return [set(" ".join(rule.xpath("match//baseValue/text()")).split()) for rule in rules]


def from_version_3(root: Element) -> None:
    """QTI 3 is QTI 2 with "qti-simple-choice" for "simpleChoice"."""

    def renamed(name: str) -> str:
        return re.sub(r"-([a-z])", lambda found: found[1].upper(), name.removeprefix("qti-"))

    for element in root.iter():
        if element.tag.startswith("qti-"):
            element.tag = renamed(element.tag)
            element.attrib.update({renamed(n): v for n, v in element.items() if n[0] != "{"})


def write(items: Sequence[Item], path: Path, title: str) -> None:
    write_package(path, _files(items, attribute(plain(title))))


def _files(items: Sequence[Item], title: str) -> Iterator[tuple[str, str]]:
    quiz, idents = identifiers(items, title)
    needs = "".join(f'<dependency identifierref="{ident}"/>\n' for ident in idents)
    resources = "".join(
        f'<resource identifier="{ident}" type="imsqti_item_xmlv2p1" href="items/{ident}.xml">'
        f'<file href="items/{ident}.xml"/></resource>\n'
        for ident in idents
    )
    references = "".join(
        f'<assessmentItemRef identifier="{i}" href="items/{i}.xml"/>\n' for i in idents
    )
    manifest = f"""<manifest identifier="{quiz}_manifest" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1">
<metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>
<organizations/>
<resources>
<resource identifier="{quiz}" type="imsqti_test_xmlv2p1" href="assessment.xml">
<file href="assessment.xml"/>
{needs}</resource>
{resources}</resources>
</manifest>
"""
    test = f"""<assessmentTest {_NAMESPACE} identifier="{quiz}" title="{title}">
<testPart identifier="part" navigationMode="nonlinear" submissionMode="simultaneous">
<assessmentSection identifier="section" title="{title}" visible="true">
{references}</assessmentSection>
</testPart>
</assessmentTest>
"""
    yield from (("imsmanifest.xml", manifest), ("assessment.xml", test))
    for item, ident in zip(items, idents, strict=True):
        numeric = numeric_answer(item)
        yield (
            f"items/{ident}.xml",
            _number(item, ident, numeric) if numeric else _written(item, ident),
        )


def _number(item: Item, ident: str, answer: NumericAnswer) -> str:
    explanation = "\n".join(filter(None, (item.options[0].rationale, item.explanation)))
    shows = (
        '<setOutcomeValue identifier="FEEDBACK"><multiple>'
        f'<baseValue baseType="identifier">{_EXPLANATION}</baseValue></multiple></setOutcomeValue>'
    )
    feedback = _feedback({_EXPLANATION: explanation})
    return f"""{_opening(item, ident)}
<responseDeclaration identifier="RESPONSE" baseType="float" cardinality="single">
<correctResponse><value>{answer.value}</value></correctResponse></responseDeclaration>
{_SCORE_OUTCOME}{_FEEDBACK_OUTCOME if feedback else ""}<itemBody>
<p>{as_html(item.stem)}</p>
<p><textEntryInteraction responseIdentifier="RESPONSE" expectedLength="12"/></p>
</itemBody>
<responseProcessing>
<responseCondition><responseIf>
<equal toleranceMode="absolute" tolerance="{answer.tolerance} {answer.tolerance}">
<correct identifier="RESPONSE"/><variable identifier="RESPONSE"/></equal>
<setOutcomeValue identifier="SCORE"><baseValue baseType="float">1</baseValue></setOutcomeValue>
</responseIf></responseCondition>
{shows if feedback else ""}</responseProcessing>
{feedback}</assessmentItem>
"""


def _opening(item: Item, ident: str) -> str:
    return f"""<assessmentItem {_NAMESPACE} identifier="{ident}"
 title="{attribute(title_or_excerpt(item))}" label="{id_label(item)}"
 adaptive="false" timeDependent="false">"""


def _feedback(notes: dict[str, str]) -> str:
    return "".join(
        f'<modalFeedback outcomeIdentifier="FEEDBACK" identifier="{name}" showHide="show">'
        f"{as_html(text)}</modalFeedback>\n"
        for name, text in notes.items()
        if text
    )


def _written(item: Item, ident: str) -> str:
    several = len(item.keys) > 1
    correct = "".join(f"<value>{letter}</value>" for letter, o in lettered(item) if o.is_key)
    choices = "".join(
        f'<simpleChoice identifier="{letter}">{as_html(option.text)}</simpleChoice>\n'
        for letter, option in lettered(item)
    )
    notes = {letter: option.rationale for letter, option in lettered(item)}
    feedback = _feedback(notes | {_EXPLANATION: item.explanation})
    return f"""{_opening(item, ident)}
<responseDeclaration identifier="RESPONSE" baseType="identifier"
 cardinality="{"multiple" if several else "single"}">
<correctResponse>{correct}</correctResponse></responseDeclaration>
{_SCORE_OUTCOME}{_FEEDBACK_OUTCOME if feedback else ""}<itemBody>
<p>{as_html(item.stem)}</p>
<choiceInteraction responseIdentifier="RESPONSE" maxChoices="{0 if several else 1}"
 shuffle="{str(not has_fixed_order(item)).lower()}">
{choices}</choiceInteraction>
</itemBody>
{_SCORING_WITH_FEEDBACK if feedback else _SCORING}
{feedback}</assessmentItem>
"""


_SCORE_OUTCOME = """<outcomeDeclaration identifier="SCORE" cardinality="single" baseType="float">
<defaultValue><value>0</value></defaultValue></outcomeDeclaration>
"""
_FEEDBACK_OUTCOME = (
    '<outcomeDeclaration identifier="FEEDBACK" cardinality="multiple" baseType="identifier"/>\n'
)
# The standard template is what most platforms expect, but it shows no feedback.
_SCORING = (
    "<responseProcessing "
    'template="http://www.imsglobal.org/question/qti_v2p1/rptemplates/match_correct"/>'
)
_SCORING_WITH_FEEDBACK = f"""<responseProcessing>
<responseCondition><responseIf>
<match><variable identifier="RESPONSE"/><correct identifier="RESPONSE"/></match>
<setOutcomeValue identifier="SCORE"><baseValue baseType="float">1</baseValue></setOutcomeValue>
</responseIf></responseCondition>
<setOutcomeValue identifier="FEEDBACK"><multiple><variable identifier="RESPONSE"/>
<baseValue baseType="identifier">{_EXPLANATION}</baseValue></multiple></setOutcomeValue>
</responseProcessing>"""
