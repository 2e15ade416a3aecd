"""`iris play` as a family runs it: in real time, through sounddevice, microphone and speaker."""

import subprocess

import numpy as np

from iris import paths
from iris.audio.samples import HEARING_RATE
from iris.store.store import Store
from tests.support.command import IRIS
from tests.support.sound_card import eventually, sound_card  # noqa: F401
from tests.support.speech import join, speak

SPRINT = """
id: sprint
title: Sprint
summary: Two turns and one mine.
distance: 700
thruster_wear: 0
story:
  - when: {turn: 1}
    danger: {cause: a mine, impacts: 3, room: deck}
"""

# Once she has said this, the crew says that.
SCRIPT = [
    ("Lay out the eight rooms.", "New turn. Over."),
    ("Crew, your move.", "Speed piloting. Level one. Over."),
    ("That avoids", "New turn. Over."),
    ("Deck, two impacts.", "Deck hit two times. Over."),
    ("Crew, your move.", "New turn. Over."),
]


def test_a_whole_mission_is_won(sound_card):  # noqa: F811
    (paths.config_dir() / "missions").mkdir(parents=True)
    (paths.config_dir() / "missions" / "sprint.yaml").write_text(SPRINT)
    with Store(paths.state_dir()) as store:
        store.prefer(pace=1.5, brief=True)
        store.commit()
    play = [*IRIS, "play", "--mission", "sprint", "--riders", "2", "--seed", "1"]
    game = subprocess.Popen(["timeout", "150", *play], stdout=subprocess.PIPE, text=True)
    with game, sound_card.recording() as tape:
        try:
            for cue, callout in SCRIPT:
                read_until(game, cue)
                wait_for_her_to_finish(tape)
                sound_card.say(join(0.2, speak(callout), 0.2))
            read_until(game, "Mission complete.")
        finally:
            game.terminate()
        assert np.count_nonzero(np.abs(tape.samples()) > 0.02) > 5 * HEARING_RATE


def read_until(game, cue):
    lines = []
    for line in game.stdout:
        lines.append(line)
        if cue in line:
            return
    raise AssertionError(f"she never said {cue!r}, only:\n{''.join(lines)}")


def wait_for_her_to_finish(tape):
    quiet = int(1.5 * HEARING_RATE)
    began = len(tape.samples())

    def finished():
        since = tape.samples()[began:]
        return len(since) > quiet and np.abs(since[-quiet:]).max() < 0.001

    eventually(finished, timeout=60)
