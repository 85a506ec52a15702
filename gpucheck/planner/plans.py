"""Turn a chosen setup into a plan: its settings, findings and commands."""

from collections.abc import Sequence

from gpucheck.matrix import Matrix
from gpucheck.model import PYPI, Build, Code, Finding, Gpu, Machine, Plan, Step, Verdict, merged
from gpucheck.model.versions import numbers, parse_requirement
from gpucheck.planner.setups import Setup
from gpucheck.rules.judge import has_code_for, judge
from gpucheck.rules.machine import conflict_findings
from gpucheck.rules.outcome import softened
from gpucheck.rules.visibility import doubtful_count, env_showing, preferred_gpus, visible_gpus

# Below this glibc the newest NumPy and others have no wheel, and pip would try to compile them.
_COMMON_GLIBC = (2, 28)


def make_plan(setup: Setup, served: Sequence[Gpu], machine: Machine, matrix: Matrix) -> Plan:
    """A plan that serves no GPU is for the CPU."""
    visible = visible_gpus(machine)
    left_out = [gpu for gpu in visible if served and gpu.vendor == served[0].vendor and gpu not in served]
    doubtful = served and served[0].vendor == "nvidia" and doubtful_count(machine) is not None
    env = {**(env_showing(served, machine) if left_out or doubtful else {}), **setup.env}
    indices = tuple(gpu.index for gpu in served)
    findings = [
        each
        for each in softened(
            judge(setup.build, setup.stack, machine.with_env(env), matrix), allow_cpu=not served
        )
        if not each.gpus or not {gpu.index for gpu in left_out}.issuperset(each.gpus)
    ]
    if left_out:
        others = tuple(gpu.index for gpu in left_out)
        verdict = Verdict.DEGRADED if set(left_out) & set(preferred_gpus(visible)) else None
        findings.append(Finding(Code.GPU_LEFT_OUT, verdict, "Left out of this plan.", gpus=others))
    conflicts = conflict_findings(machine, matrix)
    findings += [each.at_most_degraded() for each in conflicts if set(each.gpus) <= set(indices)]
    if not served and not visible:
        findings.append(Finding(Code.CPU_BUILD, Verdict.DEGRADED, f"{setup.build} runs on the CPU only."))
    steps = _steps(setup)
    return Plan(
        builds=(setup.build,),
        gpus=indices,
        findings=merged(findings),
        env=env,
        system_requirements=setup.system,
        steps=steps,
        commands=(*_removals(setup, machine, matrix), *(_command(step, machine) for step in steps)),
        last_for=_last_for(setup.build, served, matrix),
    )


def _steps(setup: Setup) -> tuple[Step, ...]:
    build = setup.build
    if build.source == PYPI:
        return (Step(setup.main + setup.pins),)
    if build.find_links:
        return (Step(setup.main + setup.pins, find_links=build.source),)
    # An index URL hides PyPI, so pins take a second step.
    return (Step(setup.main, index_url=build.source), *([Step(setup.pins)] if setup.pins else []))


def _command(step: Step, machine: Machine) -> tuple[str, ...]:
    options = ["--index-url", step.index_url] if step.index_url else []
    options += ["--find-links", step.find_links] if step.find_links else []
    if machine.glibc and numbers(machine.glibc) < _COMMON_GLIBC:
        options.append("--prefer-binary")
    return ("pip", "install", *step.requirements, *options)


def _removals(setup: Setup, machine: Machine, matrix: Matrix) -> tuple[tuple[str, ...], ...]:
    """pip keeps `X+cpu` when asked for `X`, and distributions of one framework overwrite each other."""
    build = setup.build
    framework = matrix.framework_of(build.name)
    installed = [each for each in machine.packages or () if framework and each.name in framework.packages]
    in_the_way = any(
        (each.name != build.name and each.accelerator is not None)
        or (not build.label and each.version.startswith(f"{build.version}+"))
        for each in installed
    )
    replaced = {parse_requirement(each).name for each in setup.main[1:]}
    names = [each.name for each in machine.packages or () if each in installed or each.name in replaced]
    return (("pip", "uninstall", "-y", *names),) if in_the_way else ()


def _last_for(build: Build, served: Sequence[Gpu], matrix: Matrix) -> str | None:
    """The architecture that every later release has dropped, if there is one."""
    later = [
        each
        for each in matrix.builds(build.name)
        if numbers(each.version) > numbers(build.version)
        and (each.platform, each.accelerator) == (build.platform, build.accelerator)
        and each.targets
    ]
    for gpu in served:
        native = has_code_for(build, gpu, matrix)
        if native and later and not any(has_code_for(each, gpu, matrix) for each in later):
            return gpu.architecture
    return None
