import itertools
import subprocess
import sys
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris import paths
from iris.errors import DeviceError
from iris.lights import tour
from iris.lights.attention import Attention
from iris.lights.button import MANUAL
from iris.lights.glow import BEAT, counted
from iris.lights.legend import LEGEND
from iris.lights.lights import Lights
from iris.lights.picture import picture
from iris.lights.rig import find_rig
from iris.spark.ship import Code, Environment, Phase, Room, Side
from tests.support.rig import Clock, Pins, board, enemy

STATUS, DECK, BUTTON = 4, 5, 17
# Pixels as they go down the wire: brightness 5 of 31, then blue, green and red.
DARK, WHITE, GREEN, RED = "e5000000", "e5ffffff", "e506ff00", "e50000ff"
ORANGE, CYAN, BLUE, PURPLE = "e5001eff", "e5ffa300", "e5ff1403", "e5ff0371"


def frame(*pixels):
    return bytes.fromhex("00" * 4 + "".join(pixels) + DARK * (41 - len(pixels)) + "00" * 7)


def beats(lights, clock, pin, count):
    """What a pin does over the next beats: "#" is lit."""
    seen = ""
    for _ in range(count):
        lights.repaint()
        seen += "#" if pin.state else "."
        clock.now += BEAT
    return seen


def test_every_pin_follows_a_game_and_ends_dark():
    pins = Pins()
    with Lights("leds", pins, Clock()) as lights:
        assert pins.lit("leds") == {"status"}
        lights.show(board(), Attention.LISTENING)
        attacked = board(
            {Room.DECK: Code.DESTROYED},
            enemies=(enemy("red", "left"),),
            thrusters={Side.LEFT: 0, Side.RIGHT: 3},
        )
        lights.show(attacked, Attention.LISTENING)
        lights.show(board({Room.DECK: Code.DESTROYED}, distance=1400), Attention.LISTENING)
        lights.show(board(), Attention.LISTENING)

    once, twice = [0, 1, 0], [0, 1, 0, 1, 0]
    assert {pin: pins.history(pin) for _, pin in find_rig("leds").leds.wires} == {
        **dict.fromkeys([STATUS, 27, 22, 10, 9, 11, 6, 13, 26, 24], once),
        DECK: twice,
        23: twice,  # left thruster
        25: once,  # enemies on the left
        8: [0],  # and on the right
        7: once,  # the three stretches
        12: once,
        16: [0],
    }


def test_the_strip_gets_exactly_these_bytes():
    pins = Pins()
    game = board(
        {Room.NEXUS: Code.ORANGE, Room.DECK: Code.RED, Room.CARGO_BAY: Code.DESTROYED},
        thrusters={Side.LEFT: 3, Side.RIGHT: 1},
        enemies=(enemy("blue", "left"), enemy("purple", "approach"), enemy("red", "right")),
    )
    with Lights("strip", pins, Clock()) as lights:
        lights.show(game, Attention.LISTENING)
        lights.show(game, Attention.LISTENING)

    playing = frame(
        *(GREEN, GREEN, BLUE),
        *(GREEN, ORANGE, GREEN, GREEN, RED, GREEN, GREEN, DARK),
        *(CYAN, RED),
        *(DARK, BLUE, DARK, DARK, DARK, DARK),
        *(DARK, DARK, DARK, DARK, PURPLE, DARK),
        *(RED, DARK, DARK, DARK, DARK, DARK),
        *(CYAN, CYAN, CYAN),
    )
    assert pins.bus.frames == [frame(WHITE), playing, frame()]
    assert pins.bus.closed


@pytest.mark.parametrize(
    ("code", "seen"),
    [
        (Code.INTACT, "################"),
        (Code.ORANGE, "######..######.."),
        (Code.RED, "##..##..##..##.."),
        (Code.DESTROYED, "................"),
    ],
)
def test_a_plain_led_tells_a_rooms_code_by_rhythm(code, seen):
    pins, clock = Pins(), Clock()
    with Lights("leds", pins, clock) as lights:
        lights.show(board({Room.DECK: code}), Attention.LISTENING)
        assert beats(lights, clock, pins.pin(DECK), 16) == seen


def test_a_fault_is_counted_out_from_its_first_blink_however_often_it_is_set():
    pins, clock = Pins(), Clock()
    with Lights("leds", pins, clock) as lights:
        clock.now = 0.75
        lights.blink(3)
        seen = beats(lights, clock, pins.pin(DECK), 5)
        lights.blink(3)
        assert seen + beats(lights, clock, pins.pin(DECK), 19) == "##..##..##..........##.."


def test_blinking_needs_no_calls_and_a_steady_picture_needs_no_writes():
    pins, clock, blinked = Pins(), Clock(), threading.Event()
    with Lights("strip", pins, clock) as lights:
        lights.show(None, Attention.LISTENING)
        clock.now = 3600
        lights.repaint()
        assert pins.bus.frames == [frame(WHITE), frame(GREEN)]
        lights.show(None, Attention.PAUSED)
        pins.bus.write = lambda data: data == frame() and blinked.set()
        clock.now += BEAT
        assert blinked.wait(20)


