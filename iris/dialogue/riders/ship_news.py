"""What became of the rooms and thrusters, and what to change on the table."""

from iris.dialogue.riders.script import HANDS, Script
from iris.spark import events as told
from iris.spark.events import Cause
from iris.spark.record import loss_without, turns_to_repair
from iris.spark.ship import FULL_POWER, THRUSTER_ROOMS, THRUSTER_SIDES, Code, Side
from iris.spark.state import State
from iris.voice.speech import Cue

_CERTAIN = 100  # percent


def tell(script: Script, event: told.Event, state: State) -> None:
    match event:
        case told.RoomChanged(after=Code.DESTROYED) if event.before is not Code.DESTROYED:
            _destroyed(script, event)
        case told.RoomChanged():
            _recoded(script, event)
        case told.StillRed(room, risk, vital):
            script.say("room.still_red", room=room)
            warn_of_explosion(script, risk, vital)
        case told.ThrusterChanged():
            _thruster(script, event, state)
        case told.StillOut(side):
            script.say("thruster.still_out", cue=Cue.ALARM, side=side)
            warn_of_failure(script, state, side)


def _destroyed(script: Script, event: told.RoomChanged) -> None:
    room = event.room
    script.say(f"destroyed.{event.cause}", cue=Cue.ALARM, room=room, side=THRUSTER_SIDES.get(room))
    if event.vital:
        return
    script.remind("destroyed_room")
    if event.thruster:
        script.say("room.thruster_lost", side=event.thruster)
    if event.airlocks:
        script.say("room.airlocks")
    script.pause(2 * HANDS)


def _recoded(script: Script, event: told.RoomChanged) -> None:
    room, before, after = event.room, event.before, event.after
    if before is after:
        script.say("room.unchanged", room=room, code=after)
        return
    script.say(f"room.{event.cause}", room=room, code=after)
    if before is Code.DESTROYED:
        script.say("room.tile_back")
    if event.thruster:
        script.say("room.thruster_back", side=event.thruster)
    script.remind("no_card" if after is Code.INTACT else "damage_card", code=after)
    if after is Code.RED:
        warn_of_explosion(script, event.risk, event.vital)
    script.pause(HANDS)


def warn_of_explosion(script: Script, risk: int, vital: bool, asked: bool = False) -> None:
    if not 0 < risk < _CERTAIN:
        script.say("explosion.certain" if risk else "explosion.not_yet")
    elif vital or asked:
        script.say("explosion.possible")
    else:
        script.remind("explosion")
    if vital:
        script.say("explosion.vital")


def _thruster(script: Script, event: told.ThrusterChanged, state: State) -> None:
    power = describe_power(script, event.after)
    alarm = Cue.ALARM if event.before and not event.after else None
    cause = "wear_out" if event.cause is Cause.WEAR and not event.after else event.cause
    script.say(f"thruster.{cause}", cue=alarm, power=power, **vars(event))
    warn_of_failure(script, state, event.side)
    script.pause(HANDS)


def describe_power(script: Script, power: int) -> str:
    key = {0: "none", FULL_POWER: "full"}.get(power, "some")
    return script.phrases.part(f"power.{key}", power=power)


def warn_of_failure(script: Script, state: State, side: Side) -> None:
    """Silent for a thruster that is in service."""
    if (turns_left := turns_to_repair(state, side)) is None:
        return
    key = "thruster.last_chance" if turns_left == 1 else "thruster.countdown"
    script.say(key, turns=turns_left, room=THRUSTER_ROOMS[side])
    if loss_without(state, THRUSTER_ROOMS[side]):
        script.say("explosion.vital")
