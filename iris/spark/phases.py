"""The three phases of a turn."""

from dataclasses import replace
from functools import partial

from iris.spark import company, defence, enemies, events, goals, rooms, sky, story, thrusters
from iris.spark.play import Play
from iris.spark.raiders import send_raiders
from iris.spark.record import alongside, dodgeable, open_question, remaining, speed_of
from iris.spark.ship import Phase
from iris.spark.state import ThisTurn


def new_turn(play: Play) -> None:
    while open_question(play.state):
        story.answer(play, None)
    for phase in (_iris_phase, _enemy_phase, close_defence):
        if not play.state.outcome:
            phase(play)


def _iris_phase(play: Play) -> None:
    last_turn = play.state
    piloting = last_turn.this_turn.piloting
    _travel(play, piloting.boost if piloting else 0)
    for rule in (
        goals.review_goals,
        goals.arrive,  # before any disaster of the same phase
        company.fire_on_escort,
        goals.review_goals,  # so that a lost escort is not followed by other news
        partial(rooms.explode_rooms, last_turn=last_turn),
        thrusters.count_down_thrusters,
        rooms.self_repair,
        thrusters.wear_thrusters,
        partial(sky.land_dangers, piloting_level=piloting.level if piloting else 0),
        sky.change_environment,
        company.move_pursuer,
        goals.review_goals,
        goals.warn_of_deadlines,
        partial(story.play_beats, phase=Phase.IRIS),
    ):
        rule(play)
        if play.state.outcome:
            return


def _travel(play: Play, boost: int) -> None:
    state = play.state
    travelled = min(speed_of(state) + boost, remaining(state))
    play.state = replace(
        state,
        turn=state.turn + 1,
        phase=Phase.IRIS,
        distance=state.distance + travelled,
        this_turn=ThisTurn(),
    )
    play.tell(events.TurnBegan(play.state.turn, travelled, remaining(play.state)))


def _enemy_phase(play: Play) -> None:
    send_raiders(play)
    play.state = state = replace(play.state, phase=Phase.ENEMY)
    if state.fleet.enemies or any(ship.due <= state.turn for ship in state.fleet.incoming):
        play.tell(events.EnemyPhaseBegan())
    enemies.move_enemies(play)
    enemies.admit_arrivals(play)
    story.play_beats(play, Phase.ENEMY)
    if not play.state.outcome:
        defence.open_fire(play)


def close_defence(play: Play) -> None:
    """Open the crew phase, once no room has yet to report."""
    state = play.state
    if state.phase is not Phase.ENEMY or state.this_turn.awaiting:
        return
    play.state = replace(state, phase=Phase.CREW)
    level = max(dodgeable(state), default=0)
    play.tell(events.CrewPhaseBegan(state.sky.environment, level, bool(alongside(state))))
    story.play_beats(play, Phase.CREW)
