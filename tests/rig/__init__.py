"""Simulated machines: a stand-in NVML library, lspci and rocminfo that answer from a machine file.

A machine file has a `driver` and a `cuda` line, then `gpu` lines, then `amd` lines; see machines/.
Faults: init=CODE, lost=INDEX, denied=INDEX, hang, hang=INDEX, segv, segv=INDEX, garbage, no-slices.
"""

from pathlib import Path

RIG = Path(__file__).parent
