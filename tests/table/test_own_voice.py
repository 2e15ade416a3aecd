import pytest

from iris.table.own_voice import OwnVoice
from iris.table.transcript import Transcript


@pytest.fixture
def own_voice():
    """She gave an example from the first second to the fifth."""
    transcript, own_voice = Transcript(), OwnVoice()
    transcript.she_said("Nova, say, for example: Deck hit two times. Over.", caller=None)
    for now in range(1, 10):
        own_voice.note(transcript.her_last, audible=now <= 5, now=now)
    return own_voice


def test_her_example_is_hers_only_while_it_sounds(own_voice):
    assert own_voice.said("deck hit two times over", since=3)
    assert own_voice.said("deck hit to times over", since=3)
    assert not own_voice.said("deck hit two times over", since=6)


@pytest.mark.parametrize("text", ["iris stop", "no", "bridge hit once over", ""])
def test_the_crew_can_talk_over_her(own_voice, text):
    assert not own_voice.said(text, since=3)
