"""Admits a phone whose owner is close enough to hear her."""

import math
import secrets
import time
from collections import deque
from collections.abc import Callable

DIGITS = 6
MAX_GUESSES = 5  # wrong ones, from all phones together
MAX_ASKS = 3  # so that a stranger cannot keep her talking
FIRST_LOCK_SECONDS = 60.0  # doubles each time
MAX_TOKENS = 32


class LockedError(Exception):
    def __init__(self, seconds: float) -> None:
        minutes = math.ceil(seconds / 60)
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        super().__init__(f"Too many tries. Wait {wait}, then ask for a new code.")


class Pairing:
    """There is no code to guess until she has been asked to say one."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._code: str | None = None
        self._guesses = self._asks = self._locks = 0
        self._locked_until = -math.inf
        self._tokens: deque[str] = deque(maxlen=MAX_TOKENS)

    def admits(self, token: str) -> bool:
        return any(_same(token, known) for known in self._tokens)

    def ask(self) -> str:
        """The code, for her to say."""
        if self._asks == MAX_ASKS:
            self._lock()
        self._refuse_if_locked()
        self._asks += 1
        self._code = self._code or f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        return self._code

    def pair(self, guess: str) -> str | None:
        """A token, if the guess is right. The whole table may share one code."""
        self._refuse_if_locked()
        if self._code and _same("".join(filter(str.isalnum, guess)), self._code):
            self._asks = 0
            self._tokens.append(secrets.token_urlsafe())
            return self._tokens[-1]
        self._guesses += 1
        if self._guesses == MAX_GUESSES:
            self._lock()
        self._refuse_if_locked()
        return None

    def _lock(self) -> None:
        self._locked_until = self._clock() + FIRST_LOCK_SECONDS * 2**self._locks
        self._locks += 1
        self._code, self._guesses, self._asks = None, 0, 0

    def _refuse_if_locked(self) -> None:
        if (left := self._locked_until - self._clock()) > 0:
            raise LockedError(left)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
