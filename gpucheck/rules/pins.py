"""A build's other dependencies: the bounds that it declares, and those that it needs but leaves out."""

from packaging.requirements import Requirement

from gpucheck.matrix import Matrix
from gpucheck.matrix.rows import Pin
from gpucheck.model import Build, Code, Finding, Machine, Stack, Verdict
from gpucheck.model.versions import implies, overlap, parse_requirement, public_specifier, satisfies


def declared_bounds(build: Build, machine: Machine) -> dict[str, str]:
    """Package to specifier, for the machine's Python."""
    python = machine.python_release
    requirements = map(parse_requirement, build.requires)
    return {
        each.name: str(each.specifier)
        for each in requirements
        if each.marker is None or (python and each.marker.evaluate({"python_version": python}))
    }


def _applicable(build: Build, machine: Machine, matrix: Matrix) -> list[Pin]:
    return [
        row
        for row in matrix.pins
        if build.name in row.packages
        and satisfies(build.version, row.versions)
        and (machine.python_release is None or satisfies(machine.python_release, row.python))
    ]


def needed_pins(build: Build, machine: Machine, matrix: Matrix) -> list[Pin]:
    """The pins that the build's own metadata does not already enforce."""
    rows = _applicable(build, machine, matrix)
    declared = declared_bounds(build, machine) if rows else {}
    pins = ((row, parse_requirement(row.pin)) for row in rows)
    return [row for row, pin in pins if not implies(declared.get(pin.name, ""), str(pin.specifier))]


def pin_findings(build: Build, stack: Stack, machine: Machine, matrix: Matrix) -> list[Finding]:
    findings = []
    broken = set()
    needed = [] if stack.installed else needed_pins(build, machine, matrix)
    for row in _applicable(build, machine, matrix):
        pin = parse_requirement(row.pin)
        given = stack.named(pin.name)
        specifier = public_specifier(given) if given else ""
        if not overlap(specifier, str(pin.specifier)):
            broken.add(pin.name)
            message = f"{build} does not work with {given}. {row.reason}"
            verdict = Verdict.DEGRADED if row.optional else Verdict.UNSUPPORTED
            findings.append(
                Finding(Code.LIBRARY_MISMATCH, verdict, message, f'Use "{row.pin}".', blame="wheel")
            )
        elif row in needed and not implies(specifier, str(pin.specifier)):
            message = f"{build} does not bound {pin.name} itself. {row.reason}"
            cost = None if row.optional else Verdict.DEGRADED
            findings.append(Finding(Code.NEEDS_PIN, cost, message, f'Add "{row.pin}".', blame="wheel"))
    for name, bound in declared_bounds(build, machine).items():
        if name not in broken and (rival := _rival(name, bound, build, stack, machine)):
            message = f"{build} requires {name}{bound}, which rules out {rival}."
            # What is already installed has got past the resolver, and often works.
            verdict = Verdict.DEGRADED if stack.installed else Verdict.UNSUPPORTED
            findings.append(Finding(Code.LIBRARY_MISMATCH, verdict, message, blame="wheel"))
    return findings


def _rival(name: str, bound: str, build: Build, stack: Stack, machine: Machine) -> str | None:
    """Whatever else in the stack wants a version outside the bound."""
    given: Requirement | None = stack.named(name)
    if given and not overlap(bound, public_specifier(given)):
        return str(given)
    for other in (each for each in stack.builds if each is not build and not stack.installed):
        theirs = declared_bounds(other, machine).get(name, "")
        if not overlap(bound, theirs):
            return f"the {name}{theirs} of {other}"
    return None
