"""The compatibility matrix, and look-ups in it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from gpucheck.matrix import rows
from gpucheck.matrix.builds import builds_of_row
from gpucheck.matrix.catalogue import Catalogue, load_catalogue
from gpucheck.matrix.files import read_data
from gpucheck.matrix.rows import table
from gpucheck.model import Build
from gpucheck.model.versions import parse_version


class Matrix:
    def __init__(self, document: Mapping[str, Any], catalogue: Catalogue) -> None:
        self._document = document
        self._builds: dict[str, tuple[Build, ...]] = {}
        self.catalogue = catalogue
        self.date: str = document["date"]

        cuda, cudnn, rocm, apple = (document[key] for key in ("cuda", "cudnn", "rocm", "apple"))
        self.toolkits = table(rows.Toolkit, cuda["toolkits"])
        self.cuda_releases = tuple(each.version for each in self.toolkits if each.released)
        self.major_floors = table(rows.Toolkit, cuda["major_floors"])
        self.jetson_releases = table(rows.JetsonRelease, cuda["jetson_releases"])
        self.capabilities = {each.capability: each for each in table(rows.Capability, cuda["capabilities"])}
        self.cudnn_releases: tuple[str, ...] = tuple(cudnn["releases"]["versions"].split())
        self.cudnn_support = table(rows.CudnnSupport, cudnn["support"])
        self.cudnn_firsts = table(rows.CudnnFirst, cudnn["firsts"])
        self.rocm_releases: tuple[str, ...] = tuple(rocm["releases"]["versions"].split())
        self.rocm_targets = {
            target: row for row in table(rows.RocmTarget, rocm["targets"]) for target in row.targets
        }
        self.generic_targets: dict[str, list[str]] = {
            row["name"]: row["targets"].split() for row in rocm["generic_targets"]
        }
        self.overrides = table(rows.Override, rocm["overrides"])
        self.mps_floors = table(rows.Need, apple["mps_floors"])
        self.metal_pairs = table(rows.Need, apple["metal_pairs"])

        self.faults = {each.kind: each for each in table(rows.FaultKind, document["faults"])}
        self.defects = table(rows.Defect, document["defects"])
        self.pins = table(rows.Pin, document["pins"])
        self.absences = table(rows.Absence, document["absent"])
        self.companions = table(rows.Companion, document["companions"])
        self.frameworks = table(
            rows.Framework, ({"name": name, **row} for name, row in document["frameworks"].items())
        )
        # Newest first.
        self.libraries: dict[str, tuple[rows.Release, ...]] = {
            name: table(rows.Release, reversed(releases)) for name, releases in document["libraries"].items()
        }

    def framework_of(self, package: str) -> rows.Framework | None:
        return next((each for each in self.frameworks if package in each.packages + each.companions), None)

    def builds(self, package: str) -> tuple[Build, ...]:
        """Every recorded build of a package, newest first."""
        if package not in self._builds:
            framework = self.framework_of(package)
            found = [
                build
                for row in self._document["builds"].get(package, ())
                for build in builds_of_row(
                    package, framework.name if framework else package, row, self._document
                )
            ]
            self._builds[package] = tuple(
                sorted(found, key=lambda each: parse_version(each.version), reverse=True)
            )
        return self._builds[package]

    def nvml_fault_kind(self, code: int) -> str:
        return next((each.kind for each in self.faults.values() if code in each.nvml), "error")


@cache
def load_matrix() -> Matrix:
    return Matrix(read_data("compat_matrix.yaml"), load_catalogue())
