"""IRIS and the crew, taking turns, in whichever game is plugged in."""

from collections.abc import Sequence

from iris.dialogue.exchange import Exchange
from iris.dialogue.floor import RESUME, Floor, Hold
from iris.dialogue.game import Game
from iris.dialogue.manners import Manners
from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.question import Question, Response
from iris.dialogue.reply import Ending, Line, Reply
from iris.language.grammar import Grammar
from iris.language.utterance import Callout, Doubt, Expectation, Utterance, Verdict
from iris.spark.board import Board
from iris.store.preferences import Preferences
from iris.store.store import Store


class Conversation:
    """Has no clock, threads or sound. A reply is returned only once its changes are saved."""

    def __init__(self, games: Sequence[Game], store: Store, powers_off: bool = False) -> None:
        """The first game opens. `powers_off`: shutting down turns the whole machine off."""
        self._manners = Manners({game.id: game for game in games}, store, powers_off)
        self._store = store
        self._floor = Floor(games[0])

    @property
    def grammar(self) -> Grammar:
        return self._floor.game.grammar

    @property
    def board(self) -> Board | None:
        return self._floor.game.board

    @property
    def paused(self) -> bool:
        return self._floor.hold is Hold.PAUSED

    @property
    def preferences(self) -> Preferences:
        return self._store.preferences

    @property
    def question(self) -> Question | None:
        return self._floor.question

    @property
    def expectation(self) -> Expectation:
        return self._floor.expectation

    @property
    def ahead(self) -> tuple[str, ...]:
        """What she is likeliest to say next, openings first, to be rendered while idle."""
        always = (self._say(f"manners.{key}") for key in ("not_understood", "dropped", "wait"))
        return tuple(dict.fromkeys((*self._floor.game.ahead(), *always)))

    def describe(self, callout: Callout) -> str:
        return self._say("ack.any", callout=self._say.describe(callout))

    def open(self) -> Reply:
        return self._deliver(self._floor.game.open())

    def hear(self, utterance: Utterance) -> Reply:
        if self._ignores(utterance):
            return Reply()
        exchange = Exchange(self._floor, self._manners)
        exchange.hear(utterance)
        return self._finish(exchange)

    def prefer(self, **changes: object) -> Reply:
        """Silent, unless the change could not be saved."""
        self._store.prefer(**changes)
        return Reply(self._save())

    def shut_down(self) -> Reply:
        """With no question first, for a button whose long press is the confirmation."""
        return self._deliver(self._manners.farewell(self._say, Ending.SHUT_DOWN))

    @property
    def _say(self) -> Phrasebook:
        return self._floor.game.phrases

    def _ignores(self, utterance: Utterance) -> bool:
        if self.paused:
            return not (utterance.verdict is Verdict.ACCEPT and RESUME in utterance.callouts)
        asked_before = utterance.doubt is Doubt.UNCLOSED and self._floor.nudged
        return utterance.verdict is Verdict.IGNORE or asked_before

    def _deliver(self, response: Response) -> Reply:
        exchange = Exchange(self._floor, self._manners)
        exchange.follow(response)
        return self._finish(exchange)

    def _finish(self, exchange: Exchange) -> Reply:
        reply = exchange.reply(self._save())
        self._floor = exchange.floor
        return reply

    def _save(self) -> tuple[Line, ...]:
        return tuple(Line(self._say(f"disk.{notice}")) for notice in self._store.commit())
