"""The end of a game."""

from dataclasses import replace

from iris.spark.events import GameEnded, Scored
from iris.spark.play import Play
from iris.spark.score import score_of
from iris.spark.ship import Phase
from iris.spark.state import Outcome


def end_game(play: Play, outcome: Outcome) -> None:
    phase = Phase.WON if outcome.won else Phase.LOST
    this_turn = replace(play.state.this_turn, awaiting=())
    play.state = replace(play.state, phase=phase, outcome=outcome, this_turn=this_turn)
    play.tell(GameEnded(outcome))
    play.say(play.mission.victory if outcome.won else play.mission.defeat)
    play.tell(Scored(score_of(play.state)))
