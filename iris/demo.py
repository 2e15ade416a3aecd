"""A synthesized crew for `iris demo`. It sees the board, but reaches her only through sound."""

import random
from collections.abc import Iterator
from itertools import cycle

import numpy as np

from iris.audio.samples import HEARING_RATE, VOICE_RATE, resample, silence
from iris.audio.streams import Block, Sink
from iris.dialogue.conversation import Conversation
from iris.errors import IrisError
from iris.language.numbers import spoken
from iris.spark.board import Board
from iris.spark.ship import FULL_POWER, Code, Environment, Phase, Zone
from iris.table.table import Table
from iris.voice.voice import CREW, Voice

MAX_CALLOUTS = 150
BLOCK = HEARING_RATE // 10
PATIENCE_SECONDS = 3  # for her reply
TABLE_TALK = "If the deck gets hit two times, it's game over."


def callouts(conversation: Conversation, dice: random.Random) -> Iterator[str]:
    """Whatever suits the board as it stands, so that a misheard callout derails nothing."""
    while (board := conversation.board) and board.phase not in (Phase.WON, Phase.LOST):
        if board.under_fire:
            yield _defence(board, dice)
        elif question := conversation.question:
            yield f"Iris, {question.answers[0].label}."
        else:
            if board.turn == 2:
                yield TABLE_TALK
            yield from _actions(board, dice)
            yield "New turn. Over."


def _defence(board: Board, dice: random.Random) -> str:
    room = next(iter(board.under_fire))
    if board.rooms[room] is Code.INTACT and dice.random() < 0.7:
        return f"{room.replace('_', ' ')} hit one time. Over."
    return "No damage. Over."


def _actions(board: Board, dice: random.Random) -> Iterator[str]:
    level = spoken(dice.randint(1, 3))
    targets = [enemy.color for enemy in board.enemies if enemy.zone is not Zone.APPROACH]
    damaged = [room for room, code in board.rooms.items() if code in (Code.ORANGE, Code.RED)]
    worn = [side for side, power in board.thrusters.items() if power < FULL_POWER]
    if targets:
        yield f"Target {targets[0]} neutralized. Over."
    if damaged:
        yield f"{damaged[0].replace('_', ' ')}, repaired level {level}. Over."
    if worn:
        yield f"{worn[0]} thruster, repaired level {level}. Over."
    if board.environment is not Environment.MICROPARTICLE_FOG:
        yield f"Speed piloting. Level {level}. Over."


class SynthesizedCrew:
    """Stands in for the microphone. The speaker, if there is one, plays what it says."""

    live = False
    problem = None

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._blocks: Iterator[Block] = iter(())

    def join(self, table: Table, sink: Sink | None, seed: int) -> None:
        self._blocks = self._play(table, sink, random.Random(seed))

    def read(self) -> Block | None:
        return next(self._blocks, None)

    def _play(self, table: Table, sink: Sink | None, dice: random.Random) -> Iterator[Block]:
        riders = cycle(range(len(CREW)))
        for count, sentence in enumerate(callouts(table.conversation, dice)):
            if count == MAX_CALLOUTS:
                raise IrisError("She cannot hear the demo's crew. Run: iris doctor")
            speech = self._voice.crew(sentence, next(riders))
            if sink:
                sink.play(np.concatenate([speech, silence(0.3, VOICE_RATE)]))
                table.mouth.wait()
            quiet = silence(PATIENCE_SECONDS, HEARING_RATE)
            sound = np.concatenate(
                [quiet[: 5 * BLOCK], resample(speech, VOICE_RATE, HEARING_RATE), quiet]
            )
            for start in range(0, len(sound), BLOCK):
                yield Block(sound[start : start + BLOCK])
