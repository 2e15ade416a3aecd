"""Environments and dangers: forecast in one turn, met in the next."""

from dataclasses import replace

from iris.spark import events
from iris.spark.defence import land_impacts
from iris.spark.effects import Danger, Weather
from iris.spark.events import Cause
from iris.spark.play import Play
from iris.spark.ship import Environment
from iris.spark.state import Sky
from iris.spark.thrusters import change_power


def forecast_danger(play: Play, danger: Danger) -> None:
    play.set_sky(replace(play.state.sky, dangers=(*play.state.sky.dangers, danger)))
    play.tell(events.DangerForecast(danger))


def land_dangers(play: Play, piloting_level: int) -> None:
    sky = play.state.sky
    if sky.environment is Environment.ASTEROID_FIELD:
        count = play.rules.piloting.asteroid_impacts
        dodged = min(count, piloting_level)
        rooms = land_impacts(play, count - dodged, None, "asteroid")
        play.tell(events.Impacts(None, rooms, dodged))
    if sky.dangers:
        play.set_sky(replace(sky, dangers=()))
    for index, danger in enumerate(sky.dangers):
        if danger.thruster and play.state.ship.thrusters[danger.thruster].power:
            change_power(play, danger.thruster, -danger.drain, Cause.DANGER, danger.cause)
        if danger.impacts:
            dodged = min(danger.impacts, piloting_level) if danger.dodge else 0
            rooms = land_impacts(play, danger.impacts - dodged, danger.room, f"danger/{index}")
            play.tell(events.Impacts(danger.cause, rooms, dodged))


def queue_weather(play: Play, weather: Weather) -> None:
    play.set_sky(replace(play.state.sky, queued=(*play.state.sky.queued, weather)))
    _forecast(play)


def change_environment(play: Play) -> None:
    sky = play.state.sky
    if sky.forecast:
        after, turns = sky.forecast.environment, sky.forecast.turns
    elif sky.turns_left > 1:
        after, turns = sky.environment, sky.turns_left - 1
    elif sky.environment is Environment.SPACE:
        return
    else:
        after, turns = Environment.SPACE, 0
    turns = 0 if after is Environment.SPACE else turns
    play.set_sky(Sky(after, turns, None, sky.queued, sky.dangers))
    if after is not sky.environment:
        play.tell(events.EnvironmentChanged(sky.environment, after, turns))
    _forecast(play)


def _forecast(play: Play) -> None:
    sky = play.state.sky
    if sky.queued and not sky.forecast and sky.turns_left <= 1:
        weather = sky.queued[0]
        play.set_sky(replace(sky, forecast=weather, queued=sky.queued[1:]))
        play.tell(events.EnvironmentForecast(weather.environment, weather.turns))
