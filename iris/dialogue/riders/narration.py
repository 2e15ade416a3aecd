"""A step of the game, told event by event."""

from collections.abc import Sequence
from itertools import groupby

from iris.dialogue.riders import ending, enemy_news, ship_news
from iris.dialogue.riders.script import DICE, HANDS, Script
from iris.spark import events as told
from iris.spark.board import GoalCard
from iris.spark.effects import Danger
from iris.spark.engine import Step
from iris.spark.record import alongside, board_of, has_thruster
from iris.spark.ship import Environment, Zone
from iris.spark.state import Maneuver, State
from iris.voice.speech import Cue

TUTORIAL = "tutorial"


def narrate(script: Script, step: Step) -> None:
    """Each line carries the board as it stands at that event."""
    rapid_fire: dict[Zone, None] = {}
    places = range(len(step.events))
    for _, run in groupby(places, lambda place: enemy_news.likeness(step.events[place]) or place):
        *others, index = run
        event, state = step.events[index], step.states[index]
        if rapid_fire and not isinstance(event, told.EnemyMoved | told.EnemyLeft):
            _call_rapid_fire(script, rapid_fire)
        script.board = board_of(state)
        if isinstance(event, told.Message):
            _message(script, event, step.events[:index])
        elif isinstance(event, told.EnemyArrived | told.EnemyMoved):
            enemy_news.tell_ships(script, step.events[index - len(others) : index + 1], state)
        else:
            _tell(script, event, state)
        if isinstance(event, told.EnemyMoved) and event.rapid_fire:
            rapid_fire[event.zone] = None
    if rapid_fire:
        _call_rapid_fire(script, rapid_fire)
    script.board = board_of(step.state)


def _call_rapid_fire(script: Script, zones: dict[Zone, None]) -> None:
    """Once for all the ships that have just moved."""
    script.remind("rapid_fire", sides=sorted(zones))
    script.pause(DICE)
    zones.clear()


def _message(script: Script, message: told.Message, earlier: Sequence[told.Event]) -> None:
    callers = [event.caller for event in earlier if isinstance(event, told.Message)]
    cue = Cue.MESSAGE if message.caller and message.caller not in callers else None
    # After one introduction the crew knows the voice.
    if message.caller and script.is_first(f"caller {message.caller}"):
        script.say("story.calling", cue=cue, caller=message.caller)
        cue = None
    script.quote(message.text, cue, message.caller)


def _tell(script: Script, event: told.Event, state: State) -> None:
    # Each teller passes over the events that are not its own.
    for teller in (_phase, _sky, _flight, _story, ship_news.tell, enemy_news.tell, ending.tell):
        teller(script, event, state)


def _phase(script: Script, event: told.Event, state: State) -> None:
    teaches_itself = state.setup.mission.id == TUTORIAL
    match event:
        case told.SetUp(solo=solo, destination=destination):
            script.say("set_up.destination", distance=destination)
            if solo:
                script.say("set_up.solo")
        case told.TurnBegan(turn, travelled, remaining):
            script.say("phase.turn", cue=Cue.IRIS_PHASE, turn=turn)
            if alongside(state):  # a moment for "wait", from a crew that forgot automatic fire
                script.pause(HANDS)
            if travelled:
                script.say("phase.travelled" if remaining else "phase.last_leg", **vars(event))
        case told.EnemyPhaseBegan():
            script.say("phase.enemy", cue=Cue.ENEMY_PHASE)
        case told.DefenceBegan(fire):
            shots = any(volley.shots or volley.laser_shots for volley in fire.values())
            script.say("phase.incoming" if shots else "phase.brace")
            if not teaches_itself:
                script.remind("defence")
            if any(volley.impacts for volley in fire.values()):
                script.remind("impacts")
            if any(volley.laser_shots for volley in fire.values()):
                script.remind("laser_shots")
        case told.CrewPhaseBegan(environment, dodgeable, targets):
            script.say("phase.crew", cue=Cue.CREW_PHASE)
            if environment is Environment.MICROPARTICLE_FOG:
                script.flourish("sky.fog_crew")
            elif dodgeable:
                script.say("sky.dodge", level=dodgeable)
            if targets:
                script.remind("automatic_fire")
            if not teaches_itself:
                script.remind("new_turn")


