"""What the menu and the flight share."""

from collections import Counter
from dataclasses import dataclass, field

from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.question import Response, saying
from iris.dialogue.riders.script import Script, riders_phrases
from iris.library import Library
from iris.spark.mission import Mission
from iris.spark.state import State
from iris.store.store import Store


@dataclass(frozen=True)
class Context:
    library: Library
    store: Store
    unlock_all: bool
    say: Phrasebook = field(default_factory=riders_phrases)
    reminded: Counter[str] = field(default_factory=Counter)

    @property
    def brief(self) -> bool:
        return self.store.preferences.brief

    @property
    def state(self) -> State | None:
        """The saved game, finished or not."""
        history = self.store.history
        return history[-1].state if history else None

    @property
    def unfinished(self) -> bool:
        return bool(self.state and not self.state.outcome)

    @property
    def stars(self) -> int:
        """Random missions earn stars too, but there are too many of them to unlock anything."""
        records = self.store.records
        return sum(records[each.id].stars for each in self.library.missions if each.id in records)

    @property
    def unlocked(self) -> tuple[Mission, ...]:
        return self.library.missions if self.unlock_all else self.library.unlocked(self.stars)

    def script(self, crowded: bool = False) -> Script:
        return Script(self.say, self.brief, self.reminded, crowded)

    def for_rehearsal(self) -> Context:
        """The same moment, in which nothing that happens is kept."""
        store = Store(None)
        store.prefer(brief=self.brief)
        store.push(self.store.history[-1])
        return Context(self.library, store, self.unlock_all, self.say.fork(), self.reminded.copy())

    def refuse(self, key: str, /, **values: object) -> Response:
        """Understood, but not allowed. It always opens with the same word."""
        return saying(self.say("refusal.opening"), self.say(key, **values))
