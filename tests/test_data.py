import json
import re
from collections import Counter
from pathlib import Path

import jsonschema
import pytest

from gpucheck.matrix import load_matrix
from gpucheck.matrix.files import read_data
from gpucheck.model import Code
from gpucheck.model.targets import cuda_code
from tests.conftest import SCHEMAS

FILES = {"compat_matrix.yaml": "matrix", "gpu_catalogue.yaml": "catalogue"}
PROJECT = Path(__file__).parent.parent


def all_builds():
    matrix = load_matrix()
    return [build for each in matrix.frameworks for name in each.packages for build in matrix.builds(name)]


def cited(node):
    if isinstance(node, list):
        return [source for each in node for source in cited(each)]
    if not isinstance(node, dict):
        return []
    return (node["sources"] if isinstance(node.get("sources"), list) else []) + cited(list(node.values()))


@pytest.mark.parametrize("name", FILES)
def test_files_follow_their_schemas(name):
    schema = json.loads((SCHEMAS / f"{FILES[name]}.schema.json").read_text())
    assert [
        error.message for error in jsonschema.Draft202012Validator(schema).iter_errors(read_data(name))
    ] == []


@pytest.mark.parametrize("name", FILES)
def test_source_keys_are_defined_and_used(name):
    document = read_data(name)
    assert {each for each in cited(document) if re.fullmatch(r"\w+", each)} == set(document["sources"])


def test_no_build_is_recorded_twice():
    keys = Counter(
        (each.name, each.version, each.variant, each.platform, each.source) for each in all_builds()
    )
    assert [key for key, count in keys.items() if count > 1] == []


def test_a_measured_build_names_its_own_wheel():
    for build in all_builds():
        if build.evidence.exists == "measured":
            assert build.sources[0].startswith(f"{build.name.replace('-', '_')}-{build.version}-")


def test_cuda_targets_are_well_formed_and_known():
    known = load_matrix().capabilities
    for build in (each for each in all_builds() if each.accelerator == "cuda"):
        assert build.runtime
        assert all(cuda_code(target).capability in known for target in build.targets + build.disputed)


def test_every_nvidia_target_has_driver_facts():
    matrix = load_matrix()
    targets = [target for target, chip in matrix.catalogue.chips.items() if chip.vendor == "nvidia"]
    assert {cuda_code(target).capability for target in targets} <= set(matrix.capabilities)


def test_a_pci_id_has_one_target():
    targets = {}
    for row in read_data("gpu_catalogue.yaml")["targets"]:
        for device in [*row.get("chips", ()), *" ".join(row.get("products", {}).values()).split()]:
            assert targets.setdefault((row["vendor"], device), row["target"]) == row["target"]


def test_the_manual_explains_every_finding_code():
    documented = re.findall(r"^\| `([a-z-]+)`", (PROJECT / "docs/findings.md").read_text(), re.M)
    assert sorted(documented) == sorted(code.value for code in Code)
    assert {row.code for row in load_matrix().defects} <= set(documented)


def test_ci_runs_the_readmes_test_command():
    (command,) = [
        line for line in (PROJECT / "README.md").read_text().splitlines() if line.endswith("pytest")
    ]
    assert command in (PROJECT / ".ci/run").read_text()
