"""How many exemplars a model is shown."""

from agent.turn import Turn
from knowledge.exemplars import Exemplar
from knowledge.items import Item
from tools.clinical.exemplars import Order, choose_exemplars


def exemplars_for(turn: Turn, item: Item, order: Order) -> list[Exemplar]:
    """The paper's three, or one on a CPU, where each takes seconds to read."""
    return choose_exemplars(turn.workspace, item, 1 if turn.model.endpoint.embedded else 3, order)
