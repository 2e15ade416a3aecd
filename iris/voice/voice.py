"""Her voice: phrases in, samples out, from a cache whenever possible."""

import logging
import random
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from typing import NamedTuple, Self

from iris import paths
from iris.audio.samples import VOICE_RATE, Samples, from_pcm, resample, to_pcm
from iris.errors import ModelError
from iris.models import MODELS
from iris.settings import VoiceName
from iris.voice.cache import PhraseCache
from iris.voice.effects import levelled, over_radio, trimmed
from iris.voice.phrases import Phrase, plain
from iris.voice.worker import Lane, Worker

log = logging.getLogger(__name__)

RENDERING = 1  # raise it with any change of model or effects, to retire those on disk


class Timbre(NamedTuple):
    accent: str  # an espeak-ng voice; Piper has only the one
    pitch: float = 1.0


HER_TIMBRE = Timbre("en+f2")
CALLERS = (
    Timbre("en+m3", 0.74),
    Timbre("en-us+klatt3", 0.78),
    Timbre("en-us+m1", 0.82),
    Timbre("en-gb-scotland", 0.86),
    Timbre("en+klatt2", 0.9),
    Timbre("en-us+f5", 1.1),
    Timbre("en-gb-x-rp+f3", 1.16),
    Timbre("en-us+f4", 1.22),
)
CASTING = 14306  # a seed under which the campaign's callers suit their names, and sound unalike
# Of espeak-ng's voices the recognizer follows these best, and better still when they are slow.
CREW = ("en", "en-us+Nguyen", "en-gb-x-rp", "en-us")
CREW_PACE = 0.82


def piper_problem() -> str | None:
    """What keeps the natural voice from being used, and the fix."""
    if find_spec("piper") is None:
        return "The natural voice needs Piper. Install IRIS with its extra: spark-iris[piper]."
    if not MODELS["piper"].installed:
        return "The natural voice has not been fetched. Run: iris models fetch piper"
    return None


class Voice:
    def __init__(self, name: VoiceName = VoiceName.AUTO) -> None:
        self._workers = {VoiceName.BUILTIN: Worker(), VoiceName.PIPER: _piper_worker()}
        self._caches = {
            VoiceName.BUILTIN: PhraseCache(None),
            VoiceName.PIPER: PhraseCache(paths.cache_dir() / "phrases"),
        }
        self._ahead: Sequence[Phrase] = ()
        self._preparing: threading.Thread | None = None
        self._not_urgent = threading.Event()
        self._not_urgent.set()
        self.use(name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ahead = ()
        self.use(VoiceName.BUILTIN)
        for worker in self._workers.values():
            worker.close()

    def use(self, name: VoiceName) -> None:
        problem = piper_problem()
        if name is VoiceName.PIPER and problem:
            raise ModelError(problem)
        self.name = VoiceName.BUILTIN if problem or name is VoiceName.BUILTIN else VoiceName.PIPER
        if self.name is VoiceName.BUILTIN:
            # Give Piper's memory back. The new worker starts only if it is needed.
            self._workers[VoiceName.PIPER].close()
            self._workers[VoiceName.PIPER] = _piper_worker()
        self.prepare(self._ahead)

    def render(self, phrase: Phrase) -> Samples:
        """Raises ModelError only if even the built-in voice cannot speak."""
        self._not_urgent.clear()
        try:
            return from_pcm(self._natural(phrase) or self._builtin(phrase))
        finally:
            self._not_urgent.set()

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        """Render these in the background, in place of any earlier list."""
        self._ahead = ahead = list(dict.fromkeys(phrases))
        if ahead:
            self._preparing = threading.Thread(target=self._prepare, args=(ahead,), daemon=True)
            self._preparing.start()

    @property
    def prepared(self) -> bool:
        return not (self._preparing and self._preparing.is_alive())

    def crew(self, text: str, rider: int = 0) -> Samples:
        """A rider's voice, for a demonstration."""
        accent = CREW[rider % len(CREW)]
        try:
            pcm = self._workers[VoiceName.BUILTIN].render(
                plain(text), accent, CREW_PACE, Lane.URGENT
            )
        except ModelError as error:
            raise _voiceless(error) from error
        return levelled(trimmed(from_pcm(pcm)))

    def _natural(self, phrase: Phrase) -> bytes | None:
        if self.name is not VoiceName.PIPER:
            return None
        try:
            return self._pcm(VoiceName.PIPER, phrase, Lane.URGENT)
        except ModelError as error:
            if self.name is VoiceName.PIPER:  # or else it was closed on purpose
                fix = "Run: iris models fetch piper --force"
                log.warning("Using the built-in voice, as Piper failed (%s). %s", error, fix)
                self.use(VoiceName.BUILTIN)
            return None

    def _builtin(self, phrase: Phrase) -> bytes:
        try:
            return self._pcm(VoiceName.BUILTIN, phrase, Lane.URGENT)
        except ModelError as error:
            raise _voiceless(error) from error

    def _prepare(self, phrases: Sequence[Phrase]) -> None:
        name = self.name
        cache = self._caches[name]
        # The rest of the cache is left for what she really says.
        room = cache.capacity * 3 // 4
        with suppress(ModelError):  # reported when she next has to speak
            # Even with every phrase on disk, Piper must be loaded before a new one is needed.
            self._workers[name].start()
            for phrase in phrases:
                self._not_urgent.wait()
                if phrases is not self._ahead or room <= 0:
                    return
                room -= cache.size_of(_key(phrase)) or len(self._pcm(name, phrase, Lane.BACKGROUND))

    def _pcm(self, name: VoiceName, phrase: Phrase, lane: Lane) -> bytes:
        cache = self._caches[name]
        if (pcm := cache.get(_key(phrase))) is None:
            pcm = to_pcm(self._synthesize(name, phrase, lane))
            cache.put(_key(phrase), pcm)
        return pcm

    def _synthesize(self, name: VoiceName, phrase: Phrase, lane: Lane) -> Samples:
        accent, pitch = _timbre(phrase.caller)
        if name is VoiceName.BUILTIN:
            pitch = 1.0
        # Resampling moves pitch and speed together, so the speed is offset beforehand.
        pcm = self._workers[name].render(phrase.text, accent, phrase.pace / pitch, lane)
        samples = trimmed(from_pcm(pcm))
        if phrase.caller:
            samples = over_radio(resample(samples, VOICE_RATE * pitch, VOICE_RATE))
        return levelled(samples)


def _piper_worker() -> Worker:
    model = MODELS["piper"]
    return Worker(model.folder / model.parts[0])


def _timbre(caller: str | None) -> Timbre:
    """The same name always gets the same voice."""
    return random.Random(f"{CASTING} {plain(caller)}").choice(CALLERS) if caller else HER_TIMBRE


def _key(phrase: Phrase) -> str:
    return f"{RENDERING} {_timbre(phrase.caller)} {phrase.pace:.2f} {phrase.text}"


def _voiceless(error: ModelError) -> ModelError:
    return ModelError(f"The built-in voice cannot speak ({error}). Install espeak-ng.")
