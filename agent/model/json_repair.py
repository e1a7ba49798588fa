"""Undo the damage that models do to JSON."""

import re

# "\frac" and "\times" are valid JSON that silently decodes to control characters.
_LATEX_AFTER_N = r"n(?:u|e|eq|abla|ot|otin|i)(?![A-Za-z])"
_ESCAPE = re.compile(
    rf'\\(?:(?P<latex>[bfrt][a-z]|{_LATEX_AFTER_N})|(?P<valid>["\\/bfnrt]|u[0-9a-fA-F]{{4}})|)'
)


def repaired_json(reply: str) -> str:
    """The object in `reply`, without fences or chatter and with its LaTeX commands intact."""
    body = reply[reply.find("{") : reply.rfind("}") + 1]
    return _ESCAPE.sub(lambda escape: escape[0] if escape["valid"] else "\\" + escape[0], body)
