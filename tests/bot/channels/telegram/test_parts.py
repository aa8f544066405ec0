import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig import Button, Message, Reply
from brillig.channels.telegram.buttons import callback_data
from brillig.channels.telegram.parts import call_for, parts_of, split
from brillig.channels.telegram.updates import read_update
from support.telegram import message

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    ("unit", "between"),
    [
        ("One line.\nAnother line. And the end", "\n\n"),
        ("A line. With two sentences", "\n"),
        ("It costs 3.50 at No. 5, Dr. Lee says.", " "),
        ("我哋朝早九點開門，夜晚六點收工。", ""),
        ("ཚོང་ཁང་ཆུ་ཚོད་དགུ་ལ་སྒོ་ཕྱེ།", " "),
        ("https://example.com/a/b", " "),
        ("བསྒྲུབས་", ""),
        (FAMILY, ""),
    ],
)
def test_long_text_is_split_at_the_largest_unit(unit, between):
    pieces = split(between.join([unit] * (10_000 // len(unit))))
    assert len(pieces) == 3
    assert all(len(piece) <= 4096 and not piece.replace(unit, "").strip() for piece in pieces)


def test_the_limit_counts_code_points():
    assert [len(piece) for piece in split("😀" * 4097)] == [4096, 1]
    assert len(split("a " * 2047 + "ab")) == 1


@settings(max_examples=40)
@given(st.lists(st.tuples(st.text("a .\n。་́‍😀", max_size=5), st.integers(1, 3000)), max_size=4))
def test_splitting_loses_nothing_but_space(runs):
    text = "".join(run * times for run, times in runs)
    pieces = split(text)
    assert all(0 < len(piece) <= 4096 for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_buttons_come_last_and_a_hundred_at_a_time():
    buttons = [Button(str(number)) for number in range(101)]
    parts = parts_of(Reply([Message("word " * 1000, buttons)]))
    assert [len(part.buttons) for part in parts] == [0, 100, 1]
    assert call_for(parts[-1], 1)[1]["text"].strip()


def test_a_few_short_buttons_share_a_row():
    def rows(*titles):
        [part] = parts_of(Reply([Message("?", [Button(title) for title in titles])]))
        return len(call_for(part, 1)[1]["reply_markup"]["inline_keyboard"])

    assert (rows("Yes", "No"), rows("What are your opening hours?", "No")) == (1, 2)


def test_a_payload_that_looks_like_a_pointer_gets_a_real_one():
    pointer = callback_data("x" * 65, 7)
    assert callback_data("x" * 64, 7) == "x" * 64
    assert callback_data(pointer, 7) != pointer


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.dictionaries(st.sampled_from(["id", "chat", "from", "message_id"]), inner),
)
FIELDS = ["text", "from", "chat", "sender_chat", "reply_to_message", "migrate_to_chat_id", "photo"]


@settings(max_examples=60)
@given(
    st.sampled_from(["message", "edited_message", "callback_query"]), st.sampled_from(FIELDS), JSON
)
def test_any_update_is_read_or_called_malformed(kind, field, value):
    written = {"update_id": 1, kind: message(1, "hello")["message"] | {field: value}}
    try:
        arrival = read_update(json.dumps(written).encode())
    except ValueError:
        return
    assert arrival is None or (arrival.update == 1 and isinstance(arrival.chat, int))
