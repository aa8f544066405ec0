"""Reads the YAML files of word lists, phrases and glossaries."""

from pathlib import Path
from typing import Any

import yaml

from brillig_models.errors import BrilligError

MAX_DEPTH = 50


def load_yaml(path: Path, loader: type[Any] = yaml.CBaseLoader) -> Any:
    """By default every scalar stays text, so that `no` and `00123` mean what they say."""
    written = path.read_bytes()
    try:
        _refuse_deep_nesting(written, path)
        return yaml.load(written, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BrilligError(f"{path}:{line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise BrilligError(f"{path}: cannot be read as text; save it as UTF-8") from None


def _refuse_deep_nesting(written: bytes, path: Path) -> None:
    # libyaml builds the tree by recursion in C, where depth would crash the process.
    depth = 0
    for event in yaml.parse(written, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise BrilligError(f"{path}: nested more than {MAX_DEPTH} deep")
