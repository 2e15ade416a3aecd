"""The real recognizer on synthesized speech."""

import numpy as np
import pytest

from iris.dialogue.vocabulary import spark_grammar
from iris.hearing.listener import Listener
from iris.language.grammar import load_grammar
from iris.language.utterance import TABLE_TALK, Callout, Doubt, Expectation, Verdict
from iris.library import load_library
from iris.paths import GRAMMARS
from tests.support.hearing import BRIDGE, DECK, accepted
from tests.support.speech import blocks, join, noise, silence, speak, with_noise

NEW_TURN = Callout("new_turn")
ASKED = Expectation(answers=frozenset({"yes", "no"}))
HELD = Expectation(addressed=True)


@pytest.mark.parametrize("voice", ["slt", "awb", "en-us", "en-gb"])
@pytest.mark.parametrize(
    ("text", "callout"),
    [
        ("Bridge hit three times. Over.", BRIDGE),
        ("New turn. Over.", NEW_TURN),
        ("Iris, target purple neutralized.", Callout("neutralized", {"color": "purple"})),
    ],
)
def test_callouts_are_accepted(hear, voice, text, callout):
    assert accepted(hear(speak(text, voice))) == [callout]


def test_a_child_is_understood(hear):
    assert accepted(hear(speak("Bridge hit three times. Over.", "slt", 1.3))) == [BRIDGE]


def test_a_correction_replaces_the_slot(hear):
    assert accepted(hear(speak("Bridge hit two times, no, three times, over."))) == [BRIDGE]


@pytest.mark.parametrize(
    "both",
    [
        "Deck hit two times and the bridge hit three times, over.",
        "Two hits on the deck and three on the bridge, over.",
        "Iris, deck hit twice and the bridge three times.",
    ],
)
def test_two_reports_in_a_breath_are_both_kept(hear, both):
    assert accepted(hear(speak(both))) == [DECK, BRIDGE]


def test_two_reports_need_no_word_between_them(hear):
    first, second = speak("Deck hit two times."), speak("Bridge hit three times. Over.")
    assert accepted(hear(first, 0.3, second)) == [DECK, BRIDGE]


@pytest.mark.parametrize(
    "text",
    [
        "If the bridge gets hit three times we are done",
        "The deck was hit two times over there by the window",
        "Deck hit two times",
        "Iris told us the bridge was hit",
        "Next turn I will move over",
        "Has anybody seen the lid of the box",
    ],
)
def test_table_talk_is_ignored(hear, text):
    assert hear(speak(text)) == []


def test_table_talk_keeps_no_words(listener):
    heard = listener.feed(join(0.5, speak("My password is swordfish seven"), 3.0))
    assert [each.utterance for each in heard] == [TABLE_TALK]


def test_a_closing_word_is_answered_within_a_fifth_of_a_second_of_sound(listener):
    speech = speak("Deck hit two times. Over.")
    (heard,) = listener.feed(join(1.0, speech, 0.2))
    assert heard.utterance.callouts == (DECK,)
    assert (heard.start, heard.end) == pytest.approx((1, 1 + len(speech) / 16_000), abs=0.15)
    assert not listener.busy


def test_done_may_yet_be_the_start_of_another_word(listener):
    assert listener.feed(join(1.0, speak("Deck hit two times. Done."), 0.16)) == []
    (heard,) = listener.feed(silence(0.24))
    assert heard.utterance.callouts == (DECK,)


def test_hundred_done_may_yet_be_hundred_and_fifty(listener):
    listener.use(load_grammar(GRAMMARS / "referees" / "seris.yaml"))
    assert listener.feed(join(1.0, speak("Survivors seven hundred. Done."), 0.5)) == []
    (heard,) = listener.feed(silence(0.3))
    assert heard.utterance.callouts == (Callout("survivors", {"points": 700}),)


def test_her_name_alone_leaves_time_for_a_correction(hear):
    first, second = speak("Iris, bridge hit two times,"), speak("no, three times.")
    assert accepted(hear(first, 0.4, second)) == [BRIDGE]


