"""Apple GPUs: torch's MPS backend, the tensorflow-metal plug-in, and Rosetta."""

from gpucheck.matrix import Matrix
from gpucheck.model import Build, Code, Finding, Machine, Stack, Verdict
from gpucheck.model.versions import minor_of, numbers, satisfies
from gpucheck.rules.libraries import resolved_versions

METAL = "tensorflow-metal"


def takes_metal(build: Build, matrix: Matrix) -> bool:
    framework = matrix.framework_of(METAL)
    return build.platform == "macos_aarch64" and framework is not None and build.framework == framework.name


def metal_for(build: Build, matrix: Matrix) -> str | None:
    """The versions of the plug-in that go with this TensorFlow, as a specifier."""
    return next((row.needs for row in matrix.metal_pairs if satisfies(build.version, row.versions)), None)


def metal_limit(matrix: Matrix) -> str:
    last = next(each for each in matrix.builds("tensorflow") if metal_for(each, matrix))
    return f"An Apple GPU needs {METAL}, which works with no TensorFlow after {minor_of(last.version)}."


def mps_findings(build: Build, machine: Machine, matrix: Matrix) -> list[Finding]:
    floor = next((row.needs for row in matrix.mps_floors if satisfies(build.version, row.versions)), None)
    if not (floor and machine.os_version) or numbers(machine.os_version) >= numbers(floor):
        return []
    message = f"{build} needs macOS {floor} to use the GPU; on {machine.os_version} it runs on the CPU."
    return [Finding(Code.OS_UNSUPPORTED, Verdict.UNSUPPORTED, message, "Upgrade macOS.", blame="system")]


def metal_findings(build: Build, stack: Stack, machine: Machine, matrix: Matrix) -> list[Finding]:
    needed = metal_for(build, matrix)
    last = metal_limit(matrix)
    if stack.named(METAL) is None:
        message = f"{build} uses an Apple GPU only through {METAL}."
        fix = f"Add {METAL}{needed}." if needed else last
        return [Finding(Code.CPU_BUILD, Verdict.UNSUPPORTED, message, fix, blame="wheel")]
    versions = resolved_versions(METAL, stack, machine, matrix)
    if not versions or (needed and satisfies(versions[0], needed)):
        return []
    fix = f"Use {METAL}{needed}." if needed else last
    known_pair = any(satisfies(versions[0], row.needs) for row in matrix.metal_pairs)
    newer_plugin = needed and numbers(versions[0]) > numbers(needed.lstrip("="))
    if not known_pair or newer_plugin:
        message = f"No source pairs {METAL} {versions[0]} with {build}."
        return [Finding(Code.LIBRARY_MISMATCH, Verdict.UNKNOWN, message, fix, blame="wheel")]
    message = f"{METAL} {versions[0]} was made for an older TensorFlow, and makes {build} fail on import."
    return [Finding(Code.LIBRARY_MISMATCH, Verdict.UNSUPPORTED, message, fix, blame="wheel")]


def intel_mac_finding(build: Build, machine: Machine) -> Finding | None:
    """An x86_64 build on a Mac: under Rosetta, or on an Intel Mac with a Radeon."""
    if machine.platform != "macos_x86_64":
        return None
    if machine.under_rosetta:
        return rosetta_finding()
    if machine.gpus_of("amd"):
        message = f"gpucheck has no record of whether {build} can use the Radeon of an Intel Mac."
        return Finding(
            Code.NO_EVIDENCE, Verdict.UNKNOWN, message, "Running a kernel on the GPU would decide it."
        )
    return None


def rosetta_finding() -> Finding:
    message = "This Python is an x86_64 one, run by Rosetta, so it gets the old wheels for Intel Macs."
    return Finding(
        Code.OS_UNSUPPORTED, Verdict.UNSUPPORTED, message, "Install an arm64 Python.", blame="system"
    )
