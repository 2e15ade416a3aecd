import pytest

from iris.dialogue.vocabulary import game_grammar
from iris.hearing.judge import Judge
from iris.hearing.rarity import rarity
from iris.hearing.recognition import Guess, Recognition
from iris.language.grammar import load_grammar
from iris.language.utterance import (
    NOTHING_EXPECTED,
    TABLE_TALK,
    Callout,
    Doubt,
    Expectation,
    Utterance,
    Verdict,
)
from iris.paths import GRAMMARS

JUDGE = Judge(load_grammar(GRAMMARS / "reports.yaml"))
BRIDGE_UNDER_FIRE = Expectation(likely=(Callout("hit", {"room": "bridge"}),))


def verdict(scores, confidence=0.999, expectation=NOTHING_EXPECTED):
    guesses = tuple(Guess(text, score, confidence) for text, score in scores.items())
    return JUDGE.judge(Recognition(guesses, "some words"), expectation).utterance


def test_confidence_chooses_between_accepting_asking_and_ignoring():
    scores = {"deck hit twice over": 0}
    assert verdict(scores).verdict is Verdict.ACCEPT
    assert verdict(scores, 0.7).doubt is Doubt.WHOLE
    assert verdict(scores, 0.01) == TABLE_TALK


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("deck hit twice over", Verdict.ASK),
        ("deck hit over", Verdict.IGNORE),
        ("undo over", Verdict.IGNORE),
    ],
)
def test_at_even_odds_only_a_whole_report_is_asked_about(text, expected):
    assert verdict({text: 0}, 0.5).verdict is expected


@pytest.mark.parametrize(("confidence", "sure"), [(0.83, False), (0.99, True)])
def test_half_a_callout_ends_the_search_only_when_it_is_certain(confidence, sure):
    recognition = Recognition((Guess("hit twice over", 0, confidence),))
    judgement = JUDGE.judge(recognition, NOTHING_EXPECTED)
    assert (judgement.utterance.doubt, judgement.sure) == (Doubt.MISSING, sure)


@pytest.mark.parametrize(
    ("joiner", "confidence", "expected"),
    [
        ("and", 0.9, Verdict.ACCEPT),
        ("", 0.9, Verdict.IGNORE),
        ("", 0.975, Verdict.ASK),
        ("", 0.999, Verdict.ACCEPT),
    ],
)
def test_two_callouts_must_be_plainer_with_no_word_to_join_them(joiner, confidence, expected):
    guess = Guess(f"deck hit twice {joiner} bridge hit once over", 0, confidence)
    judgement = JUDGE.judge(Recognition((guess,)), NOTHING_EXPECTED)
    assert judgement.utterance.verdict is expected
    assert judgement.sure is (expected is not Verdict.IGNORE)


@pytest.mark.parametrize(
    ("written", "answered"),
    [
        ("Iris, make me a sandwich.", True),
        ("iris make me a sandwich", True),
        ("Iris make me a sandwich, over.", True),
        ("Iris.", True),
        ("Iris two pigs of ice.", False),
    ],
)
def test_her_name_gets_no_answer_if_it_runs_on_into_other_talk(written, answered):
    heard = JUDGE.judge(Recognition(transcript=written), NOTHING_EXPECTED).utterance
    assert heard.doubt is (Doubt.NOT_UNDERSTOOD if answered else None)


def test_two_wordings_of_one_meaning_are_no_rivals():
    assert verdict({"deck hit twice over": 0, "deck hit 2 times over": 0}).verdict is Verdict.ACCEPT


@pytest.mark.parametrize(
    ("rival", "doubt", "slot"),
    [
        ("deck hit once over", Doubt.SLOT, "count"),
        ("bridge hit twice over", Doubt.SLOT, "room"),
        ("bridge hit once over", Doubt.WHOLE, None),
        ("new turn over", Doubt.WHOLE, None),
    ],
)
def test_a_close_rival_is_asked_about(rival, doubt, slot):
    utterance = verdict({"deck hit twice over": 0, rival: -0.5})
    assert (utterance.verdict, utterance.doubt, utterance.slot) == (Verdict.ASK, doubt, slot)
    assert utterance.callouts == (Callout("hit", {"room": "deck", "count": 2}),)


@pytest.mark.parametrize(("lead", "room"), [(0, "bridge"), (8, "deck")])
def test_what_is_likely_tips_only_a_doubtful_hearing(lead, room):
    scores = {"deck hit twice over": 0, "bridge hit twice over": -lead}
    utterance = verdict(scores, expectation=BRIDGE_UNDER_FIRE)
    assert (utterance.verdict, utterance.callouts[0].slots["room"]) == (Verdict.ACCEPT, room)


