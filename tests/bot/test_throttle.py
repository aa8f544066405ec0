import pytest
from aiohttp.test_utils import make_mocked_request
from hypothesis import given
from hypothesis import strategies as st

from brillig import throttle
from brillig.http import HttpError
from brillig.throttle import PROXIES_VARIABLE, Client, Throttle, client_address
from brillig_models.errors import BrilligError


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 1000.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(throttle, "time", Clock())
    return throttle.time


def request_from(peer, *forwarded):
    headers = [("X-Forwarded-For", each) for each in forwarded]
    return make_mocked_request("GET", "/", headers).clone(remote=peer)


def admitted(limiter, clients, limit):
    count = 0
    for client in clients:
        try:
            limiter.admit(client, limit)
            count += 1
        except HttpError:
            pass
    return count


def test_a_burst_is_allowed_and_retry_after_is_true(clock):
    limiter = Throttle("tries", 60)
    assert admitted(limiter, ["a"] * 100, 7) == 7
    with pytest.raises(HttpError, match="too many tries; try again in 9 s") as refused:
        limiter.admit("a", 7)
    assert (refused.value.status, refused.value.headers) == (429, {"Retry-After": "9"})
    assert admitted(limiter, ["b"], 7) == 1
    clock.now += 8
    assert admitted(limiter, ["a"], 7) == 0
    clock.now += 1
    assert admitted(limiter, ["a"] * 5, 7) == 1
    clock.now += 3600
    assert admitted(limiter, ["a"] * 100, 7) == 7


def test_memory_is_bounded_and_given_back(clock, monkeypatch):
    monkeypatch.setattr(throttle, "MAX_KEYS", 100)
    limiter = Throttle("tries", 60)
    admitted(limiter, map(str, range(1000)), 5)
    assert len(limiter._whole_at) == 100
    clock.now += 60
    limiter.admit("late", 5)
    assert len(limiter._whole_at) == 1


def test_forged_claims_gain_nothing(clock):
    forged = [Client("198.51.100.1", f"10.0.0.{n}") for n in range(100)]
    assert admitted(Throttle("tries", 60), [*forged, Client("198.51.100.1")], 10) == 10


def test_a_flooder_behind_an_unlisted_proxy_leaves_half(clock, caplog):
    limiter = Throttle("tries", 60)
    assert admitted(limiter, [Client("10.9.9.9", "198.51.100.1")] * 100, 10) == 5
    assert not caplog.text
    assert admitted(limiter, [Client("10.9.9.9", f"192.0.2.{n}") for n in range(100)], 10) == 5
    assert caplog.text.count(PROXIES_VARIABLE) == 1


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("192.0.2.1", [], Client("192.0.2.1")),
        ("192.0.2.1", ["198.51.100.7"], Client("192.0.2.1", "198.51.100.7")),
        ("10.0.0.1", ["198.51.100.7"], Client("198.51.100.7")),
        ("::ffff:10.0.0.1", ["198.51.100.7:5123"], Client("198.51.100.7")),
        ("10.0.0.1", ["198.51.100.7, 10.0.0.2"], Client("198.51.100.7")),
        ("10.0.0.1", ["10.0.0.3, 198.51.100.7"], Client("198.51.100.7", "10.0.0.3")),
        ("10.0.0.1", ["192.0.2.9", "198.51.100.7"], Client("198.51.100.7", "192.0.2.9")),
        ("10.0.0.1", ["192.0.2.9, unknown"], Client("10.0.0.1")),
        ("::1", ["[2001:db8:0:1:2:3:4:5]:443"], Client("2001:db8:0:1::/64")),
    ],
)
def test_only_trusted_proxies_are_believed(monkeypatch, peer, forwarded, expected):
    monkeypatch.setenv(PROXIES_VARIABLE, "10.0.0.0/8, ::1")
    assert client_address(request_from(peer, *forwarded)) == expected


@given(st.text("0123456789abcdef.:,[]% ") | st.ip_addresses().map(str))
def test_nothing_that_a_client_writes_changes_its_address(forged):
    assert client_address(request_from("127.0.0.1", forged)).address == "127.0.0.1"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(PROXIES_VARIABLE, "127.0.0.1")
        through_proxy = request_from("127.0.0.1", f"{forged}, 192.0.2.1")
        assert client_address(through_proxy).address == "192.0.2.1"


def test_a_misspelt_proxy_is_named_at_once(monkeypatch):
    monkeypatch.setenv(PROXIES_VARIABLE, "nginx")
    with pytest.raises(BrilligError, match=f"{PROXIES_VARIABLE}: 'nginx'"):
        Throttle("tries", 60)
