"""Files, folders and models: each is tried for real, not just looked for."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from iris import paths
from iris.doctor.result import Result, fault, note, ok
from iris.errors import IrisError
from iris.hearing.recognition import Recognizer
from iris.hearing.recognizers import load_recognizer
from iris.library import load_library
from iris.settings import RecognizerName, Settings, VoiceName, load_settings
from iris.store.saved import read_saved
from iris.voice.phrases import Phrase
from iris.voice.voice import Voice, piper_problem

LOW_SPACE_MB = 100


def settings_in_force() -> Settings:
    """The settings file, and over it whatever was chosen on the panel."""
    settings = load_settings()
    with suppress(IrisError):  # `saves` reports it
        chosen = read_saved(paths.state_dir()).preferences
        overrides = chosen.model_dump(include=set(Settings.model_fields), exclude_none=True)
        return settings.model_copy(update=overrides)
    return settings


def missions() -> Iterator[Result]:
    library = load_library()
    yield ok("missions", f"{len(library.missions)} to choose from")
    for error in library.broken:
        yield fault("missions", error)


def saves() -> Iterator[Result]:
    folder = paths.state_dir()
    yield _writable("saves", folder)
    if not read_saved(folder).whole:
        yield note("saves", "The saved game is damaged. She will set it aside when she starts.")


def cache() -> Iterator[Result]:
    yield _writable("cache", paths.cache_dir())


def _writable(topic: str, folder: Path) -> Result:
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
            probe.write(b"IRIS")
    except OSError as error:
        fix = "Check that it is a folder, that it is yours, and that the disk has room."
        return fault(topic, f"Cannot write in {nearest}: {error.strerror}. {fix}")
    if (free := shutil.disk_usage(nearest).free // 2**20) < LOW_SPACE_MB:
        return note(topic, f"Only {free} MB is free in {folder}. Delete something from that disk.")
    return ok(topic, str(folder))


def load_recognizers(settings: Settings) -> dict[RecognizerName, Recognizer | IrisError]:
    """Every recognizer, or why it cannot be had. The one that she uses comes first."""
    loaded: dict[RecognizerName, Recognizer | IrisError] = {}
    for name in (settings.recognizer, *(n for n in RecognizerName if n != settings.recognizer)):
        try:
            loaded[name] = load_recognizer(name, settings.model_folder(name))
        except IrisError as error:
            loaded[name] = error
    return loaded


def recognizers(settings: Settings) -> Iterator[Result]:
    for name, loaded in load_recognizers(settings).items():
        used = name is settings.recognizer
        if not isinstance(loaded, IrisError):
            yield ok("recognizer", f"{name}, in use" if used else f"{name}, spare")
        elif used:
            yield fault("recognizer", loaded)
        else:
            yield note("recognizer", f"{name} is optional. {loaded}")


def voice(settings: Settings) -> Iterator[Result]:
    with Voice(settings.voice) as voice:
        chosen = voice.name
        voice.render(Phrase("Systems check."))
        if voice.name is not chosen:
            yield fault("voice", "The natural voice fails. Run: iris models fetch piper --force")
        elif settings.voice is VoiceName.AUTO and (problem := piper_problem()):
            yield note("voice", f"She uses the built-in voice. {problem}")
        else:
            yield ok("voice", chosen)
