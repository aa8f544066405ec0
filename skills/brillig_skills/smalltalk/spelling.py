"""Makes one key of the ways in which people type a short phrase."""

import re
import unicodedata

from brillig_models.text.tokens import words

_STRETCHED = re.compile(r"(\D)\1{2,}|([a-z])\2\b")  # "heyyy", "hii"
_REPEATED = re.compile(r"(\D\D)\1{2,}")  # "hahahaha"
_CLAUSE_END = re.compile(r"[,.;:!?~…，。；：！？～、།\n]+")


def plain(tokens: list[str]) -> list[str]:
    """A message's words, without the repeats that only add feeling."""
    text = _REPEATED.sub(r"\1\1", _STRETCHED.sub(r"\1\2", " ".join(tokens)))
    tokens = text.split()
    return [word for place, word in enumerate(tokens) if not place or tokens[place - 1] != word]


def plain_words(text: str) -> list[str]:
    """For a text without words, its first emoji."""
    return plain(words(text)) or [c for c in text if unicodedata.category(c) == "So"][:1]


def key_of(tokens: list[str]) -> str:
    return "".join(tokens)  # "good bye" is "goodbye", and "what's" is "whats"


def clauses(text: str) -> list[list[str]]:
    return [tokens for clause in _CLAUSE_END.split(text) if (tokens := plain(words(clause)))]


def has_question_mark(text: str) -> bool:
    return any(mark in text for mark in "?？¿؟")
