"""A tap is a callout like any other."""

import json
import queue
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iris.audio.files import FileSink
from iris.dialogue.reply import Line
from iris.dialogue.riders.commands import REPORTS
from iris.dialogue.slots import is_whole
from iris.language.parser import Parser
from iris.language.utterance import Callout, Utterance, Verdict
from iris.lights.legend import LEGEND
from iris.lights.rig import Rig, find_rig
from iris.panel import desk
from iris.panel.card import CALLOUTS, card_of
from iris.panel.desk import MAX_BACKLOG, MAX_ERRANDS, Desk
from iris.panel.keypad import GROUPS, keypad_of
from iris.settings import VoiceName
from iris.table.ear import Ear
from iris.table.seats import Silence
from iris.table.table import Table
from iris.voice.announcer import Announcer
from iris.voice.voice import Voice
from tests.support.crew import drill, shipped_grammar
from tests.support.panel import Phone, Room, aboard, recognizer, until
from tests.support.speech import read, rms

GAIN = Utterance(Verdict.ACCEPT, callouts=(Callout("add_distance", {"distance": 50}),))


@pytest.fixture
def game():
    with aboard({}) as game:
        game.crew.say("New turn, over")
        until(lambda: game.table.board.turn == 1)
        yield game


@pytest.fixture
def phone(game):
    return Phone(game.port)


class LongWinded(Silence):
    """She never gets as far as her next line, unless she is cut off."""

    busy = True

    def poll(self):
        return []


def idle_table(mouth=None):
    """A table that runs only as far as a test takes it."""
    crew = drill()
    table = Table(
        crew.conversation, Ear(Room(), None, recognizer(), shipped_grammar()), mouth or Silence()
    )
    return table, Desk(table, crew.spark)


def test_every_report_is_at_most_four_taps_away():
    grammar = shipped_grammar()
    keys = [key for group in keypad_of(grammar).values() for key in group]
    always_there, answered, none_shipped = {"new_turn"}, {"choose"}, {"play_card"}
    assert REPORTS - {key.intent for key in keys} == always_there | answered | none_shipped
    assert {intent for group in GROUPS.values() for intent in group} <= grammar.intents
    for key in keys:
        assert len(("the keypad's tab", key, *key.steps)) <= 4
        for values in product(*(step.choices for step in key.steps)):
            slots = {step.slot: value for step, value in zip(key.steps, values, strict=True)}
            assert is_whole(grammar, Callout(key.intent, slots))


def test_a_tap_is_read_back_aloud(tmp_path):
    path = tmp_path / "speech.wav"
    with Voice(VoiceName.BUILTIN) as voice, FileSink(path) as sink:
        mouth = Announcer[Line](voice, sink)
        with mouth, aboard(mouth=mouth) as game:
            until(lambda: "Which mission?" in game.said()[-1])
            phone, lines = Phone(game.port), sink.begun
            assert phone.tap(phone.seen(game.table), "riders", riders=3) == "done"
            until(lambda: "Three players." in game.said())
            assert sink.begun > lines
    assert rms(read(path)) > 0.01


@pytest.mark.parametrize(
    ("intent", "slots"),
    [
        ("self_destruct", {}),
        ("hit", {"room": "deck"}),
        ("hit", {"room": "galley", "count": 1}),
        ("hit", {"room": "deck", "count": 10}),
        ("hit", {"room": "deck", "count": True}),
        ("hit", {"room": "deck", "count": "1"}),
        ("undo", {"times": 2}),
    ],
)
def test_a_callout_outside_the_grammar_is_refused(game, phone, intent, slots):
    assert phone.tap(phone.seen(game.table), intent, **slots) == 400
    assert game.said(by_crew=True) == ["New turn, over"]


def test_two_phones_with_one_thought_count_once_and_a_later_tap_counts_again(game, phone):
    seen = phone.seen(game.table)
    assert [phone.tap(seen, "new_turn") for _ in range(2)] == ["done", "repeated"]
    assert phone.tap(phone.seen(game.table), "new_turn") == "done"
    until(lambda: game.table.board.turn == 3)


def test_a_tap_that_a_voice_overtook_counts_only_if_it_stands_alone(game, phone):
    seen = phone.seen(game.table)
    game.crew.say("New turn, over")
    until(lambda: game.table.board.turn == 2)
    assert [phone.tap(seen, intent) for intent in ("new_turn", "undo", "yes")] == ["overtaken"] * 3
    assert phone.tap(seen, "speed", level=2) == "done"
    assert phone.tap(seen | {"sitting": "yesterday"}, "speed", level=1) == 409


