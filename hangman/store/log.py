"""The file that unexpected errors are written to."""

import os
import time

from hangman import __version__
from hangman.store.location import user_folder

_LARGEST = 1_000_000  # bytes, after which a new log is begun


def log_error(error: BaseException) -> str:
    """Write the error down, and give the one sentence that the user reads about it."""
    import traceback  # slow, and seldom needed

    path = os.path.join(user_folder(), "errors.log")
    try:
        os.makedirs(user_folder(), exist_ok=True)
        if os.path.exists(path) and os.path.getsize(path) > _LARGEST:
            os.replace(path, path + ".old")
        with open(path, "a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"\n{time.strftime('%Y-%m-%d %H:%M:%S')} Hangman {__version__}\n")
            traceback.print_exception(error, file=log)
    except OSError:
        return f"Sorry, something went wrong ({type(error).__name__}: {error})."
    return f"Sorry, something went wrong; the details are in {path}."
