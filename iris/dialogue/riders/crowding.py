"""Whether a turn has too much news to be told in full."""

from iris.dialogue.riders.narration import narrate
from iris.dialogue.riders.script import Script
from iris.spark.commands import AllClear
from iris.spark.engine import Step, step
from iris.spark.events import Message

# In letters, of which her built-in voice says about eleven a second.
ROOMY_TURN = 460
ROOM_UNDER_FIRE = 90  # to call it, read back its hits, and say what follows


def is_crowded(script: Script, turn: Step) -> bool:
    """She tells it to herself first, up to the crew's move. The story does not count."""
    draft = Script(script.phrases.fork(), reminded=script.reminded.copy())
    steps = [each for each in (turn, step(turn.state, AllClear())) if isinstance(each, Step)]
    for each in steps:
        narrate(draft, each)
    story = {event.text for each in steps for event in each.events if isinstance(event, Message)}
    news = sum(len(line.text) for line in draft.lines if line.text not in story)
    return news + ROOM_UNDER_FIRE * len(turn.state.this_turn.fire) > ROOMY_TURN
