"""The speech models, each behind `Recognizer`."""

from pathlib import Path

from iris.hearing.recognition import Recognizer
from iris.settings import RecognizerName


def load_recognizer(name: str, folder: Path | None = None) -> Recognizer:
    """Load a recognizer with the model in `folder`, or else with its usual one."""
    if RecognizerName(name) is RecognizerName.VOSK:
        from iris.hearing.recognizers.vosk import Vosk

        return Vosk(folder)
    from iris.hearing.recognizers.moonshine.recognizer import Moonshine

    return Moonshine(folder)