@pytest.mark.parametrize("opening", ["Bridge hit,", "Iris, bridge hit,"])
def test_a_hesitation_does_not_split_a_callout(hear, opening):
    assert accepted(hear(speak(opening), 1.5, speak("three times, over."))) == [BRIDGE]


def test_a_closing_word_too_faint_to_stand_out_is_heard(hear):
    assert accepted(hear(speak("Bridge hit three times."), 0.4, speak("Over.") / 10)) == [BRIDGE]


def test_a_room_named_long_before_is_not_brought_back(hear):
    (heard,) = hear(speak("The bridge,"), 3.0, speak("hit three times, over."))
    assert (heard.doubt, heard.slot) == (Doubt.MISSING, "room")


@pytest.mark.parametrize(("gap", "obeyed"), [(0.17, False), (0.4, True)])
def test_a_brief_order_needs_a_real_break_before_other_talk(hear, gap, obeyed):
    heard = hear(speak("Iris, repeat"), gap, speak("everything twice, which is funny"))
    assert (Verdict.ACCEPT in [each.verdict for each in heard]) is obeyed


@pytest.mark.parametrize(
    ("rest", "intent"), [(["turn."], "new_turn"), ([], "ready")], ids=["goes on", "stops"]
)
def test_she_waits_after_a_word_that_people_seldom_end_on(listener, hear, rest, intent):
    listener.use(spark_grammar(load_library()))
    assert accepted(hear(speak("Iris, next,"), 1.5, *map(speak, rest))) == [Callout(intent)]


def test_she_does_not_wait_if_she_asked_for_that_word(listener):
    listener.use(spark_grammar(load_library()))
    asked = Expectation(answers=frozenset({"ready"}))
    (heard,) = listener.feed(join(1.0, speak("Iris, next."), 0.6), asked)
    assert heard.utterance.callouts == (Callout("ready"),)


@pytest.mark.parametrize("text", ["Bridge hit three times. Over.", "Iris, bridge hit three times."])
@pytest.mark.parametrize("talk", ["Pass me the dice please", "Could you pass the dice over"])
def test_a_callout_is_found_between_other_talk(hear, text, talk):
    before, after = speak("Who ate all the crisps", "slt"), speak(talk, "awb")
    assert accepted(hear(before, 0.3, speak(text), 0.3, after)) == [BRIDGE]


def test_one_voices_room_is_not_joined_to_anothers_number(hear):
    heard = hear(speak("The observatory was hit,"), 0.4, speak("three times, over.", "slt"))
    assert [(each.doubt, each.callouts) for each in heard] == [(Doubt.CROWDED, ())]


def test_her_name_may_be_called_at_any_pitch(hear):
    heard = hear(speak("Iris,", "slt"), 0.3, speak("bridge hit three times."))
    assert accepted(heard) == [BRIDGE]


def test_a_missing_slot_is_named(hear):
    (heard,) = hear(speak("Iris, speed piloting."))
    assert (heard.verdict, heard.doubt, heard.slot) == (Verdict.ASK, Doubt.MISSING, "level")


def test_an_awaited_callout_with_no_closing_word_is_asked_about(hear):
    awaiting = Expectation(awaited=(Callout("hit", {"room": "deck"}),))
    (heard,) = hear(speak("Deck hit two times."), expectation=awaiting)
    assert (heard.doubt, heard.callouts) == (Doubt.UNCLOSED, (DECK,))


@pytest.mark.parametrize("voice", ["slt", "en-us"])
@pytest.mark.parametrize("word", ["yes", "no"])
def test_a_bare_answer_counts_only_after_her_question(hear, voice, word):
    assert accepted(hear(speak(word, voice), expectation=ASKED)) == [Callout(word)]
    assert hear(speak(word, voice)) == []


def test_the_tail_of_a_sentence_is_no_answer(hear):
    assert hear(speak("I really would not say"), 0.25, speak("yes"), expectation=ASKED) == []


def test_a_clear_surprise_is_heard_as_spoken(hear):
    under_fire = Expectation(likely=(Callout("hit", {"room": "deck"}),))
    heard = hear(speak("Bridge hit three times. Over."), expectation=under_fire)
    assert accepted(heard) == [BRIDGE]


