"""Who is turned away, and that the game goes on regardless."""

import re
import socket
import time
from contextlib import ExitStack

import pytest

from iris.language.numbers import spoken
from iris.panel import address, connections, routes
from iris.panel.connections import MAX_REQUEST, Ration
from iris.panel.door import MAX_BODY
from iris.panel.pairing import (
    FIRST_LOCK_SECONDS,
    MAX_ASKS,
    MAX_GUESSES,
    LockedError,
    Pairing,
)
from iris.panel.routes import MAX_PHONES
from tests.support.panel import PATIENCE, Phone, aboard, until

NUMERALS = {spoken(digit): str(digit) for digit in range(10)}


@pytest.fixture
def game():
    with aboard({}) as game:
        yield game


@pytest.fixture
def phone(game):
    return Phone(game.port)


@pytest.fixture
def guarded(monkeypatch):
    monkeypatch.setattr(address, "home_address", lambda: "192.168.1.20")
    with aboard({}, panel_network=True) as game:
        yield game


def heard_code(game):
    line = until(lambda: next((each for each in game.said() if "pairing code" in each), None))
    return "".join(NUMERALS.get(word, "") for word in re.findall(r"\w+", line))


def finds_a_seat(phone):
    with phone.feed() as feed:
        return feed.status == 200


def dial(game):
    return socket.create_connection(("127.0.0.1", game.port), timeout=PATIENCE)


def test_by_default_it_listens_on_loopback_only(monkeypatch):
    monkeypatch.setattr(address, "EVERYWHERE", "127.0.0.2")
    with aboard({}) as game, socket.create_server(("127.0.0.2", game.port)):
        assert Phone(game.port).request("/")[0] == 200


def test_an_unpaired_phone_gets_the_page_and_nothing_of_the_game(guarded):
    phone = Phone(guarded.port)
    assert phone.request("/")[0] == 200
    for path in ("feed", "card", "equipment"):
        assert phone.request(f"/api/{path}")[0] == 401
    for path in ("tap", "type", "talk", "hush", "prefer"):
        assert phone.request(f"/api/{path}", {}, Cookie="iris-panel=é")[0] == 401


def test_she_says_her_address_and_the_code_that_admits_a_phone(guarded):
    where = f"My panel is at 192 dot 168 dot 1 dot 20, colon {guarded.port}."
    until(lambda: where in guarded.said())
    phone = Phone(guarded.port)
    assert phone.request("/pairing/ask", {}) == (200, "{}")
    code = heard_code(guarded)
    assert phone.request("/pairing/guess", {"code": f"{code[:3]} {code[3:]}"})[0] == 200
    assert {"HttpOnly", "SameSite=strict"} <= set(phone.response.headers["set-cookie"].split("; "))
    assert phone.look()["board"]["mission"] == "Drill"
    assert Phone(guarded.port).request("/api/feed")[0] == 401


def test_wrong_guesses_lock_out_even_the_right_code(guarded):
    phone = Phone(guarded.port)
    phone.request("/pairing/ask", {})
    statuses = [phone.request("/pairing/guess", {"code": "x"})[0] for _ in range(MAX_GUESSES)]
    assert statuses == [403] * (MAX_GUESSES - 1) + [429]
    refusal = 429, "Too many tries. Wait a minute, then ask for a new code."
    assert phone.request("/pairing/guess", {"code": heard_code(guarded)}) == refusal
    assert phone.request("/pairing/ask", {}) == refusal


def test_each_lock_voids_the_code_and_lasts_twice_as_long():
    now = 0.0
    pairing = Pairing(lambda: now)
    for lock in range(3):
        (code,) = {pairing.ask() for _ in range(MAX_ASKS)}
        with pytest.raises(LockedError):
            pairing.ask()
        now += FIRST_LOCK_SECONDS * 2**lock - 1
        with pytest.raises(LockedError):
            pairing.pair(code)
        now += 1
        assert pairing.pair(code) is None
    assert pairing.admits(pairing.pair(pairing.ask()))


def test_only_her_own_names_are_answered(phone):
    for host in ("localhost", "LOCALHOST:80", f"{socket.gethostname()}.local:{phone.port}"):
        assert phone.request("/", Host=host, Origin=None)[0] == 200
    for host in ("other.example", "localhost.other.example", "127.0.0.1.example:80", "", "[::1"):
        for path in ("/", "/api/feed"):
            assert phone.request(path, Host=host, Origin=None)[0] == 421


