"""What visitors see."""

import json

from brillig import conversation_id
from support.servers import eventually
from support.telegram import BOT, chat, edit, keys, message, press, update, user

GROUP = -1001234567890123
FILE = {"file_id": "a", "file_unique_id": "b"}
PHOTO = [FILE | {"width": 1, "height": 1}]
ONLY_TEXT = "Sorry, I can only read text. Please type your question."
HOURS = "We are open from nine to six."


def showing(chat_id, *messages):
    return message(chat_id, f"/show {json.dumps(messages)}")


async def test_updates_are_answered_once_and_in_order(start_worker, redis_url_or_none, telegram):
    workers = [await start_worker(redis_url_or_none) for _ in range(2)]
    updates = [message(7, "/count") for _ in range(6)]
    updates[-1]["update_id"] = 1  # after an idle week, the numbers start anywhere
    for position, each in enumerate([*updates, *updates]):
        await workers[position % 2].post(each)
    await workers[0].settle(message(7, "What are your opening hours?"))
    assert telegram.texts(7) == [*"123456", HOURS]
    assert telegram.too_fast == []


async def test_start_and_help_follow_the_visitors_language(worker, telegram):
    await worker.settle(
        message(1, "/book"),
        message(1, "/start from-a-link"),
        message(1, "4"),
        message(2, "/help@Shop_Bot", language="nl"),
        message(3, "/start", language="zh-hant"),
    )
    _, greeting, after = telegram.texts(1)
    assert greeting.startswith("Hello! This is Shop.") and "\n/count – Count on\n" in greeting
    assert "table" not in after
    assert telegram.texts(2)[0].startswith("Typ je vraag")
    assert telegram.texts(3)[0].startswith("您好！這裡是Shop")


async def test_a_skill_takes_start_over(start_worker, telegram):
    skill = 'from brillig import Skill\nskill = Skill("desk")\nskill.intent(name="hi", command="start")(lambda turn: "Mine")'
    await (await start_worker(skill=skill)).settle(message(1, "/start"))
    assert telegram.texts(1) == ["Mine"]


async def test_the_menu_is_published_once_in_each_language(open_worker, telegram):
    async with open_worker():
        await eventually(lambda: "zh" in telegram.menus)
    assert telegram.menus[""]["count"] == "Count on" and "café" not in telegram.menus[""]
    assert telegram.menus["de"]["help"] == "Was ich kann"
    async with open_worker() as worker:
        await worker.settle(message(1, "/count"))
    assert len(telegram.called("setMyCommands")) == len(telegram.menus)


async def test_only_a_slow_turn_shows_typing(worker, telegram):
    await worker.settle(message(1, "/slow", message_thread_id=9, is_topic_message=True))
    await worker.settle(message(2, "/count"))
    typing = {"action": "typing", "chat_id": 1, "message_thread_id": 9}
    assert telegram.called("sendChatAction") == [typing]


async def test_buttons_carry_payloads_of_any_length(worker, telegram):
    await worker.settle(message(1, "/offer"))
    [offer] = telegram.shown[1]
    presses = [press(offer, key["callback_data"]) for key in keys(offer)]
    await worker.settle(*presses)
    assert telegram.texts(1) == ["Pick", "1", "30", "3000"]
    answered = {each["callback_query_id"] for each in telegram.called("answerCallbackQuery")}
    assert answered == {each["callback_query"]["id"] for each in presses}


async def test_a_button_works_only_where_it_was_offered(worker, telegram):
    await worker.settle(message(GROUP, "/offer", member=1))
    [offer] = telegram.shown[GROUP]
    await worker.settle(*(press(offer, key["callback_data"], member=2) for key in keys(offer)))
    await worker.settle(press(offer, '/desk.measure{"note":"made up"}', member=1))
    assert len(telegram.texts(GROUP)) == 5
    assert all("isn't available" in text for text in telegram.texts(GROUP)[1:])


async def test_a_press_is_answered_even_without_its_message(worker, telegram):
    query = {"id": "q", "from": user(1), "chat_instance": "1", "data": "/count"}
    inaccessible = {"id": "r", "message": {"chat": chat(1), "message_id": 1, "date": 0}}
    await worker.settle(update(callback_query=query), update(callback_query=query | inaccessible))
    await eventually(lambda: len(telegram.called("answerCallbackQuery")) == 2)
    assert telegram.texts(1) == ["1"]


async def test_markup_stays_text(worker, telegram):
    text = "<b>1 & 2</b> *a* _b_ [c](d) `e` \\"
    await worker.settle(message(1, f"/say {text}"))
    [sent] = telegram.shown[1]
    assert sent["text"] == text and not sent.keys() & {"parse_mode", "entities"}


async def test_images_links_and_sources(worker, telegram):
    links = [{"title": "Site", "url": "https://example.com"}, {"title": "Call", "url": "tel:123"}]
    source = {"title": "Terms", "ref": "terms.pdf", "url": "https://example.com/terms"}
    await worker.settle(
        showing(1, {"text": "A bike", "image": "https://example.com/a.png", "buttons": links}),
        showing(2, {"text": "One"}, {"custom": {"a": 1}}, {"text": "Two", "sources": [source]}),
        showing(3, {"text": "x" * 1025, "image": "https://example.com/a.png"}),
    )
    [photo] = telegram.shown[1]
    assert (photo["photo"], photo["caption"]) == (
        "https://example.com/a.png",
        "A bike\n\nCall: tel:123",
    )
    assert keys(photo) == [{"text": "Site", "url": "https://example.com"}]
    assert telegram.texts(2) == ["One\n\nTwo\n\n📄 Terms https://example.com/terms"]
    assert telegram.texts(3) == [None, "x" * 1025]


