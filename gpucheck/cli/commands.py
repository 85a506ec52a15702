"""The commands. The API and the renderers are imported late, so that --help starts fast."""

import json
from typing import Any

import click

from gpucheck import __version__
from gpucheck.cli.options import allow_cpu_option, common_options, strict_option
from gpucheck.model import Grid, Machine, Report, Verdict
from gpucheck.report.document import grid_document, report_document

_EXIT = {Verdict.SUPPORTED: 0, Verdict.DEGRADED: 0, Verdict.UNSUPPORTED: 1, Verdict.UNKNOWN: 3}


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="gpucheck")
def gpucheck() -> None:
    """Say which PyTorch and TensorFlow builds will really run on your GPUs.

    Start with `gpucheck scan`. Machine options can also be set as GPUCHECK_<OPTION> variables.
    """


@gpucheck.command()
@common_options
def scan(output_format: str, as_json: bool, **options: Any) -> int:
    """List the GPUs, and what runs on them."""
    from gpucheck import api

    _print(api.scan(_machine(options)), as_json or output_format == "json")
    return 0


@gpucheck.command()
@click.argument("requirements", nargs=-1)
@click.option("--installed", is_flag=True, help="Check what is installed in the target Python.")
@strict_option
@allow_cpu_option
@common_options
def check(
    requirements: tuple[str, ...],
    installed: bool,
    strict: bool,
    allow_cpu: bool,
    output_format: str,
    as_json: bool,
    **options: Any,
) -> int:
    """Say whether these will run here.

    REQUIREMENTS are written as for pip: torch, torch==2.8.0+cu126, "tensorflow[and-cuda]", cuda==11.8.
    Exits 0 if they run, 1 if not, 3 if that is unknown.
    """
    from gpucheck import api

    if not requirements and not installed:
        raise click.UsageError("Name what to check, as in `gpucheck check torch`, or pass --installed.")
    report = api.check(requirements, _machine(options), installed=installed, allow_cpu=allow_cpu)
    _print(report, as_json or output_format == "json")
    return _exit_status(report, strict)


@gpucheck.command()
@click.argument("requirements", nargs=-1, required=True)
@strict_option
@allow_cpu_option
@common_options
def recommend(
    requirements: tuple[str, ...],
    strict: bool,
    allow_cpu: bool,
    output_format: str,
    as_json: bool,
    **options: Any,
) -> int:
    """Say exactly what to install.

    Exits 0 with a plan, 1 if none exists, 3 if that is unknown.
    """
    from gpucheck import api

    report = api.recommend(requirements, _machine(options), allow_cpu=allow_cpu)
    _print(report, as_json or output_format == "json")
    return _exit_status(report, strict)


@gpucheck.group()
def matrix() -> None:
    """Look at what gpucheck knows."""


@matrix.command()
@click.argument("frameworks", nargs=-1)
@common_options
def show(frameworks: tuple[str, ...], output_format: str, as_json: bool, **options: Any) -> int:
    """Draw releases against variants, judged on the GPUs."""
    from gpucheck import api

    _print(api.matrix_grid(_machine(options), frameworks), as_json or output_format == "json")
    return 0


def _machine(options: dict[str, Any]) -> Machine:
    from gpucheck import api
    from gpucheck.intake.options import MachineOptions

    return api.find_machine(MachineOptions(**options))


def _exit_status(report: Report, strict: bool) -> int:
    return 1 if strict and report.verdict is Verdict.DEGRADED else _EXIT[report.verdict]


def _print(answer: Report | Grid, as_json: bool) -> None:
    if as_json:
        click.echo(
            json.dumps(
                grid_document(answer) if isinstance(answer, Grid) else report_document(answer), indent=2
            )
        )
        return
    from gpucheck.report.grid_text import print_grid
    from gpucheck.report.screen import Screen
    from gpucheck.report.terminal import print_report

    if isinstance(answer, Grid):
        print_grid(Screen(), answer)
    else:
        print_report(Screen(), answer)
