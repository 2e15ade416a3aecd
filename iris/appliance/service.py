"""What she tells systemd: that she is ready, that she still hears, that the Pi may turn off."""

import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

POWER_OFF = "power-off"  # iris.service looks for this file once she has exited
LISTENING = "Listening"
FEEDS_PER_TIMEOUT = 4


class Service:
    """Outside systemd it only turns SIGTERM into a clean exit."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.has_started = False
        self._clock = clock
        # Taken out of the environment, so that no child process speaks for her.
        self._address = os.environ.pop("NOTIFY_SOCKET", None)
        timeout = os.environ.pop("WATCHDOG_USEC", None)
        self._feed_every = int(timeout) / 1e6 / FEEDS_PER_TIMEOUT if timeout else None
        self._next_feed = clock()
        # Only our unit sets this: a desktop session may well run under systemd too.
        folder = os.environ.get("IRIS_APPLIANCE")
        self._runtime = Path(folder) if folder else None

    def __enter__(self) -> Self:
        self._on_sigterm = signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGTERM, self._on_sigterm)

    @property
    def is_appliance(self) -> bool:
        return self._runtime is not None

    def ready(self) -> None:
        self.has_started = True
        self._notify(f"READY=1\nSTATUS={LISTENING}")

    def status(self, text: str) -> None:
        """One line for `systemctl status` and `iris doctor`."""
        self._notify(f"STATUS={' '.join(text.split()):.1000}")

    def audio_flowed(self) -> None:
        """Feed the watchdog. Only the microphone does, so a deaf IRIS is restarted."""
        if self._feed_every and self._clock() >= self._next_feed:
            self._next_feed = self._clock() + self._feed_every
            self._notify("WATCHDOG=1")

    def power_off(self) -> None:
        """Ask for the Pi to be turned off after this process exits."""
        if self._runtime:
            (self._runtime / POWER_OFF).touch()

    def is_news(self, topic: str) -> bool:
        """True the first time that it is asked after a boot, however often she restarts."""
        if not self._runtime:
            return True
        try:
            (self._runtime / f"told-{topic}").touch(exist_ok=False)
        except FileExistsError:
            return False
        return True

    def _notify(self, message: str) -> None:
        if not self._address:
            return
        address = "\0" + self._address[1:] if self._address[0] == "@" else self._address
        # A busy or absent systemd must not hold up the game.
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(message.encode(errors="replace"), socket.MSG_DONTWAIT, address)
