"""Turn the matrix's build rows into `Build` values."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from gpucheck.model import PYPI, Build, Evidence


def read_variant(variant: str) -> tuple[str, str | None]:
    """The accelerator and its version: `cu126` is CUDA 12.6, and `cu12` an unknown 12.x."""
    if match := re.fullmatch(r"cu(1[0-9]|9)([0-9]?)", variant):
        return "cuda", ".".join(filter(None, match.groups()))
    if variant.startswith("rocm"):
        return "rocm", variant.removeprefix("rocm") or None
    return variant, None


def builds_of_row(
    name: str, framework: str, row: Mapping[str, Any], document: Mapping[str, Any]
) -> Iterator[Build]:
    variant = row["variant"]
    accelerator, runtime = read_variant(variant)
    index = document["indexes"][row["index"]] if "index" in row else {}
    sources = tuple(document["sources"].get(each, each) for each in row.get("sources", ()))
    wheels_read = row.get("read", "").split()
    for position, version in enumerate(row["versions"].split()):
        yield Build(
            name=name,
            version=version,
            framework=framework,
            variant=variant,
            accelerator=accelerator,
            runtime=runtime,
            source=index["url"].format(variant=variant, runtime=runtime) if index else PYPI,
            platform=row["platform"],
            evidence=Evidence(row["exists"], row.get("contents")),
            sources=(*wheels_read[position : position + 1], *sources),
            label=variant if index and not row.get("unlabelled") else None,
            targets=tuple(row["targets"].split()) if "targets" in row else None,
            disputed=tuple(row.get("disputed", "").split()),
            unusable=tuple(row.get("unusable", "").split()),
            wheels=row["wheels"],
            yanked=row.get("yanked", False),
            glibc=row.get("glibc"),
            cudnn=row.get("cudnn"),
            cudnn_requirement=row.get("cudnn_requirement"),
            requires=tuple(row.get("requires", ())),
            extra=row.get("extra"),
            system_runtime=row.get("system_runtime"),
            loadable_runtime=row.get("loadable_runtime"),
            find_links=index.get("find_links", False),
            device_extras=index.get("device_extras", False),
            companions=row.get("companions"),
        )