def test_with_the_button_held_all_is_one_utterance(hear):
    assert accepted(hear(speak("Bridge hit,"), 3.0, speak("three times."), expectation=HELD)) == [
        BRIDGE
    ]


@pytest.mark.parametrize(
    "talk",
    [
        "Has anybody seen the lid of the box",
        "There is another biscuit on the plate",
        "Somebody let the dog into the garden",
        "I never know what this button does",
    ],
)
def test_with_the_button_held_other_talk_is_not_understood(hear, talk):
    (heard,) = hear(speak(talk), expectation=HELD)
    assert heard.doubt is Doubt.NOT_UNDERSTOOD


def test_a_button_held_for_a_minute_loses_nothing(hear):
    assert accepted(hear(speak("New turn."), 60.0, expectation=HELD)) == [NEW_TURN]


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda speech: speech * 0.03, id="faint"),
        pytest.param(lambda speech: np.clip(speech * 12, -1, 1), id="shouted and clipped"),
        pytest.param(lambda speech: speech + 0.3, id="offset"),
        pytest.param(lambda speech: with_noise(speech, 12), id="in hiss"),
    ],
)
def test_level_and_distortion_do_not_matter(hear, change):
    sound = change(join(1.0, speak("Bridge hit three times. Over."), 1.0))
    assert accepted(hear(sound)) == [BRIDGE]


def test_a_whisper_is_heard(hear):
    assert accepted(hear(speak("Bridge hit three times. Over.", "en-us+whisper"))) == [BRIDGE]


def test_dice_and_coughs_get_no_answer(hear):
    def burst(seconds, level, seed):
        hiss = noise(seconds, level, seed)
        return hiss * np.exp(-np.linspace(0, 5, len(hiss), dtype=np.float32))

    dice = [part for seed in range(14) for part in (burst(0.03, 0.3, seed), 0.02 + seed / 150)]
    cough = np.convolve(burst(0.4, 0.5, 0), np.hanning(12) / 4).astype(np.float32)
    assert hear(*dice, 1.0, cough, 0.15, cough, expectation=ASKED) == []


@pytest.mark.parametrize("level", [0, 0.003])
def test_she_still_hears_after_a_long_quiet(listener, hear, level):
    minute = noise(60, level)
    assert not any(listener.feed(minute) for _ in range(5))
    assert accepted(hear(speak("Deck hit two times. Over."))) == [DECK]


def test_two_hundred_callouts_are_each_heard_once(listener):
    cycle = join(speak("Undo, over."), 0.6)
    heard = listener.feed(silence(0.5)) + [h for _ in range(200) for h in listener.feed(cycle)]
    assert accepted([each.utterance for each in heard]) == [Callout("undo")] * 200


def test_block_size_changes_nothing(english, tmp_path):
    path = tmp_path / "lamp.yaml"
    path.write_text(
        "language: en\n"
        "intents:\n"
        "  dim: {data: [{sentences: ['dim the lamp to {0..9999:lumens}']}]}\n"
    )
    grammar = load_grammar(path)
    sound = join(0.5, speak("Dim the lamp to two thousand seven hundred and fifty, over."), 1.0)
    results = []
    for size in (77, len(sound)):
        listener = Listener(english, grammar)
        results.append([each for block in blocks(sound, size) for each in listener.feed(block)])
    assert results[0] == results[1]
    assert accepted([each.utterance for each in results[0]]) == [Callout("dim", {"lumens": 2750})]


def test_the_recognizer_is_prepared_once_and_in_a_lull(english, listener, monkeypatch):
    prepared = []
    monkeypatch.setattr(english, "prepare", prepared.append)
    listener.feed(silence(0.5))
    assert not prepared
    listener.feed(silence(2))
    assert len(prepared) == 1


def test_a_reset_drops_half_a_callout(listener, hear):
    listener.feed(join(0.5, speak("Bridge hit three times,"), 0.3))
    assert listener.busy
    listener.reset()
    assert hear(speak("over.")) == []
