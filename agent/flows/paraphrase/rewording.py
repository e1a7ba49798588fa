"""Rewording a text sentence by sentence. The model proposes, and code accepts or refuses."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from agent.flows.model_language import require_language
from agent.flows.paraphrase.prompts import openings, rewording_prompt
from agent.model.prompt import Call
from agent.turn import Turn
from knowledge.errors import InputError
from knowledge.language import Phrase
from tools.editing.wording import occurrences
from tools.paraphrase.checks import Fault, faults, really_differs, word_edits
from tools.paraphrase.prose import sentence_spans, stands_in_for
from tools.paraphrase.rewrites import rewrites

MOST_SENTENCES = 40

_SAMPLES = 4  # as many as the embedded server writes at once
_TEMPERATURE = 0.9
_ROUNDS = 3
_MOST_ROUNDS = 6
_LONGEST_RETRIED = 160  # characters; a longer sentence is slow to try again, and seldom passes

_REWORDING = Phrase(
    en="Rewording sentence {number} of {total}",
    ja="言い換え中: {number}/{total}文",
    zh="正在改写第{number}句（共{total}句）",
)
_TOO_LONG = Phrase(
    en="The text has {count:,} sentences, and the limit for rewording is {limit}.",
    ja="文が{count:,}個あります。言い換えられるのは{limit}文までです。",
    zh="文本有{count:,}句，最多只能改写{limit}句。",
)


@dataclass
class Sentence:
    start: int
    text: str
    accepted: list[str] = field(default_factory=list)  # the most changed first
    refused: dict[str, Fault] = field(default_factory=dict)

    @property
    def change(self) -> float:
        return word_edits(self.text, self.accepted[0])[1] if self.accepted else 0

    def consider(self, proposal: str, unsaid: Sequence[str]) -> None:
        if not stands_in_for(self.text, proposal):
            return
        leaks = [Fault("added", one) for one in unsaid if occurrences(one, proposal)]
        if found := faults(self.text, proposal) or leaks:
            self.refused[proposal] = found[0]
        elif all(word_edits(known, proposal)[0] for known in (self.text, *self.accepted)):
            self.accepted.append(proposal)
            self.accepted.sort(key=lambda one: -word_edits(self.text, one)[1])


@dataclass(frozen=True)
class Outcome:
    texts: list[str]
    sentences: list[Sentence]


def rewordings(turn: Turn, text: str, count: int) -> list[str]:
    """Up to `count` rewordings that keep every fact and {{placeholder}}. Empty if none does."""
    return reword(turn, text, count).texts


def reword(
    turn: Turn, text: str, count: int, taken: Sequence[str] = (), options: Sequence[str] = ()
) -> Outcome:
    """`taken` are earlier rewordings. No rewording may bring in one of `options`: it would cue."""
    unsaid = [one for one in options if one.strip() and not occurrences(one, text)]
    sentences = [Sentence(start, text[start:end]) for start, end in sentence_spans(text)]
    if len(sentences) > MOST_SENTENCES:
        raise InputError(_TOO_LONG(turn.language, count=len(sentences), limit=MOST_SENTENCES))
    if sentences:
        require_language(turn, text)
    texts: list[str] = []
    for attempt in range(min(_ROUNDS + count // 2, _MOST_ROUNDS)):
        for number, sentence in sorted(enumerate(sentences, 1), key=lambda one: one[1].change):
            if attempt and len(texts) >= count:
                break
            if attempt and len(sentence.text) > _LONGEST_RETRIED:
                continue
            turn.step(_REWORDING, number=number, total=len(sentences))
            proposals = _proposals(turn, sentence.text, attempt, len(taken))
            for proposal in (*proposals, *rewrites(sentence.text)):
                sentence.consider(proposal, unsaid)
            texts = _assembled(text, sentences, count, taken)
    return Outcome(texts, sentences)


def _proposals(turn: Turn, sentence: str, attempt: int, earlier: int) -> list[str]:
    starts = openings(sentence) if turn.model.endpoint.embedded else [""]
    call = Call(
        rewording_prompt(sentence),
        max_tokens=30 + len(sentence.encode()) // 2,
        temperature=_TEMPERATURE,
        stop=("\n",),
        seed=_SAMPLES * (attempt + _MOST_ROUNDS * earlier),
        samples=_SAMPLES,
        opening=starts[(attempt + earlier) % len(starts)],
    )
    replies = (one.text.strip() for one in turn.model.complete(call) if not one.cut_off)
    return [re.sub(r'^["“]([^"“”]*)["”]$', r"\1", reply) for reply in replies]


def _assembled(text: str, sentences: list[Sentence], count: int, taken: Sequence[str]) -> list[str]:
    """Each is the mix of accepted sentences that has been used least, so that they differ most."""
    used = [
        {one: sum(one in earlier for earlier in taken) for one in sentence.accepted}
        for sentence in sentences
    ]
    texts: list[str] = []
    for shift in range(4 * (count + len(taken))):
        whole = text
        for place, (sentence, uses) in reversed(list(enumerate(zip(sentences, used, strict=True)))):
            if uses:
                choice = min(uses, key=uses.__getitem__)
                uses[choice] += 1 + (shift >> place & 1)
                end = sentence.start + len(sentence.text)
                whole = whole[: sentence.start] + choice + whole[end:]
        if really_differs(text, whole) and all(
            word_edits(other, whole)[0] > 1 for other in (*taken, *texts)
        ):
            texts.append(whole)
        if len(texts) == count:
            break
    return texts
