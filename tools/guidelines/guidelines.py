"""A profile and the writer's aliases, applied to items and candidates."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from knowledge.aliases import Aliases, load_aliases
from knowledge.errors import InputError
from knowledge.items import Item, Option
from knowledge.language import Language
from knowledge.lexicon import unlisted_words
from knowledge.profiles import Profile, load_profile
from tools.guidelines.case import Case
from tools.guidelines.catalogue import RULES
from tools.guidelines.enemies import enemy_hits, suspects
from tools.guidelines.findings import Finding, Review
from tools.guidelines.material import Material
from tools.guidelines.quantities import agreement, quantity_of
from tools.guidelines.rule import Hit, Rule
from tools.guidelines.sameness import Names
from tools.guidelines.units import scale_of

if TYPE_CHECKING:
    from knowledge.workspace import Workspace

MOST_OPTIONS = 100
LONGEST_TEXT = 200_000  # characters in a stem and its options together

_LONGEST_QUOTE = 80  # within a message


class Guidelines:
    def __init__(self, profile: Profile, aliases: Aliases, material: Material) -> None:
        self.profile = profile
        self._aliases = aliases
        self._material = material

    def same_thing(self, first: str, second: str) -> bool:
        """Whether two texts are one amount, or names for one thing."""
        amounts = quantity_of(first), quantity_of(second)
        if amounts[0] and amounts[1] and agreement(amounts[0], amounts[1]):
            return True
        return bool(self._names.match(first, second))

    def rejection(self, item: Item, candidate: str, language: Language = "en") -> Finding | None:
        """Why the profile drops `candidate` as a further option of `item`, if it does."""
        case, option = self.case(item), Option(text=candidate)
        for rule in self._filters:
            check = rule.on_option if case.language in rule.languages else None
            if hit := check and check(case, option, item.options):
                return self.finding(rule.id, hit, language)
        return None

    def review(self, item: Item, language: Language = "en") -> Review:
        """All that code can decide. It loads neither the embedder nor a chat model."""
        if reason := oversize(item):
            raise InputError(f"{item.id}: {reason}")
        case = self.case(item)
        rules = [rule for rule in self.rules if case.language in rule.languages]
        hits = [*_option_hits(case, rules)]
        hits += [(rule.id, hit) for rule in rules if rule.on_item for hit in rule.on_item(case)]
        not_checked = (rule.id for rule in self.rules if rule.for_model or rule not in rules)
        empty = Review(findings=(), not_checked=tuple(not_checked))
        return self.extended(item, empty, hits, language)

    def review_set(self, items: Sequence[Item], language: Language = "en") -> list[Review]:
        """A review for each item, which also names its enemies among the others."""
        return [
            self.extended(item, self.review(item, language), enemy_hits(item, others), language)
            for item, others in zip(items, suspects(items), strict=True)
        ]

    def extended(
        self, item: Item, review: Review, hits: Iterable[tuple[str, Hit]], language: Language
    ) -> Review:
        """`review` with further hits, such as a model's or a set's, each under its rule's id."""
        found = [self.finding(rule, hit, language) for rule, hit in hits if self.applies(rule)]
        unique = {one.id: one for one in reversed([*review.findings, *found])}
        kept = [one for one in reversed(unique.values()) if one.id not in item.dismissed]
        order = list(RULES)
        kept.sort(key=lambda one: (one.severity != "error", order.index(one.rule)))
        return review.but(findings=tuple(kept))

    def finding(self, rule_id: str, hit: Hit, language: Language) -> Finding:
        rule, setting = RULES[rule_id], self.profile.rules[rule_id]
        words = {"quote": _shortened(hit.quote), "other": _shortened(hit.other)}
        mark = hashlib.sha256(repr((hit.option, hit.quote)).encode()).hexdigest()[:8]
        return Finding(
            id=f"{rule_id}:{mark}",
            rule=rule_id,
            severity="error" if setting.severity == "error" and hit.certain else "warning",
            rejects=setting.rejects
            and bool(rule.on_option)
            and hit.option is not None
            and not hit.by_model,
            option=hit.option,
            quote=hit.quote,
            message=(hit.why or rule.why)(language, **words),
            suggestion=rule.repair(language, **words),
            other=hit.other,
        )

    def applies(self, rule_id: str) -> bool:
        return self.profile.rules[rule_id].severity != "off"

    def case(self, item: Item) -> Case:
        return Case(item, self.profile.style, self._aliases, self._material)

    @cached_property
    def rules(self) -> list[Rule]:
        """Those that this profile reviews."""
        return [rule for rule in RULES.values() if self.applies(rule.id)]

    @cached_property
    def _names(self) -> Names:
        return Names(self._aliases, (self._material.definitions,))

    @cached_property
    def _filters(self) -> list[Rule]:
        return [rule for rule in RULES.values() if self.profile.rules[rule.id].rejects]


def load_guidelines(workspace: "Workspace", profile: str | None = None) -> Guidelines:
    """Cheap enough for every turn: files are read again only when they have changed."""
    home = workspace.settings.home
    chosen = load_profile(home, profile or workspace.settings.profile)
    return Guidelines(chosen, load_aliases(home), Material(workspace))


def warm_up() -> None:
    """Load the word lists and the units, which a first review would otherwise wait for."""
    unlisted_words("gomphosis")
    scale_of("m")


def _option_hits(case: Case, rules: list[Rule]) -> Iterator[tuple[str, Hit]]:
    """Each option as if it were a candidate, keys first, so that a pair is reported once."""
    options = sorted(case.item.options, key=lambda option: not option.is_key)
    for place, option in enumerate(options):
        for rule in rules:
            if hit := rule.on_option and rule.on_option(case, option, options[:place]):
                yield rule.id, hit
                if rule.settles:
                    break


def oversize(item: Item) -> str:
    """Why `item` is too large to review, if it is."""
    if len(item.options) > MOST_OPTIONS:
        return f"The item has more than the limit of {MOST_OPTIONS} options."
    if len(item.stem) + sum(len(option.text) for option in item.options) > LONGEST_TEXT:
        return f"The item is longer than the limit of {LONGEST_TEXT:,} characters."
    return ""


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE].rstrip()}…"
