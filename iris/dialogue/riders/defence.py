"""Calling the rooms under fire, a few at a time."""

from collections.abc import Iterable

from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.question import Answer, Question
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


def volleys(say: Phrasebook, state: State, rooms: Iterable[Room]) -> str:
    sentences = []
    for room in rooms:
        counts = vars(state.this_turn.fire[room]).items()
        parts = [say.part(f"volley.{kind}", count=count) for kind, count in counts if count]
        sentences.append(say("volley.room", room=room, parts=parts))
        if state.this_turn.fire[room].total > MOST_HITS:
            sentences.append(say("volley.too_many", most=MOST_HITS))
    return " ".join(sentences)


def possible_hits(state: State, rooms: Iterable[Room]) -> list[Callout]:
    return [
        Callout("hit", {"room": room.value, "count": count})
        for room in rooms
        for count in range(1, min(state.this_turn.fire[room].total, MOST_HITS) + 1)
    ]


def defence_question(say: Phrasebook, state: State, brief: bool) -> Question:
    rooms = called_rooms(state, brief)
    callouts = (NO_DAMAGE, *possible_hits(state, rooms), ALL_CLEAR)
    return Question(
        volleys(say, state, rooms),
        tuple(Answer(say("label.any", text=say.describe(each)), each) for each in callouts),
        reminder=say("volley.waiting", rooms=rooms),
        topic=(state.turn, _group(state, brief)),
    )
