import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from hangman.shipped import PACKAGE
from hangman.store.school import pupils, results

WRITERS, ANSWERS = 30, 10

# A pupil's program. Each answer is a transaction of its own, and all start at the same moment.
PROGRAM = f"""
import sys, time
from random import Random
from hangman.app.classroom import Classroom
from hangman.app.visit import Visit
from hangman.core.results import Evidence

classroom = Classroom(sys.argv[1])
print("ready", flush=True)
sys.stdin.read()
visit = Visit(classroom, Random(), classroom.pupil_called(sys.argv[2]))
for number in range({ANSWERS}):
    visit.record("test", "Birds", "heron", str(number), "wrong", Evidence.RECALL)
    while classroom.writer.waiting():
        classroom.writer.settle()
        time.sleep(0.01)
classroom.close()
"""


@pytest.mark.slow
def test_thirty_programs_write_at_once_and_no_result_is_lost(database):
    with ExitStack() as stack:
        programs = []
        for number in range(WRITERS):
            command = [sys.executable, "-c", PROGRAM, database.path, f"Pupil {number}"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            program = subprocess.Popen(command, cwd=os.path.dirname(PACKAGE), **pipes)
            programs.append(stack.enter_context(program))
            stack.callback(program.kill)
        assert {program.stdout.readline().strip() for program in programs} == {b"ready"}
        for program in programs:
            program.stdin.close()
        assert {program.wait(120) for program in programs} == {0}
    database.verify()
    with database.reading() as db:
        typed = [sorted(int(r.typed) for r in results.of_pupil(db, p)) for p in pupils.roster(db)]
    assert typed == [list(range(ANSWERS))] * WRITERS
