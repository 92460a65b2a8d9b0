"""Mending the slips that people and word processors make in YAML. No line changes its number."""

import json
import re

_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""", re.DOTALL)
_CURLY = r"""(?:[“„]([^“„\r\n]*?)[”“"]|‘([^‘\r\n]*?)’)"""
# Curly quotes are quotes only if they hold a whole value: “Hello”, she said is text.
_CURLY_IN_BLOCK = re.compile(_CURLY + r"(?=[ \t]*(?:[\r\n]|\Z|:\s)|[ \t]+#)")
_CURLY_IN_BRACKETS = re.compile(_CURLY + r"(?=[ \t]*(?:[\r\n,:\]}]|\Z)|[ \t]+#)")

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)?")
_INDENT = re.compile("[ \xa0]*")
_DASH = re.compile("-[ \xa0]+")
_NOTHING = re.compile(r"[ \t]*(?:[#\r\n]|\Z)")
_SPACES = re.compile(r"[ \t]*(?:[&!]\S*[ \t]*)*")
_PLAIN_KEY = re.compile(r"[^\s\[{#][^\r\n#]*?(?=:(?:\s|\Z))")
_COLON = re.compile(r"[ \t]*:")
# The slash spares web addresses, and the opening letter spares times of day.
_UNSPACED = re.compile(r"([^\W\d][\w -]{0,60})[:：]\xa0*(?=[^\s/])")
_OPENER = re.compile("[\\[{\"'“‘]")

_GAP = re.compile(r"\s+|#[^\r\n]*|[&!][^\s,\]}]*")
_UNSPACED_IN_BRACES = re.compile(
    r"([^\W\d][\w '’-]{0,60}?)(?<! ) *+"
    r"(?:[:：](?![ \t\r\n/])\xa0*|= *|(?<= )(?=[+-]?\d+ *[,}]))"
)
# Not possessive: Python 3.11.2 gets a possessive group wrong if it holds a lookaround.
_PLAIN_IN_BRACKETS = re.compile(r"(?:[^,:#\[\]{}\r\n]|:(?![\s,\[\]{}])|(?<!\s)#)+")
# A comment here would swallow the closing bracket.
_HASH_IN_BRACKETS = re.compile(r"#[^\s,\[\]{}][^,\[\]{}\r\n]*+(?=[^\r\n]{0,1000}?[\]}])")


def mended(text: str, bare_lines: bool = False) -> str:
    """Put a space after each key's colon, and make curly quotes straight.

    A line like `Dusk:cold` may be meant as text, so it is left alone unless `bare_lines`.

    >>> mended("facets: {Key:16, Trial=15}"), mended("name:Jo", bare_lines=True)
    ('facets: {Key: 16, Trial: 15}', 'name: Jo')
    >>> mended("triggers: [“Cold, wet nights”]")
    'triggers: ["Cold, wet nights"]'
    """
    return _Mender(text, bare_lines).run()


class _Mender:
    """Copies the text from start to end, knowing only whether it is among keys or inside text."""

    def __init__(self, text: str, bare_lines: bool) -> None:
        self.text, self.bare_lines = text, bare_lines
        self.at = 0
        self.written: list[str] = []

    def run(self) -> str:
        text_beyond = None
        while self.at < len(self.text):
            indent = self._next(_INDENT)
            in_text = text_beyond is not None and indent and len(indent[0]) > text_beyond
            if not in_text and not self._next(_NOTHING):
                text_beyond = self._entry()
            self._copy(_LINE)
        return "".join(self.written)

    def _entry(self) -> int | None:
        """Mend one entry. If its text may run on, return the indent past which it does."""
        start = self.at
        self._copy_spaces(_INDENT)
        holder = self.at - start - 1
        while self._next(_DASH):
            holder = self.at - start
            self._copy_spaces(_DASH)
        column = self.at - start
        quoted = self._quoted(_CURLY_IN_BLOCK)
        if self._copy(_COLON) if quoted else self._key():
            holder = column
        elif quoted:
            return None
        self._copy(_SPACES)
        if self._next(_NOTHING) or self._quoted(_CURLY_IN_BLOCK):
            return None
        if self.text[self.at] in "[{":
            self._brackets()
            return None
        return holder if holder >= 0 else None

    def _key(self) -> bool:
        slip = self._next(_UNSPACED)
        if slip and (self.bare_lines or "\xa0" in slip[0] or _OPENER.match(self.text, slip.end())):
            self._put(slip, f"{slip[1]}: ")
            return True
        return self._copy(_PLAIN_KEY) and self._copy(_COLON)

    def _brackets(self) -> None:
        opened: list[str] = []
        wants_key = False
        while self.at < len(self.text):
            mark = self.text[self.at]
            if self._copy(_GAP):
                continue
            if mark in "[{]},:":
                self.written.append(mark)
                self.at += 1
                if mark in "[{":
                    opened.append(mark)
                elif mark in "]}":
                    opened.pop()
                if not opened:
                    return
                wants_key = mark in "{," and opened[-1] == "{"
                continue
            slip = self._next(_UNSPACED_IN_BRACES) if wants_key else None
            if slip:
                self._put(slip, f"{slip[1]}: ")
            elif not self._quoted(_CURLY_IN_BRACKETS):
                self._plain_in_brackets()
            wants_key = False

    def _plain_in_brackets(self) -> None:
        plain = self._next(_PLAIN_IN_BRACKETS)
        assert plain is not None
        rest = _HASH_IN_BRACKETS.match(self.text, plain.end())
        if rest:
            self._put(rest, json.dumps(plain[0] + rest[0].rstrip(), ensure_ascii=False))
        else:
            self._put(plain, plain[0])

    def _quoted(self, curly: re.Pattern[str]) -> bool:
        found = self._next(curly)
        if found:
            self._put(found, json.dumps(found[1] or found[2] or "", ensure_ascii=False))
            return True
        return self._copy(_QUOTED)

    def _next(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def _put(self, found: re.Match[str], instead: str) -> None:
        self.written.append(instead)
        self.at = found.end()

    def _copy(self, pattern: re.Pattern[str]) -> bool:
        found = self._next(pattern)
        if found:
            self._put(found, found[0])
        return found is not None

    def _copy_spaces(self, pattern: re.Pattern[str]) -> None:
        """Copy, with plain spaces for the no-break ones that a web page indents with."""
        found = self._next(pattern)
        if found:
            self._put(found, found[0].replace("\xa0", " "))
