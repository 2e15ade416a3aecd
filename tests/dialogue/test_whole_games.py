"""Every mission, played to its end by the simulated crew's decisions."""

import re
from dataclasses import dataclass, field, replace
from functools import cache

import pytest
import soundfile

from iris.audio.files import FileSink
from iris.dialogue.phrasebook import SAYS
from iris.files.document import read_document
from iris.language.utterance import Expectation, Verdict
from iris.settings import VoiceName
from iris.spark import commands as do
from iris.spark import events
from iris.spark.generator import Length
from iris.spark.record import board_of, open_question
from iris.spark.ship import Code, Difficulty
from iris.voice.announcer import Announcer
from iris.voice.voice import Voice
from tests.support.crew import Crew, parser_for, shipped_grammar, shipped_library
from tests.support.flying import fly

MISSIONS = [mission.id for mission in shipped_library().missions]
ROUTINE = (
    events.TurnBegan
    | events.ThrusterChanged
    | events.RoomChanged
    | events.EnemyPhaseBegan
    | events.EnemyMoved
    | events.EnemyArrived
    | events.DefenceBegan
    | events.RoomsClear
    | events.CrewPhaseBegan
    | events.EscortHit
    | events.PursuerMoved
)
# What only the table knows, put as a statement.
GUESSWORK = re.compile(
    r"armor (held|left|remains)|you have \w+ (components|credits|armor)|firing the"
    r"|takes? \w+ hits\b(?! from)",
    re.IGNORECASE,
)


@dataclass
class Turn:
    """From the call for a new turn until the crew's move, her read-backs included."""

    lines: list = field(default_factory=list)
    ordinary: bool = True  # no story, weather, boss or lost room


@cache
def flown(mission, riders, difficulty):
    crew = Crew(mission=mission, riders=riders, difficulty=difficulty, seed=riders)
    crew.say("ready", "ready", "ready")
    turns = []
    for command, step, reply in fly(crew):
        assert crew.board == board_of(step.state)
        assert all(line.board for line in reply.lines)
        if isinstance(command, do.NewTurn):
            turns.append(Turn())
        if isinstance(command, do.NewTurn | do.Hit | do.AllClear):
            turns[-1].lines += reply.lines
            turns[-1].ordinary &= all(map(is_routine, step.events))
            turns[-1].ordinary &= not open_question(step.state)
    return crew, turns


def is_routine(event):
    boss = isinstance(event, events.EnemyArrived) and event.enemy.boss
    room_lost = isinstance(event, events.RoomChanged) and event.after is Code.DESTROYED
    return isinstance(event, ROUTINE) and not (boss or room_lost)


def campaign():
    return [flown(mission, *crew) for mission in MISSIONS for crew in enumerate(Difficulty, 2)]


def test_every_mission_is_played_to_its_score_in_words():
    for crew, _ in campaign():
        assert "You score" in crew.heard
        assert "Which mission?" in crew.heard


@pytest.mark.parametrize("first", range(1, 200, 50))
def test_generated_missions_have_no_dead_end(first):
    for seed in range(first, first + 50):
        mission = f"random-{tuple(Length)[seed % 3]}-{seed}"
        crew = Crew(
            mission=mission, riders=seed % 4 + 1, difficulty=tuple(Difficulty)[seed // 3 % 3]
        )
        *_, (_, step, _) = fly(crew, in_words=False)
        assert crew.board == board_of(step.state)
        assert "You score" in crew.heard


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_crew_that_only_calls_new_turns_is_never_stuck(mission):
    crew = Crew(mission=mission, riders=2, seed=1)
    for _ in range(2 * 60):
        if crew.state.outcome:
            break
        crew.say("New turn. Over.")
    assert crew.state.outcome


@pytest.mark.parametrize("mission", MISSIONS)
def test_no_turn_forces_more_than_three_waits(mission):
    crew = Crew(mission=mission, riders=4, difficulty="hard", seed=1)
    while not crew.state.outcome:
        turn = crew.state.turn
        crew.say("New turn. Over.")
        if crew.state.turn == turn:
            crew.say("yes")  # to leaving a choice unanswered
        for _ in range(3):
            if crew.state.this_turn.awaiting:
                crew.say("No damage. Over.")
        assert not crew.state.this_turn.awaiting


def test_every_ordinary_turn_takes_her_under_45_seconds(tmp_path):
    turns = [turn.lines for _, turns in campaign() for turn in turns if turn.ordinary]
    assert len(turns) > 40
    path = tmp_path / "turn.wav"
    with Voice(VoiceName.BUILTIN) as voice:
        for lines in turns:
            with FileSink(path) as sink, Announcer(voice, sink) as her:
                her.say([replace(line, pause=0) for line in lines])
                her.wait()
            assert 3 < soundfile.info(path).duration < 45, " ".join(line.text for line in lines)


def test_she_never_states_what_only_the_table_knows():
    for crew, _ in campaign():
        assert not [text for text in crew.transcript if GUESSWORK.search(text)]


def test_nothing_that_she_says_is_a_callout():
    lines = {text for crew, _ in campaign() for text in crew.transcript if text[0] != ">"}
    for path in SAYS.glob("*.yaml"):
        for section in read_document(path).data.values():
            for text in section.values():
                lines.update([text] if isinstance(text, str) else text)
    for crew in (Crew(), Crew(mission="tutorial", riders=2)):
        lines.add(crew.say("Iris, help"))
        lines.update(crew.say("New turn, over", "Iris, help") for _ in range(2))
    sentences = {part for line in lines for part in re.split(r"(?<=[.?!:]) ", line)}
    parser = parser_for(shipped_grammar())
    accepted = [s for s in sentences if parser.read(s, Expectation()).verdict is Verdict.ACCEPT]
    assert accepted == []
