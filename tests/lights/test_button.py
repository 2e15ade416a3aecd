import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.lights.button import LONG_PRESS, GestureReader
from iris.lights.lights import Lights
from tests.support.rig import Clock, Pins


def gestures(spells, polled):
    """Press for the first spell of seconds, let go for the second, and so on."""
    pins, clock, found = Pins(), Clock(), []
    with Lights("strip", pins, clock) as lights:
        for turn, seconds in enumerate([*spells, 1]):
            (pins.pin(17).drive_high if turn % 2 else pins.pin(17).drive_low)()
            clock.now += seconds
            found += lights.gestures() if polled else []
        return " ".join(found + lights.gestures())


@pytest.mark.parametrize("polled", [True, False], ids=["read promptly", "read late"])
@pytest.mark.parametrize(
    ("spells", "meaning"),
    [
        ([0.1], "interrupt"),
        ([2], "interrupt talk over"),
        ([9], "interrupt talk over"),
        ([0.1, 0.2, 0.1], "interrupt mute"),
        ([0.1, 0.2, 0.1, 0.2, 0.1], "interrupt mute interrupt"),
        ([0.1, 0.8, 0.1], "interrupt interrupt"),
        ([0.1, 0.2, 5], "interrupt talk over"),
        ([2, 0.1, 0.1], "interrupt talk over interrupt"),
        ([30], "interrupt talk over shut_down"),
    ],
)
def test_gestures(spells, meaning, polled):
    assert gestures(spells, polled) == meaning


def test_a_button_stuck_down_from_the_start_does_nothing():
    reader = GestureReader()
    assert reader.wait(100) + reader.release(200) == []


@given(st.lists(st.tuples(st.floats(0.02, 12), st.floats(0.02, 1)), max_size=12))
def test_talk_always_ends_and_only_a_long_press_shuts_down(presses):
    reader, now = GestureReader(), 0.0
    for down, up in presses:
        found = reader.press(now) + reader.wait(now + down / 2) + reader.release(now + down)
        assert re.fullmatch("(interrupt)?(talkover(shut_down)?)?|mute", "".join(found))
        assert ("shut_down" in found) == (now + down - now >= LONG_PRESS)
        now += down + up
