"""Small rulebooks of an invented game."""

RULES = """\
1. Basics

100. General

100.1. The game is played with pebbles, and it ends when the bag is empty.

100.1a A pebble that is cracked is put aside. See rule 100.2.

Example: Ana draws a cracked pebble, so she puts it aside.

100.1b A player may trade one pebble for two shells at the start of a turn.

100.1c The youngest player is the keeper of the bag until the game ends.

100.1d A player who drops the bag skips the next turn and returns all shells.

100.2. Whoever has the most shells at the end is the winner.
"""

GLOSSARY = """\
Glossary

Pebble
1. A stone from the bag.
2. A point that it is worth.
See rule 100.1.

Pouch (Obsolete)
An old word for the bag.

Credits
"""


def make_rulebook(date="March 4, 2020", rules=RULES):
    contents = "Contents\n\n1. Basics\n100. General\n\nGlossary\n\nCredits\n\n"
    return f"These rules are effective as of {date}.\n\n{contents}{rules}\n{GLOSSARY}"


def make_pdf(pages, trailer=""):
    """Build a PDF. Each of `pages` is a list of (height, text) or (height, text, column) tuples."""

    def format_text_object(height, text, column=0):
        return f"BT /F 10 Tf {50 + 6 * column} {height} Td <{text.encode('cp1252').hex()}> Tj ET"

    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        stream = "\n".join(format_text_object(*item) for item in page)
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
        resources = "/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects)} 0 R>>")
    kids = " ".join(f"{number} 0 R" for number in range(5, len(objects) + 1, 2))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()
