import os
import shutil
import tempfile
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import aiohttp
import pytest
import redis
from hypothesis import HealthCheck, settings

from brillig.paths import cache_dir
from brillig.store import open_store
from support.servers import temporary_redis

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--forbid-skips", action="store_true", help="fail if any test is skipped")


def pytest_configure(config):
    # Test bots get a cache of their own, which shares only the downloaded encoder.
    encoders = cache_dir() / "encoders"
    encoders.mkdir(parents=True, exist_ok=True)
    own = Path(tempfile.mkdtemp(prefix="brillig-cache-"))
    (own / "encoders").symlink_to(encoders)
    os.environ["BRILLIG_CACHE_DIR"] = str(own)
    config.add_cleanup(lambda: shutil.rmtree(own))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--forbid-skips") and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, which --forbid-skips forbids.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def redis_server():
    with temporary_redis() as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    """An empty Redis."""
    with redis.Redis.from_url(redis_server.url) as client:
        client.flushall()
    return redis_server.url


@pytest.fixture(params=["sqlite", "redis"])
def redis_url_or_none(request):
    return request.getfixturevalue("redis_url") if request.param == "redis" else None


@pytest.fixture
def store_options(redis_url_or_none):
    """The command line's options for each kind of store in turn."""
    return ["--redis", redis_url_or_none] if redis_url_or_none else []


@pytest.fixture
async def store(redis_url_or_none, tmp_path):
    opened = await open_store(redis_url_or_none, tmp_path / "data", "brillig")
    yield opened
    await opened.close()


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as client:
        yield client
