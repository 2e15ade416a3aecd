"""What a microphone check says should change."""

from collections import Counter
from collections.abc import Iterator, Mapping

from iris.doctor.reading import Levels, Outcome
from iris.doctor.result import Result, fault, note, ok

SILENT_DB = -65
QUIET_DB = -42
MOST_CLIPPED = 0.01
LEAST_MARGIN_DB = 15
GOOD_SHARE = 0.9
WORTH_SWITCHING = 2  # callouts; one is as likely to be luck


def advice(levels: Levels, scores: Mapping[str, Counter[Outcome]]) -> Iterator[Result]:
    """The first score is of the recognizer in use."""
    if levels.speech < SILENT_DB:
        fix = "Check its mute button, its capture level in `alsamixer`, and `microphone` in "
        yield fault("level", f"The microphone heard nothing. {fix}the settings.")
        return
    yield _level(levels)
    yield _noise(levels)
    if levels.gaps:
        fix = "Close other programs, and plug the microphone in directly, with no hub."
        yield note("gaps", f"Pieces of sound were lost ({levels.gaps}). {fix}")
    (name, score), *spares = scores.items()
    if score[Outcome.RIGHT] >= GOOD_SHARE * score.total():
        yield ok(name, _tally(score))
    else:
        fix = "Mend any note above. Face the microphone, and say each callout in one breath."
        yield fault(name, f"{_tally(score)}. {fix}")
    for name, spare in spares:
        if spare[Outcome.RIGHT] >= score[Outcome.RIGHT] + WORTH_SWITCHING:
            yield note(name, f'{_tally(spare)}. Set recognizer = "{name}" in the settings.')
        else:
            yield ok(name, f"{_tally(spare)} (not in use)")


def _level(levels: Levels) -> Result:
    figure = f"{levels.speech:.0f} dBFS"
    if levels.clipped > MOST_CLIPPED:
        return note("level", f"{figure}, and clipping. Lower the capture level in `alsamixer`.")
    if levels.speech < QUIET_DB:
        fix = "Move the microphone closer, or raise its capture level in `alsamixer`."
        return note("level", f"{figure}, which is faint. {fix}")
    return ok("level", figure)


def _noise(levels: Levels) -> Result:
    figure = f"{levels.noise:.0f} dBFS, {levels.margin:.0f} dB below your voice"
    if levels.margin < LEAST_MARGIN_DB:
        fix = "Move the microphone nearer the crew, and away from fans, music and the television."
        return note("noise", f"{figure}, which is loud. {fix}")
    return ok("noise", figure)


def _tally(score: Counter[Outcome]) -> str:
    others = (f"{count} {outcome}" for outcome, count in score.items() if outcome != Outcome.RIGHT)
    return ", ".join([f"{score[Outcome.RIGHT]} of {score.total()} right", *others])
