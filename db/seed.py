"""Add spelling words to Hangman.

Give it the file that you already have: Word, Excel, LibreOffice, text, CSV, a saved web page or
an email. It says what it read, and what it skipped and why.

    python db/seed.py week3.docx --dry-run     look first; nothing is written
    python db/seed.py week3.docx               add the words, as this week's unit
    python db/seed.py week3.docx --replace     after mending a typo in the file
    python db/seed.py --unit "Week 3" --words otter heron "ice cream"

    python db/seed.py --list                   the units
    python db/seed.py --current "Week 2"       choose this week's unit
    python db/seed.py --remove "Week 2"        pupils' results are kept
    python db/seed.py --starter                add a year of fifth-grade units
    python db/seed.py --export words.csv       for Excel; it imports back unchanged

docs/commands.md has the rest.
"""

import os
import sys

if __name__ == "__main__":
    # Python puts db/ on the path, but the package is in the folder above it.
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
    from hangman.seed import main

    sys.exit(main())
