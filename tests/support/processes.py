import os
from contextlib import suppress
from pathlib import Path


def children(word, parent=None):
    """The living processes that this one, or `parent`, started with `word` in their command."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            started_by = int((process / "stat").read_text().rpartition(")")[2].split()[1])
            if started_by == (parent or os.getpid()) and word in (process / "cmdline").read_text():
                found.append(int(process.name))
    return found
