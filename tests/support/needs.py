"""Skips a test whose program or package is missing, unless skipping is forbidden."""

import importlib.util
import shutil

import pytest


def need(program, *other_names):
    for name in (program, *other_names):
        if path := shutil.which(name):
            return path
    return pytest.skip(f"{program} is not installed", allow_module_level=True)


def need_package(module):
    if importlib.util.find_spec(module) is None:
        pytest.skip(f"the package {module} is not installed", allow_module_level=True)
