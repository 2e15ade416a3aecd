"""A phrase whose key is put together in play must exist, however rarely play comes to it."""

import pytest

from iris.dialogue.riders.objections import phrase_name
from iris.dialogue.riders.script import riders_phrases
from iris.spark.doubts import Doubt
from iris.spark.events import Move
from iris.spark.refusals import NothingToDefend, Refusal
from iris.spark.score import Merit, Star
from iris.spark.ship import Code, Environment
from iris.spark.state import Fate, Loss

HAZARDS = set(Environment) - {Environment.SPACE}
FAMILIES = {
    "move.{}": Move,
    "move.{}_together": Move,
    "fate.{}": set(Fate) - {Fate.NEUTRALIZED},
    "outcome.{}": Loss,
    "merit.{}": Merit,
    "star.{}": Star,
    "missed.{}": set(Star) - {Star.ARRIVAL},
    "effects.{}": HAZARDS,
    "leaving.{}": HAZARDS,
    "undo.{}": Code,
    "refusal.{}": [phrase_name(k) for k in Refusal.__subclasses__() if k is not NothingToDefend],
    "doubt.{}": [phrase_name(kind) for kind in Doubt.__subclasses__()],
}


@pytest.mark.parametrize("family", FAMILIES)
def test_she_has_words_for_every_case(family):
    phrases = riders_phrases()
    keys = [family.format(case) for case in FAMILIES[family]]
    assert keys
    assert [key for key in keys if key not in phrases] == []
