"""The widget's own words. The server picks them, so that the script carries none."""

import functools
from pathlib import Path

import msgspec

from brillig_models.datafiles import load_yaml


@functools.cache
def built_in_labels() -> dict[str, dict[str, str]]:
    written = load_yaml(Path(__file__).with_name("labels.yml"))
    return msgspec.convert(written, dict[str, dict[str, str]])
