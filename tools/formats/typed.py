"""Plain text, as people type exams."""

from knowledge.items import Item


def item_as_text(item: Item) -> str:
    """The stem and lettered options, with the key marked."""
    options = (
        f"{chr(65 + place)}. {option.text}{' (correct)' if option.is_key else ''}"
        for place, option in enumerate(item.options)
    )
    return "\n".join([item.stem, *options])
