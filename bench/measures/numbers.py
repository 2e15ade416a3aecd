"""Does she hear the numbers in a question to a referee?"""

from collections import defaultdict
from functools import cache

from bench.corpus.lines import Line
from bench.corpus.recordings import Noise
from bench.corpus.split import Split, chance, pick, split_of
from bench.engines import Task
from bench.measures.accuracy import right_row
from bench.results import Outcome, Row
from bench.run import BASELINES, Fates, Run, shares
from bench.scoring import Fate, fate_of
from iris import paths
from iris.language.numbers import wordings
from iris.language.utterance import Callout
from iris.referees import GAMES

QUESTIONS = 200  # for each game

_SPEEDS = range(5, 200, 5)
_FORMS: dict[str, list[tuple[str, str, dict[str, range]]]] = {
    "car-wars": [
        (
            "control_check",
            "Control check, speed {speed}, handling {handling}",
            {"speed": _SPEEDS, "handling": range(-6, 4)},
        ),
        ("ram", "Ram at {speed}", {"speed": _SPEEDS}),
        ("damage", "I took {points} damage", {"points": range(1, 40)}),
        ("brake", "Brake by {loss}", {"loss": range(5, 60, 5)}),
    ],
    "seris": [
        ("survivors", "Survivors {points}", {"points": range(100, 3000)}),
        ("deploy", "Deploy {points} points", {"points": range(500, 3050, 50)}),
        (
            "spare_capacity",
            "Capacity {capacity}, deployed {deployed}",
            {"capacity": range(1000, 10_000, 50), "deployed": range(500, 5000, 50)},
        ),
        ("repair", "Repair {points} hit points", {"points": range(10, 400)}),
    ],
    "savasku": [
        (
            "ship_cost",
            "Ship cost, mass {mass}, power {power}",
            {"mass": range(10, 200), "power": range(1, 20)},
        ),
        ("dronepods", "Dronepods, power {power}", {"power": range(1, 20)}),
        ("punitive", "Punitive mission, destroyed {points} points", {"points": range(100, 10_000)}),
    ],
}


def numbers(run: Run) -> Outcome:
    """Questions to the referees, with numbers from -6 to 9,999."""
    fates: Fates = defaultdict(list)
    for game in GAMES:
        scenes = run.corpus.spoken(number_lines(game, run.corpus.split), 24, Noise.KITCHEN)
        for engine in (engine for engine in run.engines if engine not in BASELINES):
            heard = run.listen(engine, scenes, referee_task(game))
            fates[engine] += map(fate_of, (scene.meaning for scene in scenes), heard, strict=False)
    label = "Referee questions with numbers, 24 dB"
    wrong = Row(label=f"{label}: wrong without asking", unit="%", figures=shares(fates, Fate.WRONG))
    return Outcome(rows=[right_row(label, fates, 95), wrong])


def referee_task(game: str) -> Task:
    own = paths.GRAMMARS / "referees" / f"{game}.yaml"
    return Task((own, paths.GRAMMARS / "conversation.yaml"))


@cache
def number_lines(game: str, split: Split, count: int = QUESTIONS) -> tuple[Line, ...]:
    """The splits share no question, though a small number may come up in both."""
    random = chance("numbers", game, split)
    lines: list[Line] = []
    while len(lines) < count:
        intent, form, spans = pick(random, _FORMS[game])
        slots = {slot: int(random.choice(span)) for slot, span in spans.items()}
        if split_of(form.format(**slots)) is split:
            text = form.format(**{slot: pick(random, wordings(n)) for slot, n in slots.items()})
            lines.append(Line(f"{text}, over.", (Callout(intent, slots),), game))
    return tuple(lines)