def test_while_she_is_paused_only_resume_counts(game, phone):
    phone.tap(phone.seen(game.table), "pause")
    state = phone.look(lambda state: state["status"]["attention"] == "paused")
    assert [each["label"] for each in state["question"]["answers"]] == ["Resume"]
    assert phone.tap(phone.seen(game.table), "new_turn") == "paused"
    assert phone.tap(phone.seen(game.table), "resume") == "done"


def test_a_typed_callout_needs_no_closing_word_and_she_asks_for_what_it_lacks(game, phone):
    def write(text):
        return phone.request("/api/type", {**phone.seen(game.table), "text": text})[0]

    assert write("Who wants pizza?") == 400
    assert write("speed piloting") == 200
    question = phone.look(lambda state: state["question"])["question"]
    (two,) = (each["callout"] for each in question["answers"] if each["label"] == "two")
    phone.tap(phone.seen(game.table), two["intent"], **two["slots"])
    until(lambda: "Speed piloting, level two." in game.said())


def test_table_talk_never_reaches_a_phone(game, phone):
    for line in ("Who wants pizza?", "Iris, pause", "Pizza deck hit once, over", "Iris, resume"):
        game.crew.say(line)
    state = phone.look(lambda state: "Iris, resume" in json.dumps(state))
    assert "pizza" not in json.dumps(state).lower()


def test_only_a_voice_or_device_that_is_there_can_be_chosen(game, phone):
    for preference, value in (("voice", "piper"), ("speaker", "Gramophone"), ("volume", "0")):
        assert phone.request("/api/prefer", {"preference": preference, "value": value})[0] == 400
    assert phone.request("/api/prefer", {"preference": "voice", "value": "builtin"})[0] == 200
    assert phone.look(lambda state: state["preferences"]["voice"] == "builtin")


def test_a_phone_that_vanishes_lets_go_of_the_microphone(monkeypatch):
    monkeypatch.setattr(desk, "HOLD_SECONDS", 0)
    with aboard({}, by_voice=True) as game:
        phone = Phone(game.port)
        phone.request("/api/talk", {"held": True})
        game.crew.say("New turn.")
        phone.request("/api/talk", {"held": False})
        assert game.said(by_crew=True) == []


def test_errands_are_bounded_and_taken_one_a_pass_unless_given_up():
    table, desk = idle_table()
    abandoned, first, second, *_ = [desk.send(desk.hush) for _ in range(MAX_ERRANDS)]
    with pytest.raises(queue.Full):
        desk.send(desk.hush)
    abandoned.cancel()
    for control in table.controls * 2:
        control(table)
    assert (first.done(), second.done()) == (True, False)


def test_quick_taps_and_notices_cannot_pile_up_in_front_of_her_next_reply():
    table, desk = idle_table(LongWinded())
    desk.notice("code", "The code.")
    for _ in range(MAX_BACKLOG + 1):
        assert table.transcript.her_last is None
        desk.tap(GAIN, table.transcript.count)
        table.controls[0](table)
    assert table.transcript.her_last
    desk.hush()
    assert "The code." not in [remark.text for remark in table.transcript.since(0)]


def test_with_the_speaker_gone_her_reply_to_a_tap_can_still_be_read():
    table, desk = idle_table(LongWinded())
    table.mouth.problem = "The speaker has stopped."
    desk.tap(GAIN, 0)
    assert any("50" in remark.text for remark in table.transcript.since(1))


@settings(max_examples=15)
@given(st.lists(st.integers(1, 3), min_size=1, max_size=6))
def test_however_often_each_tap_is_sent_it_counts_once(copies):
    table, desk = idle_table()
    before = table.conversation.board.distance
    for count in copies:
        seen = table.transcript.count
        for _ in range(count):
            desk.tap(GAIN, seen)
    assert table.conversation.board.distance == before + 50 * len(copies)


def test_each_line_of_the_card_is_the_callout_that_it_stands_for():
    parser, card = Parser(shipped_grammar()), card_of(shipped_grammar(), None)
    for title, intents in CALLOUTS.items():
        utterances = [parser.parse(line) for line in card.callouts[title]]
        assert {each.verdict for each in utterances} == {Verdict.ACCEPT}
        assert tuple(each.callouts[0].intent for each in utterances) == intents


def test_the_card_explains_the_lights_that_the_rig_has():
    small = card_of(shipped_grammar(), Rig.model_validate({"leds": {"status": 4, "deck": 5}}))
    assert [topic.title for topic in small.lights] == ["Status", "Rooms"]
    assert (small.colored, small.ship_lights, small.button) == (False, False, {})
    leds, strip = (card_of(shipped_grammar(), find_rig(name)) for name in ("leds", "strip"))
    assert {*leds.lights, *strip.lights} == set(LEGEND)
    assert strip.colored
    assert strip.ship_lights
    assert "Tap twice" in strip.button