@pytest.mark.parametrize("likely", [(), (Callout("hit"),)])
@pytest.mark.parametrize(("confidence", "expected"), [(0.55, Verdict.ACCEPT), (0.4, Verdict.ASK)])
def test_an_answer_gains_no_more_by_being_likely_too(likely, confidence, expected):
    asked = Expectation(answers=frozenset({"hit"}), likely=likely)
    assert verdict({"deck hit twice over": 0}, confidence, asked).verdict is expected


def test_a_scrap_of_speech_needs_more_confidence():
    recognition = Recognition((Guess("undo over", 0, 0.85),))
    verdicts = [
        JUDGE.judge(recognition, NOTHING_EXPECTED, scrap).utterance for scrap in (False, True)
    ]
    assert [each.verdict for each in verdicts] == [Verdict.ACCEPT, Verdict.IGNORE]


@pytest.mark.parametrize(
    ("written", "closed"), [("Deck hit, done.", True), ("Deck hit, uh", False)]
)
def test_half_a_callout_is_closed_only_by_a_word_that_was_plainly_said(written, closed):
    recognition = Recognition((Guess("deck hit done", 0, 0.9),), written, crisp=False)
    assert JUDGE.judge(recognition, NOTHING_EXPECTED).closed is closed


@pytest.mark.parametrize(
    ("text", "confidence", "separable"),
    [("undo over", 0.85, True), ("iris undo", 0.85, False), ("iris undo", 0.99, True)],
)
def test_an_unclosed_callout_must_be_surer_if_talk_follows(text, confidence, separable):
    judgement = JUDGE.judge(Recognition((Guess(text, 0, confidence),)), NOTHING_EXPECTED)
    assert (judgement.utterance.verdict, judgement.separable) == (Verdict.ACCEPT, separable)


@pytest.mark.parametrize("crisp", [True, False])
def test_a_murky_callout_is_ready_for_a_second_hearing_once_it_is_plainly_closed(crisp):
    recognition = Recognition((Guess("undo over", 0, 0.5),), crisp=crisp)
    judgement = JUDGE.judge(recognition, NOTHING_EXPECTED)
    assert (judgement.utterance, judgement.doubtful, judgement.closed) == (TABLE_TALK, True, crisp)


@pytest.mark.parametrize(("confidence", "doubtful"), [(0.9, True), (0.99, False)])
def test_a_murky_callout_is_heard_again_before_it_is_obeyed(confidence, doubtful):
    guess = Guess("deck hit twice over", 0, confidence)
    judgement = JUDGE.judge(Recognition((guess,)), NOTHING_EXPECTED)
    assert (judgement.utterance.verdict, judgement.doubtful) == (Verdict.ACCEPT, doubtful)


@pytest.mark.parametrize(("lead", "doubtful"), [(2, True), (5, False)])
def test_a_callout_with_a_near_rival_is_heard_again_before_it_is_obeyed(lead, doubtful):
    guesses = Guess("deck hit twice over", 0, 0.99), Guess("deck hit once over", -lead, 0.99)
    judgement = JUDGE.judge(Recognition(guesses), NOTHING_EXPECTED)
    assert (judgement.utterance.verdict, judgement.doubtful) == (Verdict.ACCEPT, doubtful)


@pytest.mark.parametrize(
    ("written", "confidence", "expected"),
    [
        ("I wish the green ship was destroyed.", 0.9, Verdict.ASK),
        ("Iris says the green ship was destroyed.", 0.9, Verdict.ASK),
        ("Iris, the green sheep was destroyed.", 0.9, Verdict.ACCEPT),
        ("I wish the green ship was destroyed.", 0.99, Verdict.ACCEPT),
    ],
)
def test_her_name_counts_for_less_if_the_free_transcript_is_talk(written, confidence, expected):
    recognition = Recognition((Guess("iris the green ship was destroyed", 0, confidence),), written)
    assert JUDGE.judge(recognition, NOTHING_EXPECTED).utterance.verdict is expected


@pytest.mark.parametrize(("lead", "level"), [(0, 1), (8, 9)])
def test_a_level_that_dice_seldom_give_counts_only_when_it_is_clear(lead, level):
    scores = {"speed piloting level nine over": 0, "speed piloting level one over": -lead}
    assert verdict(scores).callouts == (Callout("speed", {"level": level}),)


