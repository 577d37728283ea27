"""Lists, in a form that lupdate reads, the texts that reach the window without tr().

usage: engine_texts.py OUTPUT FOLDER...

They are the TY_TEXT literals, and the labels, help and choices of the settings in .proto files.
"""

import re
import sys
from pathlib import Path

PIECE = r'"(?:[^"\\]|\\.)*"'
LITERAL = rf"{PIECE}(?:\s*{PIECE})*"
MARKED = re.compile(rf"\bTY_TEXT\(\s*({LITERAL})\s*\)")
DESCRIBED = re.compile(rf"\b(?:label|help):\s*({LITERAL})")
CHOICE = re.compile(r"\b([A-Z][A-Z0-9_]*)\s*=\s*\d+\s*;")


def literals_in(file: Path) -> list[str]:
    if file.suffix in {".cpp", ".h", ".cu", ".cuh"}:
        return MARKED.findall(file.read_text(encoding="utf-8"))
    if file.suffix != ".proto":
        return []
    schema = file.read_text(encoding="utf-8")
    described = DESCRIBED.findall(schema)
    # Choices are spelled as choice_text() in widgets/common/text.cpp looks them up.
    choices = [f'"{name.lower().replace("_", " ")}"' for name in CHOICE.findall(schema)]
    return described + choices if described else []


def main(output: str, *folders: str) -> None:
    literals = {literal for folder in folders for file in Path(folder).rglob("*") for literal in literals_in(file)}
    lines = [f'QT_TRANSLATE_NOOP("engine", {literal});\n' for literal in sorted(literals)]
    Path(output).write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
