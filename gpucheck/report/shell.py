"""Commands and settings, quoted so that they can be pasted into a shell."""

import re
import shlex
from collections.abc import Iterable

_BARE = re.compile(r"[\w@+=:,./-]+", re.ASCII)
# Double quotes work in sh, cmd and PowerShell alike, for text that none of them expands.
_SAFE_IN_DOUBLE_QUOTES = re.compile(r"([\w@+=:,./\[\]<>~* -]|!=)*", re.ASCII)


def quoted(word: str, os: str) -> str:
    if _BARE.fullmatch(word):
        return word
    if _SAFE_IN_DOUBLE_QUOTES.fullmatch(word):
        return f'"{word}"'
    return _powershell_literal(word) if os == "windows" else shlex.quote(word)


def command_line(words: Iterable[str], os: str) -> str:
    return " ".join(quoted(word, os) for word in words)


def setting_line(name: str, value: str, os: str) -> str:
    return (
        f"$env:{name} = {_powershell_literal(value)}"
        if os == "windows"
        else f"export {name}={quoted(value, os)}"
    )


def _powershell_literal(text: str) -> str:
    # PowerShell takes typographic single quotes for plain ones.
    return "'" + re.sub("(['\u2018-\u201b])", r"\1\1", text) + "'"
