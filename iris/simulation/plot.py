"""A picture of how games ended, and when."""

from importlib.util import find_spec
from pathlib import Path

from iris.errors import IrisError
from iris.simulation.report import LOSSES, heading
from iris.simulation.tally import BANDS, Tally

FORMATS = (".png", ".svg", ".pdf")
# Told apart with any kind of colour blindness.
_COLORS = ("#009e73", "#d55e00", "#cc79a7", "#0072b2", "#e69f00")


def prepare(path: Path) -> None:
    """Fail before the games are played, not after."""
    if not find_spec("matplotlib"):
        raise IrisError("--plot needs matplotlib. Install the extra: spark-iris[plot].")
    if path.suffix.lower() not in FORMATS:
        raise IrisError(f"cannot draw {path}. End its name with one of {', '.join(FORMATS)}.")
    if not path.parent.is_dir():
        raise IrisError(f"cannot write {path}: there is no folder {path.parent}. Create it.")


def draw(tally: Tally, path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    figure = Figure(figsize=(11, 4), layout="constrained")
    figure.suptitle(heading(tally), parse_math=False)
    shares, timing = figure.subplots(1, 2)
    names = ["Won", *LOSSES.values()]
    turns = [[turn for turn, loss in tally.endings if loss is cause] for cause in (None, *LOSSES)]

    bars = shares.barh(names, [len(ended) / tally.games for ended in turns], color=_COLORS)
    shares.bar_label(bars, fmt="{:.0%}", padding=3)
    shares.axvspan(*BANDS[tally.difficulty], color="0.9", zorder=0, label="The campaign's wins")
    shares.set(xlim=(0, 1.1), xlabel="Share of games")
    shares.xaxis.set_major_formatter(PercentFormatter(1))
    shares.invert_yaxis()
    shares.legend(loc="lower right")

    last = max(turn for turn, _ in tally.endings)
    edges = [turn + 0.5 for turn in range(last + 1)]
    timing.hist(turns, edges, stacked=True, color=_COLORS, rwidth=0.85)
    timing.set(xlabel="Last turn", ylabel="Games")
    timing.xaxis.set_major_locator(MaxNLocator(integer=True))
    try:
        figure.savefig(path)
    except OSError as error:
        raise IrisError(f"cannot write {path}: {error.strerror}. Choose another place.") from None
