"""How long a game has taken."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, clock: Callable[[], float], seconds: float = 0.0) -> None:
        """A stopped watch that reads `seconds`. The clock is one like time.monotonic."""
        self._clock = clock
        self._before = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._before + (0.0 if self._since is None else self._clock() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = self._clock()

    def stop(self) -> None:
        self._before, self._since = self.seconds, None


def minutes_and_seconds(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
