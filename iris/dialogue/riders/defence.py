"""Calling the rooms under fire, a few at a time."""

from collections.abc import Iterable
from itertools import groupby

from iris.dialogue.question import Answer, Question
from iris.dialogue.riders.script import Script
from iris.language.utterance import Callout
from iris.spark.ship import Room
from iris.spark.state import State

MAX_WAITS = 3  # in one turn: under heavier fire she calls several rooms together
MOST_HITS = 9  # that the grammar takes; three already destroy any room

NO_DAMAGE = Callout("no_damage")
ALL_CLEAR = Callout("all_clear")


def called_rooms(state: State, brief: bool) -> tuple[Room, ...]:
    """The rooms whose reports she is waiting for now. Any other may report too."""
    return tuple(room for room in _group(state, brief) if room in state.this_turn.awaiting)


def _group(state: State, brief: bool) -> tuple[Room, ...]:
    rooms = tuple(state.this_turn.fire)
    waits = 1 if brief else min(len(rooms), MAX_WAITS)
    groups = (rooms[n * len(rooms) // waits : (n + 1) * len(rooms) // waits] for n in range(waits))
    return next((group for group in groups if set(group) & set(state.this_turn.awaiting)), ())


def volleys(script: Script, state: State, rooms: Iterable[Room]) -> str:
    say, sentences = script.phrases, []
    for volley, group in groupby(rooms, lambda room: state.this_turn.fire[room]):
        alike, counts = list(group), vars(volley).items()
        parts = [say.part(script.suited(f"volley.{kind}"), count=n) for kind, n in counts if n]
        key = "volley.rooms" if len(alike) > 1 else "volley.room"
        sentences.append(say(key, rooms=alike, parts=parts))
        if volley.total > MOST_HITS:
            sentences.append(say("volley.too_many", most=MOST_HITS))
    return " ".join(sentences)


def possible_hits(state: State, rooms: Iterable[Room]) -> list[Callout]:
    return [
        Callout("hit", {"room": room.value, "count": count})
        for room in rooms
        for count in range(1, min(state.this_turn.fire[room].total, MOST_HITS) + 1)
    ]


def defence_question(script: Script, state: State) -> Question:
    say, brief = script.phrases, script.brief
    rooms = called_rooms(state, brief)
    callouts = (NO_DAMAGE, *possible_hits(state, rooms), ALL_CLEAR)
    return Question(
        volleys(script, state, rooms),
        tuple(Answer(say("label.any", text=say.describe(each)), each) for each in callouts),
        reminder=say(script.suited("volley.waiting"), rooms=rooms),
        topic=(state.turn, _group(state, brief)),
    )
