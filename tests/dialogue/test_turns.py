"""Defence, read-backs, confirmations, corrections and choices."""

import pytest

from iris.spark.ship import Room
from iris.voice.speech import Cue
from tests.support.crew import drill, under_fire

FORK = {"text": "Canyon, or highway?", "options": [{"word": "canyon"}, {"word": "highway"}]}
EVERYWHERE = dict.fromkeys(Room, 1)


def with_enemy(**card):
    crew = drill(story={"when": {"turn": 1}, "enemies": {"power": 1, "side": "left", **card}})
    return crew, crew.board.enemies[0].color


def test_defence_goes_room_by_room_and_ends():
    crew = under_fire(armory=1, deck=2, cargo_bay=1)
    assert crew.heard.endswith("Armory, one impact.")
    assert crew.say("No damage. Over.") == "Armory clear. Deck, two impacts."
    assert crew.say("Cargo bay hit once, over").endswith("Now Deck.")
    assert "Crew, your move." in crew.say("All clear. Over.")
    assert Cue.CREW_PHASE in [line.cue for line in crew.reply.lines]


def test_a_room_that_is_passed_over_is_named_again():
    crew = under_fire(deck=2, cargo_bay=1)
    assert crew.say("Cargo bay hit once, over").endswith("Still to report: Deck.")


def test_heavy_fire_takes_three_waits_and_brief_mode_one():
    crew = under_fire(**EVERYWHERE)
    crew.say(*["No damage, over"] * 3)
    assert crew.board.phase == "crew"
    assert crew.say(*["Iris, undo"] * 3, "Iris, brief mode").endswith(
        "Observatory, Cockpit, Armory, Deck, Nexus, Bridge, Engine Room and Cargo Bay, "
        "one impact each."
    )


def test_a_crowded_turn_is_terse_until_the_crews_move():
    crew = under_fire(**EVERYWHERE)
    assert crew.heard.startswith("Turn two. 2,400 to go.")
    assert crew.say("Observatory hit once, over").endswith("damage card. Now Cockpit.")
    assert crew.say("Deck hit once, over") == "Deck, one hit. Code orange. Now Cockpit."
    assert "We flew 300" in crew.say("All clear, over", "New turn, over")


def test_a_long_story_does_not_make_a_turn_crowded():
    assert "We flew 300" in drill(story={"when": {"turn": 1}, "say": ["Soup. " * 60] * 2}).heard


def test_ships_that_do_the_same_share_a_sentence():
    ship = {"power": 1, "armor": 2, "side": "left"}
    crew = drill(story={"when": {"turn": 1}, "enemies": [ship, ship]})
    both = " and ".join(enemy.color for enemy in crew.board.enemies).capitalize()
    assert f"{both} approaching, each power one, armor two." in crew.heard
    assert f"{both} move left. Rapid fire" in crew.say("New turn, over")


def test_nothing_got_through_clears_the_room_that_she_called():
    crew = under_fire(armory=1, deck=2)
    assert crew.say("Nothing got through, over") == "Armory clear. Deck, two impacts."


def test_she_asks_for_no_more_hits_than_she_can_hear():
    mine = {"when": {"turn": 1}, "danger": {"cause": "a mine", "impacts": 5, "room": "deck"}}
    crew = drill(story=[mine, mine])
    assert crew.say("New turn, over").endswith("Deck, ten impacts. Stop counting at nine hits.")
    assert crew.say("Deck hit nine times, over").startswith("Deck, nine hits. It is destroyed.")


def test_two_reports_in_a_breath_get_one_prompt():
    crew = under_fire(armory=1, deck=2, cargo_bay=1)
    heard = crew.say("Armory hit once and deck hit twice, over")
    assert heard.index("Armory, one hit.") < heard.index("Deck, two hits.")
    assert heard.count("impact") == 1


