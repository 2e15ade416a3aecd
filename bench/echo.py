"""Measure whether IRIS obeys her own echo, and how often she hears the crew talk over her."""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples
from iris.demo import callouts
from iris.hearing.recognizers import load_recognizer
from iris.settings import RecognizerName, VoiceName
from iris.voice.voice import Voice
from tests.support.crew import Crew, drill, under_fire
from tests.support.echo_room import STORY, Room, Table, her
from tests.support.speech import FLITE_VOICES, join, speak

ROOMS = {
    "no echo (a speakerphone)": Room(loudness=-80),
    "echo 6 dB under the crew": Room(loudness=-6),
    "echo 6 dB over, no delay": Room(delay=0),
    "echo 6 dB over, 0.5 s late": Room(delay=0.5),
    "echo 6 dB over, 2 s late": Room(delay=2),
    "echo 15 dB over": Room(loudness=15),
    "clocks 100 ppm apart": Room(drift=100),
    "distorting speaker": Room(overdrive=4),
    "rattling speaker, hard room": Room(overdrive=12, reverberation=0.7),
}
REPORTS = ("Armory hit three times, over", "Blue neutralized, over", "Speed level two, over")
STOP = "Iris, stop"
RISKY = re.compile(r"\b(iris|over|report|undo)\b", re.IGNORECASE)
GREETING_SECONDS = 8  # of her speech before the crew first joins in
SPACING_SECONDS = 5


def risky_lines() -> list[str]:
    """Her help, and each line of the tutorial that teaches a callout or has a word of address."""
    crew = Crew(mission="tutorial", riders=2, seed=1)
    lines = list(crew.reply.lines)
    for text in callouts(crew.conversation, random.Random(1)):
        crew.say(text)
        lines += crew.reply.lines
    helped = [each.say("Iris, what can I say?") for each in (crew, drill(), under_fire(deck=2))]
    return [*dict.fromkeys(line.text for line in lines if RISKY.search(line.text)), *helped]


def obeyed(table: Table, room: Room, examples: Sequence[Samples]) -> int:
    """How often she acts on, or asks about, her own words."""
    played = join(0.5, *(part for example in examples for part in (example, 0.8)), 3)
    return len(table.hear(room.microphone(played), played))


def talked_over(table: Table, room: Room, story: Samples, count: int) -> Iterator[str]:
    """The fate of each of `count` stops and `count` reports, spoken while she talks on."""
    texts = [text for _, report in zip(range(count), cycle(REPORTS)) for text in (STOP, report)]
    first = GREETING_SECONDS + room.delay
    starts = [first + SPACING_SECONDS * place for place in range(len(texts))]
    played = np.resize(story, round((starts[-1] + SPACING_SECONDS) * HEARING_RATE))
    voices = cycle(np.repeat(FLITE_VOICES, 2))
    crew = [(start, speak(text, next(voices))) for start, text in zip(starts, texts, strict=True)]
    heard = table.hear(room.microphone(played, crew), played)
    for start, text in zip(starts, texts, strict=True):
        said = [each.utterance for each in heard if start < each.end <= start + SPACING_SECONDS]
        meant = table.parser.parse(text)
        for utterance in said:
            if utterance.verdict == meant.verdict:
                right = utterance.callouts == meant.callouts
                yield ("stop" if text == STOP else "report") if right else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.echo", description=__doc__)
    parser.add_argument("--voice", type=VoiceName, default=VoiceName.AUTO)
    parser.add_argument("--count", type=int, default=8, help="stops and reports per room (8)")
    args = parser.parse_args()
    table = Table(load_recognizer(RecognizerName.MOONSHINE))
    with Voice(args.voice) as voice:
        examples = [her(voice, text) for text in risky_lines()]
        story = her(voice, STORY)
        print(f"The {voice.name} voice, and {args.count} stops and reports in each room.")
    print(f"{len(examples)} lines of hers: {sum(map(len, examples)) / HEARING_RATE:.0f} s.")
    print("\n| Room | Own voice obeyed | Stops heard | Reports heard | Wrong | Taking turns |")
    print("|---|---|---|---|---|---|")
    for name, room in ROOMS.items():
        fates = Counter(talked_over(table, room, story, args.count))
        deaf = table.deaf_share
        cells = [obeyed(table, room, examples), fates["stop"], fates["report"], fates["wrong"]]
        print(f"| {name} | {' | '.join(map(str, cells))} | {deaf:.0%} |", flush=True)


if __name__ == "__main__":
    main()
