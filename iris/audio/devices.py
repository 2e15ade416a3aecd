"""Which device to use, and what IRIS and her PortAudio process tell each other."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

# ALSA ends each card's name with its number, which changes between boots.
_CARD_NUMBER = re.compile(r"\s*\(hw:\d+,\d+\)")
_SOUND_SERVERS = {"pulse", "pipewire"}


class Role(StrEnum):
    MICROPHONE = auto()
    SPEAKER = auto()


class Device(NamedTuple):
    name: str
    inputs: int
    outputs: int
    rate: int

    def channels(self, role: Role) -> int:
        return self.inputs if role is Role.MICROPHONE else self.outputs


class Opened(NamedTuple):
    role: Role
    device: Device
    rate: int
    channels: int


class Missing(NamedTuple):
    role: Role
    problem: str


class Passed(NamedTuple):
    """One buffer that went through a device."""

    role: Role
    pcm: bytes
    gap: bool = False
    started: int = 0  # the last clip of which any has been handed to the speaker
    finished: int = 0  # the last clip of which all has
    latency: float = 0.0  # seconds until this buffer sounds


def without_number(name: str) -> str:
    return _CARD_NUMBER.sub("", name)


def names_for(devices: Sequence[Device], role: Role) -> list[str]:
    """What the devices that can take this role are called in the settings."""
    return [without_number(device.name) for device in devices if device.channels(role)]


def choose(devices: Sequence[Device], role: Role, name: str | None, default: int) -> int | None:
    """The index of the device that `name` is part of, or with no name the likeliest one."""
    able = {index: device for index, device in enumerate(devices) if device.channels(role)}
    if name:
        wanted = without_number(name).strip().casefold()
        names = {index: without_number(device.name).casefold() for index, device in able.items()}
        matches = [index for index in able if wanted in names[index]]
        return min(matches, key=lambda index: names[index] != wanted, default=None)
    if default in able and any(device.name in _SOUND_SERVERS for device in devices):
        return default

    # Bare ALSA defaults to card 0, which on a Pi is HDMI with nothing plugged in.
    def promise(index: int) -> tuple[bool, ...]:
        device = able[index]
        card = bool(_CARD_NUMBER.search(device.name))
        speakerphone = card and bool(device.inputs and device.outputs)
        usb = "USB" in device.name
        return speakerphone and usb, usb, speakerphone, index == default

    return max(able, key=promise, default=None)
