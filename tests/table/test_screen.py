"""What a terminal really shows, through a terminal emulator."""

import os
import pty
import select
import subprocess
import termios

import pyte
import pytest

from tests.support.command import IRIS
from tests.support.sound_card import eventually


class Terminal:
    def __init__(self, columns, rows):
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self._ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (rows, columns))
        play = [*IRIS, "play", "--text", "--mission", "tutorial", "--riders", "2", "--seed", "1"]
        env = os.environ | {"TERM": "xterm", "COLUMNS": "", "LINES": ""}
        self.game = subprocess.Popen(play, stdin=theirs, stdout=theirs, env=env)

    def type(self, line):
        os.write(self._ours, f"{line}\n".encode())

    def shows(self, text):
        while select.select([self._ours], [], [], 0)[0]:
            self._stream.feed(os.read(self._ours, 65536))
        return text in "\n".join(self.screen.display)


@pytest.mark.parametrize(("columns", "pictures"), [(100, 1), (80, 1), (60, 0)])
def test_the_picture_stays_beside_the_transcript_where_it_fits(columns, pictures):
    terminal = Terminal(columns, 24)
    with terminal.game:
        try:
            eventually(lambda: terminal.shows("Lay out the"))
            terminal.type("new turn over")
            eventually(lambda: terminal.shows("everyone"))
            terminal.type("hello")
            eventually(lambda: terminal.shows("Table talk"))
            eventually(lambda: terminal.shows("IRIS is listening") == bool(pictures))
            rows = terminal.screen.display
        finally:
            terminal.type("\x04")
    assert sum("│ Observatory │" in row for row in rows) == pictures
    assert ("Turn 1, crew phase" in rows[0]) == bool(pictures)
    assert terminal.game.returncode == 0
