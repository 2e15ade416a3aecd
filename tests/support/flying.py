"""Playing whole games through the conversation, with the simulated crew's decisions."""

from iris.dialogue.riders.defence import MOST_HITS
from iris.language.utterance import Callout, Utterance, Verdict
from iris.simulation.game import play
from iris.spark import commands as do


def report_of(command):
    """What the crew would say, and the callout that it means."""
    match command:
        case do.NewTurn():
            return "New turn", Callout("new_turn")
        case do.AllClear():
            return "All clear", Callout("all_clear")
        case do.Hit(room, count):
            count = min(count, MOST_HITS)
            return f"{room} hit {count} times", Callout("hit", {"room": room.value, "count": count})
        case do.Neutralized(color):
            return f"Target {color} neutralized", Callout("neutralized", {"color": color})
        case do.SpeedPiloting(level):
            return f"Speed piloting, level {level}", Callout("speed", {"level": level})
        case do.OffensivePiloting(level):
            return f"Offensive piloting, level {level}", Callout("offensive", {"level": level})
        case do.RepairRoom(room, level):
            slots = {"room": room.value, "level": level}
            return f"{room} repaired level {level}", Callout("repair", slots)
        case do.RepairThruster(side, level):
            slots = {"side": side.value, "level": level}
            return f"{side} thruster repaired level {level}", Callout("thruster", slots)
        case do.Answer("yes" | "no" as word):
            return word, Callout(word)
        case do.Answer(word):
            return word, Callout("choose", {"choice": word})


def fly(crew, in_words=True):
    """Yields each command, its step and her reply, to the end of the game."""
    setup = crew.state.setup
    for command, step in play(
        setup.mission, setup.rules, setup.riders, setup.difficulty, setup.seed
    ):
        words, callout = report_of(command)
        moments = len(crew.store.history)
        if in_words:
            crew.say(f"{words.replace('_', ' ')}. Over.")
        else:
            crew.utter(Utterance(Verdict.ACCEPT, callouts=(callout,)))
        if len(crew.store.history) == moments:
            assert "end the mission" in crew.heard, crew.transcript[-4:]
            crew.say("yes")
        yield command, step, crew.reply
