import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig_models.errors import BrilligError
from brillig_models.language import LanguageDetector, normalise_tag

SWAHILI = """Karibu kwenye duka letu. Tunauza baiskeli mpya na zilizotumika kwa bei nafuu. Duka
linafunguliwa kila siku saa mbili asubuhi na kufungwa saa kumi na mbili jioni. Siku ya Jumapili
hatufanyi kazi. Unaweza kulipa kwa pesa taslimu au kwa simu. Kama baiskeli yako imeharibika, ilete
kwetu na mafundi wetu wataitengeneza haraka. Tunapeleka bidhaa nyumbani kwako ndani ya siku tatu.
Ikiwa hujaridhika na bidhaa, unaweza kuirudisha na tutakurudishia pesa zako. Watoto wanapenda
kucheza nje baada ya shule. Mama yangu anapika chakula kizuri sana. Habari za asubuhi? Nzuri sana,
asante. Ninataka kujua bei ya kitu hiki ni shilingi ngapi. Tafadhali niambie mko wapi."""

SLOVAK = """Vitajte v našom obchode. Predávame nové aj použité bicykle za dobré ceny. Predajňa je
otvorená každý deň od ôsmej ráno do šiestej večer. V nedeľu máme zatvorené. Môžete platiť v
hotovosti alebo kartou. Ak sa vám bicykel pokazí, prineste ho k nám a naši mechanici ho rýchlo
opravia. Tovar doručíme až k vám domov do troch pracovných dní. Ak nie ste s tovarom spokojní,
môžete ho vrátiť a my vám vrátime peniaze. Deti sa po škole rady hrajú vonku.
Moja mama varí veľmi dobre.
Ako sa máte? Ďakujem, mám sa dobre. Chcel by som vedieť, koľko to stojí a kedy to bude hotové.
Prosím, povedzte mi, kde vás nájdem. Čo je to? Nemôžem nájsť svoju objednávku,
pretože som zabudol."""


@pytest.fixture(scope="module")
def detector():
    return LanguageDetector.load()


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("hi", "en"),
        ("price?", "en"),
        ("opening hours", "en"),
        ("WHERE IS MY PARCEL", "en"),
        ("Wat kost dit?", "nl"),
        ("Hebben jullie de Gazelle Ultimate C380?", "nl"),
        ("Habt ihr die The North Face Base Camp Duffel?", "de"),
        ("威廉喺論文中確認咗什麼結果？", "yue"),
        ("Habt ihr morgen offen?", "de"),
        ("c'est combien ?", "fr"),
        ("cuanto cuesta el envio", "es"),
        ("gia bao nhieu", "vi"),
        ("Ｗｈａｔ ｔｉｍｅ？", "en"),
        ("Сколько стоит Shimano Deore XT?", "ru"),
        ("凍檸茶幾多錢？", "yue"),
        ("你哋几点开门", "yue"),
        ("點樣 reset password", "yue"),
        ("有冇 free delivery?", "yue"),
        ("有冇 iPhone 15 Pro Max?", "yue"),
        ("What does 唔該 mean?", "en"),
        ("How much is 港式凍檸茶", "en"),
        ("What does བཀྲ་ཤིས་བདེ་ལེགས mean?", "en"),
        ("這個多少錢？", "zh-Hant"),
        ("这个多少钱？", "zh-Hans"),
        ("营业时间", "zh-Hans"),
        ("營業時間", "zh-Hant"),
        ("联系客服", "zh-Hans"),
        ("これはいくらですか", "ja"),
        ("営業時間", "ja"),
        ("Gazelle Ultimate ལ་གོང་ག་ཚོད་རེད།", "bo"),
        ("", "und"),
        ("👍 123 ?!", "und"),
        ("https://example.com/een/lange/naam", "und"),
        ("ዋጋው ስንት ነው", "und"),
    ],
)
def test_first_message(detector, text, language):
    assert detector.detect(text) == language


@pytest.mark.parametrize("current", ["en", "nl", "de", "yue", "zh-Hans", "bo", "ru"])
@pytest.mark.parametrize(
    "text",
    [
        *("ok", "OK thanks!", "👍🏽❤️", "42", "3 kg", "€ 12,50", "haha", ":D", "¯\\_(ツ)_/¯", "XL"),
        *("iPhone 15 Pro", "Shimano Deore XT", "Gazelle Ultimate C380", "The North Face"),
        *("City Bike", "Brompton", "cappuccino", "shimano deore", "Maria Rossi", "AB-12345"),
        *("anna@example.com", "/start", "凍檸茶"),
    ],
)
def test_conversation_keeps_its_language(detector, current, text):
    expected = "zh-Hant" if (current, text) == ("zh-Hans", "凍檸茶") else current
    assert detector.detect(text, current=current, hint="fr") == expected


