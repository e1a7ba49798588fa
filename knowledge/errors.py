"""Errors whose message is written for the user and shown as it stands."""


class ItemwrightError(Exception):
    """Something the user can understand and act on."""


class InputError(ItemwrightError):
    """Bad input. The message names the cause and the place."""


class ModelError(ItemwrightError):
    """A model could not be fetched, reached or understood."""


class StoppedError(ItemwrightError):
    """The writer pressed Stop."""


class FileError(ItemwrightError):
    """The system's own words for a fault such as a full disk."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"A file could not be read or written: {error.strerror or error}.")
