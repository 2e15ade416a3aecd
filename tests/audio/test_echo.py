"""Her real voice, fed back through a simulated room to the real listener."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.audio.echo import Echo
from iris.audio.echo_path import History
from iris.audio.samples import HEARING_RATE, NOTHING, VOICE_RATE, resample
from iris.audio.streams import Block
from iris.hearing.recognizers import load_recognizer
from iris.language.utterance import Callout, Expectation
from iris.settings import VoiceName
from iris.voice.cues import sound_of
from iris.voice.speech import Cue
from iris.voice.voice import Voice
from tests.support.echo_room import STORY, Room, Table, her
from tests.support.speech import blocks, join, noise, silence, speak


@pytest.fixture(scope="module")
def table():
    return Table(load_recognizer("moonshine"))


@pytest.fixture(scope="module")
def story():
    with Voice(VoiceName.BUILTIN) as voice:
        return her(voice, STORY)


def examples():
    """In a voice that the recognizer follows better than her built-in one."""
    texts = ("Iris, status.", "Deck hit two times. Over.", "Yes", "New turn. Over.")
    return join(*(join(speak(text), 0.8) for text in texts))


def callouts(heard):
    return [callout for each in heard for callout in each.utterance.callouts]


def test_with_no_echo_handling_she_would_obey_her_examples(table):
    played = join(0.5, examples())
    assert len(callouts(table.hear(Room().microphone(played), np.zeros_like(played)))) >= 2


@pytest.mark.parametrize(
    "room",
    [
        Room(delay=0),
        Room(delay=0.5, loudness=15),
        Room(delay=2),
        Room(delay=0.25, overdrive=12, reverberation=0.7),
        Room(delay=1, drift=100),
    ],
    ids=["at once", "loud", "late", "distorted", "drifting"],
)
def test_she_never_obeys_her_own_voice(table, story, room):
    played = join(0.5, examples(), story[: 3 * HEARING_RATE], 0.5, examples(), 2.5)
    awaiting_yes = Expectation(answers=frozenset({"yes"}))
    assert table.hear(room.microphone(played), played, awaiting_yes) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [(Room(loudness=-80), Room()), (Room(), Room(delay=0.6, seed=5)), (Room(), Room(overdrive=12))],
    ids=["speaker turned on", "speaker moved", "speaker turned up"],
)
def test_nor_when_the_echo_changes_after_she_has_come_to_trust_it(table, story, before, after):
    first, second = join(story[: 7 * HEARING_RATE], 1), join(examples(), 1)
    heard = join(before.microphone(first), after.microphone(second))
    assert table.hear(heard, join(first, second)) == []


def test_her_own_alarms_and_tunes_are_not_callouts(table):
    played = join(*(join(resample(sound_of(cue), VOICE_RATE, HEARING_RATE), 0.5) for cue in Cue))
    # She is not even told that they are hers.
    assert table.hear(Room(overdrive=4).microphone(played), np.zeros_like(played)) == []


@pytest.mark.parametrize("room", [Room(loudness=-80), Room(delay=0), Room(delay=0.5)])
def test_the_crew_can_talk_over_her(table, story, room):
    played = join(story, 1)
    crew = [(8, speak("Iris, stop")), (12, speak("Armory hit three times, over"))]
    stop, report = callouts(table.hear(room.microphone(played, crew), played))
    assert stop.intent == table.parser.parse("Iris, stop").callouts[0].intent
    assert report == Callout("hit", {"room": "armory", "count": 3})


def test_she_learns_the_room_again_when_the_speaker_is_nudged(table, story):
    first, second = join(story[: 6 * HEARING_RATE], 1), join(story[: 11 * HEARING_RATE], 1)
    crew = [(9, speak("Armory hit three times, over"))]
    heard = join(Room().microphone(first), Room(delay=0.102, seed=5).microphone(second, crew))
    report = Callout("hit", {"room": "armory", "count": 3})
    assert callouts(table.hear(heard, join(first, second))) == [report]


def test_with_a_distorting_speaker_she_takes_turns_and_hears_the_answer(table, story):
    played = join(story[: 6 * HEARING_RATE], 3)
    heard = Room(delay=0.3, overdrive=12).microphone(played, [(6.7, speak("New turn, over"))])
    assert callouts(table.hear(heard, played)) == [Callout("new_turn")]
    assert 0.65 < table.deaf_share < 0.75


def test_while_she_is_silent_the_microphone_is_passed_on_untouched():
    echo, heard = Echo(), noise(1)
    cleaned = [echo.clean(Block(block), silence(len(block) / 16_000)) for block in blocks(heard)]
    assert np.array_equal(join(*(block.samples for block in cleaned)), heard)
    assert not echo.audible


def test_she_is_not_left_deaf_when_the_microphone_stops():
    echo = Echo()
    echo.clean(Block(noise(0.1)), sound_of(Cue.READY))
    assert echo.deaf
    assert echo.clean(Block(NOTHING, gap=True), NOTHING).gap
    assert not echo.deaf


@given(st.lists(st.integers(0, 400)), st.integers(-50, 500), st.integers(1, 300))
def test_history_holds_the_end_of_the_stream(sizes, back, size):
    history, stream = History(0.01), np.arange(1, sum(sizes) + 1, dtype=np.float32)
    for block in np.split(stream, np.cumsum(sizes, dtype=int)):
        history.add(block)
    places = np.arange(len(stream) - back - size, len(stream) - back)
    kept = (places >= max(len(stream) - 160, 0)) & (places < len(stream))
    assert np.array_equal(history.before(len(stream) - back, size), np.where(kept, places + 1, 0))


@pytest.mark.parametrize("voice", ["rms", "en-us"])
def test_a_reply_soon_after_she_stops_is_not_taken_for_her_echo(story, voice):
    spoken = story[: 7 * HEARING_RATE]
    for wait in np.arange(0.1, 2.3, 0.37):
        heard = join(len(spoken) / HEARING_RATE + wait, speak("New turn. Over.", voice))
        played, echo = np.pad(spoken, (0, len(heard) - len(spoken))), Echo()
        pairs = zip(blocks(heard), blocks(played), strict=True)
        assert not any(echo.clean(Block(near), far).gap for near, far in pairs), wait
