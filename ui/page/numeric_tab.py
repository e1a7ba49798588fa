"""The Templates tab."""

from ui.page.studio import Studio


class NumericTab:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio

    def build(self) -> None:
        pass
