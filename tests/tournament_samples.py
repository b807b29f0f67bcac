"""An invented tournament document."""

from itertools import batched

from tests.samples import make_pdf

CONTENTS = """\
Contents
Introduction ........ 1
1. Table Manners ........ 2
1.1. Seating ........ 2
2. Pebble Errors ........ 2
2.1. Pebble Error — Dropped Pebble ........ 3
2.2. Pebble Error — Hidden Bag ........ 3
Appendix A — Changes ........ 4
Appendix B — Timing ........ 4
"""
GUIDE = f"""\
MAGIC INFRACTION PROCEDURE GUIDE
Effective March 3, 2021
{CONTENTS}Introduction
This guide is for the judges of the pebble game.
1. TABLE MANNERS
1.1. Seating
Each player takes these steps, as in rule 100.1 and section 2.1:
1. Find the table
2. Greet the <b>opponent</b>
The older player then sits by the window.
2. PEBBLE ERRORS
2.1. Pebble Error — Dropped Pebble Game Loss
A player lets a pebble fall
under the tablecloth.
• The judge picks it up.
2.2. Pebble Error — Hidden Bag Warning
A player sits on the bag.
Appendix A — Changes
2.1: The judge picks up the pebble.
Appendix B: Shorter rounds
Appendix B — Timing
A round lasts until the kettle boils.
"""


def make_document_pdf(text, lines_per_page=12):
    pages = enumerate(batched(text.splitlines(), lines_per_page, strict=False), 1)
    return make_pdf(
        [[*((700 - 12 * row, line) for row, line in enumerate(lines)), (30, str(number))] for number, lines in pages]
    )
