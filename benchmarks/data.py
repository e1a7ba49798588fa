"""Where the public benchmark data lives: a `shared` folder beside the checkout."""

import json
from pathlib import Path
from typing import Any

SHARED = Path(__file__).parents[2] / "shared"


def read_rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]