def test_a_thousand_in_another_language_is_not_quaint():
    said = Utterance(Verdict.ACCEPT, "dreitausend ende", (Callout("go", {"far": 3000}),))
    assert rarity(said, {}) == 0


def referee_judges(game, scores):
    judge = Judge(game_grammar(GRAMMARS / "referees" / f"{game}.yaml"))
    guesses = tuple(Guess(text, score, 0.99) for text, score in scores.items())
    return judge.judge(Recognition(guesses), NOTHING_EXPECTED)


def referee_hears(game, scores):
    return referee_judges(game, scores).utterance


@pytest.mark.parametrize(("speed", "doubtful"), [("sixty", False), ("sixteen", True)])
def test_an_unusual_number_is_heard_again_before_it_is_answered(speed, doubtful):
    assert referee_judges("car-wars", {f"ram at {speed} over": 0}).doubtful is doubtful


@pytest.mark.parametrize(("lead", "speed"), [(0, 60), (8, 16)])
def test_a_usual_number_tips_only_a_doubtful_hearing(lead, speed):
    heard = referee_hears("car-wars", {"ram at sixteen over": 0, "ram at sixty over": -lead})
    assert (heard.verdict, heard.callouts[0].slots) == (Verdict.ACCEPT, {"speed": speed})


@pytest.mark.parametrize(("lead", "intent"), [(0, "spare_capacity"), (8, "deploy")])
def test_details_seldom_come_before_their_question(lead, intent):
    words = "capacity nine hundred {} five hundred over"
    heard = referee_hears("seris", {words.format("deploy"): 0, words.format("deployed"): -lead})
    assert (heard.verdict, heard.callouts[0].intent) == (Verdict.ACCEPT, intent)


@pytest.mark.parametrize(
    ("rare", "common", "meant"),
    [
        ("deploy thirty hundred points", "deploy thirteen hundred points", 1300),
        ("survivors sixty hundred and five", "survivors sixteen hundred and five", 1605),
        ("survivors ten hundred sixty", "survivors two hundred sixty", 260),
        ("repair ten hundred sixty hit points", "repair two hundred sixty hit points", 260),
        ("survivors seventy twenty seven", "survivors seventeen twenty seven", 1727),
        ("survivors for sixty nine", "survivors four sixty nine", 469),
        ("repair twenty eighty points", "repair twenty eight hit points", 28),
        ("repair to fifty one hit points", "repair two fifty one hit points", 251),
    ],
)
def test_a_rare_way_to_say_a_number_counts_only_when_it_is_clear(rare, common, meant):
    doubtful, clear = (
        referee_hears("seris", {f"{rare} over": 0, f"{common} over": -lead}) for lead in (0, 8)
    )
    assert (doubtful.verdict, doubtful.callouts[0].slots) == (Verdict.ACCEPT, {"points": meant})
    assert (clear.verdict, clear.text) == (Verdict.ACCEPT, f"{rare} over")


@pytest.mark.parametrize(("lead", "slot"), [(1, "speed"), (2, None)])
def test_a_teen_is_asked_about_when_its_ten_is_close(lead, slot):
    scores = {"ram at fifteen over": 0, "ram at fifty over": -lead}
    assert referee_hears("car-wars", scores).slot == slot


def test_a_stammered_callout_counts_once():
    assert len(verdict({"deck hit twice deck hit twice over": 0}).callouts) == 1


@pytest.mark.parametrize(
    ("idle", "meant"),
    [
        ("left no left thruster fixed level two", "left no right thruster fixed level two"),
        ("bridge sorry hit twice", "bridge sorry deck hit twice"),
        ("speed level three no wait level", "speed level three no wait level one"),
    ],
)
def test_a_correction_that_takes_nothing_back_is_believed_only_if_it_is_clear(idle, meant):
    idle, meant = f"{idle} over", f"{meant} over"
    assert verdict({idle: 0, meant: -2}).text == meant
    assert verdict({idle: 0, meant: -9}).text == idle


@pytest.mark.parametrize(("lead", "unfinished"), [(2, True), (-2, False)])
def test_she_waits_for_a_number_that_may_have_been_only_a_filler(lead, unfinished):
    guesses = Guess("iris deck repaired um", lead, 0.9), Guess("iris deck repaired one", 0, 0.9)
    judgement = JUDGE.judge(Recognition(guesses), NOTHING_EXPECTED)
    assert (judgement.utterance.verdict, judgement.unfinished) == (Verdict.ACCEPT, unfinished)
