from xml.etree import ElementTree

import pytest

from iris import paths
from iris.cli import main
from iris.errors import FileError
from iris.lights.attention import Attention
from iris.lights.diagram import diagram
from iris.lights.lights import Lights
from iris.lights.rig import find_rig
from iris.lights.wiring import sheet
from tests.support.command import iris
from tests.support.rig import Clock, Pins

MINE = """button = 17
[leds]
status = 4
engine_room = 5
distance = [6, 12]
[strip]
pixels = ["status", "unused", "gray_left"]
"""


def own(text, name="mine.toml"):
    folder = paths.config_dir() / "rigs"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, newline="")
    return find_rig(name)


def test_a_users_rig_drives_leds_and_a_strip_together():
    own(MINE)
    pins = Pins()
    with Lights("Mine", pins, Clock()) as lights:
        lights.show(None, Attention.MUTED)
        assert pins.lit("mine") == {"status"}
        assert pins.bus.frames[-1].hex() == "00000000ff0000ffff000000ff0000000000000000"


def test_a_users_rig_replaces_the_shipped_one_of_its_name():
    assert own("button = 5", "Strip.TOML").button == 5


def test_a_rig_as_people_type_it_reads_like_a_clean_one():
    typed = """\ufeffButton = "GPIO17"
[LEDs]
Status = "gpio 04"
"Engine Room" = "5"
distance = ["BCM6", 12]
[Strip]
pixels = [" Status", "UNUSED", "Gray left"]
"""
    assert own(typed.replace("\n", "\r\n")) == own(MINE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("= 5", "= 4", ":4: GPIO 4 is given to both the status LED and the engine_room LED"),
        ("= 5", "= 17", ":4: GPIO 17 is given to both the button and the engine_room LED"),
        ("= 17", "= 8", ":1: GPIO 8 is given to both the strip's SPI bus and the button"),
        ("12]", "6]", ":5: GPIO 6 is given to both the distance LED and the distance LED"),
        ("= 5", "= 37", ":4: engine_room cannot be 37. Give a GPIO number from 2 to 27"),
        ("= 5", "= -5", ":4: engine_room cannot be -5"),
        ("= 5", "= true", ":4: engine_room cannot be True"),
        ("engine_room", "engin_room", ":4: unknown light 'engin_room'. Did you mean 'engine_room'"),
        ("engine_room", "STATUS", ":2: leds is wrong. 'status' is given twice"),
        ("engine_room", "button", ":4: button is no LED. Put it above [leds]"),
        ("gray_left", "grey_left", ":7: pixels cannot be 'grey_left'. Did you mean 'gray_left'"),
        ("button = 17", "resistor_ohms = 100", ":1: each LED would draw 15.0 mA, 60 mA in all"),
        ("[strip]", "[strip]\nmilliamps = 5", ":7: 5 mA cannot light 3 pixels"),
        ('"unused", ', '"unused", ' * 200, ":7: pixels is wrong"),
        (MINE, "", ":1: nothing is wired"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_refused_by_name_and_line(old, new, message):
    with pytest.raises(FileError) as caught:
        own(MINE.replace(old, new))
    assert str(caught.value).partition("mine.toml")[2].startswith(message)


def test_too_many_leds_for_the_header_are_refused_though_each_pin_could_cope():
    with pytest.raises(FileError, match=r"77 mA in all.* more than 510 ohms"):
        own((paths.HARDWARE / "leds.toml").read_text().replace("680", "330"))


@pytest.mark.parametrize("name", ["leds", "strip"])
def test_shipped_rigs_leave_room_for_an_audio_hat(name):
    rig = find_rig(name)
    assert not {rig.button, *(pin for _, pin in rig.leds.wires)} & {2, 3, 14, 15, 18, 19, 20, 21}


@pytest.mark.parametrize("name", ["leds", "strip"])
@pytest.mark.parametrize(("action", "suffix"), [("table", "md"), ("draw", "svg")])
def test_shipped_tables_and_pictures_match_their_rig(name, action, suffix, capsys):
    shipped = (paths.HARDWARE / f"{name}.{suffix}").read_text()
    fix = f"Run: iris lights {action} {name} > hardware/{name}.{suffix}"
    assert main(["lights", action, name]) == 0
    assert capsys.readouterr().out == shipped, fix


def test_the_table_gives_places_on_the_header():
    text = sheet(own(MINE), "mine")
    for row in ("| 7 | GPIO4 | Status", "| 32 | GPIO12 | Distance 2", "| 19 | GPIO10 | 74AHCT125"):
        assert row in text


def test_a_bright_strip_is_never_fed_from_the_pi():
    rig = own(MINE + "milliamps = 2000")
    assert "| 2 | 5V |" not in sheet(rig, "mine")
    assert "5 V: Own supply" in diagram(rig)


def test_a_title_stays_text_in_the_picture():
    svg = ElementTree.fromstring(diagram(own('title = "<script>&\\u001b"\n' + MINE)))
    assert "<script>&" in "".join(svg.itertext())


def test_the_command_asks_for_a_rig_when_none_is_set():
    result = iris("lights", "test")
    assert result.returncode == 1
    assert "no rig is chosen. Name one (leds, strip)" in result.stderr
