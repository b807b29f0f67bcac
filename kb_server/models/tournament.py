"""Tournament documents, such as the MTR and the IPG. Their section numbers are unrelated to rule numbers."""

from msgspec import Struct

INTRODUCTION = "introduction"


class Section(Struct, frozen=True):
    """`number` is "2", "2.1", an appendix's letter, or `INTRODUCTION`. `text` has one paragraph per line."""

    number: str
    title: str
    text: str
    penalty: str | None = None

    def format_label(self, abbreviation: str) -> str:
        """Format the citation and title, as in "IPG 2.1 Title" or "IPG Appendix A Title"."""
        number = (
            "" if self.number == INTRODUCTION else f"Appendix {self.number}" if self.number.isalpha() else self.number
        )
        return " ".join(filter(None, (abbreviation, number, self.title)))


class TournamentDocument(Struct, frozen=True):
    """One edition of a document. `date` is its effective date."""

    abbreviation: str
    title: str
    date: str
    sections: tuple[Section, ...]
