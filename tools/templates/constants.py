"""Constants of nature and of materials. A stated one stays fixed; an unsaid one is supplied."""

import re
from typing import NamedTuple

from tools.templates.units import Unit, unit_of


class Constant(NamedTuple):
    name: str
    values: tuple[str, ...]  # as textbooks round it, the commonest first
    unit: str
    cue: str  # words of a problem that may need it


_GRAVITY = (
    r"fall|fell|drop|weigh|lift|rais|height|high|tall|deep|depth|\bup|down|throw|toss|jump|climb"
    r"|gravit|pendulum|friction|incline|slope|ramp|hang|suspend|launch|project|kick|cliff|vertical"
    r"|horizontal|float|buoy|below|above|elevator|shoot|shot|fire|slid|skid|落|投|高|重|深|抛"
)
_LIGHT = r"light|photon|radio|electromagnetic|laser|microwave|refract|\brays?\b|光"
CONSTANTS = (
    Constant("g", ("9.8", "9.81", "10"), "m/s^2", _GRAVITY),
    Constant("c0", ("3e8",), "m/s", _LIGHT),
    Constant("h", ("6.63e-34",), "J·s", "photon|planck|broglie|光子"),
    Constant("q", ("1.6e-19",), "C", "electron|proton|電子|电子"),
    Constant("G", ("6.67e-11",), "N·m^2/kg^2", "gravitation|planet|orbit|satellite|万有引力"),
    Constant("ke", ("9e9", "8.99e9"), "N·m^2/C^2", "charge|電荷|电荷"),
    Constant("Rg", ("8.314",), "J/mol/K", r"\bgas|気体|气体"),
    Constant("NA", ("6.022e23",), "count/mol", "molecules|atoms|particles"),
    Constant("rho0", ("1000",), "kg/m^3", "water|lake|pool|水"),
    Constant("cw", ("4200", "4186", "4180"), "J/kg/K", "water|水"),
    Constant("Vm", ("22.4", "24"), "L/mol", r"\b[sr]\.?t\.?p|標準状態|标准状况"),
    Constant("day", ("1",), "day", r"/ ?day|(?:per|a|each) day|daily|[/1每]日|每天"),
)  # fmt: skip

_GRAVITIES = (9.8, 9.81, 9.807, 9.80665, 32.2)
# Properties of a named material, which a variant must not change.
_OF_A_MATERIAL = ("J/kg/K", "J/kg", "g/mol", "ohm·m", "L/mol", "drops/mL", "N/m^2/K", "count/K")
_NAMED_BEFORE = re.compile(
    r"(?i)(?:(?<!\d )\bg(?: ?[=≈]| is\b| as\b| to be)|free.fall acceleration|atmospheric"
    r"|gravit(?:y|ational (?:acc|field|const))|重力加速度|音速|光速|声速|speed of (?:sound|light)"
    r"|\b(?:sound|light|radio waves?) (?:travels?|moves?)|refractive index|index of refraction"
    r"|(?:density|modulus) of (?:\w+ )?(?:water|air|mercury|ice|steel|iron|copper|gold|lead|alumin)"
    r"|(?:radius|mass) of (?:the |an? )?(?:earth|moon|sun|mars|electron|proton)|(?:earth|moon)['’]s"
    r"|(?:molar|atomic|formula|molecular) mass|(?-i:\b[MA]r ?[=(])|(?:π|\bpi) ?(?:=|≈|as)"
    r"|[a-z]{4,}-\d+ (?:has|with|is)[^.]*half.life|half.life of [a-z]{4,}-\d+)"
    r"(?:(?!\d| an? )[^.?;,。、]){0,45}$"
)
_NAMED_AFTER = re.compile(
    r"(?i)[^.\d]{0,12}\b(?:for|as) (?:g\b|π|pi\b|the (?:acc\w+ \w+ \w+ )?gravit)"
)


def is_constant(value: float, unit: Unit, before: str, after: str) -> bool:
    if _NAMED_BEFORE.search(before) or _NAMED_AFTER.match(after):
        return True
    if any(unit.dimension == unit_of(one).dimension for one in _OF_A_MATERIAL):
        return True
    if unit.dimension == unit_of("m/s^2").dimension:
        return value in _GRAVITIES or (value == 10 and "N" in after[:3])
    if unit.offset and value in (0, 100):  # water freezes and boils
        return True
    return value in (3.14, 3.142) or any(
        unit.dimension == unit_of(known.unit).dimension
        and abs(abs(value) * unit.factor / unit_of(known.unit).factor / float(known.values[0]) - 1)
        < 0.01
        for known in CONSTANTS
        if known.name != "day"
    )
