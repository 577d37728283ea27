"""Texts for the oracles of the tokenizer, and how both sides encode them."""

import hashlib
import json
import subprocess
from pathlib import Path

from harness import seeded

UNCUT = 10**9
SENTENCES = [
    "",
    "  \t\r\n ",
    "The trainer's rate didn't fall, and we've said they'll stop. I'M HERE; it'd be 3.14159 or 1,000,000!",
    "Über die Brücke fährt ein größerer Zug, déjà vu, İstanbul, ΟΔΟΣ, ǅ ẞ",
    "火车在院子里等着。 ｶﾞｲﾄﾞ ＡＢＣ ① ﬁne ½ ™ 한국어 기차 поезд قطار ट्रेन क्षि รถไฟ",
    "e\u0301 a\u0323\u0307 a\u0307\u0323 \u00a0\u0301 \ufb01\u0301 \u1112\u1161\u11ab",
    "x\u200by\u00adz\x00\x7f\ufffd\u180e.",
    "🚂 👩\u200d🔧 🇩🇪🇫🇷🇮 1\ufe0f\u20e3 ▁low▁▁line ▁",
    "a [MASK] b[SEP]c [mask] <s> d  <mask>  e</s><pad><unk> <UNK> [UNK] <mask",
    "railway Railway railways _railway railway-yard <left>  <right>  x <left><right> newer newest",
    "111111111 0000000 ......... aaaaaaaaaaa   three   blanks  \n\n  end  ",
    "a" * 100 + " " + "a" * 101 + " " + "é" * 100,
]
# Each is the first and the last character of a block from which texts are drawn.
BLOCKS = [
    *[(0x20, 0x7E), (0x61, 0x7A), (0x20, 0x20), (0x30, 0x32), (0, 0xFF), (0x100, 0x24F), (0x300, 0x36F)],
    *[(0x370, 0x5FF), (0x600, 0x8FF), (0x900, 0x97F), (0x980, 0x10FF), (0x1100, 0x11FF), (0x1AB0, 0x1AFF)],
    *[(0x1D00, 0x1FFF), (0x2000, 0x206F), (0x2070, 0x2E7F), (0x3000, 0x33FF), (0x4E00, 0x4FFF), (0xA640, 0xACFF)],
    *[(0xF900, 0xFFFF), (0x10000, 0x11FFF), (0x1D000, 0x1EFFF), (0x1F1E6, 0x1F1FF), (0x1F300, 0x1FAFF)],
]


def mixed_texts(count, name="mixed"):
    """Each text draws on three blocks, and on the words of the sentences."""
    random, words = seeded(name), " ".join(SENTENCES).split(" ")
    texts = []
    for _ in range(count):
        blocks = [BLOCKS[at] for at in random.randint(len(BLOCKS), size=3)]
        parts = []
        for pick, number in random.randint(1 << 30, size=(random.randint(1, 30), 2)).tolist():
            first, last = blocks[pick % 3]
            drawn = [chr(first + number % (last + 1 - first))] * 7
            parts.append([" ", words[number % len(words)], drawn[0] * (number % 9), *drawn][pick % 10])
        texts.append("".join(parts))
    return texts


def every_character(end, form):
    """Puts each character below `end` into `form`, 64 to a text."""
    characters = [chr(code) for code in range(end) if not 0xD800 <= code < 0xE000]
    return [" ".join(map(form.format, characters[at : at + 64])) for at in range(0, len(characters), 64)]


def our_lines(trainyard, base, texts, most=UNCUT):
    Path("texts.json").write_text(json.dumps(texts))
    command = [Path(trainyard.program).with_name("encode_texts"), base, str(most), "texts.json"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    return done.stdout.splitlines()


def their_lines(tokenizer, texts, most=UNCUT):
    tokenizer.no_padding()
    tokenizer.no_truncation()
    whole = tokenizer.encode_batch_fast(texts)
    tokenizer.enable_truncation(most)
    cut = whole if most == UNCUT else tokenizer.encode_batch_fast(texts)
    marks = ["+" if len(one) > most else "" for one in whole]
    return ["".join(f"{token} " for token in one.ids) + mark for one, mark in zip(cut, marks, strict=True)]


def digests(lines, count=8):
    """Sums the lines up in a few parts, so that a difference can be narrowed down."""
    size = -(-len(lines) // count)
    parts = ["\n".join(lines[at : at + size]) for at in range(0, len(lines), size)]
    return [hashlib.sha256(part.encode()).hexdigest()[:8] for part in parts]