def test_a_read_back_opens_with_a_sentence_that_was_offered_for_rendering():
    crew = under_fire(deck=2)
    for report in ("Deck hit twice", "Deck repaired level one", "Speed level three", "New turn"):
        ahead = crew.conversation.ahead
        crew.say(f"{report}, over")
        assert crew.reply.lines[0].text in ahead


def test_the_whole_next_turn_is_offered_for_rendering_and_looking_changes_nothing():
    (crew, _), (untouched, _) = with_enemy(), with_enemy()
    for report in ("New turn, over", "No damage, over", "New turn, over"):
        ahead = crew.conversation.ahead
        assert crew.say(report) == untouched.say(report)
        assert {line.text for line in crew.reply.lines} <= set(ahead)


def test_the_lights_change_with_the_sentence_that_announces_the_change():
    crew, _ = with_enemy()
    crew.say("New turn, over")
    zones = [line.board.enemies[0].zone for line in crew.reply.lines]
    moved = next(n for n, line in enumerate(crew.reply.lines) if "moves left" in line.text)
    assert zones == ["approach"] * moved + ["left"] * (len(zones) - moved)


@pytest.mark.parametrize("answer", ["yes", "New turn, over"])
def test_a_new_turn_with_unanswered_rooms_gets_one_question(answer):
    crew = under_fire(deck=2, bridge=1)
    assert crew.say("New turn, over").startswith("I have no report from the Deck and Bridge.")
    assert crew.say(answer).startswith("Turn three.")


def test_that_question_is_not_asked_twice():
    crew = under_fire(deck=2, bridge=1)
    crew.say("New turn, over", "no", "Deck hit once, over")
    assert crew.say("New turn, over").startswith("Turn three.")


def test_a_fatal_hit_needs_a_yes():
    crew = under_fire(cockpit=3)
    assert "end the mission" in crew.say("Cockpit hit three times, over")
    assert "end the mission" in crew.say("Cockpit hit three times, over")
    assert crew.board.rooms["cockpit"] == "intact"
    assert "the mission is lost" in crew.say("yes")


def test_a_red_cockpit_is_said_to_threaten_the_mission():
    heard = under_fire(cockpit=2).say("Cockpit hit twice, over")
    assert "It may explode next turn. That would end the mission." in heard


@pytest.mark.parametrize(
    ("before", "report", "question"),
    [
        ([], "Bridge hit once", "Nothing was aimed at the Bridge"),
        ([], "Deck hit three times", "I called only two"),
        (["Deck hit once"], "Deck hit once", "on top of that?"),
        ([], "Speed piloting level eight", "very high"),
        (["Speed level one"], "Offensive level two", "Shall I replace it"),
        (["Set left thruster to one"], "Engine room repaired level one", "left thruster repaired"),
    ],
)
def test_a_report_at_odds_with_her_record_gets_one_question(before, report, question):
    crew = under_fire(deck=2)
    crew.say(*(f"{line}, over" for line in before), "Iris, status")
    state = crew.state
    assert question in crew.say(f"{report}, over")
    crew.say("no")
    assert crew.state == state
    crew.say(f"{report}, over", "yes")
    assert crew.state != state


