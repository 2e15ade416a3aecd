import re

import pytest

from iris.dialogue.riders.script import riders_phrases
from iris.language.examples import example_findings
from tests.support.crew import Crew, drill, shipped_grammar, under_fire

HEADINGS = """content, objective, win, lose, mission, set up, crew members, iris, the spark,
flow of a turn, iris phase, enemy phase, approaching enemies, behavior, defense protocol,
crew members phase, movement, help a crew member, actions, piloting, offensive piloting,
speed piloting, shooting, shooting protocol, rapid fire, automatic fire, tinkering,
armor improvement protocol, room reparation protocol, thrusters reparation protocol, construction,
upgrade, credits and prosperity cards, equipment cards, item cards, environment, space,
asteroid field, solar storm, microparticle fog"""


@pytest.fixture
def battered():
    crew = drill(
        start={"rooms": {"deck": "red", "armory": "orange"}, "thrusters": {"right": 0}},
        goals={"hunt": {"text": "Neutralize two ships", "kills": 2}},
        story={
            "when": {"turn": 1},
            "say": "Mind the storm.",
            "enemies": {"power": 2, "armor": 1, "laser": True},
            "ahead": {"environment": "solar_storm"},
        },
    )
    crew.say("Speed level two, over")
    return crew


def test_status_puts_danger_first_and_leaves_out_what_is_healthy(battered):
    assert battered.say("Status, over") == (
        "Our status. Code red: Deck. Right thruster out of service. Code orange: Armory. "
        "One enemy. Turn one, with 2,820 to go."
    )


def test_status_of_a_wreck_gives_only_headlines():
    rooms = {"deck": "red", "bridge": "orange", "armory": "orange", "nexus": "orange"}
    crew = drill(start={"rooms": rooms, "thrusters": {"left": 1, "right": 2}})
    assert "Code red: Deck. Both thrusters worn. Three rooms code orange." in crew.say(
        "Status, over"
    )


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("enemies", "in the approach zone"),
        ("where is blue", "in the approach zone"),
        ("what turn is it", "Turn one"),
        ("what is our mission", "Reach our destination"),
        ("damage report", "Code red: Deck. It may explode"),
        ("thrusters", "or we lose the Cargo Bay"),
        ("how far to go", "Turn one, with 2,820 to go. At our speed of 180, that is 16 turns."),
        ("environment", "Solar storm next turn."),
        ("objectives", "Side mission: Neutralize two ships. You have neutralized zero so far."),
        ("last report", "speed piloting, level two"),
        ("board check", "It arrived with power two, armor one, with a laser."),
        ("repeat the turn", "approaching: power two"),
        ("repeat the message", "Mind the storm."),
        ("repeat the shots", "Nothing was fired"),
        ("what is our score", "so far"),
        ("what now", "Your move, crew."),
        ("how much armor does the deck have", "stays on the table"),
    ],
)
def test_a_query_answers_and_changes_nothing(battered, query, answer):
    history = battered.store.history
    assert answer in battered.say(f"Iris, {query}")
    assert battered.store.history == history


def test_the_shots_can_be_repeated_after_they_are_answered():
    crew = under_fire(deck=2, bridge=1)
    assert crew.say("All clear, over", "Repeat the shots, over").endswith(
        "Deck, two impacts. Bridge, one impact."
    )


def test_every_heading_of_the_rulebook_has_an_answer_in_two_sentences():
    crew = drill()
    for heading in re.split(r",\s", HEADINGS):
        answer = crew.say(f"Iris, how does {heading} work?")
        assert len(re.findall(r"\.( |$)", answer)) == 2, heading


def test_every_topic_has_an_answer_and_house_rulings_are_marked():
    say = riders_phrases()
    answers = {topic: say(f"rule.{topic}") for topic in shipped_grammar().values("rule")["topic"]}
    assert "house ruling" in answers["automatic_fire"]
    assert "house ruling" not in answers["rapid_fire"]


def test_a_query_with_no_game_says_so():
    assert Crew().say("Iris, status") == "No mission is under way. Which mission?"


def test_every_template_has_a_working_example():
    assert example_findings(shipped_grammar()) == []


def test_the_message_is_repeated_though_a_report_brought_it():
    mine = {"cause": "a mine", "impacts": 1}
    options = [{"word": "canyon", "say": "Hold tight."}, {"word": "highway"}]
    crew = drill(
        story=[
            {"when": {"turn": 1}, "say": "Old news.", "danger": mine | {"room": "deck"}},
            {"when": {"turn": 1}, "danger": mine | {"room": "bridge"}},
            {"when": {"turn": 2, "phase": "crew"}, "say": "Fresh news."},
            {"when": {"turn": 2}, "ask": {"text": "Canyon, or highway?", "options": options}},
        ]
    )
    again = "Iris, repeat the message"
    assert crew.say("New turn, over", "No damage, over", again).startswith("Once more. Old news.")
    assert crew.say("No damage, over", again) == "Once more. Fresh news."
    assert crew.say("Canyon, over", again) == "Once more. Fresh news. Hold tight."
    assert crew.say("New turn, over", again) == "Once more. Fresh news. Hold tight."


def test_her_record_names_a_boss():
    crew = drill(
        bosses={"crouton": {"name": "Admiral Crouton", "stages": [{"power": 2}]}},
        story={"when": {"turn": 1}, "boss": "crouton"},
    )
    named = f"{crew.state.fleet.enemies[0].color.capitalize()} is Admiral Crouton."
    assert named in crew.say("Iris, enemies")
    assert named in crew.say("Iris, board check")


def test_a_destination_that_is_reached_is_no_longer_an_objective():
    crew = drill()
    heard = crew.say("Iris, add three thousand units", "Iris, objectives")
    assert heard == "We are at our destination."


def test_nothing_threatens_a_ship_that_has_arrived(battered):
    assert "Mission complete." in battered.say("Iris, add three thousand units", "New turn, over")
    assert battered.say("Iris, damage").startswith("Code red: Deck. Code orange: Armory.")
    assert "Repair" not in battered.say("Iris, thrusters")


def test_at_the_destination_there_is_nothing_to_go():
    crew = drill()
    assert crew.say("Add 2700 distance, over").endswith("We gain the last 2,700.")
    assert crew.say("Status, over").endswith("Turn one, and we are at our destination.")
    assert crew.say("Add 100 distance, over").endswith("That leaves us where we are.")
    assert crew.say("Subtract 100 distance, over").endswith("with 100 to go.")
    assert "We are at our destination." in crew.say("Iris, undo")
    crew.say("Iris, board check", "New turn, over")
    assert not re.search(r"\b(zero|0)\b", " ".join(crew.transcript))


@pytest.mark.parametrize(
    ("test", "callouts"),
    [
        ({"by_turn": 2}, ["New turn, over"]),
        ({"keep": "armory"}, ["Armory hit three times, over", "Iris, yes"]),
    ],
)
def test_she_names_the_objective_that_lost_the_mission_once(test, callouts):
    crew = drill(goals={"promise": {"text": "Keep our word", "required": True, **test}})
    loss = "A required objective has failed: Keep our word. The mission is lost."
    assert loss in crew.say(*callouts)
    assert crew.heard.count("Keep our word") == 1
    assert loss in crew.say("Status, over")
