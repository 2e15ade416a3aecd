"""Typed questions, through the real parser and conversation."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iris.dialogue.slots import values_of
from iris.language.examples import example_findings
from iris.language.numbers import spoken
from iris.language.utterance import Callout, Doubt, Utterance, Verdict
from iris.referees import GAMES
from tests.support.command import iris
from tests.support.crew import Crew, parser_for
from tests.support.referee import Players, lines_of, referee

MANUAL = (Path(__file__).parents[2] / "docs" / "referees.md").read_text(encoding="utf-8")


def misses(game, line):
    said, wanted = line.split(" => ")
    reply = Players(game).say(*(f"{each}, over" for each in said.split(" / ")))
    held = (w[1:] not in reply if w[0] == "!" else w in reply for w in wanted.split(" | "))
    return [] if all(held) else [(line, reply)]


@pytest.mark.parametrize("game", GAMES)
def test_every_listed_question_gets_its_answer(game):
    assert [miss for line in lines_of(game) for miss in misses(game, line)] == []


@pytest.mark.parametrize(
    ("game", "section"), list(zip(GAMES, MANUAL.split("\n## ")[2:], strict=False))
)
def test_the_manuals_examples_are_true(game, section):
    _heading, *rows = re.findall(r"^\| (.+) \| (.+) \|$", section, re.MULTILINE)
    assert rows
    assert [miss for row in rows for miss in misses(game, " => ".join(row))] == []


@pytest.mark.parametrize("game", GAMES)
def test_table_talk_is_never_answered(game):
    assert [line for line in lines_of("table-talk") if Players(game).say(line)] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_template_has_a_working_example(game):
    assert example_findings(referee(game).grammar) == []


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(data=st.data())
def test_any_values_get_a_reply_that_she_would_not_obey_herself(game, data):
    grammar = referee(game).grammar
    for intent in sorted({b.intent for b in grammar.blocks if b.details} | {"roll_dice"}):
        slots = {
            slot: st.sampled_from(values)
            | st.sampled_from([v for v in range(9) if v in values] or values)
            for slot in grammar.values(intent)
            if (values := values_of(grammar, intent, slot))
        }
        callout = Callout(intent, data.draw(st.fixed_dictionaries({}, optional=slots)))
        reply = Players(game).utter(Utterance(Verdict.ACCEPT, callouts=(callout,)))
        assert reply[-1] in ".?"
        assert not re.search(r"[_{}]|None", reply)
        assert parser_for(grammar).read(reply).verdict is Verdict.IGNORE


@given(st.integers(500, 9999), st.sampled_from([str, spoken, "{:,}".format]))
def test_a_number_is_read_back_in_digits_however_it_was_said(points, worded):
    assert (
        Players("seris")
        .say(f"Survivors {worded(points)}, over")
        .startswith(f"Survivors, {points} ")
    )


def test_a_doubtful_teen_is_asked_about():
    players = Players("car-wars")
    doubtful = Utterance(Verdict.ASK, "", (Callout("ram", {"speed": 15}),), Doubt.SLOT, "speed")
    assert players.utter(doubtful) == "Was that 15 or 50?"
    assert players.say("five zero") == "Ram, speed 50. 5 dice."


def test_her_question_takes_a_bare_answer_and_outlasts_an_aside():
    players = Players("savasku")
    assert players.say("Iris, ship cost, mass ten").endswith("What is its power factor?")
    assert players.say("Iris, louder").endswith("What is its power factor?")
    assert players.say("one").endswith("That costs 50 points.")
    assert players.say("two") == ""


def test_a_changed_question_drops_the_old_roll():
    players = Players("car-wars")
    players.say("Control check, speed sixty, handling minus three, rolled one, over")
    assert players.say("Iris, speed ninety").endswith("Roll 5 or better.")


@pytest.mark.parametrize(
    ("game", "question", "addition"),
    [
        ("car-wars", "Control check, speed 60, handling -6, difficulty 4, roll it", "skill one"),
        ("savasku", "Regeneration, power ten, roll it", "new row"),
    ],
)
@pytest.mark.parametrize("seed", range(4))
def test_her_roll_stands_when_the_question_is_added_to(game, question, addition, seed):
    players = Players(game, seed)
    first, second = (
        re.findall(r"I rolled [^.]+", players.say(f"Iris, {line}")) for line in (question, addition)
    )
    assert first == second != []


def test_she_rolls_anew_when_told_to():
    players = Players("car-wars")
    assert players.say("Iris, ram at seventy, roll it") != players.say("Iris, roll again")


def test_rolling_again_takes_as_many_dice():
    players = Players("car-wars")
    first, second = players.say("Iris, roll nine dice"), players.say("Iris, roll again")
    assert first != second
    assert len(re.findall(r"\d+", first)) == len(re.findall(r"\d+", second)) > 9


def test_she_rolls_only_when_told_to():
    assert "I rolled" not in Players("car-wars").say("What do I roll at sixty, handling -3, over")


def test_the_same_seed_gives_the_same_rolls():
    first, again, other = (Players("seris", s).say("Roll nine dice, over") for s in (5, 5, 6))
    assert first == again != other


def test_a_visit_to_a_referee_leaves_the_saved_game_untouched():
    crew = Crew(others=[referee("car-wars")], mission="tutorial", riders=2, seed=1)
    crew.say("New turn, over")
    saved = tuple(crew.store.history)
    assert crew.say("Iris, referee Car Wars").startswith("Car Wars.")
    assert crew.say("Ram at fifty, over") == "Ram, speed 50. 5 dice."
    assert crew.say("New turn, over") == ""
    assert "Spark" in crew.say("Iris, back to the Spark")
    assert crew.say("Ram at fifty, over") == ""
    assert tuple(crew.store.history) == saved


@pytest.mark.parametrize("leaving", ["back to the menu", "leave Savasku"])
def test_the_mission_menu_leads_to_the_referees_and_back(leaving):
    crew = Crew(others=[referee("savasku")])
    assert "Referee Car Wars." in crew.say("Iris, what can I say?")
    assert crew.say("Iris, referee the Savasku campaign").startswith("Savasku.")
    assert "mission" in crew.say(f"Iris, {leaving}")


def test_no_referee_reads_a_file_or_its_rules_until_it_is_entered():
    script = (
        "import sys; from iris.referees.referee import referees;"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]));"
        "referees(); print([name for name in sys.modules if name.endswith('.seris')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_the_command_answers_typed_questions_and_saves_nothing(home):
    typed = "Dronepods, power six, over\nIris, referee Seris\nSurvivors 786, over\nIris, help\n"
    result = iris("referee", "Savasku", "--text", "--seed", 1, stdin=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert "2 dronepods" in result.stdout
    assert "700 points" in result.stdout
    assert "Deployment limits" in result.stdout
    assert "Return to the Spark" not in result.stdout  # there is none to return to
    assert not (home / "state").exists()


def test_an_unknown_game_is_refused_with_the_choices():
    result = iris("referee", "chess")
    assert result.returncode == 2
    assert all(game in result.stderr for game in GAMES)
