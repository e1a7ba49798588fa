"""What the branches of the search hand to the ranker."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from knowledge.language import comparable

# Where a candidate came from, as the writer sees it. A model's origin is its own name.
BANK, SOURCES, CONTRAST, NUMERIC = "bank", "sources", "contrast rule", "numeric rule"


@dataclass(frozen=True)
class Lead:
    """One branch's proposal of one text. The ranker's features are built from `signals`."""

    text: str
    origin: str
    signals: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Evidence:
    leads: tuple[Lead, ...] = ()
    # How likely the model finds each way for an option to begin, as a log probability.
    beginnings: dict[str, float] = field(default_factory=dict)

    def __add__(self, other: "Evidence") -> "Evidence":
        return Evidence(self.leads + other.leads, self.beginnings | other.beginnings)

    def without(self, texts: Iterable[str]) -> "Evidence":
        unwanted = set(map(comparable, texts))
        leads = (lead for lead in self.leads if comparable(lead.text) not in unwanted)
        return replace(self, leads=tuple(leads))

    def seconding(self, origin: str) -> "Evidence":
        """Only the leads for texts that `origin` proposed."""
        own = {comparable(lead.text) for lead in self.leads if lead.origin == origin}
        leads = (lead for lead in self.leads if comparable(lead.text) in own)
        return replace(self, leads=tuple(leads))
