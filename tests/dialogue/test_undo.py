from iris.language.utterance import Callout
from tests.support.crew import Crew, drill, under_fire
from tests.support.flying import fly


def test_undo_names_the_report_and_says_what_to_put_back():
    crew = under_fire(deck=3, bridge=1)
    crew.say("Deck hit three times, over", "Bridge hit once, over")
    assert crew.say("Undo, over") == (
        "Undone. I took back: Bridge, one hit. The Bridge is intact. Take its damage card off. "
        "Bridge, one impact."
    )
    heard = crew.say("Undo, over")
    assert "Put the Deck back" in heard
    assert "Close the emergency airlocks" in heard
    assert heard.endswith("Deck, three impacts.")


def test_undo_during_a_question_says_that_the_earlier_report_stands():
    crew = under_fire(deck=2)
    crew.say("Deck hit once, over", "Deck hit once, over")
    assert "nothing undone" in crew.say("Iris, undo")
    assert crew.board.rooms["deck"] == "orange"
    assert crew.say("Iris, undo").startswith("Undone.")


def test_undoing_a_kill_asks_for_the_card_and_the_salvage():
    crew = drill(story={"when": {"turn": 1}, "enemies": {"power": 2, "armor": 3, "side": "left"}})
    color = crew.board.enemies[0].color
    salvage = crew.say("New turn, over", f"{color} down, over").split("Add ")[1].split(" to ")[0]
    heard = crew.say("Undo, over")
    assert f"Put {color} back on the left side. It arrived with power two, armor three." in heard
    assert f"Take {salvage} back out of the Nexus." in heard
    assert f"Put {color} back in the approach zone." in crew.say("Undo, over")
    assert f"Take {color} off the table." in crew.say("Undo, over")
    assert "nothing to undo" in crew.say(*["Undo, over"] * 4)  # back through the set-up


def test_a_defeat_can_be_undone_even_after_a_restart():
    crew = under_fire(cockpit=3)
    crew.say("Cockpit hit three times, over", "yes")
    crew = Crew(crew.store)
    assert "The mission goes on." in crew.say("Iris, undo")
    assert crew.say("Cockpit hit once, over").startswith("Cockpit, one hit. Code orange.")


def test_undoing_a_win_takes_back_its_stars():
    crew = Crew(mission="tutorial", riders=3, seed=1)
    list(fly(crew))
    crew.say("Iris, undo")
    assert crew.spark.missions[0].stars == 0


def test_a_whole_game_undone_and_played_again_is_the_same_game():
    crew = Crew(mission="random-short-5", riders=3)
    list(fly(crew, in_words=False))
    history = crew.store.history
    crew.say(*["Undo, over"] * len(history))
    assert crew.store.history == history[:1]
    list(fly(crew, in_words=False))
    assert crew.store.history == history


def test_undoing_a_second_piloting_says_that_the_first_stands():
    crew = drill()
    crew.say("Offensive piloting level three, over", "Speed piloting level one, over", "Yes")
    assert crew.say("Undo, over").endswith("This turn I have offensive piloting at level three.")
    assert "This turn" not in crew.say("Undo, over")


def test_she_listens_for_undo_once_she_has_offered_it_after_a_loss():
    crew, undo = under_fire(cockpit=3), Callout("undo")
    crew.say("Cockpit hit three times, over")
    assert undo not in crew.conversation.expectation.likely
    assert "undo" in crew.say("yes").lower()
    assert undo in crew.conversation.expectation.likely
