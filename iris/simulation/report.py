"""A tally, for a mission's author and for programs."""

from iris.simulation.game import Crew
from iris.simulation.tally import BANDS, Tally
from iris.spark.state import Loss

LOSSES = {
    Loss.COCKPIT: "Cockpit destroyed",
    Loss.NEXUS: "Nexus destroyed",
    Loss.THRUSTER_ROOMS: "Both thruster rooms destroyed",
    Loss.GOAL: "Required goal missed",
}
_STARS = (1, 2, 3)


def heading(tally: Tally) -> str:
    return (
        f"{tally.mission.title}: {tally.riders} riders, {tally.difficulty}, "
        f"{tally.crew} crew, {tally.games:,} game{'s' * (tally.games > 1)}"
    )


def as_json(tally: Tally) -> dict[str, object]:
    return {
        "mission": tally.mission.id,
        "riders": tally.riders,
        "difficulty": tally.difficulty,
        "crew": tally.crew,
        "games": tally.games,
        "win_rate": tally.win_rate,
        "win_rate_interval": [round(bound, 4) for bound in tally.interval],
        "median_turns": tally.median_turns,
        "losses": {loss: tally.losses[loss] for loss in Loss},
        "stars": {stars: tally.stars[stars] for stars in _STARS},
        "goals_met": {key: tally.goals[key] for key in tally.mission.goals},
        "answers": {
            word: {"games": games, "wins": tally.wins_by_choice[word]}
            for word, games in sorted(tally.choices.items())
        },
    }


def as_text(tally: Tally) -> str:
    low, high = tally.interval
    lines = [heading(tally), f"Won {tally.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"]
    if tally.crew is Crew.SENSIBLE:
        lines.append("The campaign aims for {:.0%} to {:.0%}".format(*BANDS[tally.difficulty]))
    lines.append(f"Median length {tally.median_turns:g} turns")
    goals, games = tally.mission.goals, tally.games
    sections = {
        "Losses": {LOSSES[loss]: count / games for loss, count in tally.losses.most_common()},
        "Stars": {"*" * stars: tally.stars[stars] / games for stars in _STARS},
        "Goals met": {goal.text: tally.goals[key] / games for key, goal in goals.items()},
        "Wins after each answer": {
            word: tally.wins_by_choice[word] / count
            for word, count in sorted(tally.choices.items())
        },
    }
    for title, shares in sections.items():
        if any(shares.values()):
            lines += ["", title, *(f"{share:8.1%}  {name}" for name, share in shares.items())]
    return "\n".join(lines)
