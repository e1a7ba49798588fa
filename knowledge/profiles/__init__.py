"""Exam profiles: small YAML files that set each rule's weight and the house style."""

from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from knowledge.errors import InputError

_BUILT_IN = Path(__file__).parent
_BASE = "general"


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class RuleSetting(_Strict):
    severity: Literal["error", "warning", "off"] = "warning"
    rejects: bool = False

    @field_validator("severity", mode="before")
    @classmethod
    def _bare_off(cls, severity: object) -> object:
        return "off" if severity is False else severity  # YAML reads a bare `off` as false


class HouseStyle(_Strict):
    option_counts: tuple[int, ...] = ()
    stem_endings: tuple[str, ...] = ()
    avoid: dict[str, str] = Field(default_factory=dict)  # a spelling, and what to write instead
    emphasised_negatives: bool = False  # whether NOT or EXCEPT in capitals is accepted


class Profile(_Strict):
    name: str
    description: str = ""
    prompt_lines: tuple[str, ...] = ()
    style: HouseStyle = HouseStyle()
    rules: dict[str, RuleSetting] = Field(default_factory=dict)


def profile_files(home: Path) -> dict[str, Path]:
    """The writer's own file takes the place of a built-in one with the same name."""
    files = [*sorted(_BUILT_IN.glob("*.yaml")), *sorted((home / "profiles").glob("[!.]*.yaml"))]
    return {_plain(file.stem): file for file in files}


def profile_names(home: Path) -> list[str]:
    return list(profile_files(home))


def profile_file(home: Path, name: str) -> Path:
    files = profile_files(home)
    if _plain(name) not in files:
        raise InputError(f"There is no profile named {name}. Choose from: {', '.join(files)}.")
    return files[_plain(name)]


def load_profile(home: Path, name: str) -> Profile:
    """Whatever a file leaves unsaid about a rule is as in the built-in general profile."""
    file = profile_file(home, name)
    stamp = file.stat()
    return _read(file, stamp.st_mtime_ns, stamp.st_size)


def copy_profile(home: Path, name: str, new_name: str) -> Path:
    """Put an editable copy among the writer's profiles, never over one that is there."""
    if not _plain(new_name).replace("-", "").isalnum() or len(new_name) > 60:
        raise InputError(f"{new_name} cannot name a profile: use up to 60 letters, digits and -.")
    source, target = profile_file(home, name), home / "profiles" / f"{_plain(new_name)}.yaml"
    if target.exists():
        raise InputError(f"{target} already exists. Edit it, or choose another name.")
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(source.read_bytes())
    return target


def _plain(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())


@lru_cache(maxsize=16)
def _read(file: Path, *_stamp: int) -> Profile:
    profile = _validated(file)
    base = _validated(_BUILT_IN / f"{_BASE}.yaml").rules
    if unknown := sorted(profile.rules.keys() - base.keys()):
        raise InputError(f"{file}: there is no rule named {unknown[0]}.")
    changed = {
        rule: base[rule].model_copy(update=setting.model_dump(exclude_unset=True))
        for rule, setting in profile.rules.items()
    }
    return profile.model_copy(update={"rules": base | changed})


def _validated(file: Path) -> Profile:
    try:
        values: Any = yaml.safe_load(file.read_bytes()) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(values, dict):
        raise InputError(f"{file} must hold settings such as `rules:` and `prompt_lines:`.")
    try:
        return Profile.model_validate(values | {"name": _plain(file.stem)})
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{file}: {'.'.join(map(str, first['loc']))}: {first['msg']}.") from error
