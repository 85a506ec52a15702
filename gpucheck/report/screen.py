"""Lines on a terminal: wrapping, marks, and what its encoding allows."""

import textwrap
from typing import TextIO

from rich.console import Console
from rich.text import Text

from gpucheck.model import Verdict
from gpucheck.model.text import printable

_WIDEST = 100
_MARKS = {
    Verdict.SUPPORTED: ("✓", "+", "green"),
    Verdict.DEGRADED: ("!", "!", "yellow"),
    Verdict.UNKNOWN: ("?", "?", "yellow"),
    Verdict.UNSUPPORTED: ("✗", "x", "red"),
    None: ("-", "-", "dim"),
}


class Screen:
    def __init__(self, file: TextIO | None = None) -> None:
        self._console = Console(file=file, highlight=False, soft_wrap=True)
        self.width = max(min(self._console.width, _WIDEST), 30)
        self._unicode = self._console.encoding.startswith("utf")
        self.separator = " · " if self._unicode else ", "
        self._started = False

    def mark(self, verdict: Verdict | None) -> Text:
        symbol, plain, style = _MARKS[verdict]
        return Text(symbol if self._unicode else plain, style)

    def line(self, text: Text | str, indent: int = 0, style: str = "") -> None:
        """Never wrapped."""
        content = Text(self._encodable(text), style) if isinstance(text, str) else text
        self._console.print(Text(" " * indent) + content)
        self._started = True

    def paragraph(self, text: str, indent: int = 0, style: str = "", mark: Text | None = None) -> None:
        hanging = 2 if mark else 0
        lines = textwrap.wrap(
            printable(text), self.width - indent - hanging, break_long_words=False, break_on_hyphens=False
        )
        for number, line in enumerate(lines):
            lead = mark + " " if mark and number == 0 else Text(" " * hanging)
            self.line(Text.assemble(lead, (self._encodable(line), style)), indent)

    def section(self, heading: str | None = None) -> None:
        if self._started:
            self._console.print()
        if heading:
            self.paragraph(heading, style="bold")

    def _encodable(self, text: str) -> str:
        return text.encode(self._console.encoding, "replace").decode(self._console.encoding)
