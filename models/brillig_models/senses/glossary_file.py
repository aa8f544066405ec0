"""Reads a glossary.yml, and names the line of whatever is wrong with it."""

import difflib
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from yaml import CBaseLoader, MappingNode, Node, ScalarNode, SequenceNode, compose

from brillig_models.datafiles import load_yaml
from brillig_models.errors import BrilligError
from brillig_models.text.folding import fold
from brillig_models.text.tokens import words

FORMS = "forms"
_PARTS = ("examples", "cues", "title", "usual")
_YES = ("true", "on", "yes")
_NO = ("false", "off", "no")
_COMMAS = re.compile("[,;，、；]")


@dataclass(frozen=True)
class Meaning:
    title: str = ""  # for a button
    examples: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    usual: bool = False  # by far the commonest, and so it wins a near tie


@dataclass(frozen=True, eq=False)
class Word:
    name: str
    forms: tuple[str, ...]  # besides the name
    senses: Mapping[str, Meaning]
    inflects: bool = False  # whatever has the stem of a form counts too

    @property
    def key(self) -> str:
        return fold(self.name)


class _Fault(Exception):
    def __init__(self, node: Node, cause: str) -> None:
        super().__init__(f"{node.start_mark.line + 1}: {cause}")


def read_glossary(path: Path, is_known: Callable[[str], bool]) -> dict[str, Word]:
    """Words by their key. Only a word that `is_known` already may have fewer than two senses."""
    load_yaml(path)  # names faults of syntax; only the nodes below know their lines
    root = compose(path.read_bytes(), CBaseLoader)
    found: dict[str, Word] = {}
    try:
        for name, place, body in _pairs(root, "write a word, a colon, and its senses under it"):
            if not words(name):
                raise _Fault(place, f'"{name}" is not a word')
            if fold(name) in found:
                raise _Fault(place, f'"{name}" is there twice')
            switched_off = isinstance(body, ScalarNode) and body.value.lower() in _NO
            word = Word(name, (), {}) if switched_off else _word(name, body)
            if len(word.senses) < 2 and not switched_off and not is_known(word.key):
                raise _Fault(place, f'"{name}" needs at least two senses')
            found[word.key] = word
    except _Fault as fault:
        raise BrilligError(f"{path}:{fault}") from None
    return found


def _word(name: str, body: Node) -> Word:
    forms: tuple[str, ...] = ()
    senses = {}
    for sense, place, parts in _pairs(body, f'write the senses of "{name}" under it, indented'):
        if sense.lower() == FORMS and not isinstance(parts, MappingNode):
            forms = _terms(_texts(parts, FORMS))
        elif sense.lower() in _PARTS and not isinstance(parts, MappingNode):
            raise _Fault(place, f'"{sense}" belongs under a sense of "{name}", indented further')
        else:
            senses[sense] = _meaning(sense, place, parts)
    return Word(name, forms, senses)


def _meaning(sense: str, place: Node, body: Node) -> Meaning:
    if isinstance(body, SequenceNode):
        parts = {"examples": _texts(body, "examples")}
    else:
        parts = {}
        for part, at, value in _pairs(body, f'write examples or cues under the sense "{sense}"'):
            if part.lower() not in _PARTS:
                near = difflib.get_close_matches(part.lower(), _PARTS, n=1)
                advice = f'did you mean "{near[0]}"?' if near else f"known: {', '.join(_PARTS)}"
                raise _Fault(at, f'unknown key "{part}"; {advice}')
            parts[part.lower()] = _texts(value, part)
    usual = "".join(parts.get("usual", _NO[:1])).lower()
    if usual not in _YES + _NO:
        raise _Fault(place, f'"usual" is true or false, not "{usual}"')
    title = ", ".join(parts.get("title", ()))
    meaning = Meaning(
        title, parts.get("examples", ()), _terms(parts.get("cues", ())), usual in _YES
    )
    if not meaning.examples and not meaning.cues:
        raise _Fault(place, f'the sense "{sense}" needs examples or cues')
    return meaning


def _pairs(node: Node | None, advice: str) -> Iterator[tuple[str, Node, Node]]:
    if node is None:
        return
    if not isinstance(node, MappingNode):
        raise _Fault(node, advice)
    for key, value in node.value:
        if not isinstance(key, ScalarNode) or not (name := key.value.strip()):
            raise _Fault(key, advice)
        yield name, key, value


def _terms(texts: tuple[str, ...]) -> tuple[str, ...]:
    """A cue or a form has no comma, so one that YAML took for text still separates two."""
    return tuple(term.strip() for text in texts for term in _COMMAS.split(text) if words(term))


def _texts(node: Node, part: str) -> tuple[str, ...]:
    items = node.value if isinstance(node, SequenceNode) else [node]
    for item in items:
        if not isinstance(item, ScalarNode):
            raise _Fault(item, f"{part} must be plain text; put text with a colon in quotes")
    return tuple(text for item in items if (text := item.value.strip()))
