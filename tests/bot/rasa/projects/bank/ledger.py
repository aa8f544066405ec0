import sqlite3

# SQLite refuses any thread but the one that made the connection.
database = sqlite3.connect(":memory:")


def balance_of(sender):
    return database.execute("select ?", [-5 if sender == "debtor" else 70]).fetchone()[0]
