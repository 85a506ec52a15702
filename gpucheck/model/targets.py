"""Names of GPU instruction sets: `sm_86`, `compute_90a`, `gfx1030`."""

import re
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class CudaCode:
    """One kind of code in a CUDA binary."""

    capability: int
    is_ptx: bool
    suffix: str


@cache
def cuda_code(target: str) -> CudaCode | None:
    match = re.fullmatch(r"(sm|compute)_([0-9]{2,3})([af]?)", target)
    return CudaCode(int(match[2]), match[1] == "compute", match[3]) if match else None


def gfx_name(major: int, minor: int, stepping: int) -> str:
    """AMD prints the last two numbers in hex: 9.0.10 is gfx90a."""
    return f"gfx{major}{minor:x}{stepping:x}"
