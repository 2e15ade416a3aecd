"""The microphone, the speaker and the rig."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from iris.audio.card import SoundCard, list_devices
from iris.audio.devices import Role, names_for, without_number
from iris.audio.streams import Source
from iris.doctor.result import Result, fault, note, ok
from iris.errors import DeviceError
from iris.lights.lights import Lights
from iris.settings import Settings

LISTENING_BLOCKS = 40  # each takes a tenth of a second at most


def sound_permission(folder: Path = Path("/dev/snd")) -> Iterator[Result]:
    nodes = list(folder.glob("pcm*"))
    if nodes and not any(os.access(node, os.R_OK | os.W_OK) for node in nodes):
        fix = "Run `sudo adduser $USER audio` and log in again."
        yield fault("permission", f"The sound cards in {folder} are closed to you. {fix}")


def choices() -> Iterator[Result]:
    """Every name that the settings could give."""
    with suppress(DeviceError):  # `sound` or the service reports it
        devices = list_devices()
        for role in Role:
            if names := names_for(devices, role):
                yield ok(f"{role}s", "\n".join(names))


def sound(settings: Settings) -> Iterator[Result]:
    with SoundCard(settings.microphone, settings.speaker) as card:
        card.wait_open()
        for topic, port in (("microphone", card.microphone), ("speaker", card.speaker)):
            if device := port.device:
                yield ok(topic, f"{without_number(device.name)}, {device.rate} Hz")
            else:
                yield fault(topic, port.problem or "It does not answer. Plug it in again.")
        if card.microphone.device and not _hears_anything(card.microphone):
            fix = "If she is deaf, check its mute button, and its capture level in `alsamixer`."
            # Not a fault: a speakerphone may silence a quiet room on purpose.
            yield note("microphone", f"It gives pure silence. {fix}")


def _hears_anything(microphone: Source) -> bool:
    blocks = (microphone.read() for _ in range(LISTENING_BLOCKS))
    return any(block and block.samples.any() for block in blocks)


def rig(settings: Settings) -> Iterator[Result]:
    if not settings.rig:
        yield ok("lights", "no rig is set")
        return
    with Lights(settings.rig) as lights:
        lights.insist()
    yield ok("lights", f"{settings.rig}; to try each light, run: iris lights test")
