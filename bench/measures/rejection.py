"""Does she leave alone what is not said to her?"""

from bench.corpus.recordings import Noise
from bench.results import Figure, Outcome, Row, Target
from bench.run import Run, shares
from bench.scoring import Fate
from iris.language.utterance import Verdict

REMIX_MINUTES = 120
NONE = Target(at_most=0)


def talk(run: Run) -> Outcome:
    """Table talk about the very words that she listens for."""
    pairs = zip(*(run.corpus.table_talk(9, noise) for noise in Noise), strict=True)
    by_turns = [pair[index % 2] for index, pair in enumerate(pairs)]
    rows = []
    for snr, scenes in ((24, run.corpus.table_talk(24)), (9, by_turns)):
        fates, label = run.fates(scenes), f"Near-miss table talk, {snr} dB"
        accepted, asked = shares(fates, Fate.WRONG), shares(fates, Fate.ASKED)
        rows += [
            Row(label=f"{label}: accepted", unit="%", figures=accepted, target=NONE),
            Row(label=f"{label}: asked about", unit="%", figures=asked, target=Target(at_most=2)),
        ]
    return Outcome(rows=rows)


def remix(run: Run) -> Outcome:
    """Two hours of human speech and noise."""
    figures = {}
    for engine in run.engines:
        minutes = run.listen(engine, run.corpus.remix(REMIX_MINUTES))
        replies = sum(one.verdict is not Verdict.IGNORE for heard in minutes for one in heard)
        figures[engine] = Figure(value=replies * 60 / len(minutes), cases=len(minutes))
    label = "Human speech and noise (cases are minutes): accepted or asked about"
    return Outcome(rows=[Row(label=label, unit="an hour", figures=figures, target=NONE)])
