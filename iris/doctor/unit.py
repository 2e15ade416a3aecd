"""What systemd knows of the service."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

from iris.appliance.service import LISTENING
from iris.doctor.result import Result, fault, note, ok

_LOG = "For the log, run: sudo journalctl -u iris"


@dataclass(frozen=True)
class Unit:
    properties: dict[str, str]

    @classmethod
    def ask(cls) -> Unit:
        wanted = "LoadState,ActiveState,UnitFileState,StatusText,NRestarts,MainPID"
        command = ["systemctl", "show", "iris.service", f"--property={wanted}"]
        try:
            shown = subprocess.run(command, capture_output=True, text=True, timeout=20).stdout
        except OSError, subprocess.TimeoutExpired:
            shown = ""
        return cls(dict(line.partition("=")[::2] for line in shown.splitlines()))

    @property
    def holds_devices(self) -> bool:
        return self.properties.get("MainPID", "0") != "0"

    def results(self) -> Iterator[Result]:
        if self.properties.get("LoadState", "not-found") == "not-found":
            yield ok("service", "not installed; only a table speaker needs it")
            return
        yield self._state()
        if self.properties["UnitFileState"] != "enabled":
            yield fault("service", "She will not start at boot. Run: sudo systemctl enable iris")
        if restarts := int(self.properties["NRestarts"]):
            yield note("service", f"Restarts since boot: {restarts}. {_LOG}")

    def _state(self) -> Result:
        status = self.properties["StatusText"]
        if not self.holds_devices:
            return fault("service", f"Not running. Run: sudo systemctl restart iris\n{_LOG}")
        if not status:
            return note("service", "Still starting. Try again in a moment.")
        return ok("service", "listening") if status == LISTENING else fault("service", status)
