"""The commands that reword items and score rewordings."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from knowledge.errors import InputError, ItemwrightError
from ui.commands.writing import ItemsFile
from ui.invocation import Invocation, notify

commands = typer.Typer()


@commands.command()
def paraphrase(
    ctx: typer.Context,
    items: ItemsFile,
    count: Annotated[int, typer.Option("-n", "--count", min=1, max=100, help="Of each item.")] = 1,
) -> None:
    """Reword each item's stem, keeping every fact."""
    from agent.batch import Failure, Made
    from agent.flows.paraphrase.items import paraphrases_of
    from tools.formats import Problem, read_entries
    from ui.batch import new_turn, print_items

    entries = read_entries(items)
    turn = new_turn(ctx.obj)

    def outcomes() -> Iterator[Made | Failure]:
        for number, entry in enumerate(entries, 1):
            if isinstance(entry, Problem):
                yield Failure(entry.id or entry.place, str(entry))
                continue
            notify(f"Item {number:,} of {len(entries):,}")
            try:
                made = paraphrases_of(turn, entry, count)
            except ItemwrightError as error:
                yield Failure(entry.id, str(error))
                continue
            yield from map(Made, made)
            if len(made) < count:
                yield Failure(entry.id, f"Only {len(made)} of {count} passed the checks.")

    print_items(ctx.obj, outcomes())


@commands.command("score-paraphrases")
def score_paraphrases(
    ctx: typer.Context,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[PAIRS]", help="Rows with original, paraphrase and any reference."),
    ] = None,
    original: Annotated[str, typer.Option(help="One text, in place of a file.")] = "",
    paraphrase: Annotated[str, typer.Option(help="Its rewording.")] = "",
    reference: Annotated[str, typer.Option(help="A person's rewording of it.")] = "",
    each: Annotated[bool, typer.Option("--each", help="A row for each pair, with faults.")] = False,
    encoder: Annotated[str, typer.Option(help="For ParaScore: roberta or bert.")] = "roberta",
) -> None:
    """Score paraphrases: BLEU, METEOR, ROUGE, ParaScore and the fact checks."""
    from tools.metrics import paraphrases
    from tools.metrics.pair_files import read_pairs
    from tools.paraphrase.checks import faults

    if bool(file) == bool(original or paraphrase or reference):
        raise InputError("Give either a file of pairs, or --original and --paraphrase.")
    run: Invocation = ctx.obj
    pairs = (
        read_pairs(file) if file else [paraphrases.Pair(original, paraphrase, reference.strip())]
    )
    rows = paraphrases.scores_of(
        pairs, lambda done: notify(f"Scoring: {done:,} of {len(pairs):,}"), encoder
    )
    for notice in paraphrases.notices(pairs):
        notify(notice)
    if file and not each:
        summary = paraphrases.summarise(rows)
        run.emit(paraphrases.as_row(summary), paraphrases.as_text(summary))
        return
    for pair, scores in zip(pairs, rows, strict=True):
        found = [one.message("en") for one in faults(pair.source, pair.candidate)]
        checks = f"Fact checks: {'; '.join(found) or 'passed'}\n"
        row: dict[str, object] = {"original": pair.source, "paraphrase": pair.candidate}
        row |= dict.fromkeys(paraphrases.METRICS) | scores | {"faults": found}
        run.emit(row, "\n".join([pair.candidate, paraphrases.scores_as_text(scores), checks]))
