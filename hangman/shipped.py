"""Files that ship with the program: the schema, starter units, images and help pages."""

import os

PACKAGE = os.path.dirname(os.path.abspath(__file__))


def read(name: str) -> bytes:
    """A file by its path from the checkout's root or the package, such as "db/schema.sql".

    Installed or zipped, db/ and images/ are inside the package; in a checkout they are beside it.
    The loader reads both, and is far quicker to reach than importlib.resources.
    """
    get_data = __spec__.loader.get_data  # type: ignore[union-attr]
    parts = name.split("/")
    try:
        return bytes(get_data(os.path.join(PACKAGE, *parts)))
    except OSError:
        return bytes(get_data(os.path.join(os.path.dirname(PACKAGE), *parts)))
