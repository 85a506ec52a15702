"""AMD GPUs from the kernel's KFD topology, which needs no ROCm."""

import os
import re
from dataclasses import replace
from pathlib import Path

from gpucheck.files import entries, read_text
from gpucheck.matrix import Catalogue
from gpucheck.model import Gpu
from gpucheck.model.targets import gfx_name
from gpucheck.probe.sighting import MIB, identify

_VRAM_HEAPS = (1, 2)


def read_kfd(root: Path, catalogue: Catalogue, check_access: bool) -> list[Gpu]:
    nodes = [each for each in entries(root / "sys/class/kfd/kfd/topology/nodes") if each.name.isdecimal()]
    gpus = []
    for node in sorted(nodes, key=lambda each: int(each.name)):
        properties = _properties(node)
        if properties.get("simd_count"):
            accessible = not check_access or _may_open(root, properties.get("drm_render_minor"))
            gpus.append(replace(_gpu(node, properties, catalogue), accessible=accessible))
    return gpus


def _properties(folder: Path) -> dict[str, int]:
    pairs = re.findall(r"^(\w+) +([0-9]{1,20})\s*$", read_text(folder / "properties"), re.M)
    return {key: int(value) for key, value in pairs}


def _gpu(node: Path, properties: dict[str, int], catalogue: Catalogue) -> Gpu:
    # Kernels before 5.15 give no target, only the device id.
    version = properties.get("gfx_target_version")
    target = gfx_name(version // 10000, version // 100 % 100, version % 100) if version else None
    pci_id = f"1002:{properties['device_id']:04x}" if properties.get("device_id") else None
    banks = [_properties(each) for each in entries(node / "mem_banks")]
    vram = sum(bank.get("size_in_bytes", 0) for bank in banks if bank.get("heap_type") in _VRAM_HEAPS)
    location, unique = properties.get("location_id"), properties.get("unique_id")
    address = (
        f"{properties.get('domain', 0):04x}:{location >> 8:02x}:{location >> 3 & 31:02x}.{location & 7}"
        if location
        else None
    )
    return replace(
        identify("amd", pci_id, None, target, catalogue),
        memory_mib=(vram or properties.get("local_mem_size", 0)) // MIB or None,
        pci_address=address,
        uuid=f"GPU-{unique:016x}" if unique else None,
        kfd_node=int(node.name),
    )


def _may_open(root: Path, render_minor: int | None) -> bool:
    devices = ["dev/kfd", *([f"dev/dri/renderD{render_minor}"] if render_minor else [])]
    return all(os.access(root / device, os.R_OK | os.W_OK) for device in devices)
