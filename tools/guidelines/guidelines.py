"""A profile and the writer's aliases, applied to items and candidates."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from knowledge.items import Item
from knowledge.language import Language, comparable
from knowledge.profiles import Profile, load_profile
from tools.guidelines.findings import Finding, Review

if TYPE_CHECKING:
    from knowledge.workspace import Workspace


@dataclass(frozen=True)
class Guidelines:
    profile: Profile

    def same_thing(self, first: str, second: str) -> bool:
        return comparable(first).removesuffix("s") == comparable(second).removesuffix("s")

    def rejection(self, item: Item, candidate: str, language: Language = "en") -> Finding | None:
        found = [
            ("key_alias" if option.is_key else "duplicate_distractors", f"Same as “{option.text}”.")
            for option in item.options
            if self.same_thing(option.text, candidate)
        ]
        if match := re.match(r"(all|none) of (the above|these)", comparable(candidate)):
            found.append((f"{match[1]}_of_above", "It refers to the other options."))
        if not found:
            return None
        rule, message = found[0]
        return Finding(
            id=f"{rule}:{candidate}", rule=rule, severity="warning", rejects=True,
            option=candidate, quote=candidate, message=message, suggestion="Replace this option.",
        )  # fmt: skip

    def review(self, item: Item, language: Language = "en") -> Review:
        found = (
            self.rejection(item.but(options=tuple(o for o in item.options if o is not x)), x.text)
            for x in item.options
            if not x.is_key
        )
        return Review(
            findings=tuple(f for f in found if f and f.id not in item.dismissed),
            not_checked=("wrong_key", "second_key"),
        )


def load_guidelines(workspace: "Workspace", profile: str | None = None) -> Guidelines:
    settings = workspace.settings
    return Guidelines(load_profile(settings.home, profile or settings.profile))
