"""What the page loads ahead of the first message. A remote model is sent nothing unasked."""

from contextlib import suppress

from agent import routing
from agent.flows.distractors.option_prompt import option_prompt
from agent.flows.draft import prompts
from agent.turn import Turn
from knowledge.errors import ItemwrightError
from knowledge.items import Item, Option
from knowledge.workspace import Workspace
from tools import guidelines


def load_tools(workspace: Workspace) -> None:
    guidelines.warm_up()
    with suppress(ItemwrightError):  # The first turn that needs the embedder reports the fault.
        routing.warm_up(workspace)


def read_prompts(turn: Turn) -> None:
    """Have the embedded server cache the fixed part of the commonest prompts."""
    if turn.model.endpoint.embedded:
        lines = turn.load_guidelines().profile.prompt_lines
        blank = Item(stem="?", options=(Option(text="a", is_key=True),))
        for prompt in (option_prompt(blank, lines), *prompts.fixed_parts(" ".join(lines))):
            turn.model.write(prompt, max_tokens=1)


def check_up(turn: Turn) -> None:
    if turn.model.endpoint.embedded and not turn.model.known_abilities():
        turn.model.abilities()
        read_prompts(turn)
