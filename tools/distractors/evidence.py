"""What the branches of the search hand to the ranker."""

from dataclasses import dataclass, field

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
