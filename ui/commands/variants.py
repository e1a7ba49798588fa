"""The commands for numeric templates: variants and template."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from knowledge.errors import InputError
from ui.invocation import Invocation, notify

if TYPE_CHECKING:
    from tools.templates.template import Template

commands = typer.Typer()


@commands.command()
def variants(
    ctx: typer.Context,
    template: Annotated[
        str, typer.Argument(help="A YAML file, or a saved template's id or title.")
    ],
    count: Annotated[int, typer.Option("-n", "--count", min=1, help="How many.")] = 10,
    seed: Annotated[int, typer.Option(help="The same seed gives the same variants.")] = 0,
    paraphrase: Annotated[bool, typer.Option("--paraphrase", help="Reword the text too.")] = False,
    numeric: Annotated[
        bool, typer.Option("--numeric", help="Ask for a number, with no options.")
    ] = False,
    check: Annotated[bool, typer.Option("--check", help="Only run the stress check.")] = False,
    save: Annotated[bool, typer.Option("--save", help="Keep the template in the bank.")] = False,
) -> None:
    """Make variants of a numeric template, each with a computed answer."""
    from tools.formats.rows import item_to_row
    from tools.formats.typed import item_as_text
    from tools.templates.drawing import Drawing
    from tools.templates.items import save_template, variant_items

    run: Invocation = ctx.obj
    loaded, record_id = _load(run, template)
    chosen = loaded.but(kind="numeric") if numeric else loaded
    drawing = Drawing(chosen, seed)
    drawn = drawing.take(1 if check else count)
    if save and not record_id:
        record_id = save_template(run.workspace, loaded).id
        notify(f"Saved to the bank as {record_id}.")
    if check:
        return _check(run, chosen)
    if len(drawn) < count:
        notify(drawing.shortfall(len(drawn), count).en)
    wordings = _wordings(run, chosen, len(drawn)) if paraphrase else []
    for item in variant_items(chosen, drawn, wordings, record_id):
        if run.as_json:
            run.emit(item_to_row(item) | {"explanation": item.explanation}, "")
        else:
            run.emit({}, "\n".join([*filter(None, (item_as_text(item), item.explanation)), ""]))
    return None


@commands.command("template")
def find_template(
    ctx: typer.Context,
    problem: Annotated[str, typer.Argument(help="The problem's text, in quotation marks.")],
    answer: Annotated[str, typer.Option(help='Its answer with the unit, such as "5 m/s".')],
    formula: Annotated[str, typer.Option(help="Your own formula, which is checked.")] = "",
    part: Annotated[str, typer.Option(help="Which of several parts, such as b.")] = "",
    count: Annotated[int, typer.Option("-n", "--count", min=1, help="Variants to allow for.")] = 30,
) -> None:
    """Print a template for a plain problem. Read its formula and ranges before you use it."""
    from agent.flows.variants.formula_finding import formulas_for
    from tools.templates.building import template_for
    from tools.templates.problems import Problem, answer_in, answer_to_part, parts_of
    from tools.templates.typed import checked_proposal
    from ui.batch import new_turn

    run: Invocation = ctx.obj
    if parts := parts_of(Problem(problem).text):
        if (label := part.strip("()").lower()) not in parts:
            raise InputError(f"The problem has several parts. Add --part: {', '.join(parts)}.")
        problem, answer = parts[label], answer_to_part(answer, label) or answer
    posed = Problem(problem.strip(), answer_in(answer))
    if not (posed.answer and posed.quantities):
        raise InputError(f"The {'problem' if posed.answer else 'answer'} has no number in it.")
    found = [checked_proposal(formula, posed)] if formula else formulas_for(new_turn(run), posed)
    if not found:
        names = ", ".join(
            f"{one.name} = {one.number} {one.unit_text}".strip() for one in posed.quantities
        )
        raise InputError(f"No formula found gives that answer. Add --formula, with {names}.")
    made = template_for(posed, found[0], count, {})
    notify(f"Check the formula, since one matching number does not prove it: {made.answer}")
    row = {"formula": str(made.answer), "origin": found[0].origin, "template": made.source}
    run.emit(row, made.source.rstrip())


def _load(run: Invocation, name: str) -> tuple["Template", str | None]:
    from tools.formats.text import read_text
    from tools.templates.items import saved_templates, template_of
    from tools.templates.template import Template

    file = Path(name)
    if not (file.exists() or file.suffix.lower() in (".yaml", ".yml") or file.parent != Path()):
        for item in saved_templates(run.workspace):
            if name in (item.id, item.title) and (saved := template_of(item)):
                return saved, item.id
        raise InputError(f"There is no file {name}, and no saved template with that id or title.")
    source = read_text(file)
    try:
        return Template(source), None
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from None


def _check(run: Invocation, template: "Template") -> None:
    from tools.templates.stress import stress
    from tools.templates.units_check import units_verdict

    report, (verdict, cause) = stress(template), units_verdict(template)
    lines = [*report.lines(), f"Units: {verdict}. {cause}".strip()]
    run.emit(report.row() | {"units": verdict}, "\n".join(lines))


def _wordings(run: Invocation, template: "Template", count: int) -> list[str]:
    from agent.flows.variants.making import NOT_REWORDED, wordings_of
    from ui.batch import new_turn

    if not (wordings := wordings_of(new_turn(run), template, count)):
        notify(NOT_REWORDED.en)
    return wordings
