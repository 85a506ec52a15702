"""The extra pins that an old release needs in order to work at all."""

from gpucheck.matrix import Matrix
from gpucheck.matrix.rows import Pin
from gpucheck.model import Build, Code, Finding, Machine, Stack, Verdict
from gpucheck.model.versions import parse_requirement, probe_versions, public_specifier, satisfies


def needed_pins(build: Build, machine: Machine, matrix: Matrix) -> list[Pin]:
    return [
        row
        for row in matrix.pins
        if build.name in row.packages
        and (build.version in row.releases if row.releases else satisfies(build.version, row.versions))
        and (machine.python is None or satisfies(machine.python.rstrip("t"), row.python))
    ]


def pin_findings(build: Build, stack: Stack, machine: Machine, matrix: Matrix) -> list[Finding]:
    findings = []
    for row in needed_pins(build, machine, matrix):
        pin = parse_requirement(row.pin)
        given = stack.named(pin.name)
        specifier = public_specifier(given) if given else ""
        admitted = [
            each for each in probe_versions(f"{specifier},{pin.specifier}") if satisfies(each, specifier)
        ]
        good = [each for each in admitted if satisfies(each, str(pin.specifier))]
        if len(good) == len(admitted) or (stack.installed and given is None):
            continue
        if good:
            message = f"{build} does not bound {pin.name} itself. {row.reason}"
            verdict = None if row.optional else Verdict.DEGRADED
            findings.append(Finding(Code.NEEDS_PIN, verdict, message, f'Add "{row.pin}".', blame="wheel"))
        else:
            message = f"{build} does not work with {given}. {row.reason}"
            verdict = Verdict.DEGRADED if row.optional else Verdict.UNSUPPORTED
            findings.append(
                Finding(Code.LIBRARY_MISMATCH, verdict, message, f'Use "{row.pin}".', blame="wheel")
            )
    return findings
