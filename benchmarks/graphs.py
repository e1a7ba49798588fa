"""The graphs as the code builds them, for docs/architecture.md: python -m benchmarks.graphs"""

import tempfile
from pathlib import Path

from agent.flows.chart.writing import chart_graph
from agent.flows.counterfactual.writing import counterfactual_graph
from agent.flows.distractors.search import search_graph
from agent.flows.draft.writing import draft_graph
from agent.graph import build_graph


def drawing(folder: Path) -> str:
    """Mermaid. A dotted arrow is a choice."""
    graphs = {
        "chat": build_graph(folder / "checkpoints.sqlite"),
        "drafting": draft_graph(),
        "charting": chart_graph(),
        "variation": counterfactual_graph(),
        "searching": search_graph(),
    }
    charts = []
    for name, graph in graphs.items():
        ends: dict[tuple[str, str], list[str]] = {}
        for edge in graph.get_graph().edges:
            if edge.target != "__end__":
                start = name if edge.source == "__start__" else edge.source
                ends.setdefault((start, "-.->" if edge.conditional else "-->"), []).append(
                    edge.target
                )
        starts: dict[str, list[str]] = {}
        for (start, arrow), targets in sorted(ends.items()):
            starts.setdefault(f"{arrow} {' & '.join(sorted(targets))}", []).append(start)
        lines = (f"  {' & '.join(names)} {rest}" for rest, names in starts.items())
        charts.append("\n".join(["```mermaid", "flowchart LR", *lines, "```"]))
    return "\n\n".join(charts)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(drawing(Path(scratch)))
