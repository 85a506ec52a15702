"""Print what NVML knows: one line for the driver, then one per GPU. Arguments limit it to those indices."""

import contextlib
import ctypes
import json
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

import pynvml

WSL_LIBRARY = "/usr/lib/wsl/lib/libnvidia-ml.so.1"
# Errors that mean the GPU itself is in trouble; any other leaves one field unknown.
FATAL = (pynvml.NVML_ERROR_GPU_IS_LOST, pynvml.NVML_ERROR_RESET_REQUIRED)


def emit(**record: Any) -> None:
    os.write(1, b"\n" + json.dumps(record).encode() + b"\n")


def optional(call: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return call(*arguments)
    except UnicodeDecodeError:  # Driver 555 under WSL2 returns garbage names.
        return None
    except pynvml.NVMLError as error:
        if error.value in FATAL:
            raise
        return None


def call_symbol(name: str, *arguments: Any) -> None:
    """The bindings never fall back to the older symbols that old drivers have."""
    if status := getattr(pynvml.nvmlLib, name, lambda *_: pynvml.NVML_ERROR_FUNCTION_NOT_FOUND)(*arguments):
        raise pynvml.NVMLError(status)


def start() -> None:
    try:
        pynvml.nvmlInit()
    except pynvml.NVMLError as error:
        if error.value == pynvml.NVML_ERROR_FUNCTION_NOT_FOUND:
            call_symbol("nvmlInit_v2")
            return
        if error.value != pynvml.NVML_ERROR_LIBRARY_NOT_FOUND:
            raise
        with contextlib.suppress(OSError):
            pynvml.nvmlLib = ctypes.CDLL(WSL_LIBRARY)
        if pynvml.nvmlLib is None:
            raise
        pynvml.nvmlInit()


def old_pci_info(handle: Any) -> Any:
    info = pynvml.nvmlPciInfo_v2_t()
    call_symbol("nvmlDeviceGetPciInfo_v2", handle, ctypes.byref(info))
    return info


def mig_slices(handle: Any) -> list[Any] | None:
    count = optional(pynvml.nvmlDeviceGetMaxMigDeviceCount, handle)
    if count is None:
        return None
    slices = (optional(pynvml.nvmlDeviceGetMigDeviceHandleByIndex, handle, each) for each in range(count))
    return [each for each in slices if each is not None]


def describe(index: int) -> None:
    try:
        handle = pynvml.nvmlDeviceGetHandleByIndex(index)
        pci = optional(pynvml.nvmlDeviceGetPciInfo, handle) or optional(old_pci_info, handle)
        mode = optional(pynvml.nvmlDeviceGetMigMode, handle)
        mig = None if mode is None else mode[0] == pynvml.NVML_DEVICE_MIG_ENABLE
        slices = mig_slices(handle) if mig else None
        memory = optional(pynvml.nvmlDeviceGetMemoryInfo, slices[0] if slices else handle)
        emit(
            index=index,
            name=optional(pynvml.nvmlDeviceGetName, handle),
            uuid=optional(pynvml.nvmlDeviceGetUUID, handle),
            capability=optional(pynvml.nvmlDeviceGetCudaComputeCapability, handle),
            memory=memory and memory.total,
            pci_id=pci and pci.pciDeviceId,
            address=pci and [pci.domain, pci.bus, pci.device],
            mig=mig,
            mig_uuids=slices and [optional(pynvml.nvmlDeviceGetUUID, each) or "MIG-" for each in slices],
            prohibited=optional(pynvml.nvmlDeviceGetComputeMode, handle)
            == pynvml.NVML_COMPUTEMODE_PROHIBITED,
        )
    except pynvml.NVMLError as error:
        emit(index=index, error=error.value)


def cuda_version() -> tuple[int | None, bool]:
    """The driver's CUDA version, and whether libcuda is missing: only the _v2 call loads it."""
    try:
        return pynvml.nvmlSystemGetCudaDriverVersion_v2(), False
    except pynvml.NVMLError as error:
        missing = error.value == pynvml.NVML_ERROR_LIBRARY_NOT_FOUND
        return optional(pynvml.nvmlSystemGetCudaDriverVersion), missing


def main() -> None:
    emit(started=True)
    try:
        start()
        count = pynvml.nvmlDeviceGetCount()
        cuda, no_libcuda = cuda_version()
        emit(
            count=count, driver=optional(pynvml.nvmlSystemGetDriverVersion), cuda=cuda, no_libcuda=no_libcuda
        )
    except pynvml.NVMLError as error:
        emit(error=error.value)
        return
    # One thread each, so that a hung GPU does not hide the healthy ones.
    for index in [int(each) for each in sys.argv[1:]] or range(count):
        threading.Thread(target=describe, args=(index,)).start()


if __name__ == "__main__":
    main()
