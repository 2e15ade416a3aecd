"""What Linux knows of a process and all that it has started."""

import os
import re
from pathlib import Path


def family(pid: int) -> list[int]:
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(member for child in children.split() for member in family(int(child)))]


def cpu_seconds(pid: int) -> float:
    # After the name, which may hold spaces, come its own times and those of its ended children.
    stats = (Path(f"/proc/{member}/stat").read_text().rpartition(")")[2] for member in family(pid))
    return sum(sum(map(int, stat.split()[11:15])) for stat in stats) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, field: str) -> float:
    """A field such as VmRSS, added up. Pages that the processes share count once for each."""
    status = "".join(Path(f"/proc/{member}/status").read_text() for member in family(pid))
    return sum(map(int, re.findall(rf"{field}:\s*(\d+) kB", status))) * 1024 / 1e6
