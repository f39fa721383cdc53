#!/usr/bin/env python3
"""Keeps languages/ in step with the game's English, with gettext's own tools. docs/languages.md explains it.

Usage: scripts/translations.py update         collects the English, and merges it into each language
       scripts/translations.py new CODE       starts a language, such as fr or zh_TW
       scripts/translations.py check          fails if any text is not marked, or not translated
       scripts/translations.py unmarked PATH  lists the text under a path that is not marked
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

TEMPLATE = Path("languages/kirkwood.pot")
KEYWORDS = ["tr", "tr_in:1c,2", "tr_label", "tr_n:1,2", "tr_n_label:1,2", "marked", "marked_in:1c,2"]

# The fields of records and stages that players read.
FIELDS = {"title", "words", "does", "tip", "cost", "price_words", "threatens", "tool", "hint"}

# Calls whose text is marked, or is for those who edit records and read the code.
KNOWN_CALLS = {keyword.partition(":")[0] for keyword in KEYWORDS} | {
    "untranslated", "translated_in", "static_assert", "real", "whole", "number", "count", "numbers", "amounts",
    "check", "choice",
}

# A file that starts with this line, after any others that are comments, has no text for the screens.
ENGLISH_ONLY = "// All text here stays English"

# These have the command line, the constants, and the messages that quote a file's own keys.
ENGLISH_PATHS = (
    "src/config.hpp", "src/main.cpp", "src/app/", "src/engine/audio/", "src/engine/data/", "src/engine/gl/",
    "src/engine/platform/", "src/engine/sim/",
)
TRANSLATED_WITHIN_THOSE = ("src/app/address.cpp", "src/app/browser/")

TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | \#include[^\n]* | R"\(.*?\)" | \b\d[\w'.]* | '(?:\\.|[^'\\\n])+'
      | (?P<text>(?:"(?:\\.|[^"\\\n])*"\s*)+) | (?P<call>\w*)\( | (?P<end>\))""",
    re.VERBOSE | re.DOTALL,
)

