"""A child process for native code that can hang or abort: PortAudio and the synthesizers."""

import subprocess
import sys
import time
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any

type Link = Connection[Any, Any]

_PATIENCE_STEP = 0.25


class Child:
    """Runs a module, which finds its ends of the links by `parent_links`.

    multiprocessing's own ways to start one would import the main program again, and add a
    resource tracker: tens of megabytes between them.
    """

    def __init__(self, module: str, links: int = 1) -> None:
        self.links, theirs = zip(*(Pipe() for _ in range(links)), strict=True)
        handles = [link.fileno() for link in theirs]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *map(str, handles)],
            pass_fds=handles,
            # ALSA and pyttsx3 both chatter.
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for link in theirs:
            link.close()

    def answers(self, link: Link, timeout: float) -> bool:
        """Wait for a message. Time spent queuing for a core does not count: busy is not hung."""
        if link.poll(_PATIENCE_STEP):
            return True
        deadline = time.monotonic() - self._seconds_queued() + timeout
        while not link.poll(_PATIENCE_STEP):
            if time.monotonic() - self._seconds_queued() > deadline:
                return False
        return True

    def kill(self) -> None:
        """Any thread that waits on a link then gets EOFError or OSError."""
        self._process.kill()
        # A process stuck in a sound driver outlives even this.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)

    def _seconds_queued(self) -> float:
        nanoseconds = 0
        for thread in Path(f"/proc/{self._process.pid}/task").glob("*/schedstat"):
            with suppress(OSError):
                nanoseconds += int(thread.read_text().split()[1])
        return nanoseconds / 1e9


def parent_links() -> list[Link]:
    return [Connection(int(handle)) for handle in sys.argv[1:]]
