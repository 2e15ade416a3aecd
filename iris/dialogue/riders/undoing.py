"""What to put back on the table when a report is taken back."""

from iris.dialogue.riders import enemy_news
from iris.dialogue.riders.script import HANDS, Script
from iris.dialogue.riders.ship_news import describe_power
from iris.spark.board import Board
from iris.spark.record import board_of
from iris.spark.ship import AIRLOCK_ROOMS, THRUSTER_SIDES, Code, Environment, Phase
from iris.spark.state import State
from iris.store.moment import Moment


def tell_undone(script: Script, undone: Moment, restored: Moment) -> None:
    wrong, right = board_of(undone.state), board_of(restored.state)
    script.board = right
    script.say("undo.done")
    if undone.report:
        script.say("undo.removed", callout=script.phrases.describe(undone.report))
    if undone.state.outcome:
        script.say("undo.mission_goes_on")
    if right.turn != wrong.turn:
        script.say("undo.set_up" if right.phase is Phase.SET_UP else "undo.turn", turn=right.turn)
    if (remaining := right.destination - right.distance) != wrong.destination - wrong.distance:
        script.say("phase.to_go" if remaining else "query.arrived", remaining=remaining)
    _rooms(script, wrong, right)
    _thrusters(script, wrong, right)
    _enemies(script, wrong, right)
    _piloting(script, undone.state, restored.state)
    enemy_news.give_back(script, undone.components)
    if undone.components < 0:
        script.say("enemy.salvage", count=-undone.components)
    if right.environment is not wrong.environment:
        in_space = right.environment is Environment.SPACE
        script.say("undo.space" if in_space else "undo.environment", environment=right.environment)


def _rooms(script: Script, wrong: Board, right: Board) -> None:
    for room, code in right.rooms.items():
        if code is wrong.rooms[room]:
            continue
        if wrong.rooms[room] is Code.DESTROYED:
            script.say("undo.tile", room=room)
            if room in AIRLOCK_ROOMS:
                script.say("undo.airlocks")
        script.say(f"undo.{code}", room=room)
        script.pause(HANDS)


def _thrusters(script: Script, wrong: Board, right: Board) -> None:
    gone = {side for room, side in THRUSTER_SIDES.items() if right.rooms[room] is Code.DESTROYED}
    for side, power in right.thrusters.items():
        if power != wrong.thrusters[side] and side not in gone:
            script.say("undo.thruster", side=side, power=describe_power(script, power))
            script.pause(HANDS)


def _enemies(script: Script, wrong: Board, right: Board) -> None:
    on_table = {enemy.color: enemy for enemy in wrong.enemies}
    for enemy in right.enemies:
        card = on_table.pop(enemy.color, None)
        if card is None or vars(card) | {"zone": enemy.zone} != vars(enemy):
            enemy_news.put_back(script, enemy)
        elif card.zone is not enemy.zone:
            script.say("undo.move", color=enemy.color, zone=enemy.zone)
            script.pause(HANDS)
    if on_table:
        script.say("undo.remove", colors=list(on_table))


def _piloting(script: Script, wrong: State, right: State) -> None:
    """A report that had been replaced stands again."""
    first = right.this_turn.piloting
    if first and right.turn == wrong.turn and first != wrong.this_turn.piloting:
        script.say("query.piloted", maneuver=first.maneuver, level=first.level)
