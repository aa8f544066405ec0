"""E-mail addresses and phone numbers."""

import regex

from brillig_models.entities.found import Found

# Chinese and Thai run right up to an address, so their letters are no part of one.
_LETTER = r"[\p{Latin}\p{Cyrillic}\p{Greek}0-9]"
_EMAIL = regex.compile(
    rf"(?<!{_LETTER}|{_LETTER}[._%+'-])"
    rf"(?P<local>{_LETTER}(?:{_LETTER}|[_%+'-]|\.(?!\.)){{0,63}}+)(?<!\.)[@＠]"
    rf"(?P<domain>(?:{_LETTER}(?:{_LETTER}|-){{0,62}}+\.){{1,8}}(?:{_LETTER}|-(?={_LETTER})){{2,24}}+)"
    r"(?<!\d)"
)

_GAP = r"[ \u00a0\u202f./\-‐‑–－]"
_PHONE = regex.compile(
    r"(?<![\p{Latin}\d\p{Sc}#+/=]|\p{Latin}-|\d[-.,:]|\p{Sc} |\d )"
    rf"(?:[+＋] ?)?(?:[(（][+＋]?\d{{1,5}}[)）]|\d++)"
    rf"(?:(?:{_GAP}| - | / )?[(（]\d{{1,5}}[)）]|(?:{_GAP}| - | / |(?<=[)）]))\d++(?!:\d)){{0,7}}+"
    r"(?![\p{Latin}\d%@]|[.,]\d| ?[\p{Sc}元円蚊])"
)
_NOT_A_PHONE = regex.compile(
    r"\d\d?([-./])\d\d?\1\d{2,4}(?:[ –].*|-\d+\1.*)?|\d{4}([-./])\d\d?\2\d\d?(?:\D.*)?"  # dates
    r"|[1-9]\d?(?:[\s.]\d{3})+|[1-9]\d\d[\s.]\d{3}(?:[\s.]000)+"  # amounts
    r"|(?:\d{1,3}\.){3}\d{1,3}"  # IP addresses
    r"|\d+\.\d+"  # decimals
    r"|(?:19|20)\d\d ?[-–/] ?(?:19|20)\d\d"  # years
    r"|\d\d?\.\d\d ?[-–] ?\d\d?\.\d\d"  # opening hours
    r"|[1-9]\d?(?:[ /]\d\d?)+"  # lists of sizes
    r"|97[89](?:\D?\d){10}"  # ISBNs
)
_BETWEEN_PHONES = regex.compile(r" [/-] |(?<=\d{7})[ /]")
_TRUNK_PREFIX = regex.compile(r"[(（]0[)）]")
_DIGITS = range(7, 16)
_LONGEST_NATIONAL = 12


def find_emails(text: str) -> list[Found[str]]:
    """Each address, its domain in lower case."""
    if "@" not in text and "＠" not in text:
        return []
    return [
        Found(f"{match['local']}@{match['domain'].lower()}", *match.span())
        for match in _EMAIL.finditer(text)
    ]


def find_phones(text: str) -> list[Found[str]]:
    """Each number as ASCII digits, after a + where it was written with one."""
    found = []
    for match in _PHONE.finditer(text):
        is_several = not _dialled(match[0]) and sum(map(str.isdecimal, match[0])) >= 2 * _DIGITS[0]
        end = match.start()
        for written in _BETWEEN_PHONES.split(match[0]) if is_several else [match[0]]:
            start = text.index(written, end)
            end = start + len(written)
            if number := _dialled(written):
                found.append(Found(number, start, end))
    return found


def _dialled(written: str) -> str:
    """Empty for what is no phone number."""
    international = "+" in written or "＋" in written
    dialled = _TRUNK_PREFIX.sub("", written) if international else written
    digits = "".join(str(int(sign)) for sign in dialled if sign.isdecimal())
    if len(digits) not in _DIGITS:
        return ""
    if international:
        return f"+{digits}"
    too_long = len(digits) > _LONGEST_NATIONAL and not digits.startswith("00")
    return "" if too_long or _NOT_A_PHONE.fullmatch(written) else digits
