"""The system's Chromium, kept from calling its maker."""

import shutil

CHROMIUM = shutil.which("chromium")
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
