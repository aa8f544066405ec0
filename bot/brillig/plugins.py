"""Finds skills, by entry point and in a bot's skills/ folder, and imports them afresh."""

import importlib
import itertools
import sys
import traceback
from dataclasses import dataclass
from functools import cache
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import CodeType, ModuleType

from brillig.phrases import Locale, read_locale, read_locales
from brillig.skill import Skill
from brillig.stamps import Stamp, stamp
from brillig_models.errors import BrilligError
from brillig_models.language.tags import UNDETERMINED

_SOURCES = (".py", ".yml", ".yaml")
_generations = itertools.count()


@dataclass(frozen=True)
class Plugin:
    """A skill as it was read, before any bot's settings apply."""

    skill: Skill
    locales: dict[str, Locale]
    origin: str  # its path, or its entry point's target
    stamp: Stamp = ()
    package: str = ""  # the name under which a local skill was imported

    @property
    def is_built_in(self) -> bool:
        return self.origin.startswith(("brillig.", "brillig_skills."))

    def unload(self) -> None:
        if self.package:
            for name in [name for name in sys.modules if name.split(".")[0] == self.package]:
                del sys.modules[name]


class _FreshLoader(SourceFileLoader):
    """Cached bytecode would hide an edit of the same size within the same second."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


@cache
def installed(group: str) -> dict[str, EntryPoint]:
    return {point.name: point for point in sorted(entry_points(group=group))}


@cache
def load_installed(name: str) -> Plugin:
    point = installed("brillig.skills")[name]
    try:
        skill = point.load()
    except (Exception, SystemExit) as error:
        raise import_failure(error, point.value) from error
    if not isinstance(skill, Skill) or skill.name != name:
        raise BrilligError(f'the entry point {point.value} must be a Skill named "{name}"')
    home = Path(sys.modules[point.module].__file__ or "").parent
    return Plugin(skill, read_locales(skill.locales or home / "locales"), point.value)


def local_sources(folder: Path) -> list[Path]:
    """Each file or folder in skills/ that is a skill."""
    return [
        path
        for path in sorted((folder / "skills").resolve().glob("[!._#~]*"))
        if not path.name.startswith(("test_", "conftest."))
        and (path.suffix in _SOURCES or (path.is_dir() and path.name != "tests"))
    ]


def stamp_skills(*paths: Path) -> Stamp:
    # Only sources count: a skill may well keep writing to a database beside itself.
    return tuple(file for file in stamp(*paths) if file[0].endswith(_SOURCES))


def stamp_local(path: Path) -> Stamp:
    return stamp_skills(path, *sorted(path.parent.glob("_*")))


def load_local(path: Path) -> Plugin:
    before = stamp_local(path)
    if path.is_file() and path.suffix != ".py":
        return Plugin(Skill(path.stem), {UNDETERMINED: read_locale(path)}, str(path), before)
    package = ""
    if path.is_file() or (path / "__init__.py").exists():
        package = f"_brillig_plugin_{next(_generations)}"
        skill = _import_skill(path, package)
    elif any(path.glob("*.py")):
        raise BrilligError(f"{path}: a skill's folder needs an __init__.py that defines its Skill")
    else:
        skill = Skill(path.name)
    is_flat = not package and not (path / "locales").is_dir()  # nothing but LANGUAGE.yml files
    folder = skill.locales or (path if is_flat else path / "locales")
    return Plugin(skill, read_locales(folder), str(path), before, package)


def _import_skill(path: Path, package: str) -> Skill:
    """Under a package name of its own, so that the old code can run beside the new."""
    root = sys.modules[package] = ModuleType(package)
    root.__path__ = [str(path.parent)]
    for folder in (path.parent, *path.glob("**/")):
        sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (_FreshLoader, [".py"]))
    try:
        module = importlib.import_module(f"{package}.{path.stem}")
    except (Exception, SystemExit) as error:
        raise import_failure(error, str(path)) from error
    skills = {value for value in vars(module).values() if isinstance(value, Skill)}
    if len(skills) != 1:
        raise BrilligError(
            f"{path}: defines {len(skills)} skills, not one; if it is only a helper, "
            "start its name with _"
        )
    return skills.pop()


def import_failure(error: BaseException, origin: str) -> BrilligError:
    """Names the last line of the plugin's own code that ran."""
    if isinstance(error, SyntaxError):
        return BrilligError(f"{error.filename}:{error.lineno}: SyntaxError: {error.msg}")
    frames = traceback.extract_tb(error.__traceback__)
    home = str(Path(origin).parent) if Path(origin).exists() else ""
    own = [frame for frame in frames if frame.filename.startswith(home or "/")]
    place = f"{own[-1].filename}:{own[-1].lineno}" if own else origin
    kind = "" if isinstance(error, BrilligError) else f"{type(error).__name__}: "
    return BrilligError(f"{place}: {kind}{error}")
