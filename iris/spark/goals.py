"""Required conditions, side missions, and arrival."""

from dataclasses import replace

from iris.spark import events
from iris.spark.ending import end_game
from iris.spark.mission import Goal
from iris.spark.play import Play
from iris.spark.record import goal_card, remaining
from iris.spark.ship import Code
from iris.spark.state import Loss, Outcome, State

DEADLINE_WARNING = 3  # turns


def reveal_goal(play: Play, key: str) -> None:
    if key not in play.state.story.goals:
        _set(play, key, None)


def settle_goal(play: Play, key: str, met: bool) -> None:
    """A goal is settled once. A hidden one can be met, but not failed, before it is revealed."""
    goals = play.state.story.goals
    if goals.get(key) is not None or not (met or key in goals) or play.state.outcome:
        return
    _set(play, key, met)
    goal = play.mission.goals[key]
    if goal.required and not met:
        end_game(play, Outcome(Loss.GOAL, goal.text))


def review_goals(play: Play) -> None:
    for key in _open(play.state):
        if (met := _verdict(play.state, play.mission.goals[key])) is not None:
            settle_goal(play, key, met)


def warn_of_deadlines(play: Play) -> None:
    for key in _open(play.state):
        goal = play.mission.goals[key]
        if goal.by_turn and 0 < goal.by_turn - play.state.turn <= DEADLINE_WARNING:
            play.tell(events.DeadlineNear(goal.by_turn - play.state.turn, goal.required))


def arrive(play: Play) -> None:
    """Win, or wait a little for any required goal that is still open."""
    if remaining(play.state):
        return
    goals = play.mission.goals
    lasting = [key for key in _open(play.state) if _is_kept(goals[key])]
    waiting = [key for key in _open(play.state) if goals[key].required and key not in lasting]
    story = play.state.story
    if not waiting:
        for key in lasting:
            settle_goal(play, key, met=True)
        end_game(play, Outcome())
    elif turns_left := play.rules.overtime - story.overtime:
        play.set_story(replace(story, overtime=story.overtime + 1))
        play.tell(events.Holding(tuple(goal_card(play.state, key) for key in waiting), turns_left))
    else:
        settle_goal(play, waiting[0], met=False)


def _open(state: State) -> list[str]:
    return [key for key, met in state.story.goals.items() if met is None]


def _is_kept(goal: Goal) -> bool:
    """Whether it is met by arriving without having failed it."""
    return bool(goal.keep or goal.escort or goal.uncaught)


def _verdict(state: State, goal: Goal) -> bool | None:
    if goal.kills:
        return state.fleet.kills >= goal.kills or None
    if goal.defeat:
        return goal.defeat in state.fleet.defeated or None
    if goal.by_turn:
        if not remaining(state):
            return state.turn <= goal.by_turn
        return False if state.turn >= goal.by_turn else None
    failed = (
        (goal.keep and state.ship.rooms[goal.keep] is Code.DESTROYED)
        or (goal.escort and not state.story.escort_hull)
        or (goal.uncaught and state.story.caught)
    )
    return False if failed else None


def _set(play: Play, key: str, met: bool | None) -> None:
    play.set_story(replace(play.state.story, goals=play.state.story.goals | {key: met}))
    play.tell(events.GoalChanged(goal_card(play.state, key)))
