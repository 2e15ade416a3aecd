"""Choosing a mission, setting up, and picking up a saved game."""

import re

import pytest

from iris import paths
from iris.errors import IrisError
from iris.library import load_library
from iris.store.store import Store
from tests.support.crew import Crew, drill, shipped_library, under_fire
from tests.support.flying import fly

LOCKED = shipped_library().missions[-1]
FIRST = shipped_library().missions[1]

OWN_MISSION = """
title: Mission X-17
summary: One choice.
distance: 900
story:
  - when: {turn: 1}
    ask: {text: "Kettle, or teapot?", options: [{word: kettle, components: 3}, {word: teapot}]}
"""


def write_own(name, text):
    path = paths.config_dir() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_everything_is_chosen_by_voice():
    crew = Crew()
    assert crew.say(FIRST.title).endswith("How many players, from one to four?")
    assert crew.say("three").endswith("Easy, normal or hard?")
    crew.say("hard")
    setup = crew.state.setup
    assert (setup.mission.id, setup.riders, setup.difficulty) == (FIRST.id, 3, "hard")


def test_yes_takes_her_suggestion():
    crew = Crew()
    assert "I suggest the tutorial" in crew.heard
    crew.say("yes", "two")
    assert crew.state.setup.mission.id == "tutorial"


@pytest.mark.parametrize("words", ["let's play", "start the game", "I want to play the tutorial"])
def test_a_newcomer_is_understood(words):
    assert "Our mission: Tutorial." in Crew().say(f"Iris, {words}")


def test_the_briefing_is_ready_before_the_crew_has_finished_choosing():
    crew = Crew(mission=FIRST.id, difficulty="easy")
    ahead = crew.conversation.ahead
    crew.say("two")
    assert {line.text for line in crew.reply.lines[1:-1]} <= set(ahead)


def test_after_a_defeat_she_suggests_another_try():
    crew = drill()
    assert "I suggest Drill." in crew.say("Iris, the Nexus is destroyed", "yes")
    assert "Our mission: Drill." in crew.say("yes")


def test_the_set_up_goes_forward_and_back():
    crew = Crew(mission="tutorial", riders=2)
    assert "armor on every room" in crew.say("Iris, continue")
    assert crew.say("Iris, go back").startswith("Back one step. Lay out the eight rooms.")
    assert "not launched yet" in crew.say("Iris, status")


def test_ready_in_the_crew_phase_only_offers_a_new_turn():
    crew = drill()
    assert crew.say("Iris, ready") == "Shall I start the next turn?"
    crew.say("no")
    assert crew.state.turn == 1
    assert crew.say("Iris, ready", "yes").startswith("Turn two.")


def test_it_can_all_be_said_in_one_breath():
    crew = Crew()
    crew.say("Play the tutorial with four riders on easy, over")
    assert (crew.state.setup.riders, crew.state.setup.difficulty) == (4, "easy")


def test_one_player_runs_two_riders():
    assert "you run two riders" in Crew(mission="tutorial").say("one")


def test_presets_are_not_asked_and_ignore_locks():
    crew = Crew(mission=LOCKED.id, riders=4, seed=7)
    assert "?" not in crew.heard
    assert (crew.state.turn, crew.state.setup.seed, crew.state.setup.difficulty) == (0, 7, "normal")


@pytest.mark.parametrize("presets", [{"mission": "nowhere"}, {"riders": 5}, {"riders": 0}])
def test_bad_presets_are_refused(presets):
    with pytest.raises(IrisError):
        Crew(**presets)


def test_stars_unlock_missions_and_so_does_the_setting():
    assert "opens at" in Crew().say(f"Iris, play {LOCKED.title}")
    assert "How many" in Crew(unlock_all=True).say(f"Iris, play {LOCKED.title}")
    crew = Crew(mission="tutorial", riders=3, seed=1)
    locked = sum(card.locked for card in crew.spark.missions)
    list(fly(crew))
    tutorial = crew.spark.missions[0]
    assert "stars, for arriving" in crew.heard
    assert f"You score {tutorial.best_score:,} points." in crew.heard
    assert "You have unlocked" in crew.heard
    assert tutorial.stars >= 2
    assert sum(card.locked for card in crew.spark.missions) < locked
    assert f"I suggest {FIRST.title}." in crew.heard


def test_a_finished_game_is_not_replaced_by_stray_reports():
    crew = Crew(mission="tutorial", riders=3, seed=1)
    list(fly(crew))
    assert "The mission has ended." in crew.say("New turn, over", "New turn, over")
    assert crew.board.phase == "won"


