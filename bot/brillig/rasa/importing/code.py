"""Gathers a project's actions, with the modules and files that they need, by reading them."""

import ast
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path

MAX_BYTES = 200 * 1024 * 1024  # of all that is copied
# Rasa's own files hold secrets, or would be read as the bot's data.
_NEVER = ("credentials", "endpoints", "config", "domain")
_SCRAP = ("__pycache__", ".pyc", ".DS_Store")


class ActionCode:
    def __init__(self, project: Path) -> None:
        self.files: dict[str, bytes] = {}  # by path within the project
        self.problems: list[str] = []
        self.texts: set[str] = set()  # every string in the code
        self.defines_classes = False
        self._project = project.resolve()
        self._seen: set[Path] = set()
        self._size = 0
        self._add_module("actions")

    def _add_module(self, name: str) -> bool:
        for path in (self._project / name, self._project / f"{name}.py"):
            if path.is_file() or any(path.rglob("*.py")):
                self._add(path)
                return True
        return False

    def _add(self, path: Path) -> bool:
        """Whether it is among the copies."""
        name = path.relative_to(self._project).as_posix()
        if path in self._seen or path.name.endswith(_SCRAP):
            return name in self.files
        self._seen.add(path)
        if refusal := self._refusal(path):
            self.problems.append(f"file {name}: {refusal}")
        elif path.is_dir():
            for inner in sorted(path.iterdir()):
                self._add(inner)
        elif path.is_file():
            self._size += path.stat().st_size
            self.files[name] = path.read_bytes()
            if path.suffix == ".py":
                self._read_source(path, name)
        return name in self.files

    def _refusal(self, path: Path) -> str | None:
        real = path.resolve()
        if not real.is_relative_to(self._project) or (path.is_symlink() and path.is_dir()):
            return "it is a link; copy what it leads to yourself"
        if any(part.startswith(".") for part in real.relative_to(self._project).parts):
            return "a hidden file may hold secrets; put them in the environment"
        is_yaml = real.suffix in (".yml", ".yaml")
        if is_yaml and real.parent == self._project and real.stem in _NEVER:
            return "the actions read it, but it is one of Rasa's own files"
        if path.is_file() and self._size + path.stat().st_size > MAX_BYTES:
            return f"the actions' files are over {MAX_BYTES // 2**20} MB; copy it yourself"
        return None

    def _read_source(self, path: Path, name: str) -> None:
        try:
            source = importlib.util.decode_source(self.files[name])
            tree = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None) or 1
            self.problems.append(f"code {name}:{line}: it is not valid Python")
            return
        for node in ast.walk(tree):
            self.defines_classes |= isinstance(node, ast.ClassDef)
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                self.texts.add(node.value)
            elif isinstance(node, ast.Import):
                for alias in node.names:
                    self._need(alias.name, name)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                self._need(node.module, name)
                names = [alias.name for alias in node.names]
                if node.module.startswith("rasa_sdk") and "FormAction" in names:
                    self.problems.append(f"code {name}: rasa-sdk 3 has no FormAction")
        self._anchor_paths(path, name, source, tree)

    def _need(self, module: str, by: str) -> None:
        top = module.partition(".")[0]
        if top in sys.stdlib_module_names or top == "rasa_sdk" or self._add_module(top):
            return
        if importlib.util.find_spec(top) is None:
            self.problems.append(f"package {top}: {by} imports it, and it is not installed")

    def _anchor_paths(self, path: Path, name: str, source: str, tree: ast.AST) -> None:
        """Rasa runs actions in the project's folder. Here, a path from there needs an anchor."""
        lines = source.encode().splitlines(keepends=True)
        root = f'__import__("pathlib").Path(__file__).parents[{name.count("/")}]'
        literals = sorted(_path_literals(tree), key=lambda it: (it.lineno, it.col_offset))
        for node in reversed(literals):
            target = self._project / str(node.value)
            is_beside = path.parent != self._project and (path.parent / str(node.value)).exists()
            if target.is_file() and not is_beside and self._add(target):
                line = lines[node.lineno - 1]
                start, end = node.col_offset, node.end_col_offset
                anchored = b"str(%b / %b)" % (root.encode(), line[start:end])
                lines[node.lineno - 1] = line[:start] + anchored + line[end:]
                self.files[name] = b"".join(lines)


def _path_literals(tree: ast.AST) -> Iterator[ast.Constant]:
    """Strings that look like a relative path to a file, and are passed or assigned whole."""
    in_f_strings = {
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.JoinedStr)
        for inner in ast.walk(node)
    }
    for node in ast.walk(tree):
        values: list[ast.expr | None] = []
        if isinstance(node, ast.Call):
            values += node.args[:1]
        elif isinstance(node, ast.Assign | ast.AnnAssign | ast.keyword):
            values.append(node.value)
        for value in values:
            if isinstance(value, ast.Constant) and value not in in_f_strings:
                text, is_one_line = value.value, value.lineno == value.end_lineno
                if isinstance(text, str) and is_one_line and _is_relative_file(text):
                    yield value


def _is_relative_file(text: str) -> bool:
    path = Path(text)
    is_plain = text.isprintable() and len(text.encode()) < 200 and ".." not in path.parts
    return is_plain and "." in path.name and not path.is_absolute()
