"""The voices and sound devices that a phone may choose from."""

import asyncio
import math
import time
from contextlib import suppress

from iris.errors import DeviceError
from iris.settings import VoiceName

FRESH_SECONDS = 30.0  # looking starts a process

type Choices = dict[str, list[str]]


class Equipment:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._choices: Choices = {}
        self._looked = -math.inf

    async def choices(self) -> Choices:
        """By the name of the preference."""
        async with self._lock:
            if time.monotonic() - self._looked > FRESH_SECONDS:
                self._choices, self._looked = await asyncio.to_thread(_look), time.monotonic()
        return self._choices


def _look() -> Choices:
    from iris.audio.card import list_devices
    from iris.audio.devices import Role, names_for
    from iris.voice.voice import piper_problem

    devices = []
    with suppress(DeviceError):  # the voices can still be chosen, and the doctor explains the rest
        devices = list_devices()
    voices = [name.value for name in VoiceName if name != VoiceName.PIPER or not piper_problem()]
    return {"voice": voices} | {role.value: names_for(devices, role) for role in Role}