@pytest.mark.parametrize(
    ("current", "text", "language"),
    [
        ("en", "Wat kost dit?", "nl"),
        ("de", "Wat kost dit?", "nl"),
        ("nl", "Was kostet das?", "de"),
        ("nl", "opening hours", "en"),
        ("nl", "Do you deliver?", "en"),
        ("en", "Guten Tag", "de"),
        ("en", "Bonjour", "fr"),
        ("en", "Öffnungszeiten?", "de"),
        ("en", "你好", "zh-Hans"),
        ("en", "幾多錢", "yue"),
        ("en", "ག་ཚོད་རེད།", "bo"),
        ("yue", "Can I pay by card?", "en"),
        ("bo", "how much", "en"),
        ("yue", "這個多少錢？", "zh-Hant"),
        ("zh-Hant", "呢個幾多錢？", "yue"),
        ("zh-Hant", "这个多少钱？", "zh-Hans"),
        ("ru", "Скільки це коштує?", "uk"),
        ("ja", "这个多少钱？", "zh-Hans"),
    ],
)
def test_follows_a_visitor_who_switches(detector, current, text, language):
    assert detector.detect(text, current=current) == language


@pytest.mark.parametrize(
    ("current", "text"),
    [
        ("yue", "營業時間"),
        ("yue", "請問可以用信用卡付款？"),
        ("yue", "搭的士去其他分店"),
        ("zh-Hant", "多謝"),
        ("zh-Hant", "你好"),
        ("zh-Hans", "你好"),
        ("zh-Hant", "可以退款"),
        ("ja", "東京"),
        ("nb", "Kan jeg betale med kort?"),
        ("da", "Kan jeg betale med kort?"),
    ],
)
def test_a_message_valid_in_both_changes_nothing(detector, current, text):
    assert detector.detect(text, current=current) == current


@pytest.mark.parametrize(
    ("hint", "text", "language"),
    [
        ("nl-BE", "hallo", "nl"),
        ("de_AT", "hallo", "de"),
        ("pt-BR", "ok", "pt"),
        ("no", "pris?", "nb"),
        ("zh-HK", "你好", "zh-Hant"),
        ("zh", "👍", "zh-Hans"),
        ("yue-HK", "你好", "yue"),
        ("en-US", "Shimano", "en"),
        ("en-US", "Fietsverzekering", "nl"),
        ("en-US", "Wat kost dit?", "nl"),
        ("en-US", "凍檸茶幾多錢？", "yue"),
        ("tlh", "?", "und"),
        ("*", "price?", "en"),
    ],
)
def test_hint_decides_only_what_the_text_does_not(detector, hint, text, language):
    assert detector.detect(text, hint=hint) == language


def test_only_narrows():
    detector = LanguageDetector.load(only=["nl-NL", "zh"])
    assert detector.languages == ("nl", "zh-Hans", "zh-Hant")
    assert detector.detect("Hoeveel kos dit asseblief?") == "nl"
    assert detector.detect("呢個幾多錢？") == "zh-Hant"
    assert detector.detect("Сколько стоит?", hint="ru") == "und"
    assert LanguageDetector.load(only=["en", "yue"]).detect("ok", hint="zh-TW") == "yue"


def test_unknown_language_is_named():
    with pytest.raises(BrilligError, match='Unknown language "dutch"'):
        LanguageDetector.load(only=["en", "dutch"])


def test_a_page_of_text_adds_a_language_and_steals_from_no_neighbour():
    detector = LanguageDetector.load(samples={"sw": SWAHILI, "sk": SLOVAK})
    expected = {
        "Mnafungua saa ngapi kesho?": "sw",
        "Nataka kununua baiskeli ya mtoto": "sw",
        "Koľko stojí oprava bicykla?": "sk",
        "Môžem to vrátiť v nedeľu?": "sk",
        "Kolik stojí oprava kola?": "cs",
        "Můžu to vrátit v neděli?": "cs",
        "Berapa harga sepeda anak?": "id",
    }
    assert {text: detector.detect(text) for text in expected} == expected
    assert detector.detect("Nataka kujua bei ya baiskeli", current="en") == "sw"


def test_a_sample_adds_to_a_shipped_language(detector):
    romanised = (
        "Yeh kitne ka hai? Dukaan kab khulti hai? Mujhe madad chahiye. Mera order kahan hai? "
    )
    taught = LanguageDetector.load(samples={"hi-Latn": romanised * 2})
    assert taught.languages == detector.languages
    assert detector.detect("cycle kitne ka hai") != "hi"
    assert taught.detect("cycle kitne ka hai") == taught.detect("यह कितने का है") == "hi"


@pytest.mark.parametrize(
    ("samples", "message"),
    [({"swahili": SWAHILI}, "not a language tag"), ({"sw": "Karibu 123"}, "has 6 letters")],
)
def test_unusable_sample_is_explained(samples, message):
    with pytest.raises(BrilligError, match=message):
        LanguageDetector.load(samples=samples)


@pytest.mark.parametrize(
    ("tag", "normal"),
    [
        ("EN_us.UTF-8", "en"),
        ("nl-BE,nl;q=0.9", "nl"),
        ("iw", "he"),
        ("zh", "zh"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-yue", "yue"),
        ("english", "und"),
        ("", "und"),
    ],
)
def test_normalise_tag(tag, normal):
    assert normalise_tag(tag) == normal


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters()), st.sampled_from([None, "und", "en", "yue", "ja"]), st.text())
def test_any_text_gets_a_known_tag(detector, text, current, hint):
    assert detector.detect(text, current, hint) in (*detector.languages, "und")
