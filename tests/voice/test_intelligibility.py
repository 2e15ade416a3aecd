"""The recognizer must pick each word that she says out of all the words of its kind."""

import pytest

from iris.audio.samples import HEARING_RATE, VOICE_RATE, resample
from iris.hearing.recognizers import load_recognizer
from iris.language.grammar import load_grammar
from iris.language.parser import Parser
from iris.language.utterance import Callout, Expectation
from iris.paths import GRAMMARS
from iris.voice.phrases import Phrase
from iris.voice.voice import CREW
from tests.support.speech import join

ANNOUNCEMENTS = """
language: en
intents:
  shots:
    data: [{sentences: ["{room} {count} shot[s]"], metadata: {examples: [Deck one shot]}}]
  moves:
    data: [{sentences: ["{color} moves to the {side} side"], metadata: {examples: []}}]
  distance:
    data: [{sentences: ["{number} to go"], metadata: {examples: []}}]
lists:
  room: {values: [cockpit, nexus, observatory, armory, deck, bridge, engine room, cargo bay]}
  color: {values: [COLORS]}
  side: {values: [left, right]}
  count: {range: {from: 0, to: 20}}
  number: {range: {from: 0, to: 9999}}
"""
ROOMS = ("cockpit", "nexus", "observatory", "armory", "deck", "bridge", "engine room", "cargo bay")
ADDRESSED = Expectation(addressed=True)


@pytest.fixture(scope="module")
def recognizer():
    return load_recognizer("moonshine")


def understood(recognizer, grammar, samples, expectation=ADDRESSED):
    sound = join(0.3, resample(samples, VOICE_RATE, HEARING_RATE), 0.2)
    guesses = recognizer.recognize(sound, grammar, expectation, thorough=True).guesses
    best = max(guesses, key=lambda guess: guess.score, default=None)
    return best and Parser(grammar).read(best.text, expectation).callouts


def test_every_room_color_and_number_is_intelligible(either_voice, recognizer, tmp_path):
    reports = load_grammar(GRAMMARS / "reports.yaml")
    colors = reports.values("neutralized")["color"]
    (tmp_path / "her.yaml").write_text(ANNOUNCEMENTS.replace("COLORS", ", ".join(colors)))
    grammar = load_grammar(tmp_path / "her.yaml")
    said = {}
    for count in range(16):
        room = ROOMS[count % len(ROOMS)]
        said[f"{room.capitalize()}, {count} shots."] = Callout(
            "shots", {"room": room, "count": count}
        )
    for color, side in zip(colors, ["left", "right"] * 3, strict=True):
        slots = {"color": color, "side": side}
        said[f"{color.capitalize()} moves to the {side} side."] = Callout("moves", slots)
    for number in (50, 800, 2_400, 3_750):
        said[f"{number:,} to go."] = Callout("distance", {"number": number})
    heard = {
        text: understood(recognizer, grammar, either_voice.render(Phrase(text))) for text in said
    }
    assert {text: heard[text] for text in said if heard[text] != (said[text],)} == {}


@pytest.mark.parametrize("rider", range(len(CREW)))
def test_the_demonstrations_crew_is_understood(voice, recognizer, rider):
    grammar = load_grammar(GRAMMARS / "reports.yaml")
    for text in ("Bridge hit two times. Over.", "New turn. Over."):
        meant = Parser(grammar).parse(text).callouts
        assert understood(recognizer, grammar, voice.crew(text, rider), Expectation()) == meant
