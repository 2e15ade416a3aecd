"""`iris doctor`: check this machine, or how well she hears at this table."""

import argparse
import logging
from collections.abc import Iterable

from iris.audio.card import SoundCard
from iris.dialogue.vocabulary import spark_grammar
from iris.doctor.advice import advice
from iris.doctor.checkup import checkup
from iris.doctor.reading import Reading, script
from iris.doctor.result import Health, Result
from iris.doctor.software import load_recognizers, settings_in_force
from iris.errors import DeviceError, IrisError
from iris.hearing.recognition import Recognizer
from iris.library import load_library
from iris.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--microphone",
        action="store_true",
        help="read ten callouts aloud, and learn how well she hears you; no audio is stored",
    )


def run(args: argparse.Namespace) -> int:
    logging.disable()  # what the parts would log is in the report
    if args.microphone:
        return _report(_microphone_check(settings_in_force()))
    status = _report(checkup())
    if not status:
        print("\nTo learn how well she hears you, run: iris doctor --microphone")
    return status


def _report(results: Iterable[Result]) -> int:
    faults = 0
    for result in results:
        print(result, flush=True)
        faults += result.health is Health.FAULT
    return int(bool(faults))


def _microphone_check(settings: Settings) -> Iterable[Result]:
    with SoundCard(settings.microphone, use_speaker=False) as card:
        grammar = spark_grammar(load_library())
        reading = Reading(card.microphone, _installed(settings), grammar)
        card.wait_open()
        if card.microphone.problem:
            raise DeviceError(card.microphone.problem)
        card.microphone.discard()
        print("Sit where you would play, and read each line aloud in your usual voice.\n")
        for number, callout in enumerate(script(grammar), 1):
            print(f"{number:>3}  {callout}", flush=True)
            outcomes = reading.hear(callout)
            print(" " * 9 + ", ".join(f"{name}: {outcome}" for name, outcome in outcomes.items()))
    print()
    return advice(reading.levels, reading.scores)


def _installed(settings: Settings) -> dict[str, Recognizer]:
    loaded = load_recognizers(settings)
    if isinstance(error := loaded[settings.recognizer], IrisError):
        raise error
    return {name: each for name, each in loaded.items() if not isinstance(each, IrisError)}
