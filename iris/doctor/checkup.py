"""The whole examination. One check's failure never hides the next."""

from collections.abc import Iterator

from iris.doctor import devices, software
from iris.doctor.result import Result, fault, ok
from iris.doctor.unit import Unit
from iris.errors import IrisError
from iris.settings import Settings, settings_path


def checkup() -> Iterator[Result]:
    settings = Settings()
    try:
        settings = software.settings_in_force()
        path = settings_path()
        yield ok("settings", str(path) if path.exists() else f"the defaults; there is no {path}")
    except IrisError as error:
        yield fault("settings", error)
    checks = {
        "missions": software.missions(),
        "saves": software.saves(),
        "cache": software.cache(),
        "recognizer": software.recognizers(settings),
        "voice": software.voice(settings),
        "permission": devices.sound_permission(),
        "devices": devices.choices(),
    }
    unit = Unit.ask()
    # A running service has the sound card and the pins, and its status speaks for them.
    if not unit.holds_devices:
        checks |= {"sound": devices.sound(settings), "lights": devices.rig(settings)}
    for topic, check in (checks | {"service": unit.results()}).items():
        try:
            yield from check
        except IrisError as error:
            yield fault(topic, error)
