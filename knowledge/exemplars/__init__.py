"""Model-written chart items that show a model the form of a record."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from knowledge.charts import Chart


@dataclass(frozen=True)
class Exemplar:
    chart: Chart
    key: str
    surprisal: float  # of the key given the stem under GPT-2, in nats


@cache
def built_in_exemplars() -> tuple[Exemplar, ...]:
    rows = yaml.safe_load(Path(__file__).with_name("charts.yaml").read_text(encoding="utf-8"))
    return tuple(Exemplar(Chart(**row), row["key"], row["surprisal"]) for row in rows)
