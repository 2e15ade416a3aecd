"""The transcript in a terminal, with the picture of the ship pinned beside it."""

import os
import shutil
import textwrap
from typing import TextIO

from iris.lights.picture import printable
from iris.lights.terminal import HEIGHT, WIDTH, draw
from iris.table.keyboard import Keyboard
from iris.table.table import Table

NARROWEST_TEXT = 34
WIDEST_TEXT = 80
GUTTER = 2
HINT = '(Table talk, to her. End with "over", or start with "Iris". Try: Iris, what can I say?)'

_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"
# A spare row under the cursor, so that Enter never scrolls the picture into the history.
_SPARE_ROWS = "\n\n\x1b[2A"


class Screen:
    """In a pipe, or a terminal with no room for the picture, it writes only the transcript."""

    def __init__(self, out: TextIO, keyboard: Keyboard | None) -> None:
        self._out = out
        self._typist = keyboard if keyboard and not keyboard.patient else None
        self._terminal = out.isatty() and os.environ.get("TERM") != "dumb"
        self._written = self._hinted = 0
        self._shown: object = None
        self._column: int | None = None  # where the picture is

    def show(self, table: Table) -> None:
        lines = self._news(table)
        if self._terminal:
            self._redraw(table, lines)
        elif lines:
            print(*lines, sep="\n", file=self._out, flush=True)

    def _news(self, table: Table) -> list[str]:
        lines = [
            printable(f"{remark.speaker}: {remark.text}")
            for remark in table.transcript.since(self._written)
            if not (remark.by_crew and self._typist)  # what was typed is on the screen already
        ]
        self._written = table.transcript.count
        if self._typist and self._typist.ignored > self._hinted:
            self._hinted = self._typist.ignored
            lines.append(HINT)
        return lines

    def _redraw(self, table: Table, lines: list[str]) -> None:
        size = shutil.get_terminal_size()
        scene = (table.board, table.attention, size)
        if not lines and scene == self._shown:
            return
        width = min(size.columns - WIDTH - GUTTER, WIDEST_TEXT)
        fits = width >= NARROWEST_TEXT and size.lines > HEIGHT
        out = self._pinned([""] * HEIGHT)
        if fits and self._column is None:
            out += "\n" * size.lines + "\x1b[H"  # scroll what is there out of the picture's way
        for line in lines:
            out += textwrap.fill(line, width if fits else size.columns, subsequent_indent="  ")
            out += "\n"
        if lines:
            out += _SPARE_ROWS
        self._shown, self._column = scene, width + GUTTER + 1 if fits else None
        picture = draw(table.board, table.attention, color=not os.environ.get("NO_COLOR"))
        print(out + self._pinned(picture), end="", file=self._out, flush=True)

    def _pinned(self, picture: list[str]) -> str:
        if self._column is None:
            return ""
        rows = (f"\x1b[{row};{self._column}H\x1b[K{line}" for row, line in enumerate(picture, 1))
        return _SAVE_CURSOR + "".join(rows) + _RESTORE_CURSOR
