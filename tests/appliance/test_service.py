import os
import signal

import pytest

from iris.appliance.service import Service
from tests.support.rig import Clock


@pytest.mark.parametrize("systemd", ["path", "abstract"], indirect=True)
def test_readiness_reaches_either_kind_of_socket(systemd):
    service = Service()
    assert systemd.told() == []
    service.ready()
    assert systemd.told() == ["READY=1\nSTATUS=Listening"]


def test_the_watchdog_is_fed_by_audio_and_not_by_time(systemd):
    clock, fed = Clock(), []
    service = Service(clock)
    for clock.now in range(200):
        if not 50 < clock.now < 180:
            service.audio_flowed()
        fed += [(clock.now, message) for message in systemd.told()]
    assert fed == [(second, "WATCHDOG=1") for second in (0, 15, 30, 45, 180, 195)]


def test_a_status_cannot_smuggle_in_another_message(systemd):
    Service().status("no mission.yaml\nREADY=1")
    assert systemd.told() == ["STATUS=no mission.yaml READY=1"]


def test_a_full_or_closed_socket_does_not_stop_her(systemd):
    service = Service()
    for _ in range(2000):
        service.status("unread")
    systemd.channel.close()
    service.ready()
    assert service.has_started


def test_her_workers_cannot_speak_for_her(systemd):
    Service()
    assert not {"NOTIFY_SOCKET", "WATCHDOG_USEC"} & set(os.environ)


def test_power_off_only_leaves_word_for_the_unit(systemd):
    Service().power_off()
    assert [path.name for path in systemd.runtime.iterdir()] == ["power-off"]
    assert systemd.told() == []


def test_a_desktop_is_never_powered_off_even_under_systemd(systemd, monkeypatch):
    monkeypatch.delenv("IRIS_APPLIANCE")
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(systemd.runtime))
    service = Service()
    service.power_off()
    assert not service.is_appliance
    assert list(systemd.runtime.iterdir()) == []


def test_news_is_news_once_however_often_she_restarts(systemd):
    assert [Service().is_news(topic) for topic in "aab"] == [True, False, True]


def test_being_stopped_unwinds_so_that_the_lights_go_dark(systemd):
    before = signal.getsignal(signal.SIGTERM)
    with pytest.raises(SystemExit, match="0"), Service():
        signal.raise_signal(signal.SIGTERM)
    assert signal.getsignal(signal.SIGTERM) is before