@pytest.mark.parametrize(
    ("before", "report", "reason"),
    [
        (["Set deck to destroyed"], "Deck hit once", "the Nexus is next in line"),
        ([], "Deck repaired level one", "If I missed a hit"),
        ([], "Left thruster repaired level one", "at full power"),
        (["Speed level one"], "Speed level one", "one piloting action"),
        (["Deck hit once"], "Deck, no damage", "ask me to undo"),
        ([], "We choose canyon", "nothing to choose"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(before, report, reason):
    crew = under_fire(deck=2)
    crew.say(*(f"{line}, over" for line in before), "Iris, status")
    state = crew.state
    assert reason in crew.say(f"{report}, over")
    assert crew.state == state


def test_there_is_no_piloting_in_the_fog():
    crew = drill(story={"when": {"turn": 1}, "ahead": {"environment": "microparticle_fog"}})
    assert "Microparticle fog next turn." in crew.heard
    assert "No piloting, and no rapid fire." in crew.say("New turn, over")
    assert "no piloting in the fog" in crew.say("Speed level two, over")


def test_a_shielded_ship_may_be_neutralized_whatever_she_cannot_see():
    crew = drill(story={"when": {"turn": 1}, "enemies": {"power": 1, "shield": True}})
    crew.say(*["New turn, over"] * 3)
    color = crew.board.enemies[0].color
    assert crew.say(f"{color} neutralized, over").startswith(f"{color.title()} neutralized.")


def test_direct_corrections():
    crew, color = with_enemy()
    assert "The Deck is now code orange." in crew.say("Iris, the Deck is code orange")
    crew.say(f"{color} neutralized, over", "yes")
    assert "Take one component back" in crew.say(f"Iris, {color} is still here")
    crew.say(f"Iris, move {color} to the right side", "Iris, the left thruster is at one")
    crew.say("Iris, add two hundred units")
    board = crew.board
    assert (board.enemies[0].zone, board.thrusters["left"], board.distance) == ("right", 1, 500)


def test_a_choice_stays_open_while_the_crew_acts():
    crew = drill(story={"when": {"turn": 1}, "ask": FORK})
    assert crew.heard.endswith("Canyon, or highway?")
    assert [answer.label for answer in crew.conversation.question.answers] == ["Canyon", "Highway"]
    assert "Canyon" not in crew.say("Speed level one, over")
    assert crew.say("canyon") == ""
    assert crew.say("Iris, what now?").endswith("Canyon, or highway?")
    assert crew.say("Speed level two, over", "no", "Canyon, over") == "Understood: canyon."


def test_an_unanswered_choice_gets_one_question():
    crew = drill(story={"when": {"turn": 1}, "ask": FORK})
    assert "take highway" in crew.say("New turn, over")
    crew.say("yes")
    assert (crew.state.turn, crew.state.story.chosen) == (2, ("highway",))


def test_a_choice_gets_its_question_even_if_the_rooms_have_had_theirs():
    hail = {"when": {"turn": 1}, "danger": {"cause": "hail", "room": "deck", "impacts": 1}}
    crew = drill(story=[hail, {"when": {"turn": 2}, "ask": FORK}])
    assert "no report" in crew.say("New turn, over", "New turn, over")
    assert "take highway" in crew.say("no", "No damage, over", "New turn, over")


def test_reminders_fade_after_two_uses_and_brief_mode_has_none():
    crew = drill()
    turns = [crew.heard, crew.say("New turn, over"), crew.say("New turn, over")]
    assert ["call a new turn" in turn for turn in turns] == [True, True, False]
    crew = under_fire(deck=1)
    assert crew.say("Iris, be brief", "Deck hit once, over") == (
        "Deck, one hit. Code orange. Crew, your move."
    )


def test_the_last_thruster_is_called_vital_as_soon_as_it_stops():
    crew = drill(start={"rooms": {"cargo bay": "destroyed"}})
    assert "That would end the mission." in crew.say("Iris, the left thruster is out of service")


@pytest.mark.parametrize(("side", "forecast"), [("left", True), ("right", False)])
def test_no_danger_is_forecast_for_a_thruster_that_is_gone(side, forecast):
    story = {"when": {"turn": 1}, "danger": {"cause": "a goat", "thruster": side}}
    crew = drill(start={"rooms": {"cargo bay": "destroyed"}}, story=story)
    assert ("a goat" in crew.heard) == forecast


def test_a_new_turn_leaves_a_moment_for_wait_if_automatic_fire_was_due():
    crew = drill(story={"when": {"turn": 1}, "enemies": {"power": 1}})
    crew.say("New turn, over")
    assert not crew.reply.lines[0].pause
    crew.say("All clear, over", "New turn, over")
    assert crew.reply.lines[0].pause
