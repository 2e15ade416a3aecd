"""The one place where IRIS's parts are put together. Each part loads only if it is used."""

import logging
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from iris.appliance.faults import last_rig, remember_rig, report
from iris.appliance.service import Service
from iris.cli.channels import Channels
from iris.dialogue.reply import Ending, Line, Reply
from iris.errors import ModelError
from iris.lights.lights import Lights
from iris.settings import Settings, VoiceName, load_settings
from iris.table.keyboard import Keyboard
from iris.table.seats import Crew, Mouth, Silence

if TYPE_CHECKING:
    from iris.audio.card import SoundCard
    from iris.audio.streams import Sink, Source
    from iris.dialogue.game import Game
    from iris.dialogue.riders.game import SparkRiders
    from iris.hearing.recognition import Recognizer
    from iris.language.grammar import Grammar
    from iris.store.preferences import Preferences
    from iris.store.store import Store
    from iris.table.table import Table
    from iris.voice.voice import Voice

NO_BUTTON = "I have no talk button, so I am listening all the time."

log = logging.getLogger("iris")


@contextmanager
def switched_on(channels: Channels) -> Iterator[Wiring]:
    """Light the first light. A headless IRIS also speaks and blinks any fault from here on."""
    logging.basicConfig(format="iris: %(message)s")
    with Service() as service, ExitStack() as opened:
        lights = None
        try:
            settings = load_settings()
            lights = opened.enter_context(Lights(settings.rig))
            if service.is_appliance:
                remember_rig(settings.rig)
            # Closed before a fault is spoken, which needs the speaker.
            with ExitStack() as parts:
                yield Wiring(channels, settings, lights, service, parts)
        except Exception as error:
            if service.is_appliance:
                report(error, lights or opened.enter_context(Lights(last_rig())), service)
            raise


@dataclass
class Wiring:
    channels: Channels
    settings: Settings
    lights: Lights
    service: Service
    parts: ExitStack
    source: Source | None = None  # in place of the microphone and of any recording
    _card: SoundCard | None = None
    _preferences: Preferences | None = None

    def lay_table(
        self, games: Sequence[Game], store: Store, on_panel: SparkRiders | None = None
    ) -> Table:
        """A panel, with its talk button, is served only if there is a game to show on it."""
        from iris.dialogue.conversation import Conversation
        from iris.table.fittings import Fittings
        from iris.table.screen import Screen
        from iris.table.table import Table

        conversation = Conversation(games, store, powers_off=self.service.is_appliance)
        self._open_card(conversation.preferences)
        has_button = on_panel is not None or self.lights.has_button
        crew = self._crew(conversation.grammar, has_button)
        table = Table(conversation, crew, self._mouth())
        table.displays.append(Screen(sys.stdout, crew if isinstance(crew, Keyboard) else None).show)
        table.controls.append(lambda table: self._apply(table.conversation.preferences))
        Fittings(self.lights, self.service).attach(table)
        self._apply(conversation.preferences)
        hears_the_room = not (isinstance(crew, Keyboard) or crew.patient)
        if self.settings.push_to_talk and hears_the_room and not has_button:
            table.deliver(Reply((Line(NO_BUTTON),)))
        if on_panel:
            from iris.panel.server import serving

            self.parts.enter_context(serving(table, on_panel, self.settings))
        return table

    def run(self, table: Table) -> None:
        table.run()
        if table.ending is Ending.SHUT_DOWN:
            self.service.power_off()

    @cached_property
    def voice(self) -> Voice:
        from iris.voice.voice import Voice

        return self.parts.enter_context(Voice(self.settings.voice))

    @cached_property
    def sink(self) -> Sink | None:
        if self.channels.audio_out:
            from iris.audio.files import FileSink

            return self.parts.enter_context(FileSink(self.channels.audio_out))
        if self._card and self._works(self._card.speaker, "Her replies will be printed only."):
            return self._card.speaker
        return None

    def _open_card(self, preferences: Preferences) -> None:
        """It opens in the background, while the recognizer loads."""
        listens = not (self.source or self.channels.audio_in)
        speaks = not self.channels.audio_out
        if not self.channels.text and (listens or speaks):
            from iris.audio.card import SoundCard

            card = SoundCard(
                *self._devices(preferences), use_microphone=listens, use_speaker=speaks
            )
            self._card = self.parts.enter_context(card)

    def _crew(self, grammar: Grammar, has_button: bool) -> Crew:
        if not self.channels.text:
            from iris.table.ear import Ear

            recognizer = self._recognizer()
            if source := self._source():
                push_to_talk = self.settings.push_to_talk and has_button and source.live
                return Ear(source, self.sink, recognizer, grammar, push_to_talk)
        return Keyboard(sys.stdin.fileno())

    def _recognizer(self) -> Recognizer:
        from iris.hearing.recognizers import load_recognizer

        name = self.channels.recognizer or self.settings.recognizer
        return load_recognizer(name, self.settings.model_folder(name))

    def _source(self) -> Source | None:
        if self.channels.audio_in:
            from iris.audio.files import FileSource

            return FileSource(self.channels.audio_in)
        if self.source or not self._card:
            return self.source
        instead = "With no sound card to listen to, she plays by keyboard: type each callout."
        return self._card.microphone if self._works(self._card.microphone, instead) else None

    def _mouth(self) -> Mouth:
        if not self.sink:
            return Silence()
        from iris.voice.announcer import Announcer

        return self.parts.enter_context(Announcer[Line](self.voice, self.sink))

    def _works(self, device: Source | Sink, instead: str) -> bool:
        """An appliance has no keyboard or screen, so it waits for a missing device."""
        if self.service.is_appliance or not self._card:
            return True
        self._card.wait_open()
        if device.problem:
            log.warning("%s %s", device.problem, instead)
        return not device.problem

    def _apply(self, preferences: Preferences) -> None:
        """Follow the choices made on the panel, which outrank the settings file."""
        if preferences == self._preferences:
            return
        self._preferences = preferences
        if self._card:
            self._card.use(*self._devices(preferences))
        if self.sink and preferences.voice:
            with suppress(ModelError):  # Piper has gone since it was chosen: keep the other
                self.voice.use(VoiceName(preferences.voice))

    def _devices(self, preferences: Preferences) -> tuple[str | None, str | None]:
        microphone = preferences.microphone or self.settings.microphone
        return microphone, preferences.speaker or self.settings.speaker
