import pytest

from iris.models import MODELS
from iris.settings import VoiceName
from iris.voice.voice import Voice, piper_problem

# Looked up before each test is given a home of its own.
FETCHED_PIPER = None if piper_problem() else MODELS["piper"].folder


@pytest.fixture
def voice():
    with Voice(VoiceName.BUILTIN) as voice:
        yield voice


@pytest.fixture
def piper_fetched():
    if FETCHED_PIPER is None:
        pytest.skip("needs Piper, and `iris models fetch piper`")
    MODELS["piper"].folder.parent.mkdir(parents=True)
    MODELS["piper"].folder.symlink_to(FETCHED_PIPER)


@pytest.fixture(params=[VoiceName.BUILTIN, VoiceName.PIPER])
def either_voice(request):
    if request.param is VoiceName.PIPER:
        request.getfixturevalue("piper_fetched")
    with Voice(request.param) as voice:
        yield voice
        assert voice.name is request.param
