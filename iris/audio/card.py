"""The sound card, kept working through unplugging, renumbering and stalls."""

import threading
import time
from contextlib import closing, suppress
from typing import Any, Self

from iris.audio.child import Child
from iris.audio.devices import Device, Missing, Opened, Passed, Role
from iris.audio.ports import Microphone, Port, Speaker
from iris.errors import DeviceError

OPEN_SECONDS = 8.0
STALL_SECONDS = 1.2
FIRST_BUFFER_SECONDS = 2.4  # an idle PulseAudio device takes up to two to get going
RETRY_SECONDS = 0.75
_TICK_SECONDS = 0.1

type Wanted = dict[Role, str | None]


class _PortAudio:
    """One life of the PortAudio process."""

    def __init__(self) -> None:
        self._child = Child("iris.audio.portaudio")
        (self.link,) = self._child.links

    def close(self) -> None:
        self._child.kill()

    def start(self, wanted: Wanted) -> list[Device]:
        with suppress(OSError):  # its death is reported as an answer that never comes
            self.link.send(wanted)
        devices: list[Device] | str = self._answer()
        if isinstance(devices, str):
            raise DeviceError(devices)
        return devices

    def open(self, wanted: Wanted) -> list[Opened | Missing]:
        try:
            self.start(wanted)
            outcomes: list[Opened | Missing] = self._answer()
        except DeviceError as error:
            return [Missing(role, str(error)) for role in wanted]
        return outcomes

    def _answer(self) -> Any:
        with suppress(EOFError, OSError):
            if self._child.answers(self.link, OPEN_SECONDS):
                return self.link.recv()
        raise DeviceError("The sound system does not answer. Plug the device in again, or restart.")


def list_devices() -> list[Device]:
    with closing(_PortAudio()) as portaudio:
        return portaudio.start({})


class SoundCard:
    """Opens in the background and never gives up. Each port's `problem` says what is wrong."""

    def __init__(
        self,
        microphone: str | None = None,
        speaker: str | None = None,
        *,
        use_microphone: bool = True,
        use_speaker: bool = True,
    ) -> None:
        self.microphone, self.speaker = Microphone(), Speaker()
        self._ports: dict[Role, Port] = {}
        # Its faults are noted first, or she would try to tell of a speakerphone's lost microphone.
        if use_speaker:
            self._ports[Role.SPEAKER] = self.speaker
        if use_microphone:
            self._ports[Role.MICROPHONE] = self.microphone
        self._tried, self._closed = threading.Event(), threading.Event()
        self._portaudio: _PortAudio | None = None
        self.use(microphone, speaker)
        self._thread = threading.Thread(target=self._keep_open, name="sound card", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        if self._portaudio:
            self._portaudio.close()
        self._thread.join(2)

    def use(self, microphone: str | None, speaker: str | None) -> None:
        """Move to the devices that have these words in their names."""
        names = {Role.MICROPHONE: microphone, Role.SPEAKER: speaker}
        self._wanted: Wanted = {role: names[role] for role in self._ports}

    def wait_open(self, timeout: float = 10) -> None:
        """Wait for the first attempt, after which a port with no `problem` is open."""
        self._tried.wait(timeout)

    def _keep_open(self) -> None:
        while not self._closed.is_set():
            with closing(_PortAudio()) as self._portaudio:
                seconds = 0 if self._closed.is_set() else self._run(self._portaudio, self._wanted)
            if seconds < RETRY_SECONDS:
                self._closed.wait(RETRY_SECONDS)

    def _run(self, portaudio: _PortAudio, wanted: Wanted) -> float:
        """Use the devices until they fail or better ones can be had. Returns for how long."""
        missing: Wanted = {}
        for outcome in portaudio.open(wanted):
            if isinstance(outcome, Opened):
                self._ports[outcome.role].connect(outcome, portaudio.link)
            else:
                self._ports[outcome.role].disconnect(outcome.problem)
                missing[outcome.role] = wanted[outcome.role]
        self._tried.set()
        if not (working := [role for role in wanted if role not in missing]):
            return 0
        began = time.monotonic()
        with closing(_Scout(missing)) as scout:
            failed = self._carry(portaudio, working, wanted, scout)
        for role in working:
            problem = f"The {role} has stopped. Check its cable." if role in failed else None
            self._ports[role].disconnect(problem)
        return time.monotonic() - began

    def _carry(
        self, portaudio: _PortAudio, roles: list[Role], wanted: Wanted, scout: _Scout
    ) -> list[Role]:
        """Hand each buffer to its port. Returns the roles that failed."""
        due = dict.fromkeys(roles, time.monotonic() + FIRST_BUFFER_SECONDS)
        try:
            while wanted == self._wanted and not scout.found:
                if portaudio.link.poll(_TICK_SECONDS):
                    passed: Passed = portaudio.link.recv()
                    self._ports[passed.role].receive(passed)
                    due[passed.role] = time.monotonic() + STALL_SECONDS
                now = time.monotonic()
                # With buffers still waiting, it is this process that was held up.
                if min(due.values()) < now and not portaudio.link.poll():
                    # The two halves of an unplugged speakerphone stop a moment apart.
                    return [role for role in roles if due[role] < now + STALL_SECONDS / 2]
        except EOFError, OSError:
            return roles
        return []


class _Scout:
    """Looks for a missing device from other processes, so that the working one plays on."""

    def __init__(self, missing: Wanted) -> None:
        self.found = False
        self._closed = threading.Event()
        if missing:
            threading.Thread(target=self._look, args=(missing,), daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _look(self, missing: Wanted) -> None:
        while not self.found and not self._closed.wait(RETRY_SECONDS):
            with closing(_PortAudio()) as portaudio:
                outcomes = portaudio.open(missing)
            self.found = any(isinstance(outcome, Opened) for outcome in outcomes)
