"""Rewordings by rule, for the sentences that a model copies or spoils."""

import re

from tools.paraphrase.asking import wants_a_number

_CLAUSE = r"[^,;:?]+"
_SUBJECT = r"(?:the|an?|its|his|her|their)\b"
_UNKNOWN = r"(?:the|its|his|her|their)\b"
_NO_NEW_CLAUSE = r"(?:(?!\b(?:and|but) (?:is|was|has|s?he)\b)[^;:?])+"
_TIME_TAKEN = r"in (?:[\d.]+|\{\{\w+\}\}) (?:s|seconds|min|minutes|h|hours)"
_COMMAND = r"(?:calculate|determine|find|compute)"
# "What is the bone called?" and "What is it made of?" cannot be turned into commands.
_UNFINISHED = re.compile(
    r"\b(?:\w*[^e]ed|\w+ing|known|made|found|as|of|for|to|from|by|in|with|like"
    r"|(?:likely|expected|able) to .*)\?$"
)

_SHAPES = tuple(
    (re.compile(shape), turned)
    for shape, turned in (
        (rf"if ([^?]+), what (?:is|was) ({_UNKNOWN}[^?]+)\?", r"Given that \1, VERB \2."),
        (rf"what (?:is|was) ({_UNKNOWN}{_CLAUSE}),? if ([^?]+)\?", r"Given that \2, VERB \1."),
        (rf"{_COMMAND} ({_CLAUSE}),? (?:given that|if) (.+)\.", r"Given that \2, VERB \1."),
        (rf"((?:[^?]+, )?)what (?:is|was|are|were) ({_UNKNOWN}[^?]+)\?", r"\1VERB \2."),
        (r"((?:[^?]+, )?)which of the following is (the [^?]+)\?", r"\1VERB \2."),
        (rf"((?:[^?]+, )?)how long (?:does|did|will) it take ({_CLAUSE})\?",
         r"\1VERB the time it takes \2."),
        (rf"({_SUBJECT}{_CLAUSE}?) (because of) ({_NO_NEW_CLAUSE})\.", r"\2 \3, \1."),
        (rf"({_SUBJECT}(?:(?! to | every )[^,;:?])+) ({_TIME_TAKEN})\.", r"\2, \1."),
        (rf"(when|if) ({_CLAUSE}), ({_SUBJECT}{_CLAUSE})\.", r"\3 \1 \2."),
    )
)  # fmt: skip
_SWAPS = tuple(
    (re.compile(rf"\b{words}\b"), other)
    for words, other in (
        ("(?<=[a-z] )because of", "owing to"),
        ("Because of", "Owing to"),
        ("prior to", "before"),
        ("Prior to", "Before"),
        (r"about(?= \d| \{\{)", "approximately"),
        ("at present", "currently"),
        ("Find(?= the| its| their)", "Calculate"),
        ("collides with", "strikes"),
        ("Ignore", "Neglect"),
        ("(?<=and )ignore", "neglect"),
        ("ignoring", "neglecting"),
        ("neglecting(?= (?:air|any|friction))", "ignoring"),
        (r"(?:(?<=ion )|(?<=phy )|(?<=psy )|(?<=ray )|(?<=can )|(?<=sis ))shows", "reveals"),
        ("(?<=studies )show", "reveal"),
        ("(?<=the most )likely(?= (?:cause|diagnosis|explanation))", "probable"),
        ("(?<=most )appropriate", "suitable"),
        ("comes to(?= the (?:physician|clinic|office))", "visits"),
        ("(?<=is )brought to", "taken to"),
        ("is (?:called|termed)(?= )", "is known as"),
        ("(?<= a )constant(?= (?:speed|rate|velocity|force))", "steady"),
        ("travels(?= at)", "moves"),
        ("travell?ing(?= at)", "moving"),
    )
)
_TANGLED = re.compile(r"(?i)\b(?:not|no|never|without|denies|and|but|that|which|who)\b|n't")


def rewrites(sentence: str) -> list[str]:
    """Candidates only: they go through the same checks as a model's."""
    verbs = ("determine", "find") if wants_a_number(sentence) else ("identify",)
    shaped = [turned.replace("VERB", verb) for turned in _turned(sentence) for verb in verbs]
    return [_swapped(one[0].upper() + one[1:]) for one in (*shaped, sentence)]


def _turned(sentence: str) -> list[str]:
    lowered = sentence[0].lower() + sentence[1:]
    for shape, turned in () if _UNFINISHED.search(sentence) else _SHAPES:
        found = shape.fullmatch(lowered)
        # A phrase that moves could come to govern another clause, or escape a negation.
        if found and ("VERB" in turned or not _TANGLED.search(f"{found[1]} {found[2]}")):
            return [found.expand(turned)]
    return []


def _swapped(sentence: str) -> str:
    for words, other in _SWAPS:
        sentence = words.sub(other, sentence)
    return sentence
