"""Questions that her record can answer."""

import math

from iris.spark.board import Board, EnemyCard, GoalCard
from iris.spark.effects import Question
from iris.spark.ship import (
    BEHIND,
    FULL_POWER,
    THRUSTER_ROOMS,
    THRUSTER_SIDES,
    Code,
    Environment,
    Phase,
    Room,
    Side,
    Zone,
)
from iris.spark.state import Enemy, Loss, State

TURNS_OUT_OF_SERVICE = 2


def board_of(state: State) -> Board:
    turn = state.this_turn
    return Board(
        mission=state.setup.mission.title,
        turn=state.turn,
        phase=state.phase,
        distance=state.distance,
        destination=state.destination,
        speed=speed_of(state),
        environment=state.sky.environment,
        forecast=state.sky.forecast.environment if state.sky.forecast else None,
        rooms=state.ship.rooms,
        thrusters={side: thruster.power for side, thruster in state.ship.thrusters.items()},
        enemies=tuple(enemy_card(state, enemy) for enemy in state.fleet.enemies),
        under_fire={room: turn.fire[room] for room in turn.awaiting},
        goals=tuple(goal_card(state, key) for key in state.story.goals),
    )


def enemy_card(state: State, enemy: Enemy) -> EnemyCard:
    card = enemy.card
    boss = state.setup.mission.bosses[enemy.boss].name if enemy.boss else None
    return EnemyCard(enemy.color, enemy.zone, card.power, card.armor, card.shield, card.laser, boss)


def goal_card(state: State, key: str) -> GoalCard:
    goal = state.setup.mission.goals[key]
    return GoalCard(goal.text, goal.required, state.story.goals[key])


def speed_of(state: State) -> int:
    rules = state.setup.rules.thrusters
    power = sum(thruster.power for thruster in state.ship.thrusters.values())
    return rules.base_speed + rules.speed_per_power * power


def has_thruster(state: State, side: Side) -> bool:
    """A lost room takes its thruster with it."""
    return state.ship.rooms[THRUSTER_ROOMS[side]] is not Code.DESTROYED


def worn_thrusters(state: State) -> list[Side]:
    """Those that a repair would help."""
    thrusters = state.ship.thrusters
    return [s for s in Side if has_thruster(state, s) and thrusters[s].power < FULL_POWER]


def remaining(state: State) -> int:
    return state.destination - state.distance


def turns_to_go(state: State) -> int:
    """At the present speed, counting piloting that is already reported."""
    boost = state.this_turn.piloting.boost if state.this_turn.piloting else 0
    return max(1, math.ceil((remaining(state) - boost) / speed_of(state)))


def enemy_of(state: State, color: str) -> Enemy | None:
    return next((enemy for enemy in state.fleet.enemies if enemy.color == color), None)


def alongside(state: State) -> list[Enemy]:
    return [enemy for enemy in state.fleet.enemies if enemy.zone is not Zone.APPROACH]


def open_question(state: State) -> Question | None:
    questions = state.story.questions
    return questions[0] if questions and state.phase is Phase.CREW else None


def loss_without(state: State, room: Room) -> Loss | None:
    """How the game would end if this room were destroyed."""
    if room is Room.COCKPIT:
        return Loss.COCKPIT
    if room is Room.NEXUS:
        return Loss.NEXUS
    if room in THRUSTER_SIDES and state.ship.rooms[BEHIND[room]] is Code.DESTROYED:
        return Loss.THRUSTER_ROOMS
    goals = state.setup.mission.goals
    open_goals = (goals[key] for key, met in state.story.goals.items() if met is None)
    needed = any(goal.required and goal.keep is room for goal in open_goals)
    return Loss.GOAL if needed else None


def explosion_risk(state: State, room: Room) -> int:
    """The percentage for the next IRIS phase."""
    if (since := state.ship.red_since.get(room)) is None or since > state.turn:
        return 0
    odds = state.setup.rules.rooms.explosion[state.setup.difficulty]
    return odds[min(state.turn - since, len(odds) - 1)]


def turns_to_repair(state: State, side: Side) -> int | None:
    """Crew phases left before a thruster that is out of service takes its room with it."""
    since = state.ship.thrusters[side].out_since
    return None if since is None else since + TURNS_OUT_OF_SERVICE - max(state.turn, 1)


def dodgeable(state: State) -> list[int]:
    """Next turn's impacts that piloting can avoid, for each of their causes."""
    counts = [danger.impacts for danger in state.sky.dangers if danger.dodge]
    if state.sky.environment is Environment.ASTEROID_FIELD:
        counts.append(state.setup.rules.piloting.asteroid_impacts)
    return counts
