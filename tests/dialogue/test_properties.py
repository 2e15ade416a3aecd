"""Whatever is said, in whatever order, the conversation holds together."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from iris.dialogue.riders.commands import REPORTS
from iris.language.utterance import Callout, Doubt, Utterance, Verdict
from iris.store.moment import Moment
from tests.support.crew import Crew, parser_for, shipped_grammar, shipped_library

GRAMMAR = shipped_grammar()
VALUES = {intent: GRAMMAR.values(intent) for intent in sorted(GRAMMAR.intents)}
LIVELY = [*sorted(REPORTS & VALUES.keys()), *["new_turn", "yes", "hit"] * 6, "no", "undo", "undo"]


def random_callout(random):
    intent = random.choice(LIVELY if random.random() < 0.6 else list(VALUES))
    slots = {
        slot: random.choice(values[: random.choice((4, None))])
        for slot, values in VALUES[intent].items()
        if values and random.random() < 0.95
    }
    return Callout(intent, slots)


def random_utterance(random, question):
    if question and question.answers and random.random() < 0.3:
        return Utterance(Verdict.ACCEPT, callouts=(random.choice(question.answers).callout,))
    callouts = tuple(random_callout(random) for _ in range(random.choice((1, 1, 1, 2, 3))))
    if random.random() < 0.8:
        return Utterance(Verdict.ACCEPT, callouts=callouts)
    doubt, slots = random.choice(list(Doubt)), dict(callouts[-1].slots)
    slot = random.choice(list(slots)) if slots and doubt in (Doubt.SLOT, Doubt.MISSING) else None
    if slot and doubt is Doubt.MISSING:
        del slots[slot]
    callouts = (*callouts[:-1], Callout(callouts[-1].intent, slots))
    return Utterance(
        Verdict.ASK, "", () if doubt is Doubt.NOT_UNDERSTOOD else callouts, doubt, slot
    )


def babble(random, length):
    """Yields the crew and what it has just said."""
    mission = random.choice([None, *(mission.id for mission in shipped_library().missions)])
    crew = Crew(mission=mission, riders=random.choice((None, 1, 4)), seed=1, unlock_all=True)
    for _ in range(length):
        utterance = random_utterance(random, crew.conversation.question)
        crew.utter(utterance)
        yield crew, utterance


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_her_replies_are_always_well_formed(random):
    parser = parser_for(GRAMMAR)
    for crew, _ in babble(random, 80):
        assert not re.search(r"[{}_]|None|\.\.| {2}|\b(one \w+[^su]s)\.", crew.heard), crew.heard
        assert all(crew.conversation.ahead)
        question = crew.conversation.question
        if question and crew.conversation.expectation.answers:
            # Her own question, coming back through the microphone, must not answer itself.
            ending = re.split(r"(?<=[.?!]) ", crew.heard)[-1]
            assert parser.read(ending, crew.conversation.expectation).verdict is not Verdict.ACCEPT


@settings(max_examples=20)
@given(st.randoms(use_true_random=True))
def test_a_crew_can_always_get_on_with_the_game(random):
    *_, (crew, _) = babble(random, random.randint(1, 60))
    crew.say("Iris, resume")
    for _ in range(4):
        crew.say("Iris, never mind")
    assert crew.say("Iris, what now?")
    if not crew.board or crew.state.outcome:
        crew.say("Iris, play the tutorial")
    turn = crew.board.turn if crew.board else 0
    crew.say("New turn, over", "New turn, over")
    assert crew.state.turn > turn


@settings(max_examples=20)
@given(st.randoms(use_true_random=True))
def test_a_doubtful_hearing_never_changes_the_game_and_every_moment_can_be_saved(random):
    before, waiting = None, None
    for crew, utterance in babble(random, 60):
        history = crew.store.history
        lone_doubt = utterance.verdict is Verdict.ASK and len(utterance.callouts) <= 1
        if before is not None and lone_doubt and not waiting:
            assert history == before
        before, waiting = history, crew.conversation.question
    for moment in before[-3:]:
        assert Moment.decode(moment.encode()).state == moment.state
