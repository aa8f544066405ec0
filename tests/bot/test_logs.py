import logging

from brillig.logs import _Formatter


def test_secrets_of_the_environment_stay_out_of_the_log(monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "k-123456789")
    said = "db.py:6: cannot use k-123456789 at postgres://ann:hunter2@db/shop"
    record = logging.makeLogRecord({"msg": said})
    line = _Formatter(as_json=False, private=True).format(record)
    assert line == "db.py:6: cannot use ••• at postgres://•••@db/shop"
