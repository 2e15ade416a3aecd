"""Results as a Markdown table and as plots."""

import re
from pathlib import Path

from bench.results import Curves, Engine, Figure, Results, Row

_PLACE = re.compile(r"(<!-- results -->\n).*(<!-- end of results -->)", re.DOTALL)


def table(results: Results) -> str:
    rows = [row for record in results.root.values() for row in record.outcome.rows]
    engines = [engine for engine in Engine if any(engine in row.figures for row in rows)]
    lines = [
        ["Measure", *engines, "Target", "Result"],
        *(
            [row.label, *(_cell(row.figures.get(e), row.unit) for e in engines), *_verdict(row)]
            for row in rows
        ),
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(
        f"| {' | '.join(map(str.ljust, line, widths, strict=True))} |" for line in lines
    )


def costs(results: Results) -> str:
    """What each measure took, and where."""
    by_conditions: dict[str, list[str]] = {}
    for name, record in results.root.items():
        by_conditions.setdefault(record.conditions, []).append(f"{name} {record.seconds:.0f} s")
    return "\n\n".join(f"{where}: {', '.join(took)}." for where, took in by_conditions.items())


def publish(results: Results, folder: Path) -> None:
    """Draw the plots into the folder, and fill in the page of the same name if there is one."""
    sections = [table(results), costs(results)]
    for name, record in results.root.items():
        if plot := record.outcome.plot:
            _draw(plot, folder / f"{name}.svg")
            sections.append(f"![{plot.title}]({folder.name}/{name}.svg)")
    page = folder.with_suffix(".md")
    if page.exists():
        body = "\n\n".join(sections)
        text = page.read_text(encoding="utf-8")
        page.write_text(_PLACE.sub(lambda m: f"{m[1]}{body}\n{m[2]}", text), encoding="utf-8")


def _cell(figure: Figure | None, unit: str) -> str:
    if figure is None:
        return ""
    cases = f" ({figure.cases})" if figure.cases else ""
    return _amount(figure.value, unit) + cases


def _amount(value: float, unit: str) -> str:
    number = f"{value:.0f}" if abs(value) >= 100 else f"{round(value, 2):.3g}"
    return f"{number}{unit}" if unit in ("%", "x") else f"{number} {unit}"


def _verdict(row: Row) -> tuple[str, str]:
    if row.target is None:
        return "", ""
    bounds = {"≥": row.target.at_least, "≤": row.target.at_most}
    wanted = [f"{sign} {_amount(at, row.unit)}" for sign, at in bounds.items() if at is not None]
    met = row.target.met_by(row.figures[Engine.IRIS].value)
    return ", ".join(wanted), "met" if met else "**missed**"


def _draw(curves: Curves, path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure as Canvas

    canvas = Canvas(figsize=(6.4, 3.4), layout="constrained")
    axes = canvas.subplots()
    for engine, points in curves.points.items():
        color = f"C{list(Engine).index(engine)}"
        axes.plot(*zip(*points, strict=True), ".-", color=color, label=engine)
    axes.set(title=curves.title, xlabel=curves.x_label, ylabel=curves.y_label)
    axes.set_ylim(0, axes.get_ylim()[1] * 1.05)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    # Text as text, fixed ids and no date: the same results give the same small file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "iris"}):
        canvas.savefig(path, metadata={"Date": None})
