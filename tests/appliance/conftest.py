import select
import socket
import tempfile
import uuid
from contextlib import suppress

import pytest


class Systemd:
    """Stands in for the socket on which systemd hears from a service."""

    def __init__(self, channel, runtime):
        self.channel, self.runtime = channel, runtime

    def told(self):
        """What has come since the last call."""
        messages = []
        with suppress(BlockingIOError):
            while True:
                messages.append(self.channel.recv(4096, socket.MSG_DONTWAIT).decode())
        return messages

    def next(self):
        assert select.select([self.channel], [], [], 60)[0], "she told systemd nothing"
        return self.channel.recv(4096).decode()


@pytest.fixture
def systemd(request, tmp_path, monkeypatch):
    """The environment that iris.service gives her."""
    with (
        tempfile.TemporaryDirectory() as folder,  # tmp_path can be too long for a socket's name
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel,
    ):
        abstract = getattr(request, "param", None) == "abstract"
        address = f"@iris-{uuid.uuid4()}" if abstract else f"{folder}/notify"
        channel.bind(address.replace("@", "\0"))
        (tmp_path / "run").mkdir()
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        monkeypatch.setenv("WATCHDOG_USEC", "60000000")
        monkeypatch.setenv("IRIS_APPLIANCE", str(tmp_path / "run"))
        yield Systemd(channel, tmp_path / "run")
