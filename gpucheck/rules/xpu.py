"""Whether an XPU build runs on an Intel GPU."""

from gpucheck.model import Build, Code, Finding, Gpu, Verdict


def xpu_findings(build: Build, gpu: Gpu) -> list[Finding]:
    if gpu.target in (build.targets or ()):
        return []
    message = (
        f"{build} has no ready-made kernels for the {gpu.name}. "
        "The driver may compile its generic ones, but Intel does not promise that."
    )
    fix = "Running a matrix product on the xpu device would decide it."
    return [Finding(Code.NO_EVIDENCE, Verdict.UNKNOWN, message, fix, (gpu.index,), "wheel")]
