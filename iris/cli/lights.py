"""`iris lights`: try a rig out, or print what is needed to build it."""

import argparse

from iris.appliance.aloud import speaking
from iris.errors import DeviceError
from iris.lights.lights import Lights
from iris.lights.rig import read_rig, rig_file, rig_files
from iris.lights.tour import name_each_light, try_button
from iris.settings import load_settings, settings_path
from iris.voice.speech import Speech

LOOK_SECONDS = 0.6  # after each name, to find the light


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    for action, summary in (
        (test, "light each light in turn and say its name, then try the button"),
        (table, "print the parts list and pin table, as Markdown"),
        (draw, "print the wiring picture, as SVG"),
    ):
        command = actions.add_parser(action.__name__, help=summary, description=summary)
        command.add_argument("rig", nargs="?", help="a rig's name (default: the settings' rig)")
        command.set_defaults(action=action)


def run(args: argparse.Namespace) -> int:
    name = args.rig or load_settings().rig
    if not name:
        choices = ", ".join(rig_files())
        raise DeviceError(f"no rig is chosen. Name one ({choices}), or set it in {settings_path()}")
    args.action(name)
    return 0


def table(name: str) -> None:
    from iris.lights.wiring import sheet

    path = rig_file(name)
    print(sheet(read_rig(path), path.stem), end="")


def draw(name: str) -> None:
    from iris.lights.diagram import diagram

    print(diagram(read_rig(rig_file(name))), end="")


def test(name: str) -> None:
    rig, settings = read_rig(rig_file(name)), load_settings()
    with Lights(name) as lights:
        lights.insist()
        with speaking(settings.speaker, settings.voice) as speak:

            def say(words: str) -> None:
                print(words, flush=True)
                speak(Speech(words, pause=LOOK_SECONDS))

            name_each_light(lights, say)
            if rig.button:
                try_button(lights, rig.button, say)
