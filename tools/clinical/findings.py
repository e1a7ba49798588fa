"""Whether a finding stands in a text, however it is inflected."""

import re

from tools.distractors.form import words

_MOST_OF = 0.6
_LIGHT = frozenset(
    re.findall(
        r"\w+",
        """about after also been before both does during each examination from have history into
        more most other over patient physical show shows since than that their then there these
        they this were when which while with without""",
    )
)
NEGATED = re.compile(
    r"(?i)\b(?:no|not|without|denies|negative for|free of)\b(?:(?!\b(?:but|with|and)\b)[^.;\n])*"
)
_BETWEEN_CLAUSES = re.compile(r"[,;、，；] ?(?!\d{3})(?:and |with )?| and | with ")


def roots(text: str) -> set[str]:
    """The beginnings of its weightier words, since "raised" may become "raises"."""
    weighty = (word for word in words(text) if len(word) > 3 or not word.isascii())
    return {word.removesuffix("s")[:6] for word in weighty if word not in _LIGHT}


def stands_in(finding: str, text: str, share: float = _MOST_OF) -> bool:
    wanted = roots(finding)
    return len(wanted & roots(text)) >= share * len(wanted)


def asserted(text: str) -> str:
    """`text` less what it denies."""
    return NEGATED.sub("", text)


def clauses(text: str) -> list[str]:
    return [one for part in _BETWEEN_CLAUSES.split(text) if roots(one := part.strip(" ."))]


def capitalised(text: str) -> str:
    """But pH and mRNA stay as they are."""
    return text[:1].upper() + text[1:] if text[:2].islower() else text


def uncapitalised(text: str) -> str:
    return text[0].lower() + text[1:] if re.match(r"A |[A-Z][a-z]+\b(?![+'’-])", text) else text
