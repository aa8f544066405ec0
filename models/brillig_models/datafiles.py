"""Reads the YAML files of word lists, phrases and glossaries."""

from collections.abc import Iterator
from itertools import cycle, repeat
from pathlib import Path
from typing import Any

import yaml

from brillig_models.errors import BrilligError

MAX_DEPTH = 50


def load_yaml(path: Path, loader: type[Any] = yaml.CBaseLoader) -> Any:
    """By default every scalar stays text, so that `no` and `00123` mean what they say."""
    written = path.read_bytes()
    try:
        _check_structure(written, path)
        return yaml.load(written, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BrilligError(f"{path}:{line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise BrilligError(f"{path}: cannot be read as text; save it as UTF-8") from None


def _check_structure(written: bytes, path: Path) -> None:
    """PyYAML would keep only the last of two equal keys, and deep nesting would crash libyaml."""
    # For each open collection: a mapping's keys so far, and whether a key comes next.
    levels: list[tuple[set[str], Iterator[bool]]] = [(set(), repeat(False))]
    for event in yaml.parse(written, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            levels.pop()
        elif isinstance(event, yaml.NodeEvent):
            keys, is_key = levels[-1]
            if next(is_key) and isinstance(event, yaml.ScalarEvent):
                if event.value in keys:
                    line = event.start_mark.line + 1 if event.start_mark else 1
                    raise BrilligError(f'{path}:{line}: "{event.value}" is there twice')
                keys.add(event.value)
        if isinstance(event, yaml.CollectionStartEvent):
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            levels.append((set(), cycle([is_mapping, False])))
            if len(levels) > 1 + MAX_DEPTH:
                raise BrilligError(f"{path}: nested more than {MAX_DEPTH} deep")
