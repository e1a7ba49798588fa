"""What Itemwright knows: items, settings, the bank and its index."""

from knowledge.privacy import switch_off_telemetry

# Every other package imports this one, and libraries read these switches as they load.
switch_off_telemetry()
