"""Every measure, in the table's order. To add one, write a function of a Run and name it here."""

from collections.abc import Callable

from bench.measures.accuracy import barista, callouts, crowded
from bench.measures.numbers import numbers
from bench.measures.panel import panel
from bench.measures.rejection import remix, talk
from bench.measures.replies import latency
from bench.measures.running import load, startup
from bench.measures.stamina import slowed, stream
from bench.results import Outcome
from bench.run import Run

MEASURES: dict[str, Callable[[Run], Outcome]] = {
    measure.__name__: measure
    for measure in (
        barista,
        callouts,
        crowded,
        numbers,
        talk,
        remix,
        latency,
        panel,
        load,
        slowed,
        stream,
        startup,
    )
}
