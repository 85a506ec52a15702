"""Composes the layers. Each function is one command, and returns what the command prints."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gpucheck.environment.installed import installed_stack
from gpucheck.environment.interpreter import default_interpreter, named_interpreter
from gpucheck.environment.packages import installed_packages
from gpucheck.intake import values
from gpucheck.intake.options import MachineOptions, with_options
from gpucheck.intake.requirements import parse_requirements
from gpucheck.intake.saved_scan import load_scan
from gpucheck.matrix import Matrix, load_matrix
from gpucheck.model import (
    Advice,
    Code,
    Finding,
    Grid,
    InputError,
    Machine,
    Report,
    Result,
    Stack,
    Verdict,
    verdict_of,
    worst,
)
from gpucheck.model.build import SYSTEM_LIBRARIES
from gpucheck.model.text import listed
from gpucheck.model.versions import parse_requirement
from gpucheck.planner.advice import advise
from gpucheck.planner.alternatives import alternatives
from gpucheck.planner.grid import grid_cells
from gpucheck.planner.system import advise_libraries
from gpucheck.probe import host_machine, probe_gpus
from gpucheck.rules import outcome
from gpucheck.rules.assumptions import machine_assumptions, plan_assumptions, stack_assumptions
from gpucheck.rules.check import check_installed, check_requirements, other_result, vendors_used
from gpucheck.rules.machine import machine_findings
from gpucheck.rules.requests import Request, requests_in
from gpucheck.rules.system import usable_ranges
from gpucheck.rules.visibility import with_visibility


def find_machine(options: MachineOptions | None = None) -> Machine:
    """Probe this machine, or build the one that the options describe."""
    options = options or MachineOptions()
    matrix = load_matrix()
    if options.saved_scan:
        machine = load_scan(options.saved_scan, matrix.catalogue)
    else:
        if options.sysroot and not options.sysroot.is_dir():
            raise InputError("bad-file", f"--sysroot: {options.sysroot} is not a folder.")
        machine = host_machine(options.sysroot)
        if not options.gpu:
            machine = probe_gpus(machine, options.sysroot, options.probe_timeout, matrix)
    return with_visibility(with_options(_with_python(machine, options, matrix), options, matrix.catalogue))


def _with_python(machine: Machine, options: MachineOptions, matrix: Matrix) -> Machine:
    if options.python and values.looks_like_version(options.python):
        return replace(
            machine, python=values.python(options.python, "--python"), environment=None, packages=None
        )
    if options.saved_scan and not options.python:
        return machine
    found = named_interpreter(options.python) if options.python else default_interpreter()
    if found is None:
        return machine
    return replace(
        machine,
        # Wheels follow the interpreter, which under Rosetta is not the hardware's.
        cpu=machine.cpu if options.saved_scan else found.cpu,
        python=found.version,
        environment=found.environment,
        packages=installed_packages(found.paths, matrix),
    )


def scan(machine: Machine) -> Report:
    """The GPUs, whether what is installed works, and the newest of each framework that runs."""
    matrix = load_matrix()
    stack = installed_stack(machine, matrix)
    findings = machine_findings(machine, None, matrix)
    results = outcome.under_machine(check_installed(stack, machine, matrix), machine, matrix, allow_cpu=False)
    requests = _requests([each.packages[0] for each in matrix.frameworks], matrix)
    advice = [advise(request, machine, matrix) for request in requests] if machine.gpus else []
    # One framework without a plan does not make the machine unfit.
    if any(each.plans for each in advice):
        advice = list(map(outcome.informing, advice))
    verdict = worst(
        [
            verdict_of(findings),
            *(each.verdict for each in results),
            *(verdict_of(each.findings) for each in advice),
        ]
    )
    report = _report("scan", verdict, machine, findings, results, advice, stack)
    return replace(report, ranges=tuple(usable_ranges(machine, matrix)))


def check(
    requirements: Iterable[str], machine: Machine, *, installed: bool = False, allow_cpu: bool = False
) -> Report:
    """Whether these will run here; with `installed`, also whether what is installed does."""
    matrix = load_matrix()
    parsed = parse_requirements(requirements, machine)
    stack, results = check_requirements(parsed, machine, matrix)
    stacks = [stack]
    extra: list[Finding] = []
    if installed:
        if machine.packages is None:
            raise InputError(
                "usage", "--installed needs an environment to read. Give its path with --python."
            )
        stacks.append(installed_stack(machine, matrix))
        results += check_installed(stacks[-1], machine, matrix)
        if not stacks[-1].builds:
            titles = listed((each.title for each in matrix.frameworks), "nor")
            message = f"Neither {titles} is installed for this Python."
            extra.append(
                Finding(Code.NO_EVIDENCE, Verdict.UNKNOWN, message, "Name the environment with --python.")
            )
    vendors = {vendor for each in stacks for vendor in vendors_used(each, matrix)}
    findings = outcome.softened([*machine_findings(machine, vendors, matrix), *extra], allow_cpu)
    results = outcome.under_machine(results, machine, matrix, allow_cpu)
    verdict = worst([verdict_of(findings), *(each.verdict for each in results)])
    advice = [] if verdict.runs else alternatives(stacks, results, machine, matrix)
    return _report("check", verdict, machine, findings, results, advice, *stacks)


def recommend(requirements: Iterable[str], machine: Machine, *, allow_cpu: bool = False) -> Report:
    """Exactly what to install."""
    matrix = load_matrix()
    parsed = parse_requirements(requirements, machine)
    requests = requests_in(parsed, matrix)
    advice = [advise(request, machine, matrix, allow_cpu) for request in requests]
    others = [each for each in parsed if not matrix.framework_of(each.name)]
    if not requests:
        advice = advise_libraries([each for each in others if each.name in SYSTEM_LIBRARIES], machine, matrix)
        others = [each for each in others if each.name not in SYSTEM_LIBRARIES]
    builds = tuple(build for each in advice for plan in each.plans for build in plan.builds)
    results = [
        *(
            Result(
                each.request,
                each.verdict,
                next((plan.builds[0] for plan in each.plans if plan.builds), None),
                each.findings,
            )
            for each in advice
        ),
        *(other_result(each, Stack(builds, parsed), machine, matrix) for each in others),
    ]
    if not advice and all(each.verdict.runs for each in results):
        raise InputError("usage", "Name a framework to recommend a build of, such as torch or tensorflow.")
    findings = machine_findings(machine, None, matrix)
    if advice and all(each.plans for each in advice):
        findings = tuple(finding.at_most_degraded() for finding in findings)
    verdict = worst([verdict_of(findings), *(each.verdict for each in results)])
    return _report("recommend", verdict, machine, findings, results, advice)


def matrix_grid(machine: Machine, requirements: Iterable[str] = ()) -> Grid:
    """Releases against variants, for these frameworks or all."""
    matrix = load_matrix()
    parsed = parse_requirements(requirements, machine)
    known = [each.packages[0] for each in matrix.frameworks]
    if unknown := [each.name for each in parsed if not matrix.framework_of(each.name)]:
        raise InputError(
            "bad-requirement", f"The matrix has no grid for {listed(unknown)}, only for {listed(known)}."
        )
    requests = requests_in(parsed, matrix) or _requests(known, matrix)
    return Grid(
        matrix.date, machine, tuple(cell for each in requests for cell in grid_cells(each, machine, matrix))
    )


def _requests(names: Iterable[str], matrix: Matrix) -> list[Request]:
    return requests_in([parse_requirement(name) for name in names], matrix)


def _report(
    command: str,
    verdict: Verdict,
    machine: Machine,
    findings: Sequence[Finding],
    results: Sequence[Result],
    advice: Sequence[Advice],
    *stacks: Stack,
) -> Report:
    matrix = load_matrix()
    assumptions = [
        *machine_assumptions(machine, matrix),
        *(line for stack in stacks for line in stack_assumptions(stack, machine, matrix)),
        *(line for each in advice for plan in each.plans for line in plan_assumptions(plan, machine, matrix)),
    ]
    return Report(
        command,
        matrix.date,
        verdict,
        machine,
        tuple(dict.fromkeys(assumptions)),
        tuple(findings),
        tuple(results),
        tuple(advice),
    )
