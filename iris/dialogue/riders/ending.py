"""How the mission ended, and the reasons for its score and stars."""

from iris.dialogue.riders.script import Script
from iris.spark import events as told
from iris.spark.score import Score, Star
from iris.spark.state import Outcome, State
from iris.voice.speech import Cue


def tell(script: Script, event: told.Event, state: State) -> None:
    match event:
        case told.GameEnded(outcome):
            tell_outcome(script, outcome, Cue.VICTORY if outcome.won else Cue.DEFEAT)
        case told.Scored(score):
            tell_score(script, score, state)


def tell_outcome(script: Script, outcome: Outcome, cue: Cue | None = None) -> None:
    script.say(f"outcome.{outcome.loss or 'won'}", cue=cue, goal=outcome.goal)


def tell_score(script: Script, score: Score, state: State) -> None:
    script.say("score.final" if state.outcome else "score.so_far", points=score.points)
    awards = [script.phrases.part(f"merit.{award.merit}", **vars(award)) for award in score.awards]
    if awards:
        script.flourish("score.awards", awards=awards)
    if not state.outcome:
        script.say("score.stars_to_win")
    elif state.outcome.won:
        _stars(script, score, state)


def _stars(script: Script, score: Score, state: State) -> None:
    has_side_missions = any(not goal.required for goal in state.setup.mission.goals.values())
    reasons = [
        script.phrases.part(
            "star.free" if star is Star.SIDE_MISSION and not has_side_missions else f"star.{star}"
        )
        for star in score.stars
    ]
    script.say("score.stars", count=len(score.stars), reasons=reasons)
    if missed := [
        script.phrases.part(f"missed.{star}") for star in Star if star not in score.stars
    ]:
        script.flourish("score.missed", reasons=missed)