def test_only_her_own_page_may_ask(game, phone):
    tap = {**phone.seen(), "intent": "new_turn"}
    for origin in (None, "null", "http://other.example", f"http://127.0.0.1:{phone.port + 1}"):
        assert phone.request("/api/tap", tap, Origin=origin)[0] == 403
    assert phone.request("/api/feed", Origin="http://other.example")[0] == 403
    elsewhere = {"Origin": None, "Sec_Fetch_Site": "cross-site"}
    assert phone.request("/api/feed", **elsewhere, Sec_Fetch_Dest="image")[0] == 403
    assert phone.request("/", **elsewhere, Sec_Fetch_Dest="document")[0] == 200
    assert "default-src 'none'" in phone.response.headers["content-security-policy"]
    assert game.said(by_crew=True) == []


def test_requests_are_small(game, phone):
    assert phone.request("/api/type", b" " * (MAX_BODY + 1))[0] == 413
    assert phone.request("/api/type", b"", Content_Length=str(10**12))[0] == 413
    assert phone.request("/", Cookie="x" * MAX_REQUEST)[0] == 413
    assert phone.request("/api/type", b"0\r\n\r\n", Transfer_Encoding="chunked")[0] == 411
    assert phone.tap(phone.seen(), "new_turn") == "done"


@pytest.mark.parametrize("body", [b"", b"\xff", b"[" * 2000, b"[]", b'{"intent": "new_turn"}'])
def test_a_malformed_body_is_named(phone, body):
    status, text = phone.request("/api/tap", body)
    assert status == 400
    assert re.search("JSON|object|required", text)


def test_only_the_pages_own_files_are_served(phone):
    assert phone.request("/js/main.js")[0] == 200
    for path in ("/../server.py", "/%2e%2e/server.py", "/pairing/ask"):
        assert phone.request(path)[0] == 404


def test_a_ninth_phone_waits_for_a_seat_and_eight_idle_ones_hold_nothing_up(game, phone):
    with ExitStack() as feeds:
        seats = [feeds.enter_context(phone.feed()).status for _ in range(MAX_PHONES)]
        assert seats == [200] * MAX_PHONES
        status, text = phone.request("/api/feed")
        assert (status, text.split()[0]) == (503, str(MAX_PHONES))
        game.crew.say("New turn, over")
        until(lambda: game.table.board.turn == 1)
    until(lambda: finds_a_seat(phone))


def test_a_phone_that_reads_nothing_loses_its_seat(monkeypatch):
    monkeypatch.setattr(routes, "MAX_PHONES", 1)
    monkeypatch.setattr(address, "UNANSWERED_MILLISECONDS", 500)
    with aboard({}) as game, socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        stalled.connect(("127.0.0.1", game.port))
        stalled.sendall(b"GET /api/feed HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert stalled.recv(12) == b"HTTP/1.1 200"
        until(lambda: finds_a_seat(Phone(game.port)))


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_PER_ADDRESS"])
def test_connections_are_capped(game, monkeypatch, limit):
    monkeypatch.setattr(connections, limit, 3)
    with dial(game), dial(game), dial(game), dial(game) as fourth:
        assert fourth.recv(100).startswith(b"HTTP/1.1 503")
        game.crew.say("New turn, over")
        until(lambda: game.table.board.turn == 1)


def test_a_request_that_stalls_is_dropped_and_a_feed_is_not(game, phone, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.5)
    origin = "Host: localhost\r\nOrigin: http://localhost\r\n"
    half_a_post = f"POST /api/tap HTTP/1.1\r\n{origin}Content-Length: 9\r\n\r\n{{"
    with phone.feed() as feed, dial(game) as silent, dial(game) as slow:
        slow.sendall(half_a_post.encode())
        assert (silent.recv(1), slow.recv(1)) == (b"", b"")
        game.crew.say("New turn, over")
        assert any(b"New turn, over" in line for line in feed)


def test_a_server_that_has_worked_hard_rests_until_it_is_back_within_its_share(monkeypatch):
    clocks = {"monotonic": 0.0, "thread_time": 0.0}
    for name in clocks:
        monkeypatch.setattr(time, name, lambda name=name: clocks[name])
    monkeypatch.setattr(time, "sleep", lambda s: clocks.update(monotonic=clocks["monotonic"] + s))
    ration = Ration()
    for _ in range(10_000):
        clocks.update({name: value + 0.01 for name, value in clocks.items()})
        ration.draw()
    share = clocks["thread_time"] / clocks["monotonic"]
    assert share == pytest.approx(connections.CPU_SHARE, rel=0.01)
