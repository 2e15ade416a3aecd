"""What the crew is likely to say next, by her record."""

from iris.dialogue.question import Gap, Question
from iris.dialogue.riders.defence import ALL_CLEAR, NO_DAMAGE, called_rooms, possible_hits
from iris.dialogue.riders.flight import NEW_TURN
from iris.language.utterance import Callout
from iris.spark.record import alongside, worn_thrusters
from iris.spark.ship import Code, Environment, Phase
from iris.spark.state import State

_USUAL_LEVELS = (1, 2, 3, 4)
_REHEARSALS = 6


def next_reports(state: State, brief: bool) -> list[Callout | Gap]:
    """Likeliest first. A gap stands for a report at any level."""
    if state.phase is Phase.SET_UP:
        return []
    if awaiting := state.this_turn.awaiting:
        rooms = dict.fromkeys((*called_rooms(state, brief), *awaiting))
        return [NO_DAMAGE, *possible_hits(state, rooms), ALL_CLEAR]
    kills = [Callout("neutralized", {"color": enemy.color}) for enemy in alongside(state)]
    return [NEW_TURN, *kills, *(Gap(callout, "level") for callout in _actions(state))]


def _actions(state: State) -> list[Callout]:
    in_fog = state.sky.environment is Environment.MICROPARTICLE_FOG
    piloting = () if in_fog or state.this_turn.piloting else ("speed", "offensive")
    return [
        *(Callout(intent) for intent in piloting),
        *(
            Callout("repair", {"room": room.value})
            for room, code in state.ship.rooms.items()
            if code in (Code.ORANGE, Code.RED)
        ),
        *(Callout("thruster", {"side": side.value}) for side in worn_thrusters(state)),
    ]


def at_usual_levels(report: Callout | Gap) -> list[Callout]:
    if isinstance(report, Callout):
        return [report]
    callout = report.callout
    return [Callout(callout.intent, {**callout.slots, report.slot: n}) for n in _USUAL_LEVELS]


def worth_rehearsing(question: Question | None, reports: list[Callout | Gap]) -> list[Callout]:
    """The few callouts whose whole replies she works out in advance."""
    answers = [answer.callout for answer in question.answers] if question else []
    whole = [report for report in reports if isinstance(report, Callout)]
    return list(dict.fromkeys(answers + whole))[:_REHEARSALS]


def suggestions(state: State) -> tuple[str, ...]:
    """The intents that answer "What can I say?" in this phase."""
    if state.phase is Phase.SET_UP:
        return ("ready", "new_turn", "repeat", "rule", "pause")
    if state.this_turn.awaiting:
        return ("hit", "no_damage", "all_clear", "repeat_shots", "undo")
    reports = ("neutralized", "speed", "offensive", "repair", "thruster", "new_turn")
    return (*reports, "undo", "status", "board_check")


def awaited_reports(state: State, brief: bool) -> tuple[Callout, ...]:
    return tuple(Callout("hit", {"room": room.value}) for room in called_rooms(state, brief))
