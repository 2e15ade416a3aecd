"""Why she cannot start, told by voice and by a count of blinks."""

import logging
import time
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

from iris import paths
from iris.appliance.aloud import speaking
from iris.appliance.service import Service
from iris.errors import FileError, IrisError, ModelError
from iris.lights.lights import Lights
from iris.settings import Settings, VoiceName, load_settings
from iris.voice.speech import Cue, Speech

RETRY_SECONDS = 120

log = logging.getLogger("iris.appliance")


class Fault(IntEnum):
    """The value is the number of blinks. One alone would pass for an ordinary blinking light."""

    MICROPHONE = 2
    SPEAKER = 3  # only ever blinked
    MODEL = 4
    FILE = 5
    OTHER = 6
    LIGHTS = 7  # only ever spoken

    @property
    def sentence(self) -> str:
        return _SENTENCES[self]


_SENTENCES = {
    Fault.MICROPHONE: "I have no microphone. Plug one in, and I will carry on.",
    Fault.MODEL: "I cannot start: a speech model is missing or damaged. Run the installer again.",
    Fault.FILE: "I cannot start: one of my files has a mistake.",
    Fault.OTHER: "I cannot start. The doctor command will tell you why.",
    Fault.LIGHTS: "My lights are not working. We can play without them.",
}


def diagnose(error: Exception) -> tuple[Fault, str]:
    """The code to blink and the words to say."""
    if isinstance(error, FileError):
        first = error.findings[0]
        line = f", line {first.line}" if first.line else ""
        return Fault.FILE, f"{Fault.FILE.sentence} Look at {first.path.stem}{line}."
    fault = Fault.MODEL if isinstance(error, ModelError) else Fault.OTHER
    return fault, fault.sentence


def remember_rig(rig: str | None) -> None:
    """So that a later mistake in the settings, which name the rig, can still be blinked."""
    if rig != last_rig():
        with suppress(OSError):
            _rig_note().parent.mkdir(parents=True, exist_ok=True)
            _rig_note().write_text(rig or "")


def last_rig() -> str | None:
    with suppress(OSError, ValueError):
        return _rig_note().read_text() or None
    return None


def _rig_note() -> Path:
    return paths.cache_dir() / "last-rig"


def report(error: Exception, lights: Lights, service: Service) -> None:
    """Show a start-up fault until it is worth trying again. Any later fault restarts at once."""
    if service.has_started:
        return
    watched = _owners_files()
    fault, words = diagnose(error)
    lights.blink(fault)
    service.status(str(error))
    # Once is enough: nobody wants to hear it all night.
    if service.is_news(f"fault-{fault}"):
        log.error("%s", error)
        _say(words)
    for _ in range(RETRY_SECONDS):
        if _owners_files() != watched:
            return
        time.sleep(1)


def _say(words: str) -> None:
    settings = Settings()
    with suppress(IrisError):  # the fault may be in there
        settings = load_settings()
    with speaking(settings.speaker, VoiceName.BUILTIN) as speak:
        speak(Speech(words, Cue.NOT_UNDERSTOOD))


def _owners_files() -> dict[Path, float]:
    """When each setting, rig, mission and model was last changed."""
    changed = {}
    for folder in (paths.config_dir(), paths.models_dir()):
        for path in folder.rglob("*"):
            with suppress(OSError):
                changed[path] = path.stat().st_mtime
    return changed
