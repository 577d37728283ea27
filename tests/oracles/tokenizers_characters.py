"""Writes engine/hub/tokens/character_tables.h from how the `tokenizers` package treats each character.

Run it with Python 3.11, whose Unicode 14 is that of the oldest PCRE2 that Trainyard supports, then run clang-format.
"""

import base64
import sys
import unicodedata
from pathlib import Path

import tokenizers
from tokenizers import Regex, normalizers, pre_tokenizers
from tokenizers_tiny import charsmap

HEADER = Path(__file__).resolve().parents[2] / "engine/hub/tokens/character_tables.h"
CHARACTERS = [chr(code) for code in range(0x110000) if not 0xD800 <= code < 0xE000]
OPENING = """#pragma once

// tests/oracles/tokenizers_characters.py wrote this from the behaviour of tokenizers {version}.
//
// That package takes BERT's classes from Unicode 8, normalization from 9, regular expressions from 16, and lower case
// and graphemes from 17, so no one version of utf8proc or PCRE2 gives its tokens. A set is written as its bounds: the
// first character of a range, the one past its last, and so on.

namespace ty::hub {{
"""


def bounds(characters):
    codes = {ord(character) for character in characters}
    return sorted(codes ^ {code + 1 for code in codes})


def bert(clean_text=False, handle_chinese_chars=False, strip_accents=False):
    return normalizers.BertNormalizer(clean_text, handle_chinese_chars, strip_accents, lowercase=False)


def removed_by(normalizer):
    return [character for character in CHARACTERS if not normalizer.normalize_str(character)]


def later_in_class(category):
    matched = normalizers.Replace(Regex(rf"\P{{{category}}}+"), "").normalize_str("".join(CHARACTERS))
    return [character for character in matched if unicodedata.category(character)[0] != category]


def joining(form, characters):
    """A charsmap drops the accent from a no-break space, unless a neighbour makes their grapheme longer."""
    table = base64.b64decode(charsmap({"\u00a0": " "})["precompiled_charsmap"])
    normalize = normalizers.Precompiled(table).normalize_str
    return [one for one in characters if " \u0301" in normalize(form.format(one))]


def tables():
    split, spaced = pre_tokenizers.BertPreTokenizer().pre_tokenize_str, bert(handle_chinese_chars=True).normalize_str
    lower, decompose = normalizers.Lowercase().normalize_str, normalizers.NFKD().normalize_str
    capitals = [character for character in CHARACTERS if lower(character) != character.lower()]
    # Python does not know these: the Cyrillic modifier letters of Unicode 15, and the outlined letters of 16.
    undecomposed = [chr(code) for code in (*range(0x1E030, 0x1E06E), *range(0x1CCD6, 0x1CCFA))]
    undecomposed += [one for one in CHARACTERS if unicodedata.normalize("NFKD", one) != one == decompose(one)]
    yield "kControls", bounds(removed_by(bert(clean_text=True)))
    yield "kPunctuation", bounds(one for one in CHARACTERS if len(split(f"a{one}a")) == 3)
    yield "kChinese", bounds(one for one in CHARACTERS if spaced(one) != one)
    yield "kNonspacingMarks", bounds(removed_by(bert(strip_accents=True)))
    yield "kMarks", bounds(removed_by(normalizers.StripAccents()))
    yield "kLaterDecomposable", bounds(undecomposed)
    yield "kLaterLetters", bounds(later_in_class("L"))
    yield "kLaterNumbers", bounds(later_in_class("N"))
    unassigned = [one for one in CHARACTERS if unicodedata.category(one) == "Cn"]
    yield "kLaterGraphemeExtenders", bounds(joining("\u00a0\u0301{}", unassigned))
    yield "kGraphemePrependers", bounds(joining("{}\u00a0\u0301", CHARACTERS))
    yield "kLaterCapitals", [ord(capital) for capital in capitals]
    yield "kLaterLowerCase", [ord(lower(capital)) for capital in capitals]


def main():
    if unicodedata.unidata_version != "14.0.0":
        sys.exit("This needs Python 3.11.")
    text = OPENING.format(version=tokenizers.__version__)
    for name, codes in tables():
        if name == "kLaterCapitals":
            text += "\n/// These last two are no sets. They have each capital and its lower case at the same place."
        text += f"\ninline constexpr char32_t {name}[] = {{{', '.join(f'0x{code:X}' for code in codes)}}};\n"
    HEADER.write_text(text + "\n}  // namespace ty::hub\n")


if __name__ == "__main__":
    main()
