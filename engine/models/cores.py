"""How many cores this process may keep busy."""

import math
import os
from contextlib import suppress
from pathlib import Path

CGROUPS = Path("/sys/fs/cgroup")
# Each gives a quota and a period of processor time: in cgroups version 2, and in version 1.
QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


def usable_cores(cgroups: Path = CGROUPS) -> int:
    """A container with a CPU limit still sees all its host's cores, and is stalled if it starts a thread for each."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in QUOTA_FILES:
        with suppress(OSError, ValueError):  # No such file, or a quota of "max".
            quota, period = (int(word) for file in files for word in (cgroups / file).read_text().split())
            if quota > 0:
                cores = min(cores, math.ceil(quota / period))
    return cores


def thread_limit(cgroups: Path = CGROUPS) -> int:
    """For ONNX Runtime. Where nothing limits us it is 0, and the runtime takes one thread for each physical core."""
    cores = usable_cores(cgroups)
    return 0 if cores == os.cpu_count() else cores
