"""Ambiguous words and their senses: the built-in ones, and an owner's on top."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from brillig_models.errors import BrilligError
from brillig_models.senses.glossary_file import Meaning, Word, read_glossary

_BUILT_IN = Path(__file__).parent / "builtin"
# English words turn up in every language ("點樣 book"), and Cantonese writers use Mandarin's too.
_LAYERS = {"nl": ("en", "nl"), "de": ("en", "de"), "zh": ("en", "zh"), "yue": ("en", "zh", "yue")}


@dataclass(frozen=True)
class Glossary:
    own: Mapping[str, Word]

    def words(self, language: str) -> list[Word]:
        """The words to look for in a text of this language (a first subtag)."""
        words: dict[str, Word] = {}
        for layer in _LAYERS.get(language, ("en",)):
            words = _overlay(words, _built_in(layer))
        owned = {key: replace(word, inflects=key not in words) for key, word in self.own.items()}
        return [word for word in _overlay(words, owned).values() if len(word.senses) > 1]

    def tags(self) -> set[str]:
        """Every sense of every language, written like "charge:fee"."""
        words = (word for language in ("en", *_LAYERS) for word in self.words(language))
        return {f"{word.name}:{sense}" for word in words for sense in word.senses}


def load_glossary(path: Path) -> Glossary:
    """The built-in glossary, under the owner's file if there is one."""
    if not path.exists() and (misnamed := path.with_suffix(".yaml")).exists():
        raise BrilligError(f"{misnamed}: name this file {path.name}")
    return Glossary(read_glossary(path, is_built_in) if path.exists() else {})


def is_built_in(key: str) -> bool:
    return any(key in _built_in(layer) for layer in ("en", *_LAYERS))


@cache
def _built_in(language: str) -> dict[str, Word]:
    return read_glossary(_BUILT_IN / f"{language}.yml", lambda _: False)


def _overlay(below: Mapping[str, Word], above: Mapping[str, Word]) -> dict[str, Word]:
    merged = {key: _extend(below[key], word) for key, word in above.items() if key in below}
    return {**below, **above, **merged}


def _extend(old: Word, new: Word) -> Word:
    """Several senses take the place of the old ones; a single sense joins them."""
    if not new.senses and not new.forms:
        return new
    senses = {**old.senses} if len(new.senses) < 2 else {}
    for name, meaning in new.senses.items():
        before = old.senses.get(name, Meaning())
        senses[name] = Meaning(
            meaning.title or before.title,
            meaning.examples + before.examples,
            meaning.cues + before.cues,
            meaning.usual or (before.usual and len(new.senses) < 2),
        )
    return replace(new, forms=new.forms + old.forms, senses=senses)
