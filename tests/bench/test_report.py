import pytest

from bench.report import publish, table
from bench.results import Curves, Engine, Figure, Outcome, Record, Results, Row, Target
from bench.scoring import Fate, fate_of
from iris.language.utterance import TABLE_TALK, Callout, Utterance, Verdict

TWO, THREE = (Callout("hit", {"room": "deck", "count": count}) for count in (2, 3))
ASKED = Utterance(Verdict.ASK, "deck hit", (THREE,))


def accepted(*callouts):
    return Utterance(Verdict.ACCEPT, "", callouts)


@pytest.mark.parametrize(
    ("meaning", "heard", "fate"),
    [
        ([TWO], [TABLE_TALK, accepted(TWO)], Fate.RIGHT),
        ([TWO], [accepted(THREE)], Fate.WRONG),
        ([TWO], [accepted(TWO), accepted(TWO)], Fate.WRONG),
        ([TWO], [accepted(TWO, THREE)], Fate.WRONG),
        ([TWO], [ASKED], Fate.ASKED),
        ([TWO], [], Fate.IGNORED),
        ([], [accepted(TWO)], Fate.WRONG),
        ([], [ASKED], Fate.ASKED),
        ([], [TABLE_TALK], Fate.IGNORED),
    ],
)
def test_a_scene_is_judged_by_all_that_she_accepted(meaning, heard, fate):
    assert fate_of(meaning, heard) is fate


def results(value):
    figures = {Engine.IRIS: Figure(value=value, cases=300), Engine.STOCK: Figure(value=100)}
    row = Row(label="Right", unit="%", figures=figures, target=Target(at_least=98))
    plot = Curves(title="Noise", x_label="dB", y_label="%", points={Engine.IRIS: [(6, value)]})
    outcome = Outcome(rows=[row], plot=plot)
    return Results({"noise": Record(outcome=outcome, conditions="Here", seconds=3)})


@pytest.mark.parametrize(("value", "verdict"), [(98, "| met "), (97.999, "| **missed** ")])
def test_a_target_is_judged_before_rounding_and_on_iris_alone(value, verdict):
    assert verdict in table(results(value))


def test_saved_results_replace_the_table_in_the_page(tmp_path):
    page, folder = tmp_path / "figures.md", tmp_path / "figures"
    page.write_text("Before\n<!-- results -->\nstale\n<!-- end of results -->\nAfter\n")
    results(99).save(folder / "results.json")
    publish(Results.load(folder / "results.json"), folder)
    assert page.read_text() == (
        f"Before\n<!-- results -->\n{table(results(99))}\n\nHere: noise 3 s.\n\n"
        "![Noise](figures/noise.svg)\n<!-- end of results -->\nAfter\n"
    )
    assert "Noise" in (folder / "noise.svg").read_text()
