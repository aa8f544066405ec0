import pytest

from support.bots import write_bot
from support.console import ADMIN_TOKEN, worker


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("BRILLIG_ADMIN_TOKEN", ADMIN_TOKEN)
    monkeypatch.delenv("BRILLIG_HANDOFF_WEBHOOK", raising=False)
    monkeypatch.setattr("brillig.console.index.keeper.cache_dir", lambda: tmp_path / "cache")


@pytest.fixture
def folder(tmp_path):
    return write_bot(tmp_path / "bot")


@pytest.fixture
async def owner(folder):
    """Signed in, on SQLite."""
    async with worker(folder) as opened:
        yield await opened.sign_in()


@pytest.fixture
async def owner_on_each_store(folder, redis_url_or_none):
    async with worker(folder, redis_url_or_none) as opened:
        yield await opened.sign_in()