def test_friends_get_the_same_game_from_a_spoken_seed():
    ours, theirs = Crew(riders=2, difficulty="easy"), Crew(riders=2, difficulty="easy")
    ours.say("Iris, short random mission")
    seed = ours.state.setup.seed
    assert "a short random one, with seed" in ours.heard
    theirs.say(f"Iris, random short mission, seed {seed}")
    assert theirs.state == ours.state


def test_the_set_up_waits_for_each_task():
    crew = Crew(mission="tutorial", riders=3)
    assert "armor" in crew.say("ready")
    assert "thrusters" in crew.say("Ready. Over.")
    assert "five credits" in crew.say("Iris, status", "ready")
    assert crew.state.turn == 0
    assert "Turn one." in crew.say("ready")


def test_undo_in_the_set_up_skips_no_task():
    crew = Crew(mission="tutorial", riders=3)
    crew.say("Iris, the Deck is code red", "Iris, undo")
    assert "armor on every room" in crew.say("ready")


def test_a_crew_in_a_hurry_still_hears_the_starting_state():
    heard = Crew(mission="tutorial", riders=3).say("New turn. Over.")
    assert heard.index("armor on every room") < heard.index("Turn one.")
    assert "Shuffle" not in heard


@pytest.mark.parametrize("presets", [{"riders": 2}, {}])
def test_a_report_before_the_launch_is_not_lost(presets):
    crew = Crew(mission="tutorial", **presets)
    crew.say("Speed piloting, level two. Over.")
    assert (crew.state.turn, crew.state.this_turn.piloting.level) == (1, 2)


def test_an_unfinished_game_is_offered_first_with_its_unanswered_shots():
    store = under_fire(deck=2, bridge=1).store
    history = store.history
    crew = Crew(store, mission="tutorial", riders=2)
    assert crew.heard.endswith("Shall we carry on with it?")
    assert store.history == history
    assert "do not save armor" in crew.say("yes")
    assert crew.heard.endswith("Deck, two impacts.")


def test_a_report_during_the_offer_resumes_and_counts():
    crew = Crew(under_fire(deck=2).store)
    crew.say("Deck hit once, over")
    assert crew.board.rooms["deck"] == "orange"


def test_a_declined_game_is_kept_until_the_next_one_starts():
    crew = Crew(under_fire(deck=2).store)
    crew.say("no", "tutorial")
    assert crew.state.setup.mission.id == "drill"
    assert crew.say("Iris, resume").endswith("Deck, two impacts.")


def test_abandoning_and_restarting_are_confirmed():
    crew = under_fire(deck=2)
    crew.say("Iris, play the tutorial", "no", "Iris, abandon the mission", "Iris, undo")
    assert crew.state.turn == 2
    crew.say("Iris, restart the mission", "yes")
    assert (crew.state.setup.mission.id, crew.state.turn) == ("drill", 0)
    assert crew.say("Iris, abandon the mission", "yes").startswith("Mission abandoned.")
    assert crew.store.history == ()


def test_a_broken_file_is_named_and_skipped():
    write_own("missions/my_\x1bidea.yaml", "title: [")
    assert "I skipped the file my_idea.yaml" in Crew(library=load_library()).heard


def test_a_saved_game_outlives_its_mission_file(tmp_path):
    path = write_own("missions/own.yaml", OWN_MISSION)
    library = load_library()
    with Store(tmp_path) as store:
        crew = Crew(store, library, riders=2, difficulty="easy")
        crew.say(f"Iris, mission {len(library.missions) - 1}", "New turn, over")
    path.unlink()
    with Store(tmp_path) as store:
        crew = Crew(store, load_library())
        assert crew.say("yes").endswith("Kettle, or teapot?")
        assert "Add three components" in crew.say("kettle")


def test_the_owners_cards_join_the_grammar():
    write_own("cards.yaml", "cards: [{phrase: Emergency warp, shortcut: 200}]")
    crew = Crew(library=load_library(), mission="tutorial", riders=2)
    crew.say("New turn, over")
    assert crew.say("Emergency warp, over").startswith("Card accepted. We gain 200")
    assert "card file" in crew.say("Iris, play a card")


def test_the_owners_ship_colors_join_the_grammar():
    rules = (paths.MISSIONS / "house-rules.yaml").read_text()
    write_own("house-rules.yaml", re.sub(r"(?m)^colors:.*", "colors: [pink]", rules))
    crew = Crew(library=load_library(), mission="tutorial", riders=2)
    assert "Pink approaching" in crew.say("New turn, over")
    assert crew.say("Pink neutralized, over", "yes").startswith("Pink neutralized.")
