"""Writing a file so that a failure leaves the earlier one in place."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which takes the place of `path` if the block succeeds."""
    draft = path.parent / f".elo-desk-{os.urandom(6).hex()}.tmp"
    try:
        with writing_to(path):
            yield draft
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn the system's error into a refusal that names the path."""
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 - never raises
            raise Refusal(
                tr(
                    "{path} is open in another program, or is read-only. Close it there, or "
                    "choose another name.",
                    path=path,
                )
            ) from error
        cause = error.strerror or error
        raise Refusal(tr("Could not write {path}: {cause}", path=path, cause=cause)) from error
