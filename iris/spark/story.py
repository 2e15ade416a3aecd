"""Playing a mission's beats, and applying effects."""

from dataclasses import replace

from iris.spark import enemies, events, goals, sky
from iris.spark.effects import Boons, Effects
from iris.spark.mission import Trigger
from iris.spark.play import Play
from iris.spark.record import alongside, remaining
from iris.spark.rooms import repair_worst
from iris.spark.ship import Code, Phase
from iris.spark.state import State
from iris.spark.thrusters import restore_thrusters


def play_beats(play: Play, phase: Phase) -> None:
    for index, beat in enumerate(play.mission.story):
        story = play.state.story
        if beat.when.phase != phase or index in story.played or not _holds(beat.when, play.state):
            continue
        questions = (*story.questions, beat.ask) if beat.ask else story.questions
        play.set_story(replace(story, played=(*story.played, index), questions=questions))
        _apply(play, beat)
        if play.state.outcome:
            return


def _holds(when: Trigger, state: State) -> bool:
    goals = state.story.goals
    return (
        state.turn >= when.turn
        and state.distance >= when.distance
        and (not when.chose or when.chose in state.story.chosen)
        and (not when.defeated or when.defeated in state.fleet.defeated)
        and (not when.met or goals.get(when.met) is True)
        and (not when.failed or goals.get(when.failed) is False)
        and (not when.damaged or not {Code.ORANGE, Code.RED}.isdisjoint(state.ship.rooms.values()))
        and (not when.alongside or bool(alongside(state)))
    )


def answer(play: Play, word: str | None) -> None:
    """With no word, take the last option."""
    story = play.state.story
    question, *later = story.questions
    option = question.options[question.words.index(word) if word else -1]
    play.set_story(replace(story, questions=tuple(later), chosen=(*story.chosen, option.word)))
    play.tell(events.Answered(option.word, by_default=word is None))
    _apply(play, option)


def add_distance(play: Play, distance: int) -> None:
    state = play.state
    gained = min(max(distance, -state.distance), remaining(state))
    play.state = replace(state, distance=state.distance + gained)
    play.tell(events.DistanceChanged(gained, remaining(play.state)))


def grant(play: Play, boons: Boons) -> None:
    play.say(boons.say)
    if boons.repair:
        repair_worst(play, boons.repair)
    if boons.thrusters:
        restore_thrusters(play, boons.thrusters)
    if boons.components:
        play.tell(events.ComponentsGained(boons.components))
    if boons.shortcut:
        add_distance(play, boons.shortcut)
    if boons.drive_off:
        enemies.drive_off(play, boons.drive_off)
    if boons.ceasefire:
        play.set_fleet(replace(play.state.fleet, ceasefire=True))
        play.tell(events.Ceasefire(begins=True))


def _apply(play: Play, effects: Effects) -> None:
    grant(play, effects)
    if effects.detour:
        play.state = replace(play.state, destination=play.state.destination + effects.detour)
        play.tell(events.DistanceChanged(-effects.detour, remaining(play.state)))
    _threaten(play, effects)
    if effects.reveal:
        goals.reveal_goal(play, effects.reveal)
    if effects.complete:
        goals.settle_goal(play, effects.complete, met=True)
    if effects.fail:
        goals.settle_goal(play, effects.fail, met=False)


def _threaten(play: Play, effects: Effects) -> None:
    if effects.boss and not enemies.has_come(play.state, effects.boss):
        first = play.mission.bosses[effects.boss].stages[0]
        play.say(first.say)
        enemies.send(play, first.card, effects.boss)
    for card in effects.enemies:
        enemies.send(play, card)
    if effects.raiders is not None:
        play.set_fleet(replace(play.state.fleet, raid_percent=effects.raiders))
    if effects.ahead:
        sky.queue_weather(play, effects.ahead)
    if effects.danger:
        sky.forecast_danger(play, effects.danger)
