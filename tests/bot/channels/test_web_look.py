import pytest

from brillig.channels.base import load_channels
from brillig.channels.web.labels import built_in_labels
from brillig.channels.web.look import look_for, text_color_on
from brillig.channels.web.settings import WebSettings
from brillig.settings import Settings
from brillig_models.errors import BrilligError


def look(*preferred, languages=(), **web):
    return look_for(Settings(languages=list(languages)), WebSettings(**web), preferred, "")


def test_every_language_has_every_label():
    labels = built_in_labels()
    assert {"en", "nl", "de", "fr", "es", "zh-Hans", "zh-Hant", "yue", "bo", "ar", "he"} <= {
        *labels
    }
    assert all(each.keys() == labels["en"].keys() for each in labels.values())


@pytest.mark.parametrize(
    ("preferred", "language", "direction"),
    [
        (["sw", "de-AT", "en"], "de", "ltr"),
        (["zh-HK"], "zh-Hant", "ltr"),
        (["zh"], "zh-Hans", "ltr"),
        (["iw-IL"], "he", "rtl"),
        (["sw", "?"], "nl", "ltr"),
    ],
)
def test_labels_are_in_the_best_language_that_has_them(preferred, language, direction):
    found = look(*preferred, languages=["nl", "en"])
    assert (found.language, found.direction) == (language, direction)
    assert found.labels == built_in_labels()[language]


def test_an_owner_changes_a_label_or_adds_a_language():
    labels = {"nl": {"send": "Stuur"}, "fa": {"send": "بفرست"}}
    assert look("nl", labels=labels).labels == built_in_labels()["nl"] | {"send": "Stuur"}
    persian = look("fa-IR", labels=labels)
    assert (persian.labels["send"], persian.direction) == ("بفرست", "rtl")


def test_the_greeting_is_one_that_the_visitor_can_read():
    greeting = {"en": "Hi!", "zh": "歡迎", "sw": "Karibu"}
    assert [look(tag, greeting=greeting).greeting for tag in ("en", "yue", "sw", "tr", "de")] == [
        *("Hi!", "歡迎", "Karibu", "Hi!"),
        built_in_labels()["de"]["greeting"],
    ]
    assert look("de", greeting="Moin").greeting == "Moin"
    assert look("de", suggestions={"en": ["Prices?"]}).suggestions == ["Prices?"]
    assert look("de", suggestions={"bo": ["ག་ཚོད།"]}).suggestions == []


def test_text_stands_out_on_any_colour():
    assert [text_color_on(each) for each in ("#fd0", "#777777", "#757575", "#00F")] == [
        *("#000", "#000", "#fff", "#fff")
    ]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"color": "red;}"}, 'write it like "#0f766e"'),
        ({"colour": "#fff"}, 'did you mean "color"'),
        ({"greeting": {"english": "Hi"}}, '"english" is no language tag'),
        ({"labels": {"nl": {"sned": "Stuur"}}}, 'did you mean "send"'),
        ({"connections": 0}, "connections"),
    ],
)
def test_a_wrong_setting_is_named(table, message):
    with pytest.raises(BrilligError, match=message):
        load_channels(Settings(channels={"web": table}))
