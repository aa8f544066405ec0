"""The packages that only training needs."""

from importlib.util import find_spec

from brillig_models.errors import BrilligError


def require_train_extra(*packages: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        raise BrilligError(
            f"This needs {' and '.join(missing)}. Install the train extra: "
            'pip install "brillig[train]"'
        )
