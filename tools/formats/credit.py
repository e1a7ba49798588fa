"""Keys as shares of the mark, which is how Moodle and QTI store them."""

from knowledge.items import Item

PARTIAL_CREDIT = "Partial credit for an option"
MAX_KEYS = 20  # Moodle's smallest weight is 5%


def moodle_weights(item: Item) -> list[str]:
    """A percentage for each option, all from Moodle's own list: 100/n up to n = 10, and 5."""
    keys, distractors = len(item.keys), len(item.distractors)
    shares = [100 / keys] * keys if keys <= 10 else [10.0] * (20 - keys) + [5.0] * (2 * keys - 20)
    # Without a penalty, ticking every box would earn the full mark.
    penalty = -100 / min(distractors, 10) if keys > 1 and distractors else 0.0
    weights = (shares.pop() if option.is_key else penalty for option in item.options)
    return [f"{weight:.5f}".rstrip("0").rstrip(".") for weight in weights]


def keys_by_credit(credits: list[float], single: bool, unread: list[str]) -> list[bool]:
    """Where one answer is chosen, only the best scoring is a key."""
    best = max(credits, default=0)
    if single and any(0 < credit < best for credit in credits):
        unread.append(PARTIAL_CREDIT)
    return [credit > 0 and (credit == best or not single) for credit in credits]


def number(text: str | None) -> float:
    try:
        return float((text or "").replace(",", "."))
    except ValueError:
        return 0.0