@pytest.mark.parametrize("topic", LEGEND, ids=lambda topic: topic.title)
def test_no_two_meanings_of_a_light_differ_only_in_colour(topic):
    assert len({entry.glow.rhythm.beats for entry in topic.entries}) == len(topic.entries)


def test_nothing_flashes_more_than_twice_a_second():
    rhythms = [entry.glow.rhythm for topic in LEGEND for entry in topic.entries] + [counted(7)]
    for rhythm, start in itertools.product(rhythms, range(40)):
        second = [rhythm.is_lit(start + beat) for beat in range(round(1 / BEAT) + 1)]
        assert list(itertools.pairwise(second)).count((False, True)) <= 2


@given(
    st.integers(0, 5000),
    st.integers(1, 12),
    st.sampled_from(Phase),
    st.sampled_from(Environment),
    st.sampled_from(Attention),
)
def test_the_bar_fills_from_one_end_and_is_full_only_on_arrival(
    distance, length, phase, environment, attention
):
    game = board(distance=distance, phase=phase, environment=environment)
    lit = [glow.rhythm.beats.count("#") for glow in picture(["distance"] * length, game, attention)]
    assert lit == sorted(lit, reverse=True)
    assert lit.count(8) == min(length * distance // 4000, length)


def test_a_strip_that_fails_in_play_is_dropped_and_the_button_carries_on(caplog):
    def unplugged(_):
        raise OSError(5, "Input/output error")

    pins = Pins()
    with Lights("strip", pins, Clock()) as lights:
        pins.bus.write = unplugged
        lights.show(board(), Attention.LISTENING)
        lights.show(board(), Attention.MUTED)
        lights.blink(2)
        pins.pin(BUTTON).drive_low()
        assert lights.gestures() == ["interrupt"]
    assert "Input/output error" in lights.fault
    assert len(caplog.records) == 1
    assert pins.bus.closed


def test_a_wrong_rig_name_is_a_fault_and_nothing_worse():
    with Lights("stripe", Pins()) as lights:
        lights.show(board(), Attention.LISTENING)
        assert lights.gestures() == []
    assert lights.fault == "there is no rig called 'stripe'. Did you mean 'strip'?"


def run_python(code, **options):
    command = [sys.executable, "-c", f"from iris.lights.lights import Lights\n{code}"]
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def test_with_no_rig_nothing_is_loaded_or_started():
    code = """import sys, threading
Lights(None)
print({"gpiozero", "gpiod", "numpy"} & set(sys.modules), threading.active_count())"""
    assert run_python(code) == "set() 1\n"


@pytest.mark.parametrize(
    ("stub", "named"),
    [("", "`pi` extra"), ("raise FileNotFoundError('.lgd-nfy-3')", "FileNotFoundError")],
)
def test_an_empty_or_failing_gpio_library_is_named(tmp_path, stub, named):
    (tmp_path / "gpiod.py").write_text(stub)
    assert named in run_python("print(Lights('leds').fault)", cwd=tmp_path)


def test_the_tour_names_each_light_while_only_that_one_is_lit():
    pins, heard = Pins(), []
    with Lights("leds", pins, Clock()) as lights:
        tour.name_each_light(lights, lambda words: heard.append((words, pins.lit("leds"))))
    assert len(heard) == 17
    assert heard[8] == ("Engine room.", {"engine_room"})
    assert heard[-1] == ("Distance 3.", {"distance"})
    for words, (light,) in heard:
        assert words.lower().startswith(light.replace("_", " "))


def test_the_tour_tries_the_button(monkeypatch):
    monkeypatch.setattr(tour, "PRESS_SECONDS", 1)
    pins, said = Pins(), []
    with Lights("leds", pins, Clock()) as lights:
        with pytest.raises(DeviceError, match="GPIO 17 to ground"):
            tour.try_button(lights, BUTTON, said.append)
        tour.try_button(lights, BUTTON, lambda w: said.append(w) or pins.pin(BUTTON).drive_low())
    assert said[1::2] == ["I felt no press.", "The button works."]


def test_the_manual_gives_every_meaning_under_its_rhythm_and_every_gesture():
    manual = (paths.HARDWARE.parent / "docs" / "lights.md").read_text()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in manual.splitlines()]
    rhythms = next(row for row in rows if row[:2] == ["Light", "Steady"])[1:]
    for topic in LEGEND:
        meanings = {entry.glow.rhythm.value: entry.meaning for entry in topic.entries}
        assert [topic.title, *(meanings.get(rhythm.lower(), "") for rhythm in rhythms)] in rows
    assert all([how, effect] in rows for how, effect in MANUAL.items())
