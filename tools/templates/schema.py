"""A template's YAML, checked for shape. Every scalar is read as text, so 2.50 keeps its zero."""

import re
from decimal import Decimal
from difflib import get_close_matches
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from knowledge.errors import InputError

LONGEST_TEMPLATE = 20_000  # characters

Number = Annotated[Decimal, Field(ge=Decimal("-1e100"), le=Decimal("1e100"), decimal_places=100)]
Figures = Annotated[int, Field(ge=1, le=12)]
Decimals = Annotated[int, Field(ge=0, le=12)]

_FIELD_SPELLINGS = {
    **dict.fromkeys(("significant_figures", "sig_figs", "sigfigs", "sf"), "figures"),
    **dict.fromkeys(("decimal_places", "places", "dp"), "decimals"),
    **{"units": "unit", "variables": "rules", "solution": "explanation", "choices": "values"},
    **{"minimum": "min", "maximum": "max", "expr": "formula", "constraint": "constraints"},
}
_TYPE_SPELLINGS = {"integer": "int", "float": "decimal", "real": "decimal", "constant": "fixed"}


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _respelled(cls, given: Any) -> Any:
        if isinstance(given, list | str) and cls is RuleFields:
            return {"values" if isinstance(given, list) else "formula": given}
        if not isinstance(given, dict):
            return given
        names = (re.sub("[ -]", "_", name.lower()) for name in given)
        fields = {
            _FIELD_SPELLINGS.get(name, name): value
            for name, value in zip(names, given.values(), strict=True)
            if value != ""
        }
        if isinstance(kind := fields.get("type"), str):
            fields["type"] = _TYPE_SPELLINGS.get(kind.lower(), kind.lower())
        for name in ("constraints", "tags"):
            if isinstance(fields.get(name), str):
                fields[name] = [fields[name]]
        return fields


class RuleFields(_Part):
    type: Literal["int", "decimal", "step", "choice", "derived", "fixed"] | None = None
    min: Number | None = None
    max: Number | None = None
    step: Number | None = None
    values: Annotated[list[str | dict[str, str]], Field(max_length=1000)] = []
    value: str = ""
    formula: str = ""
    unit: str = ""
    figures: Figures | None = None
    decimals: Decimals | None = None
    notation: Literal["plain", "scientific", "grouped"] | None = None


class TemplateFields(_Part):
    text: str
    answer: str
    rules: Annotated[dict[str, RuleFields], Field(max_length=50)] = {}
    derived: Annotated[dict[str, RuleFields], Field(max_length=50)] = {}
    constraints: Annotated[list[str], Field(max_length=50)] = []
    unit: str = ""
    figures: Figures | None = None
    decimals: Decimals | None = None
    explanation: str = ""
    mistakes: Annotated[dict[str, str], Field(max_length=20)] = {}
    options: Annotated[int, Field(ge=2, le=8)] = 4
    kind: Literal["choice", "numeric"] = "choice"
    tolerance: str = ""
    title: str = ""
    tags: list[str] = []


class _Loader(yaml.BaseLoader):
    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        names = [name.value for name, _ in node.value if isinstance(name.value, str)]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise InputError(f'The template gives "{twice}" twice.')
        return super().construct_mapping(node, deep)


def mapping_in(source: str) -> dict[str, Any]:
    if len(source) > LONGEST_TEMPLATE:
        raise InputError(f"A template may have {LONGEST_TEMPLATE:,} characters at most.")
    # A template copied from a web page or a chat brings fences and no-break spaces with it.
    source = re.sub(r"(?m)^```\w*$", "", source)
    source = re.sub(r"(?m)^[ \xa0]+|:\xa0", lambda found: found[0].replace("\xa0", " "), source)
    try:
        given = yaml.load(source, _Loader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(
            f"The template is not valid YAML{f' at line {mark.line + 1}' if mark else ''}: "
            f"{getattr(error, 'problem', 'it cannot be read')}. Indent with spaces, and put a "
            "value in 'single quotes' if it starts with {{ or holds a colon."
        ) from None
    if not isinstance(given, dict):
        raise InputError("A template needs the fields text, rules and answer.")
    return given


def fields_in(source: str) -> TemplateFields:
    try:
        return TemplateFields.model_validate(mapping_in(source))
    except ValidationError as error:
        raise InputError(" ".join(map(_explained, error.errors()[:3]))) from None


def as_yaml(fields: dict[str, Any]) -> str:
    return yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)


class _Dumper(yaml.SafeDumper):
    """One rule a line, and no quotation marks round numbers."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> Any:
        return super().represent_mapping(tag, mapping, "type" in mapping)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> Any:
        return super().represent_scalar("tag:yaml.org,2002:str", value, "|" * ("\n" in value))


def _explained(error: Any) -> str:
    place = ".".join(map(str, error["loc"][:4]))
    if error["type"] == "missing":
        return f'The template has no "{place}".'
    if error["type"] == "extra_forbidden":
        known = (RuleFields if error["loc"][1:] else TemplateFields).model_fields
        near = get_close_matches(str(error["loc"][-1]), known, 1)
        advice = f'Did you mean "{near[0]}"?' if near else f"Use: {', '.join(known)}."
        return f'The template has an unknown field "{place}". {advice}'
    return f"{place}: {error['msg']}."
