"""Reading a bot's knowledge folder, each file only when it has changed."""

import hashlib
import os
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from glob import escape
from pathlib import Path
from tempfile import NamedTemporaryFile

import msgspec

from brillig.knowledge import FileSummary, Knowledge, Problem
from brillig.reading.blocks import Unreadable
from brillig.reading.files import FORMATS, UNSUPPORTED, check_size, read_knowledge
from brillig.settings import Settings

# What editors, browsers and operating systems leave beside a file.
_LITTER_PREFIXES = (".", "~$")
_LITTER_SUFFIXES = ("~", ".tmp", ".bak", ".swp", ".part", ".crdownload", "thumbs.db", "desktop.ini")
_SETTLE_SECONDS = 2  # a file this fresh may change again without its time changing


class _Record(msgspec.Struct, array_like=True):
    """What is kept of one file between runs."""

    recipe: str  # the code and the settings that read it
    stamp: str
    digest: str
    good_digest: str  # of the version that `knowledge` came from
    knowledge: Knowledge
    failures: list[Problem]


def read_folder(folder: Path, settings: Settings, cache: Path) -> Knowledge:
    """Everything in folder/knowledge. A bad file becomes a Problem, never an exception."""
    root = folder / "knowledge"
    whole = Knowledge()
    if not root.is_dir():
        advice = f"there is no such folder; put FAQ sheets, price lists and documents in {root}"
        return Knowledge(problems=[Problem("knowledge", 0, advice, "warning")])
    recipe = _hash(_code_version() + msgspec.json.encode([settings.knowledge, settings.languages]))
    fingerprint = hashlib.sha256(recipe.encode())
    records = cache / "files"
    kept = set()
    for path, file in _walk(root, root.resolve(), "", whole.problems, set()):
        place = records / f"{_hash(file.encode())}.msgpack"
        kept.add(place)
        record = _current_record(path, file, settings, recipe, place)
        fingerprint.update(f"{file}\0{record.digest}\0{record.good_digest}\0".encode())
        whole.entries.extend(record.knowledge.entries)
        whole.passages.extend(record.knowledge.passages)
        whole.price_lists.extend(record.knowledge.price_lists)
        whole.files.extend(record.knowledge.files)
        whole.problems.extend(record.failures + record.knowledge.problems)
    for place in set(records.glob("*.msgpack")) - kept:
        with suppress(OSError):
            place.unlink()
    fingerprint.update(msgspec.json.encode(whole.problems))
    return msgspec.structs.replace(whole, fingerprint=fingerprint.hexdigest()[:32])


def _walk(
    folder: Path, root: Path, prefix: str, problems: list[Problem], seen: set[Path]
) -> Iterator[tuple[Path, str]]:
    """Each file to read, with its name relative to knowledge/."""

    def report(file: str, message: str) -> None:
        problems.append(Problem(f"knowledge/{file}", 0, message, "warning"))

    seen.add(folder.resolve())
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        report(prefix, f"cannot be read: {error.strerror}")
        return
    for path in paths:
        file = prefix + os.fsencode(path.name).decode(errors="backslashreplace")
        if _is_litter(path):
            continue
        if path.is_symlink() and not _stays_inside(path, root):
            report(
                file, "this link leads out of knowledge/ or to a hidden file, and is not followed"
            )
        elif os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where access is denied
            if path.resolve() not in seen:
                yield from _walk(path, root, f"{file}/", problems, seen)
        elif path.suffix.lower() in FORMATS:
            yield path, file
        else:
            report(file, UNSUPPORTED)


def _is_litter(path: Path) -> bool:
    name = path.name.lower()
    if name.startswith(_LITTER_PREFIXES) or name.endswith(_LITTER_SUFFIXES):
        return True
    # A browser saves a page's pictures and scripts in a folder beside it.
    page = path.name.removesuffix("_files")
    if name == "__macosx" or (page != path.name and any(path.parent.glob(f"{escape(page)}.htm*"))):
        return True
    with suppress(OSError):
        status = path.lstat()
        hidden_on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        return bool(hidden_on_windows or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)
    return False


def _stays_inside(link: Path, root: Path) -> bool:
    target = Path(os.path.realpath(link))
    if not target.is_relative_to(root):
        return False
    # Kubernetes mounts a ConfigMap's files as links into a folder whose name starts with "..".
    return not any(part[0] == "." and part[:2] != ".." for part in target.relative_to(root).parts)


def _current_record(path: Path, file: str, settings: Settings, recipe: str, place: Path) -> _Record:
    nothing = Knowledge(files=[FileSummary(file)])
    record = _load(place)
    # What was read under other settings may hold a column that is private by now.
    if record is None or record.recipe != recipe:
        record = _Record(recipe, "", "", "", nothing, [])
    shown_as = f"knowledge/{file}"
    stamp = digest = ""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("this is not an ordinary file")
        check_size(status.st_size)
        if time.time() - status.st_ctime > _SETTLE_SECONDS:
            stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
            if stamp == record.stamp:
                return record
        digest = _hash(path.read_bytes())
        if digest != record.digest:
            record.failures = _read_into(record, path, file, settings, digest)
    except Unreadable as error:
        record.failures = _failed(record, [Problem(shown_as, error.line, str(error))])
    except OSError as error:
        stamp = ""
        record.failures = _failed(
            record, [Problem(shown_as, 0, f"cannot be read: {error.strerror}")]
        )
    record.stamp, record.digest = stamp, digest
    _save(place, record)
    return record


def _read_into(
    record: _Record, path: Path, file: str, settings: Settings, digest: str
) -> list[Problem]:
    """Replaces the record's knowledge, or returns why not."""
    shown_as = f"knowledge/{file}"
    knowledge = read_knowledge(path, file, shown_as, settings)
    if knowledge.files == [FileSummary(file)]:
        if errors := [problem for problem in knowledge.problems if problem.severity == "error"]:
            return _failed(record, errors)
        knowledge.problems.append(Problem(shown_as, 0, "nothing to quote was found", "warning"))
    record.knowledge, record.good_digest = knowledge, digest
    return []


def _failed(record: _Record, errors: list[Problem]) -> list[Problem]:
    if not record.good_digest:
        return errors
    last = errors[-1]
    message = f"{last.message} (the last good version of this file is still in use)"
    return [*errors[:-1], msgspec.structs.replace(last, message=message)]


def _load(place: Path) -> _Record | None:
    try:
        return msgspec.msgpack.decode(place.read_bytes(), type=_Record)
    except (OSError, msgspec.DecodeError, UnicodeDecodeError):
        return None


def _save(place: Path, record: _Record) -> None:
    # A cache that cannot be written only makes the next start slower.
    with suppress(OSError):
        place.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=place.parent, suffix=".tmp", delete=False) as draft:
            draft.write(msgspec.msgpack.encode(record))
        Path(draft.name).replace(place)


@cache
def _code_version() -> bytes:
    here = Path(__file__).parent
    sources = [*here.rglob("*.py"), *here.glob("*.toml"), here.parent / "knowledge.py"]
    return _hash(b"".join(source.read_bytes() for source in sorted(sources))).encode()


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
