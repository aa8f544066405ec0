"""What a column's header says that it holds."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from brillig.reading.vocabulary import phrases, vocabulary
from brillig_models.money.currencies import currencies_in_use
from brillig_models.text.folding import fold

LONGEST_HEADER = 80
_LONGEST_PHRASE = 12  # words, or letters of an unspaced script
_UNIT = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー\p{Sc}]|\d+"  # what stands alone, spaced or not
_WORD = regex.compile(_UNIT + r"|[[\p{L}\p{M}]--\p{Han}]+", regex.V1)
_CAMEL_CASE_WORD = regex.compile(
    _UNIT + r"|\p{Lu}++(?!\p{Ll})|\p{Lu}?[[\p{L}\p{M}]--[\p{Lu}\p{Han}]]+", regex.V1
)
_AMOUNT = regex.compile(r"\p{Sc}|\d+")
_PLURAL_MARK = regex.compile(r"(?i)(?<=\p{L})\((?:s|n|en)\)")

Key = tuple[str, ...]


class Header(NamedTuple):
    role: str = ""  # a key of [roles] in vocabulary.toml, "option", or "" if not recognised
    qualifier: str = ""
    language: str | None = None


def key_of(text: str) -> Key:
    """The same for every way to write a name."""
    return tuple(fold(word) for word in _WORD.findall(text))


@cache
def _meanings() -> dict[Key, tuple[str, str]]:
    words = vocabulary()
    # A phrase that is listed twice has the later meaning.
    listed = {"qualifier": words.qualifiers, "language": words.languages, "role": words.roles}
    return {
        key_of(phrase): (kind, name)
        for kind, groups in listed.items()
        for name, group in groups.items()
        for phrase in phrases(group)
    }


@lru_cache(maxsize=4096)
def read_header(name: str) -> Header:
    if len(name) > LONGEST_HEADER:
        return Header()
    name = _PLURAL_MARK.sub("", name)
    header = _read(name, list(_WORD.finditer(name)))
    return header if header.role else _read(name, list(_CAMEL_CASE_WORD.finditer(name)))


def _read(name: str, tokens: list[regex.Match[str]]) -> Header:
    words = tuple(fold(token[0]) for token in tokens)
    if _names_a_secret(words):
        return Header("private")
    roles: list[str] = []
    kinds: set[str] = set()
    qualifiers: list[tuple[int, int]] = []
    language = None
    for start, end, kind, meaning in _phrases_in(words):
        is_price = any(role.endswith("price") for role in roles)
        if is_price and not kind and _names_money(name, tokens[start]):
            kind, meaning = "qualifier", "money"
        # "de" and "en" are languages in "Name (de)", and mere words in "nom de produit".
        if kind == "language" and (end - start > 1 or len(words[start]) > 2 or end == len(words)):
            language = meaning
        elif kind == "role":
            roles.append(meaning)
        elif not kind:
            return Header()
        elif kind == "qualifier" and meaning != "filler":
            kinds.add(meaning)
            qualifiers.append((tokens[start].start(), tokens[end - 1].end()))
    qualifier = name[qualifiers[0][0] : qualifiers[-1][1]] if qualifiers else ""
    if "tax" in kinds and "including" not in kinds:
        return Header()  # "VAT rate"
    if not roles and kinds & {"option", "money"}:
        return Header("option", name, language)
    if not roles and language and not kinds:
        return Header("name", "", language)
    role = "private" if roles == ["private_alone"] else _combined(roles)
    return Header(role, qualifier.replace("(", "").replace(")", ""), language)


def _names_money(name: str, token: regex.Match[str]) -> bool:
    """As in "Fiyat (TL)" and 价格（万元）."""
    from brillig_models.money.headers import money_places

    return token.start() in money_places(name)


def _names_a_secret(words: Key) -> bool:
    return any(
        _meanings().get(words[start : start + length]) == ("role", "private")
        for start in range(len(words))
        for length in range(1, _LONGEST_PHRASE + 1)
    )


def _phrases_in(words: Key) -> Iterator[tuple[int, int, str, str]]:
    """Start, end, kind and meaning of each phrase; no kind for a strange word."""
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + _LONGEST_PHRASE), start, -1):
            if meaning := _meanings().get(words[start:end]):
                break
        else:
            meaning = _other_qualifier(words[start])
        yield start, end, *meaning
        start = end


def _other_qualifier(word: str) -> tuple[str, str]:
    if _AMOUNT.fullmatch(word):
        return "qualifier", "measure" if word.isdigit() else "money"
    if len(word) == 3 and word.upper() in currencies_in_use():
        return "qualifier", "money"
    return "", ""


def _combined(roles: list[str]) -> str:
    """ "Product weight" is a weight and "Question id" an id; "Stock price" is neither."""
    named = set(roles)
    if "id" in named and len(named) == 2 and named & {"product", "sku", "question", "answer"}:
        return "sku" if named & {"product", "sku"} else "id"
    if named == {"product", "name"}:
        return "product"
    if "cost" in named and "product" in named:
        return "cost"
    for general in ("product", "name", "variant"):
        if len(named) > 1:
            named.discard(general)
    return named.pop() if len(named) == 1 else ""
