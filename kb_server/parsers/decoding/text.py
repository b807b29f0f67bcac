"""Decoding of bytes to text, and detection of mojibake (text decoded with the wrong encoding)."""

import re
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import NamedTuple

import chardet

from kb_server.errors import BadInput, InterfaceMessage, Message

# Without this restriction, chardet confuses single-byte encodings on short text.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp932", "euc-jp"]

# Bytes 0x80 to 0xBF in Windows-1252 or Latin-1, which continue a UTF-8 sequence.
_CONTINUATION = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
# Continuations that can follow an accented letter in correct text: "« dégagé\xa0»" is valid UTF-8 by accident.
_TRAILING = "[\xa0\xad«»‹›…‘’“”–—†‡•·®™°¹²³šžŠŽ]"
# The lead bytes of kana and common kanji in CP932, as Windows-1252.
_CP932_LEAD = "[‚ƒˆ‰Š‹ŒŽ‘’“”•–—˜]"
_DOS_OR_MAC = "[ƒ‚ˆŠŒ£¢¡ÕŽ‰](?<=[A-Za-z].)[a-z]"
_MOJIBAKE = re.compile(
    "(?=[\x80-\u2600\ufeff-\ufffd])(?:"
    + "|".join(
        [
            "[\ufffd\x80-\x84\x86-\x9f]",
            _DOS_OR_MAC,
            # UTF-8 as Windows-1252. Portuguese words in capitals end in Ã.
            rf"Â{_CONTINUATION}|Ã(?!(?<=[A-Z].){_TRAILING}(?![A-Za-z])){_CONTINUATION}|(?<![A-Z])Ã |Å[’“][A-Za-z]",
            f"[â-éï](?!{_TRAILING}{{2}}){_CONTINUATION}{{2}}|[ã-é]{_CONTINUATION}{{2}}[ã-é]{_CONTINUATION}",
            f"â€|[ÎÏÐÑ]{_CONTINUATION}[ÎÏÐÑ]{_CONTINUATION}",
            # UTF-8 as Mac Roman, CP850, CP437 or CP932.
            "√[©®†™ß¥¢Æªπâ]|‚Ä[ôîìúù¶]|„[ÅÇÉ][^ ]„[ÅÇÉ]|├[®¿á¬º┤⌐]|ﾃ(?<=[A-Za-z].)[ｧ-ｫｮｯｴｹｻ｢][a-z]",
            # CP932 as Windows-1252: kana, then a word of kanji.
            rf"ƒ\S{_CP932_LEAD}|‚\S[‚ƒ]|‚[¢-ñ]{_CP932_LEAD}(?<![‘’])",
            rf"(?<!\S)(?![‘“]\w’)(?=(?:\S\S){{0,8}}\S[¡-ü])(?:{_CP932_LEAD}[@-~¡-ü]){{2,}}+(?!\S)",
        ]
    )
    + ")|[縺繧繝](?:[ｦ-ﾟ]|.{1,2}[縺繧繝])"
)
_KANJI_RUN = re.compile("[一-鿿][^\0-\x7f]*")
_MAX_CONTEXT_LENGTH = 20


class DecodedText(NamedTuple):
    text: str
    encoding: str


def decode_text(data: bytes, encoding: str | None = None) -> DecodedText:
    """Decode `data` as `encoding`, or detect it if None. The caller adds the file name to errors."""
    codec = encoding or _detect_encoding(data)
    try:
        text = data.decode(codec).removeprefix("\ufeff")
        text.encode()  # UTF-7 and the escape codecs can produce lone surrogates
    except (LookupError, ValueError) as error:
        if encoding:
            raise BadInput(
                Message(
                    "cannot be read as {encoding}: {error}",
                    encoding=" ".join(str(encoding).split()),
                    error=" ".join(str(error).split()),
                )
            ) from None
        line_number = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        hint = InterfaceMessage("name its encoding with --encoding", on_page=Message("save the file as UTF-8"))
        raise BadInput(
            Message(
                "not text in UTF-8, UTF-16, Windows-1252, CP932 or EUC-JP (line {line_number}); {hint}",
                line_number=line_number,
                hint=hint,
            )
        ) from None
    return DecodedText(text, codec)


def decode_source_text(data: bytes, name: str) -> DecodedText:
    """Decode a query or scenario, which has no encoding option, and normalize newlines for its line numbers."""
    try:
        text, encoding = decode_text(data)
    except BadInput:
        raise BadInput(Message("{name}: not text in a known encoding; save it as UTF-8", name=name)) from None
    return DecodedText(StringIO(text, newline=None).read(), encoding)


def find_mojibake(text: str) -> tuple[int, int] | None:
    """Return the span of the first garbled word in `text`, or None."""
    if text.isascii():
        return None
    match = _MOJIBAKE.search(text)
    runs = _KANJI_RUN.finditer(text, 0, match.start() if match else len(text))
    match = next((run for run in runs if _is_misread_as_cp932(run)), match)
    if not match:
        return None
    start, end = match.span()
    prefix = re.split("[ \t\r\n,;]", text[max(start - _MAX_CONTEXT_LENGTH, 0) : start])[-1]
    suffix = re.split("[ \t\r\n,;.]", text[end : end + _MAX_CONTEXT_LENGTH])[0] if text[end - 1] != " " else ""
    return start - len(prefix), end + len(suffix)


def report_mojibake(texts: Iterable[str], location: str) -> Iterator[BadInput]:
    """Yield an error for each of `texts` that is garbled."""
    for text in texts:
        if span := find_mojibake(text):
            word = text[slice(*span)]
            yield BadInput(
                Message(
                    "{location}: {word!r} looks garbled; the file may mix encodings. Correct it and save as UTF-8",
                    location=location,
                    word=word,
                )
            )


def detect_wrong_code_page(decoded: DecodedText) -> str | None:
    """Return a warning if `decoded` looks like DOS or Mac Roman text that was decoded as Windows-1252."""
    if decoded.encoding != "cp1252" or not (match := re.search(_DOS_OR_MAC + "{1,20}", decoded.text)):
        return None
    word = re.split(r"[^A-Za-z]", decoded.text[max(match.start() - 20, 0) : match.start()])[-1] + match[0]
    hint = InterfaceMessage(
        "save the file as UTF-8, or give --encoding, such as cp850 (DOS) or mac-roman",
        on_page=Message("save the file as UTF-8"),
    )
    return Message("{word!r} looks garbled: {hint}", word=word, hint=hint)


def _detect_encoding(data: bytes) -> str:
    """Detect the encoding of `data`. Report ASCII as UTF-8, so that any text can be appended to the file."""
    result = chardet.detect(
        data,
        prefer_superset=False,
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,
        no_match_encoding=None,
        compat_names=False,
    )
    return (result["encoding"] or "utf-8").replace("ascii", "utf-8")


def _is_misread_as_cp932(run: re.Match[str]) -> bool:
    """Return whether `run` is misdecoded UTF-8 ("蠅灘慍") or a Windows-1252 letter in a word ("D馮agez")."""
    data = run[0].encode("cp932", "replace")
    if data[0] < 0xE0:
        return False
    if len(run[0]) == 1:
        context = run.string[max(run.start() - 1, 0) : run.end() + 2]
        return data[1:].islower() and bool(re.fullmatch("[A-Za-z].[a-z]{2}", context))
    try:
        return max(data.decode().encode("cp932")[::2]) <= 0x98  # kana and level 1 kanji only
    except UnicodeError:
        return False
