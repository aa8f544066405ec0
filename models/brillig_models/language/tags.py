"""BCP 47 language tags, reduced to the forms that Brillig reports."""

import re

UNDETERMINED = "und"
CANTONESE, SIMPLIFIED, TRADITIONAL = "yue", "zh-Hans", "zh-Hant"
CHINESE = (SIMPLIFIED, TRADITIONAL, CANTONESE)

_ALIASES = {"no": "nb", "nn": "nb", "iw": "he", "in": "id", "mo": "ro", "cmn": "zh"}
_TAG = re.compile(r"[a-z]{2,3}(?![a-z0-9])(?:-[a-z0-9]+)*")


def normalise_tag(tag: str) -> str:
    """`pt-BR` → `pt`, `no` → `nb`, `zh_HK` → `zh-Hant`, `zh-yue` → `yue`; `und` if it is no tag.

    A bare `zh` stays `zh`: it names neither script.
    """
    match = _TAG.match(tag.strip().lower().replace("_", "-"))
    if not match:
        return UNDETERMINED
    language, *rest = match[0].split("-")
    language = _ALIASES.get(language, language)
    if language != "zh":
        return language
    if "yue" in rest:
        return CANTONESE
    for subtag in rest:  # a script comes before a region, and outranks it
        if subtag in ("hant", "tw", "hk", "mo"):
            return TRADITIONAL
        if subtag in ("hans", "cn", "sg", "my"):
            return SIMPLIFIED
    return "zh"


def tags_meant_by(tag: str) -> tuple[str, ...]:
    tag = normalise_tag(tag)
    return (SIMPLIFIED, TRADITIONAL) if tag == "zh" else (tag,)