# The same for TypeScript. A slash starts a regular expression only where no value comes before it. A word that
# is compared with something, such as a key's name, is no text.
SCRIPT_TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | (?<=[(,=:!&|?])\s*/(?![/*])(?:\\.|\[(?:\\.|[^]\\\n])*\]|[^/\\\n])+/ | return\s/\S+
      | [=!]==\s*"\w*"
      | (?P<text>"(?:\\.|[^"\\\n])*"(?:\s*\+\s*"(?:\\.|[^"\\\n])*")* | '(?:\\.|[^'\\\n])*' | `(?:\\.|[^`\\])*`)
      | (?P<call>\w*)\( | (?P<end>\))""",
    re.VERBOSE | re.DOTALL,
)
SCRIPT_JOINT = re.compile(r'"\s*\+\s*"')

# The page's calls whose text is marked, or is for the browser or a programmer.
SCRIPT_CALLS = {"tr", "tr_in", "Error", "matchMedia", "querySelectorAll"}

# An identifier is one word in small letters. A word with a capital, or one beside a space, is text.
PROSE = re.compile(r"(?<![\w{.:%\\/-])[A-Z][A-Za-z]+(?![\w/-]) | [a-z]{2}[.,:!?]?[ ] | [ ][a-z]{2}", re.VERBOSE)


def files_under(folder: str, *endings: str) -> list[Path]:
    paths = [Path(folder), *Path(folder).rglob("*")]
    return sorted(path for path in paths if path.suffix in endings)


def texts_and_calls(source: str, tokens: re.Pattern[str]) -> Iterator[tuple[str, str, int]]:
    """Gives each literal, the call that it is in, and its line."""
    calls = [""]
    for token in tokens.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["end"] and len(calls) > 1:
            calls.pop()
        elif token["text"]:
            yield token["text"].strip(), calls[-1], source.count("\n", 0, token.start()) + 1


def unmarked_in(path: Path) -> Iterator[str]:
    source = path.read_text(encoding="utf-8")
    name = path.as_posix()
    is_english = name.startswith(ENGLISH_PATHS) and not name.startswith(TRANSLATED_WITHIN_THOSE)
    if is_english or ENGLISH_ONLY in source.partition("#")[0]:
        return
    is_script = path.suffix == ".ts"
    for text, call, line in texts_and_calls(source, SCRIPT_TOKEN if is_script else TOKEN):
        text = re.sub(r"\$\{[^}]*}", "{}", SCRIPT_JOINT.sub("", text)) if is_script else re.sub(r'"\s*"', "", text)
        if call not in (SCRIPT_CALLS if is_script else KNOWN_CALLS) and PROSE.search(text):
            yield f"{path}:{line}: not marked: {text}"


def uncollected_in(path: Path) -> Iterator[str]:
    """xgettext reads TypeScript as JavaScript, so a type or a regular expression can hide what follows from it."""
    collected = run(*xgettext(), "--no-wrap", "--language=JavaScript", path)
    for text, call, line in texts_and_calls(path.read_text(encoding="utf-8"), SCRIPT_TOKEN):
        if call in ("tr", "tr_in") and SCRIPT_JOINT.sub("", text) not in collected:
            yield f"{path}:{line}: xgettext does not find: {text}"


def unmarked_under(folder: str) -> Iterator[str]:
    for path in files_under(folder, ".cpp", ".hpp", ".ts"):
        yield from unmarked_in(path)
    for path in files_under(folder, ".ts"):
        yield from uncollected_in(path)


def texts_in(value: object, keys: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Gives each text of a TOML value that players read, and its keys."""
    if isinstance(value, dict):
        # An enemy's name is shown, but not that of a boss's part, such as miner_jaw.
        if len(keys) == 2 and keys[0] == "enemy" and "_" not in keys[1]:
            yield keys[1], ".".join(keys) + ", its name"
        for key, inner in value.items():
            yield from texts_in(inner, (*keys, key))
    elif isinstance(value, list):
        for inner in value:
            yield from texts_in(inner, keys)
    elif isinstance(value, str) and value and keys[-1] in FIELDS:
        yield value, ".".join(keys)


def record_entries() -> Iterator[str]:
    for path in files_under("assets", ".toml"):
        if path.parent.name not in ("music", "sounds"):
            for text, keys in texts_in(tomllib.loads(path.read_text(encoding="utf-8"))):
                yield f'#. {keys}\n#: {path.as_posix()}\nmsgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n'


def run(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def flagged(entry: str) -> str:
    """Tells msgfmt and Poedit to check an entry's named values. They do not know a figure's braces."""
    english = "".join(line for line in entry.splitlines() if not line.startswith("#"))
    names = re.findall(r"{([^}]*)}", english)
    flag = "#, python-brace-format\n" if names and all(name.isidentifier() for name in names) else ""
    entry = re.sub(r"^#, .*\n", "", entry, flags=re.MULTILINE)
    return re.sub(r"^(?=msg)", flag, entry, count=1, flags=re.MULTILINE)


def xgettext() -> list[str]:
    command = ["xgettext", "--output=-", "--from-code=UTF-8", "--add-comments=Translators:", "--keyword"]
    return command + [f"--keyword={keyword}" for keyword in KEYWORDS]


def template() -> str:
    header = 'msgid ""\nmsgstr "Project-Id-Version: Kirkwood\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
    parts = [
        run(*xgettext(), "--language=C++", *files_under("src", ".cpp", ".hpp")).partition("\n\n")[2],
        run(*xgettext(), "--language=JavaScript", *files_under("web/src", ".ts")).partition("\n\n")[2],
        *record_entries(),
    ]
    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder, "all.pot")
        joined.write_text("\n".join([header, *parts]), encoding="utf-8")
        entries = run("msguniq", "--add-location=file", "--no-wrap", joined)
    return "\n\n".join(flagged(entry) for entry in entries.split("\n\n"))


def update() -> None:
    TEMPLATE.write_text(template(), encoding="utf-8")
    for language in files_under("languages", ".po"):
        run("msgmerge", "--quiet", "--no-wrap", "--previous", "--update", "--backup=none", language, TEMPLATE)
        run("msgattrib", "--no-obsolete", "--no-wrap", "--output-file", language, language)


def faults() -> Iterator[str]:
    yield from unmarked_under("src")
    yield from unmarked_under("web/src")
    if TEMPLATE.read_text(encoding="utf-8") != template():
        yield f"{TEMPLATE} is out of date. Run scripts/translations.py update, and translate what is new."
    for language in files_under("languages", ".po"):
        if subprocess.run(["msgcmp", "--no-fuzzy-matching", language, TEMPLATE]).returncode != 0:
            yield f"{language} lacks the translations above."


def main(arguments: list[str]) -> int:
    os.chdir(Path(__file__).parent.parent)
    found: list[str] = []
    match arguments:
        case ["update"]:
            update()
        case ["new", code] if re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", code):
            file = Path("languages", f"{code}.po")
            if file.exists():
                found = [f"{file} is there already."]
            else:
                run("msginit", "--no-translator", "--no-wrap", f"--locale={code}.UTF-8", "-i", TEMPLATE, "-o", file)
        case ["check"]:
            found = list(faults())
        case ["unmarked", *paths] if paths:
            found = [fault for path in paths for fault in unmarked_under(path)]
        case _:
            print(__doc__, file=sys.stderr)
            return 2
    print(*found, sep="\n", end="\n" if found else "", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
