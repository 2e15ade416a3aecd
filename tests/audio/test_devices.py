from itertools import permutations

import pytest

from iris.audio.devices import Device, Role, choose

HDMI = Device("vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:0,0)", 0, 2, 44_100)
PHONE = Device("Jabra SPEAK 410 USB: Audio (hw:2,0)", 1, 2, 48_000)
HAT = Device("seeed-2mic-voicecard: wm8960-hifi (hw:1,0)", 2, 2, 44_100)
MICROPHONE = Device("USB PnP Sound Device: Audio (hw:3,0)", 1, 0, 44_100)
SYSDEFAULT = Device("sysdefault", 0, 128, 44_100)
DEFAULT = Device("default", 32, 32, 44_100)
PULSE = Device("pulse", 32, 32, 44_100)


@pytest.mark.parametrize(
    ("devices", "role", "name", "chosen"),
    [
        ((HDMI, PHONE, MICROPHONE), Role.SPEAKER, None, PHONE),
        ((HDMI, PHONE, MICROPHONE), Role.MICROPHONE, None, PHONE),
        ((HDMI, HAT, SYSDEFAULT), Role.SPEAKER, None, HAT),
        ((HDMI, MICROPHONE, SYSDEFAULT), Role.SPEAKER, None, HDMI),
        ((DEFAULT, PULSE, PHONE), Role.SPEAKER, None, DEFAULT),
        ((HDMI, PHONE, MICROPHONE), Role.MICROPHONE, " usb pnp ", MICROPHONE),
        ((HDMI, PHONE), Role.SPEAKER, "Jabra SPEAK 410 USB: Audio (hw:7,0)", PHONE),
        ((SYSDEFAULT, DEFAULT), Role.SPEAKER, "default", DEFAULT),
        ((HDMI, PHONE), Role.MICROPHONE, "hdmi", None),
        ((HDMI,), Role.MICROPHONE, None, None),
    ],
)
def test_the_choice_is_the_same_in_any_order(devices, role, name, chosen):
    """The first device of each case is the system's default."""
    for order in permutations(devices):
        index = choose(order, role, name, order.index(devices[0]))
        assert (None if index is None else order[index]) == chosen
