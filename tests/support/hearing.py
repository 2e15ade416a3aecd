"""Two reports, and what she obeyed."""

from iris.language.utterance import Callout, Verdict

DECK = Callout("hit", {"room": "deck", "count": 2})
BRIDGE = Callout("hit", {"room": "bridge", "count": 3})


def accepted(utterances):
    assert [each.verdict for each in utterances] == [Verdict.ACCEPT] * len(utterances)
    return [callout for each in utterances for callout in each.callouts]
