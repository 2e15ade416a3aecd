"""A walk round a newly built rig, to find the wire that is in the wrong hole."""

import time
from collections.abc import Callable

from iris.errors import DeviceError
from iris.lights.attention import Attention
from iris.lights.lights import Lights
from iris.lights.picture import UNUSED, labels

PRESS_SECONDS = 10


def name_each_light(lights: Lights, say: Callable[[str], None]) -> None:
    """`say` returns when the words have been spoken."""
    for place, (light, label) in enumerate(zip(lights.names, labels(lights.names), strict=True)):
        if light != UNUSED:
            lights.point_at(place)
            lights.insist()
            say(f"{label}.")
    lights.show(None, Attention.LISTENING)


def try_button(lights: Lights, pin: int, say: Callable[[str], None]) -> None:
    lights.gestures()
    say("Press the button.")
    for _ in range(PRESS_SECONDS * 10):
        if lights.gestures():
            say("The button works.")
            return
        time.sleep(0.1)
    say("I felt no press.")
    raise DeviceError(f"the button was not pressed. It should join GPIO {pin} to ground.")
