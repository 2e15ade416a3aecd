"""The searches inside the default recognizer, each against a plainer way to the same answer."""

from functools import cache
from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.errors import ModelError
from iris.hearing.judge import CERTAIN_LEAD
from iris.hearing.recognizers.moonshine import inquiry
from iris.hearing.recognizers.moonshine.confidence import SET_OFF
from iris.hearing.recognizers.moonshine.decoder import surprises
from iris.hearing.recognizers.moonshine.language import Language
from iris.hearing.recognizers.moonshine.lexicon import PHONEMES, in_words, sounds
from iris.hearing.recognizers.moonshine.network import TOKENIZER, Network, model_folder
from iris.hearing.recognizers.moonshine.phonemes import BLANK, Phonemes
from iris.hearing.recognizers.moonshine.prejudice import Prejudice
from iris.hearing.recognizers.moonshine.recognizer import Moonshine
from iris.hearing.recognizers.moonshine.spelling import Vocabulary
from iris.hearing.recognizers.moonshine.spotting import Spotter
from iris.hearing.recognizers.moonshine.views import View
from iris.language.utterance import NOTHING_EXPECTED
from tests.support.crew import parser_for, shipped_grammar
from tests.support.language import grammar_of
from tests.support.speech import join, speak, with_noise

vocabulary = cache(lambda: Vocabulary(model_folder(None) / TOKENIZER))
network = cache(lambda: Network(None))
language = cache(lambda: Language(shipped_grammar()))


def spotted(heard):
    spotter = Spotter(Phonemes.of(heard), language(), NOTHING_EXPECTED)
    return next(filter(None, (meaning(each.text) for each in spotter.spot(8))))


def decoding_of(text):
    return View(network(), vocabulary(), np.pad(speak(text), 4000), 1).decoding


def meaning(text):
    return parser_for(shipped_grammar()).read(text).callouts


def test_words_that_sound_alike_are_one():
    assert sounds("hit two") == sounds("hit too") == sounds(in_words("Hit 2!")) == "hɪtu"  # noqa: RUF001


@given(st.integers(0, 1000), st.sampled_from(["b", "bd", "dbd"]))
def test_a_cost_is_that_of_the_cheapest_alignment(seed, said):
    scores = np.random.default_rng(seed).uniform(-3, 0, (5, BLANK + 1)).astype(np.float32)
    costs = scores.max(axis=1, keepdims=True) - scores
    paths = product((PHONEMES.index("b"), PHONEMES.index("d"), BLANK), repeat=len(costs))
    cheapest = min(
        costs[range(len(costs)), path].sum()
        for path in paths
        if "".join(PHONEMES[each] for each, _ in groupby(p for p in path if p != BLANK)) == said
    )
    assert Phonemes(scores).cost(said) == pytest.approx(cheapest, abs=1e-4)


@given(st.lists(st.integers(1, 40), min_size=3, max_size=3))
def test_onsets_count_the_quiet_frames_that_costs_skip(waits):
    onsets = np.cumsum(waits).tolist()
    scores = np.zeros((onsets[-1] + 5, BLANK + 1), np.float32)
    scores[:, BLANK] = 12
    scores[onsets, [*map(PHONEMES.index, "bid")]] = 24
    assert Phonemes(scores).onsets("bid") == onsets


@pytest.mark.parametrize(
    ("first", "last", "counts"),
    [("New turn", "over", True), ("Iris", "new turn", True), ("New", "turn over", False)],
)
def test_only_a_pause_beside_her_name_or_a_closing_word_sets_a_callout_off(first, last, counts):
    clip = join(0.3, speak(first), 0.4, speak(last), 0.3)
    finding, _ = Moonshine().examine(clip, shipped_grammar(), NOTHING_EXPECTED, thorough=False)
    _, best = finding.ranked[0]
    assert meaning(best.wording.text) == meaning("new turn over")
    assert (best.pause >= SET_OFF) is counts


@given(st.data())
def test_any_example_is_spotted_from_its_own_phonemes(data):
    intent = data.draw(st.sampled_from(["hit", "neutralized", "repair", "thruster", "undo"]))
    text = in_words(f"Iris, {data.draw(st.sampled_from(shipped_grammar().examples(intent)))}")
    assert spotted(sounds(text)) == meaning(text)


def test_a_muffled_first_word_is_found_from_what_follows():
    heard = sounds("observe the tory hit twice over")
    assert spotted(heard) == meaning("observatory hit twice over")


def test_a_clip_of_vowels_does_not_run_on_for_ever():
    spotter = Spotter(Phonemes.of(sounds("er uh er uh")), language(), NOTHING_EXPECTED)
    assert max(len(each.text.split()) for each in spotter.spot(8)) <= 9


@given(st.from_regex(r"[a-z]{1,14}('s)?", fullmatch=True), st.booleans())
def test_tokens_spell_their_word(word, opening):
    tokens = vocabulary().spell(word, opening)
    assert "".join(vocabulary().pieces[token.fed] for token in tokens).lower() == f" {word}"


def test_one_pass_over_a_sentence_agrees_with_a_token_at_a_time():
    decoding = decoding_of("Bridge hit three times.")
    tokens = [token.fed for word in vocabulary().sentence("bridge hit three") for token in word]
    together, _ = decoding.follow([tokens, tokens[:2]])
    singly = np.vstack([decoding.begin(), *(decoding.extend([0], [token]) for token in tokens)])
    # The model quantizes its activations afresh for each batch.
    assert np.abs(together - singly).max() < 0.15


@pytest.mark.parametrize(
    ("said", "unsaid"), [("thirteen", "thirty"), ("sixteen", "sixty"), ("six", "sick")]
)
def test_the_decoder_tells_apart_words_that_begin_alike(said, unsaid):
    texts = [f"there are {word} people here" for word in (said, unsaid)]
    right, wrong = map(sum, surprises(decoding_of(texts[0]), vocabulary(), texts))
    assert wrong > right + 1.5


def test_a_compound_costs_no_more_than_its_halves():
    texts = ["the dronepods are here", "the drone pods are here"]
    joined, apart = map(sum, surprises(decoding_of(texts[1]), vocabulary(), texts))
    assert joined < apart + 1


def test_sentences_that_the_first_view_rules_out_would_not_have_mattered(monkeypatch):
    clip, moonshine = with_noise(np.pad(speak("Deck hit two times. Over."), 6000), 9), Moonshine()

    def scores():
        guesses = moonshine.recognize(clip, shipped_grammar(), NOTHING_EXPECTED, True).guesses
        return {guess.text: guess.score for guess in guesses}

    kept = scores()
    monkeypatch.setattr(inquiry, "OUTRUN", np.inf)
    every = scores()
    assert kept == pytest.approx({text: every[text] for text in kept}, abs=0.5)
    assert max(every[text] for text in every.keys() - kept) < max(kept.values()) - CERTAIN_LEAD


def test_another_language_is_sent_to_vosk(tmp_path):
    text = "language: de\naddress: {names: [iris], closings: [ende]}\n"
    grammar = grammar_of(tmp_path, text + "intents: {go: {data: [{sentences: [weiter]}]}}")
    with pytest.raises(ModelError, match="only English"):
        Language(grammar)


@pytest.mark.parametrize(("rare", "common"), [("dronepods", "people"), ("two fifty", "to fifty")])
def test_the_decoder_is_prejudiced_against_rare_words(rare, common):
    against = Prejudice(network(), vocabulary()).against
    assert against(f"back {rare} over").sum() > against(f"back {common} over").sum() + 1
