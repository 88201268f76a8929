"""What every command does at its edge: safe streams, one-line refusals and the exit status."""

import io
import os
import sys
from collections.abc import Callable

from hangman.core.refusal import Refusal


def run(command: Callable[[], None]) -> int:
    """Run a command and give its exit status: 0 done, 1 refused."""
    _prepare_streams()
    try:
        command()
        sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has gone, as `| head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return 1
    except Exception as error:
        from hangman.store.log import log_error

        print(log_error(error), file=sys.stderr)
        return 1
    return 0


def _prepare_streams() -> None:
    """Make the streams exist (pythonw has none) and take any character in any code page."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