def _sky(script: Script, event: told.Event, state: State) -> None:
    match event:
        case told.Impacts(cause, rooms, dodged):
            cause = cause or script.phrases.part("sky.asteroids")
            outcome = "dodged_all" if not rooms else "dodged_some" if dodged else "impacts"
            script.say(f"sky.{outcome}", cause=cause, count=sum(rooms.values()), dodged=dodged)
        case told.EnvironmentChanged(before, after, turns):
            if before is not Environment.SPACE:
                script.say(f"leaving.{before}")
            if after is Environment.SPACE:
                script.remind("environment_over")
            else:
                script.say("sky.entering", environment=after, turns=turns)
                script.remind("environment_card")
                script.say(f"effects.{after}")
            script.pause(HANDS)
        case told.EnvironmentForecast(environment) if environment is not Environment.SPACE:
            script.say("sky.forecast", environment=environment)
        case told.DangerForecast(danger):
            forecast(script, state, danger)


def forecast(script: Script, state: State, danger: Danger) -> None:
    drains = danger.thruster and has_thruster(state, danger.thruster)
    if not (danger.impacts or drains):
        return
    script.say("danger.warning", cue=Cue.ALARM, cause=danger.cause)
    if danger.impacts:
        key = "danger.aimed" if danger.room else "danger.impacts"
        script.say(key, count=danger.impacts, room=danger.room)
        if not danger.dodge:
            script.say("danger.no_dodging")
    if drains:
        script.say("danger.drain", side=danger.thruster, drain=danger.drain)


def _flight(script: Script, event: told.Event, state: State) -> None:
    match event:
        case told.PilotingWithdrawn(maneuver, level):
            script.say("piloting.withdrawn", maneuver=maneuver, level=level)
        case told.Piloted(maneuver, level, boost, affected, dodged, impacts_left):
            if maneuver is Maneuver.SPEED:
                script.say("piloting.boost" if boost else "piloting.no_boost", boost=boost)
            elif not affected:
                script.say("piloting.nobody" if level else "piloting.no_effect")
            if dodged:
                key = "piloting.dodges_some" if impacts_left else "piloting.dodges_all"
                script.say(key, dodged=dodged, left=impacts_left)
        case told.DistanceChanged(gained=0):
            script.say("flight.unchanged")
        case told.DistanceChanged(gained, remaining=0):
            script.say("flight.gained_the_rest", change=gained)
        case told.DistanceChanged(gained, remaining):
            key = "flight.gained" if gained > 0 else "flight.lost"
            script.say(key, change=abs(gained), remaining=remaining)
        case told.EscortHit(name, side, hits, hull):
            key = "flight.escort_hit" if hull else "flight.escort_lost"
            script.say(key, name=name, side=side, hits=hits, hull=hull)
        case told.PursuerMoved(name, gap):
            script.say("flight.pursuer" if gap else "flight.caught", name=name, gap=gap)


def _story(script: Script, event: told.Event, state: State) -> None:
    match event:
        case told.GoalChanged(GoalCard(required=True, met=False)):
            pass  # the game ends, and she names it then
        case told.GoalChanged(goal):
            tell_goal(script, goal)
        case told.DeadlineNear(turns_left, required):
            deadline = "next_turn" if turns_left == 1 else "near"
            stake = script.phrases.part("goal.mission" if required else "goal.side_mission")
            script.say(f"goal.{deadline}", turns=turns_left, stake=stake)
        case told.Holding(goals, turns_left):
            script.say("goal.holding", cue=Cue.ALARM, turns=turns_left)
            for goal in goals:
                tell_goal(script, goal)
        case told.Answered(word, by_default=True):
            script.say("story.by_default", word=word)
        case told.ComponentsGained(components):
            enemy_news.salvage(script, components)


def tell_goal(script: Script, goal: GoalCard) -> None:
    kind = "required" if goal.required else "side"
    outcome = {None: "open", True: "met", False: "failed"}[goal.met]
    script.say(f"goal.{kind}_{outcome}", text=goal.text)