async def test_an_image_or_link_that_telegram_refuses_does_not_cost_the_text(worker, telegram):
    buttons = [{"title": "Shop", "url": "http://localhost/shop"}, {"title": "More"}]
    image = "https://example.com/missing.png"
    await worker.settle(showing(1, {"text": "A bike", "image": image, "buttons": buttons}))
    [sent] = telegram.shown[1]
    assert sent["text"] == f"A bike\n\n{image}\n\nShop: http://localhost/shop"
    assert keys(sent) == [{"text": "More", "callback_data": "More"}]


async def test_media_get_a_polite_reply_and_captions_are_read(worker, telegram):
    shape = {"type": "regular", "width": 1, "height": 1, "is_animated": False, "is_video": False}
    await worker.settle(
        message(1, sticker=FILE | shape),
        message(1, voice=FILE | {"duration": 1}),
        message(1, photo=PHOTO, caption="What are your opening hours?"),
        *(message(2, photo=PHOTO, media_group_id="a") for _ in range(3)),
        message(3, photo=PHOTO, media_group_id="b", caption="/count"),
        message(3, photo=PHOTO, media_group_id="b"),
        message(4, "long " * 800),
    )
    assert telegram.texts(1) == [ONLY_TEXT, ONLY_TEXT, HOURS]
    assert (telegram.texts(2), telegram.texts(3)) == ([ONLY_TEXT], ["1"])
    assert "2000 characters" in telegram.texts(4)[0]


async def test_an_edit_is_answered_only_if_the_text_changed(worker, telegram):
    original = message(1, "/say a")
    old = edit(message(1, "/say old", date=1), "/say old")
    await worker.settle(original, *(edit(original, f"/say {text}") for text in "abba"), old)
    assert telegram.texts(1) == ["a", "b", "a"]
    quoted = [each.get("reply_parameters", {}).get("message_id") for each in telegram.shown[1]]
    assert quoted == [None, *[original["message"]["message_id"]] * 2]


async def test_a_group_is_answered_only_when_the_bot_is_addressed(worker, telegram):
    def said(text, **fields):
        return message(GROUP, text, member=1, **fields)

    def by(sender, **fields):
        return {"message_id": 1, "date": 1, "chat": chat(GROUP), "from": sender, **fields}

    await worker.settle(
        said("What are your opening hours?"),
        said("/count@other_bot"),
        said("/weather"),
        said("write to me@shop_bot or to @shop_bot2"),
        said("Where is the shop?", reply_to_message=by(user(2))),
        said("hello", reply_to_message=by(BOT, forum_topic_created={"name": "a", "icon_color": 1})),
        said("/count", **{"from": BOT | {"id": 5}}),
        said(None, photo=PHOTO),
        said(None, new_chat_members=[user(3)]),
    )
    assert telegram.texts(GROUP) == []
    addressed = [
        said("/count@shop_bot"),
        said("/count"),
        said("😀 @SHOP_BOT, what are your opening hours?"),
        said("What are your opening hours?", reply_to_message=by(BOT)),
        said("@shop_bot"),
    ]
    await worker.settle(*addressed)
    assert telegram.texts(GROUP)[:4] == ["1", "2", HOURS, HOURS]
    quoted = [each["reply_parameters"]["message_id"] for each in telegram.shown[GROUP]]
    assert quoted == [each["message"]["message_id"] for each in addressed]


async def test_each_member_and_topic_has_a_state_of_its_own(worker, telegram):
    topic = {"message_thread_id": 5, "is_topic_message": True}
    for member, fields in [(1, {}), (2, {}), (1, topic), (1, {"message_thread_id": 6}), (1, topic)]:
        await worker.settle(message(GROUP, "/count", member=member, **fields))
    shown = [(each["text"], each.get("message_thread_id")) for each in telegram.shown[GROUP]]
    assert shown == [("1", None), ("1", None), ("1", 5), ("2", None), ("2", 5)]


async def test_a_question_in_a_group_asks_for_a_reply(worker, telegram):
    await worker.settle(message(GROUP, "/book", member=1))
    [question] = telegram.shown[GROUP]
    assert question["reply_markup"] == {"force_reply": True, "selective": True}
    await worker.settle(message(GROUP, "4", member=1, reply_to_message=question["as_message"]))
    assert telegram.texts(GROUP) == ["How many?", "A table for 4"]


async def test_the_reply_to_a_press_in_a_group_shows_whom_it_is_for(worker, telegram):
    asked = message(GROUP, "/offer", member=1)
    await worker.settle(asked)
    [offer] = telegram.shown[GROUP]
    offer["as_message"]["reply_to_message"] = asked["message"]
    await worker.settle(press(offer, "/book", member=1), edit(asked, "/offer"))
    _, question = telegram.shown[GROUP]
    assert question["reply_parameters"]["message_id"] == asked["message"]["message_id"]


async def test_an_anonymous_admin_is_no_verified_user(worker, telegram):
    placeholder = {"from": BOT | {"id": 1087968824}, "sender_chat": chat(GROUP)}
    await worker.settle(message(GROUP, "/who", **placeholder), message(1, "/who"))
    assert telegram.texts(GROUP) == ["None"]
    assert telegram.texts(1) == ["User(channel='telegram', id='1', name='User 1')"]


async def test_a_reminder_is_pushed(worker, telegram):
    await worker.post(message(1, "/remind"))
    await telegram.until_shown(1, 2)
    assert telegram.texts(1) == ["Later", "Now"]


async def test_an_erased_conversation_starts_afresh(worker, telegram):
    await worker.settle(message(1, "/count"))
    await worker.service.store.erase(conversation_id("telegram", "1"))
    await worker.settle(message(1, "/count"))
    assert telegram.texts(1) == ["1", "1"]
