"""Her record, read out. Danger comes first, and what is healthy is left out."""

from collections.abc import Callable

from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.riders import ending, enemy_news, ship_news
from iris.dialogue.riders.defence import volleys
from iris.dialogue.riders.narration import forecast, tell_goal
from iris.dialogue.riders.script import HANDS, Script
from iris.spark import record
from iris.spark.score import score_of
from iris.spark.ship import Code, Environment, Phase, Room, Side, Zone
from iris.spark.state import State

_MOST_ROOMS_NAMED = 2  # of each code, in a status


def status(script: Script, state: State) -> None:
    """Only the headlines, to stay under fifteen seconds."""
    if state.outcome:
        ending.tell_outcome(script, state.outcome)
        return
    script.say("query.status")
    _headline(script, state, Code.RED)
    weak = record.worn_thrusters(state)
    if len(weak) > 1 and all(_power(state, side) for side in weak):
        script.say("query.both_worn")
    else:
        for side in [side for side in weak if not _power(state, side)] or weak:
            _thruster(script, state, side)
    _headline(script, state, Code.ORANGE)
    if not weak and set(state.ship.rooms.values()) == {Code.INTACT}:
        script.say("query.healthy")
    count = len(state.fleet.enemies)
    script.say("query.enemy_count" if count else "query.no_enemies", count=count)
    _progress(script, state)


def damage(script: Script, state: State) -> None:
    if set(state.ship.rooms.values()) == {Code.INTACT}:
        script.say("query.no_damage")
    for room in _rooms(state, Code.RED):
        script.say("query.red", rooms=[room])
        if state.outcome:  # there is no next turn to warn of
            continue
        vital = record.loss_without(state, room) is not None
        ship_news.warn_of_explosion(script, record.explosion_risk(state, room), vital, asked=True)
    _rooms_in(script, state, Code.ORANGE)
    _rooms_in(script, state, Code.DESTROYED)


def thrusters(script: Script, state: State) -> None:
    for side in Side:
        if not record.has_thruster(state, side):
            script.say("query.thruster_gone", side=side)
            continue
        _thruster(script, state, side)
        if not state.outcome:
            ship_news.warn_of_failure(script, state, side)


def enemies(script: Script, state: State) -> None:
    if not state.fleet.enemies:
        script.say("query.no_enemies")
    for zone in (Zone.LEFT, Zone.RIGHT, Zone.APPROACH):
        if colors := [enemy.color for enemy in state.fleet.enemies if enemy.zone is zone]:
            script.say("query.zone", colors=colors, zone=zone)
    _bosses(script, state)


def distance(script: Script, state: State) -> None:
    if record.remaining(state):
        _progress(script, state)
        script.say("query.eta", speed=record.speed_of(state), turns=record.turns_to_go(state))
    else:
        script.say("query.arrived")


def environment(script: Script, state: State) -> None:
    sky = state.sky
    if sky.environment is Environment.SPACE:
        script.say("query.space")
    else:
        key = "query.environment" if sky.turns_left > 1 else "query.environment_ending"
        script.say(key, environment=sky.environment, turns=sky.turns_left - 1)
        script.say(f"effects.{sky.environment}")
    if sky.forecast and sky.forecast.environment is not Environment.SPACE:
        script.say("sky.forecast", environment=sky.forecast.environment)
    for danger in sky.dangers:
        forecast(script, state, danger)


def objective(script: Script, state: State) -> None:
    remaining = record.remaining(state)
    script.say("query.objective" if remaining else "query.arrived", remaining=remaining)
    mission = state.setup.mission
    for key, met in state.story.goals.items():
        tell_goal(script, record.goal_card(state, key))
        if met is None and mission.goals[key].kills:
            script.say("query.kills", count=state.fleet.kills)
    _company(script, state)


def score(script: Script, state: State) -> None:
    ending.tell_score(script, score_of(state), state)


def repeat_shots(script: Script, state: State) -> None:
    if fire := state.this_turn.fire:
        script.say("query.shots")
        script.quote(volleys(script, state, fire))
    else:
        script.say("query.no_shots")


def board_check(script: Script, state: State) -> None:
    """Everything that she believes, with time to compare it with the table."""
    script.say("query.board_check")
    _progress(script, state)
    _table(script, state)
    script.say("query.unknown")
    script.say("query.correct_me")


def recap(script: Script, state: State) -> None:
    script.say("query.recap", title=state.setup.mission.title)
    if state.phase is not Phase.SET_UP:
        _progress(script, state)
        _table(script, state)
        script.say("query.not_saved")


def summary(phrases: Phrasebook, state: State) -> list[str]:
    script = Script(phrases)
    setup = state.setup
    script.say("query.game", title=setup.mission.title, **vars(setup))
    _progress(script, state)
    for part in (status, score) if state.outcome else (_table,):
        part(script, state)
    return [line.text for line in script.lines]


def _progress(script: Script, state: State) -> None:
    if remaining := record.remaining(state):
        key = "query.not_launched" if state.phase is Phase.SET_UP else "query.progress"
        script.say(key, turn=state.turn, remaining=remaining)
    else:
        script.say("query.progress_arrived", turn=state.turn)


def _table(script: Script, state: State) -> None:
    for part in (damage, thrusters, _enemy_cards, environment, _company):
        part(script, state)
        script.pause(HANDS)
    if piloting := state.this_turn.piloting:
        script.say("query.piloted", maneuver=piloting.maneuver, level=piloting.level)


def _enemy_cards(script: Script, state: State) -> None:
    if not state.fleet.enemies:
        script.say("query.no_enemies")
    for enemy in record.board_of(state).enemies:
        card = enemy_news.describe_card(script, enemy)
        script.say("query.enemy", color=enemy.color, zone=enemy.zone, card=card)
        script.pause(HANDS)
    _bosses(script, state)


def _bosses(script: Script, state: State) -> None:
    """On the table a boss looks like any other ship."""
    for enemy in record.board_of(state).enemies:
        if enemy.boss:
            script.say("query.boss", color=enemy.color, boss=enemy.boss)


def _company(script: Script, state: State) -> None:
    mission, story = state.setup.mission, state.story
    if (escort := mission.escort) and story.escort_hull:
        script.say("query.escort", name=escort.name, side=escort.side, hull=story.escort_hull)
    if pursuer := mission.pursuer:
        gap = state.distance - story.pursuer_at
        script.say("flight.pursuer" if gap > 0 else "flight.caught", name=pursuer.name, gap=gap)


def _rooms(state: State, code: Code) -> list[Room]:
    return [room for room in Room if state.ship.rooms[room] is code]


def _headline(script: Script, state: State, code: Code) -> None:
    if (count := len(_rooms(state, code))) > _MOST_ROOMS_NAMED:
        script.say("query.many_rooms", count=count, code=code)
    else:
        _rooms_in(script, state, code)


def _rooms_in(script: Script, state: State, code: Code) -> None:
    if rooms := _rooms(state, code):
        script.say(f"query.{code}", rooms=rooms)


def _power(state: State, side: Side) -> int:
    return state.ship.thrusters[side].power


def _thruster(script: Script, state: State, side: Side) -> None:
    power = ship_news.describe_power(script, _power(state, side))
    script.say("query.thruster", side=side, power=power)


QUERIES: dict[str, Callable[[Script, State], None]] = {
    query.__name__: query
    for query in (
        *(status, damage, thrusters, enemies, distance, environment, objective),
        *(score, repeat_shots, board_check),
    )
}
