"""What a process has used, with all its threads and descendants."""

import os
import time
from contextlib import suppress
from pathlib import Path

_PARENT, _REAPED_USER, _REAPED_SYSTEM = 1, 13, 14  # in /proc/PID/stat, after the name


def _family(root):
    """The fields of /proc/PID/stat, for a process and each of its descendants."""
    stats = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
        with suppress(OSError):  # it has just ended
            stats[int(pid)] = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    family = [root]
    for member in family:
        family += [pid for pid, fields in stats.items() if int(fields[_PARENT]) == member]
    return {pid: stats[pid] for pid in family}


def cpu_seconds(root):
    total = 0
    for pid, fields in _family(root).items():
        total += (int(fields[_REAPED_USER]) + int(fields[_REAPED_SYSTEM])) / os.sysconf(
            "SC_CLK_TCK"
        )
        with suppress(OSError):
            # The clock that clock_getcpuclockid(3) gives. It counts in ns, and /proc in 10 ms.
            total += time.clock_gettime(~pid << 3 | 2)
    return total


def resident_bytes(root):
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in _family(root))
    return pages * os.sysconf("SC_PAGE_SIZE")


def seconds_kept_waiting():
    """How long this thread has been ready to run while another had its core."""
    return int(Path("/proc/thread-self/schedstat").read_text().split()[1]) / 1e9
