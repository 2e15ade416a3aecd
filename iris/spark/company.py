"""Ships that travel with the Spark but have no card: an escort and a pursuer."""

from dataclasses import replace

from iris.spark import events
from iris.spark.effects import Danger
from iris.spark.play import Play
from iris.spark.ship import ZONES
from iris.spark.sky import forecast_danger


def fire_on_escort(play: Play) -> None:
    escort, story = play.mission.escort, play.state.story
    if not escort or not story.escort_hull or play.state.fleet.ceasefire:
        return
    if hits := sum(enemy.zone is ZONES[escort.side] for enemy in play.state.fleet.enemies):
        hull = max(story.escort_hull - hits, 0)
        play.set_story(replace(story, escort_hull=hull))
        play.tell(events.EscortHit(escort.name, escort.side, hits, hull))


def move_pursuer(play: Play) -> None:
    if not (pursuer := play.mission.pursuer):
        return
    story, distance = play.state.story, play.state.distance
    position = min(story.pursuer_at + pursuer.speed, distance)
    caught = position == distance
    play.set_story(replace(story, pursuer_at=position, caught=story.caught or caught))
    play.tell(events.PursuerMoved(pursuer.name, distance - position))
    if caught:
        forecast_danger(play, Danger(cause=pursuer.name, impacts=pursuer.impacts, dodge=False))
