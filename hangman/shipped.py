"""Files that ship with the program: the schema, starter units, images and help pages."""

import os

PACKAGE = os.path.dirname(os.path.abspath(__file__))


def read(name: str) -> bytes:
    """A file by its path from the checkout's root or the package, such as "db/schema.sql".

    Installed or zipped, db/ and images/ are inside the package; in a checkout they are beside it.
    The loader reads both, and is far quicker to reach than importlib.resources.
    """
    loader = __spec__.loader
    parts = name.split("/")
    data: bytes
    try:
        data = loader.get_data(os.path.join(PACKAGE, *parts))  # type: ignore[union-attr]
    except OSError:
        data = loader.get_data(os.path.join(os.path.dirname(PACKAGE), *parts))  # type: ignore[union-attr]
    return data
