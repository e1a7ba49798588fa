"""Settings: flags first, then ITEMWRIGHT_* variables, then the file that the page writes."""

import json
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from knowledge.errors import InputError
from knowledge.files import replacing


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ITEMWRIGHT_", env_ignore_empty=True, hide_input_in_errors=True
    )

    home: Path = user_data_path("itemwright", appauthor=False)
    model: str = ""  # empty: the default embedded model
    base_url: str = ""  # empty: the embedded server
    api_key: SecretStr = SecretStr("")
    timeout: float = Field(default=120, gt=0)  # seconds of silence from the model
    parallel: int = Field(default=8, ge=1, le=64)  # requests in flight at an endpoint
    reasoning_model: bool = False  # takes no temperature or stop words, and thinks at length
    profile: str = "general"
    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, address: str) -> str:
        parts = urlsplit(address.strip())
        if address.strip() and not (parts.scheme in ("http", "https") and parts.hostname):
            raise ValueError("it must be an address such as http://localhost:11434/v1")
        return address.strip()

    @property
    def remote_host(self) -> str | None:
        """The other machine that item text is sent to, if any."""
        host = urlsplit(self.base_url).hostname
        try:
            return None if host in (None, "localhost") or ip_address(host).is_loopback else host
        except ValueError:
            return host


def load_settings(**flags: Any) -> Settings:
    """Read the settings and make sure that the home folder exists, private to its owner."""
    chosen = _validated({name: value for name, value in flags.items() if value is not None})
    try:
        chosen.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot use {chosen.home} as the home: {error.strerror}.") from error
    saved = _saved(chosen.home)
    given = chosen.model_dump(exclude_unset=True)
    if given.get("base_url", saved.get("base_url")) != saved.get("base_url"):
        saved.pop("api_key", None)  # a saved key goes only to the endpoint it was saved for
    return _validated(saved | given)


def save_settings(home: Path, **changes: Any) -> None:
    """Check `changes` and keep them for later runs."""
    values = _saved(home) | changes
    _validated(values)
    with replacing(home / "settings.json") as draft:
        draft.write_text(json.dumps(values, indent=2), encoding="utf-8")


def _saved(home: Path) -> dict[str, Any]:
    file = home / "settings.json"
    try:
        return dict(json.loads(file.read_bytes())) if file.exists() else {}
    except (TypeError, ValueError) as error:
        raise InputError(f"{file} is not a JSON object of settings: {error}.") from error


def _validated(values: dict[str, Any]) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise InputError(f"The setting {first['loc'][0]} is not valid: {cause}.") from error
