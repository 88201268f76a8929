"""The file on this computer that holds a pupil's unfinished round."""

from hangman.app.visit import Visit


def text(visit: Visit) -> str:
    """Empty if there is none."""
    return visit.classroom.writer.file(_name(visit))


def put(visit: Visit, saved: str) -> None:
    visit.classroom.writer.put_file(_name(visit), saved)


def _name(visit: Visit) -> str:
    owner = "".join(filter(str.isalnum, visit.pupil.id)) or "guest"
    return f"round-{owner}.hangman"
