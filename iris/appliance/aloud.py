"""Her voice outside a game: a sentence at a time, and the caller waits for it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from iris.settings import VoiceName
from iris.voice.speech import Speech

LONGEST_SECONDS = 30
READING_SECONDS = 1.5  # with no speaker, time to read the words instead


@contextmanager
def speaking(speaker: str | None, voice_name: VoiceName) -> Iterator[Callable[[Speech], None]]:
    from iris.audio.card import SoundCard
    from iris.voice.announcer import Announcer
    from iris.voice.voice import Voice

    with (
        SoundCard(speaker=speaker, use_microphone=False) as card,
        Voice(voice_name) as voice,
        Announcer[Speech](voice, card.speaker) as announcer,
    ):
        card.wait_open()

        def speak(speech: Speech) -> None:
            if card.speaker.problem:
                time.sleep(READING_SECONDS)
            else:
                announcer.say([speech])
                announcer.wait(LONGEST_SECONDS)

        yield speak
