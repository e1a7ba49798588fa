"""Word's automatic numbers and letters, which are not in a paragraph's text."""

import re
from string import ascii_lowercase, ascii_uppercase

from tools.formats.limits import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"
_NUMERALS = {
    "upperLetter": ascii_uppercase,
    "lowerLetter": ascii_lowercase,
    "lowerRoman": _ROMAN.split(),
    "upperRoman": _ROMAN.upper().split(),
    "ideographTraditional": "甲乙丙丁戊己庚辛",
    **dict.fromkeys(("decimalEnclosedCircle", "decimalEnclosedCircleChinese"), _CIRCLED),
    **dict.fromkeys(("aiueo", "aiueoFullWidth"), "アイウエオカキクケコ"),
    **dict.fromkeys(("iroha", "irohaFullWidth"), "イロハニホヘトチ"),
    **dict.fromkeys(
        ("japaneseCounting", "chineseCounting", "chineseCountingThousand"), "一二三四五六七八九十"
    ),
}
_LEVEL_NUMBER = re.compile(r"%([1-9])")


def setting(element: Element | None, name: str, default: str = "") -> str:
    """The value of a child element, which is how Word stores a setting."""
    found = None if element is None else element.find(W + name)
    return default if found is None else found.get(W + "val", "true")


class Numbering:
    """Counts a document's list paragraphs, which must be given in order."""

    def __init__(self, root: Element | None) -> None:
        self._levels: dict[str, dict[str, Element]] = {}
        self._definition: dict[str, str] = {}
        self._restarts: dict[tuple[str, str], str] = {}
        # Lists that share a definition share its counters.
        self._counts: dict[str, dict[int, int]] = {}
        self._style_levels: dict[str, str] = {}
        if root is not None:
            self._load(root)

    def _load(self, root: Element) -> None:
        definitions = {d.get(W + "abstractNumId"): d for d in root.iterfind(W + "abstractNum")}
        linked = {setting(d, "styleLink"): d for d in definitions.values()}
        for listed in root.iterfind(W + "num"):
            name, shared = listed.get(W + "numId"), setting(listed, "abstractNumId")
            definition = definitions.get(shared)
            if link := setting(definition, "numStyleLink"):
                definition = linked.get(link)
            own = listed.findall(f"{W}lvlOverride/{W}lvl")
            levels = [] if definition is None else definition[:30]
            self._levels[name] = {level.get(W + "ilvl"): level for level in [*levels, *own]}
            self._definition[name] = shared
            self._style_levels |= {setting(v, "pStyle"): v.get(W + "ilvl", "0") for v in levels}
            for override in listed.iterfind(W + "lvlOverride"):
                if start := setting(override, "startOverride"):
                    self._restarts[name, override.get(W + "ilvl")] = start

    def label(self, name: str, depth: str, style: str) -> str:
        """The next label of list `name`. With no `depth`, the paragraph's style decides it."""
        depth = depth or (self._style_levels.get(style, "0") if style else "0")
        levels = self._levels.get(name, {})
        if depth not in levels or not depth.isdecimal():
            return ""
        if setting(levels[depth], "numFmt") == "bullet":
            return "•"
        counts = self._counts.setdefault(self._definition[name], {})
        restart = self._restarts.pop((name, depth), "")
        if restart or int(depth) not in counts:
            start = restart or setting(levels[depth], "start", "1")
            counts[int(depth)] = int(start[:9]) if start.isdecimal() else 1
        else:
            counts[int(depth)] += 1
        for deeper in [level for level in counts if level > int(depth)]:
            del counts[deeper]

        def numeral(found: re.Match[str]) -> str:
            level = int(found[1]) - 1
            count = counts.get(level, 1)
            numerals = _NUMERALS.get(setting(levels.get(str(level)), "numFmt"), "")
            return numerals[count - 1] if 0 < count <= len(numerals) else str(count)

        return _LEVEL_NUMBER.sub(numeral, setting(levels[depth], "lvlText")[:50])
