"""Errors whose message is written for the user and shown as it stands."""


class ItemwrightError(Exception):
    """Something the user can understand and act on."""


class InputError(ItemwrightError):
    """Bad input. The message names the cause and the place."""


class ModelError(ItemwrightError):
    """A model could not be fetched, reached or understood."""


class StoppedError(ItemwrightError):
    """The writer pressed Stop."""
