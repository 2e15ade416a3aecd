"""Where the panel listens, and how a phone finds it."""

import errno
import fcntl
import socket
import struct
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

from iris.errors import IrisError
from iris.settings import settings_path

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
UNANSWERED_MILLISECONDS = 12_000

_SIOCGIFADDR = 0x8915
_IFREQ = struct.Struct("16s4x4s16x")  # an interface's name, and the address in its sockaddr_in


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        reasons = {errno.EADDRINUSE: "is in use", errno.EACCES: "is reserved for the system"}
        reason = reasons.get(error.errno or 0, f"cannot be opened ({error.strerror})")
        fix = f"Choose another with panel_port in {settings_path()}."
        raise IrisError(f"the panel's port, {port}, {reason}. {fix}") from None
    # Each connection inherits it: a phone that has left, or reads nothing, gives up its seat.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNANSWERED_MILLISECONDS)
    return listener


def home_address() -> str | None:
    """This machine on the home network, if it has joined one. Nothing is sent to find out."""
    # Real cards come before the bridges of containers. The appliance may not use netlink.
    cards = sorted(Path("/sys/class/net").glob("*"), key=lambda c: not (c / "device").exists())
    with socket.socket(type=socket.SOCK_DGRAM) as handle:
        for card in cards:
            with suppress(OSError):  # it has no address
                answer = fcntl.ioctl(handle, _SIOCGIFADDR, _IFREQ.pack(card.name.encode(), b""))
                address = IPv4Address(_IFREQ.unpack(answer)[1])
                if not (address.is_loopback or address.is_link_local):
                    return str(address)
    return None


def in_words(address: str, port: int) -> str:
    return f"My panel is at {address.replace('.', ' dot ')}, colon {port}."
