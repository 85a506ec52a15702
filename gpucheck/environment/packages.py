"""Read installed packages from their files, without importing them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name

from gpucheck.files import read_text
from gpucheck.matrix import Matrix
from gpucheck.model import Package
from gpucheck.model.targets import cuda_code
from gpucheck.model.versions import is_version, minor_of, parse_requirement

_METADATA_FOLDER = re.compile(r"([A-Za-z0-9_.]+)-([^-]+)(?:-py[0-9.]+)?\.(?:dist|egg)-info")
DEVICE_PACKAGE = "amd-torch-device-"
_ALIASES = {"tf-nightly": "tensorflow"}


def installed_packages(paths: Iterable[Path], matrix: Matrix) -> tuple[Package, ...]:
    """Those that the rules read. The first of a name on the path wins, as on import."""
    relevant = {*matrix.libraries, *(parse_requirement(row.pin).name for row in matrix.pins)}
    found: dict[str, Package] = {}
    for metadata in (each for folder in paths for each in sorted(folder.glob("*-info"))):
        match = _METADATA_FOLDER.fullmatch(metadata.name)
        if match is None or not is_version(match[2]):
            continue
        name = _ALIASES.get(canonicalize_name(match[1]), canonicalize_name(match[1]))
        framework = matrix.framework_of(name)
        if name in found or not (framework or name in relevant or name.startswith(DEVICE_PACKAGE)):
            continue
        by_wheel = metadata.name.endswith(".dist-info")
        package = Package(
            name, match[2], read_text(metadata / "INSTALLER").strip() or None if by_wheel else "setuptools"
        )
        if framework and name in framework.packages:
            package = (_torch if framework.name == "torch" else _tensorflow)(package, metadata.parent)
        elif framework:
            package = replace(package, label=_version_values(metadata.parent / name).get("label"))
        found[name] = package
    return tuple(found.values())


def _version_values(folder: Path) -> dict[str, str]:
    """The strings that a package's version.py assigns, and as "label" the variant in its version."""
    text = read_text(folder / "version.py")
    values = dict(re.findall(r"""^(\w+)(?:\s*:[^=\n]+)?\s*=\s*['"]([\w.+-]*)['"]""", text, re.M))
    label = re.search(r"\+(cpu|xpu|cu[0-9]+|rocm[0-9]+(\.[0-9]+)*)", values.get("__version__", ""))
    return {**values, "label": label[1]} if label else values


def _torch(package: Package, site: Path) -> Package:
    values = _version_values(site / "torch")
    label = values.get("label")
    if values.get("hip") or values.get("rocm") or (label or "").startswith("rocm"):
        # HIP's version no longer names the ROCm release, so the label comes first.
        named = re.match(r"rocm(.+)", label or "")
        runtime = named[1] if named else minor_of(values.get("rocm") or values.get("hip") or "")
        return replace(
            package, accelerator="rocm", runtime=runtime if is_version(runtime) else None, label=label
        )
    if is_version(values.get("cuda", "")):
        return replace(package, accelerator="cuda", runtime=minor_of(values["cuda"]), label=label)
    if values.get("xpu") or label == "xpu":
        return replace(package, accelerator="xpu", label=label)
    return replace(package, accelerator="cpu" if values else None, label=label)


def _tensorflow(package: Package, site: Path) -> Package:
    texts = (
        read_text(site / folder / "python/platform/build_info.py")
        for folder in ("tensorflow", "tensorflow_core")
    )
    text = next(filter(None, texts), "")

    def value(key: str, pattern: str) -> str | None:
        # Releases write assignments, a dict, or a list of pairs.
        match = re.search(rf"""\b{key}['"]?\s*[=:,]\s*{pattern}""", text)
        return match[1] if match else None

    if value("is_rocm_build", "(True)"):
        return replace(package, accelerator="rocm")
    if not value("is_cuda_build", "(True)"):
        return replace(package, accelerator="cpu" if text else None)
    listed = re.findall(r"\w+", value("cuda_compute_capabilities", r"\[(.*?)\]") or "")
    # In TensorFlow's list, compute_XY stands for machine code as well as PTX.
    targets = [form for each in listed if cuda_code(each) for form in (each.replace("compute", "sm"), each)]
    runtime = value("cuda_version(?:_number)?", r"""['"]([0-9]+\.[0-9]+)""")
    return replace(
        package, accelerator="cuda", runtime=runtime, targets=tuple(dict.fromkeys(targets)) or None
    )
