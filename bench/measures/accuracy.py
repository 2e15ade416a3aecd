"""Does she hear what is said to her?"""

from collections.abc import Collection

from bench.corpus.recordings import Noise
from bench.corpus.scenes import PUBLISHED_SNRS
from bench.engines import Task
from bench.results import Curves, Outcome, Row, Target
from bench.run import Fates, Run, shares
from bench.scoring import Fate
from iris.language.utterance import Expectation

SURROUNDED = 100


def barista(run: Run) -> Outcome:
    """Real voices ordering coffee, with the talk button held."""
    task = Task((run.corpus.recordings.grammar,), Expectation(addressed=True))
    by_snr = {snr: run.fates(run.corpus.barista(snr), task) for snr in PUBLISHED_SNRS}
    right = {snr: shares(fates, Fate.RIGHT) for snr, fates in by_snr.items()}
    overall = shares(_pooled(by_snr.values()), Fate.RIGHT)
    label = "Real voices, kitchen noise, mean of 6-24 dB: right"
    return Outcome(
        rows=[
            Row(label=label, unit="%", figures=overall, target=Target(at_least=99.1)),
            _worst_wrong("Real voices", by_snr.values()),
        ],
        plot=Curves(
            title="Real voices in kitchen noise",
            x_label="Signal-to-noise ratio (dB)",
            y_label="Accepted and right (%)",
            points={e: [(snr, right[snr][e].value) for snr in right] for e in run.engines},
        ),
    )


def callouts(run: Run) -> Outcome:
    """Synthetic voices calling out across a table."""
    quiet = run.fates(run.corpus.callouts(24))
    noisy = {noise: run.fates(run.corpus.callouts(9, noise)) for noise in Noise}
    rows = [right_row("Callouts, 24 dB", quiet, 98)]
    for noise, fates in noisy.items():
        label = f"Callouts, 9 dB {noise}"
        figures = shares(fates, Fate.RIGHT, Fate.ASKED)
        target = Target(at_least=96)
        rows.append(right_row(label, fates, 90))
        rows.append(Row(label=f"{label}: right or asked", unit="%", figures=figures, target=target))
    return Outcome(rows=[*rows, _worst_wrong("Callouts", [quiet, *noisy.values()])])


def crowded(run: Run) -> Outcome:
    """Callouts between other people's talk, and with a hesitation inside."""
    surrounded = run.fates(run.corpus.surrounded(24)[:SURROUNDED])
    hesitant = run.fates(run.corpus.hesitant(24))
    return Outcome(
        rows=[
            right_row("Other talk 0.3 s either side", surrounded, 90),
            right_row("A 1.5 s hesitation inside", hesitant, 90),
            _worst_wrong("Other talk or hesitation", [surrounded, hesitant]),
        ]
    )


def right_row(label: str, fates: Fates, at_least: float) -> Row:
    figures, target = shares(fates, Fate.RIGHT), Target(at_least=at_least)
    return Row(label=f"{label}: right", unit="%", figures=figures, target=target)


def _worst_wrong(label: str, conditions: Collection[Fates]) -> Row:
    wrong = [shares(fates, Fate.WRONG) for fates in conditions]
    return Row(
        label=f"{label}: wrong without asking, worst condition",
        unit="%",
        figures={e: max((w[e] for w in wrong), key=lambda f: f.value) for e in wrong[0]},
        target=Target(at_most=0.3),
    )


def _pooled(conditions: Collection[Fates]) -> Fates:
    engines = next(iter(conditions))
    return {engine: [fate for fates in conditions for fate in fates[engine]] for engine in engines}
