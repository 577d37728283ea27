"""Compares the ids of tiny tokenizers of each kind with those of `tokenizers`, and of transformers for vocab.txt."""

import base64
import json
import struct
from collections import Counter
from pathlib import Path

import harness
from tokenizer_texts import SENTENCES, digests, every_character, mixed_texts, our_lines, their_lines

WORDS = " ".join(SENTENCES).split()
VISIBLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
HIDDEN = [byte for byte in range(256) if byte not in VISIBLE]
SPELLINGS = {byte: chr(byte) for byte in VISIBLE} | {byte: chr(256 + at) for at, byte in enumerate(HIDDEN)}


def common_pieces(words, count):
    pieces = Counter(word[at : at + size] for word in words for size in (1, 2, 3, 4) for at in range(len(word)))
    return [piece for piece, _ in pieces.most_common(count)]


def word_piece():
    pieces = common_pieces([*WORDS, *map(str.lower, WORDS)], 500)
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "<s>", "</s>", "<pad>", *pieces]
    vocabulary = {token: at for at, token in enumerate([*tokens, *(f"##{piece}" for piece in pieces)])}
    options = {"unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 100}
    return {"type": "WordPiece", "vocab": vocabulary, **options}


def bpe(alphabet, words, joins, **options):
    """A piece gets a merge for each way to make it from earlier ones."""
    tokens, merges = ["<s>", "<pad>", "</s>", "<unk>", *alphabet], []
    for piece in sorted(common_pieces(words, 900), key=len):
        pairs = [(piece[:at], piece[at:]) for at in range(1, len(piece))]
        pairs = [joins(pair) for pair in pairs if pair[0] in tokens and pair[1] in tokens]
        merges += pairs
        tokens += [piece] if pairs and piece not in tokens else []
    return {"type": "BPE", "vocab": {token: at for at, token in enumerate(tokens)}, "merges": merges, **options}


def byte_bpe():
    words = ["".join(SPELLINGS[byte] for byte in f" {word}".encode()) for word in WORDS]
    # Merges of a letter and a digit with any byte show where the pattern has cut a word.
    words += [f"{before}{SPELLINGS[byte]}" for before in "a1" for byte in range(0xC2, 0xF5)] * 9
    return bpe(SPELLINGS.values(), words, " ".join)


def unigram():
    pieces = common_pieces([f"▁{word}" for word in WORDS], 600)
    scores = harness.seeded("scores").uniform(-12, -4, len(pieces)).astype("float32").tolist()
    vocabulary = [["<s>", 0], ["<pad>", 0], ["</s>", 0], ["<unk>", 0], *map(list, zip(pieces, scores, strict=True))]
    return {"type": "Unigram", "unk_id": 3, "vocab": vocabulary}


def charsmap(rules):
    """Writes Darts-clone's double array in the plainest way, with a block of 256 units for each node."""
    keys = {key.encode(): value for key, value in rules.items()}
    nodes = sorted({key[:size] for key in keys for size in range(len(key) + 1)})
    blocks = {node: 256 * (at + 1) for at, node in enumerate(nodes)}
    units, replacements = [0] * 256 * (len(nodes) + 1), b""
    for node, block in blocks.items():
        label = node[-1] if node else 0
        place = blocks[node[:-1]] ^ label if node else 0
        units[place] = (place ^ block) << 10 | (node in keys) << 8 | label
        if node in keys:
            units[block] = 1 << 31 | len(replacements)
            replacements += keys[node].encode() + b"\0"
    packed = struct.pack(f"<I{len(units)}I", 4 * len(units), *units) + replacements
    return {"type": "Precompiled", "precompiled_charsmap": base64.b64encode(packed).decode()}


def added(content, *flags):
    names = ("single_word", "lstrip", "rstrip", "normalized", "special")
    return {"content": content, **{name: name in flags for name in names}}


def sequence(key, *steps):
    return {"type": "Sequence", key: [{"type": step} if isinstance(step, str) else step for step in steps]}


def tokenizer_files():
    def file(model, normalizer, pre_tokenizer, post_processor, tokens):
        parts = {"normalizer": normalizer, "pre_tokenizer": pre_tokenizer, "post_processor": post_processor}
        return {"version": "1.0", "added_tokens": [{"id": 0, **token} for token in tokens], "model": model, **parts}

    def bert(lowercase, clean_text=True, strip_accents=None):
        options = {"clean_text": clean_text, "handle_chinese_chars": clean_text, "strip_accents": strip_accents}
        return {"type": "BertNormalizer", "lowercase": lowercase, **options}

    def byte_level(add_prefix_space=False, use_regex=True):
        return {"type": "ByteLevel", "add_prefix_space": add_prefix_space, "trim_offsets": True, "use_regex": use_regex}

    def metaspace(prepend_scheme="always", split=True):
        return {"type": "Metaspace", "replacement": "▁", "prepend_scheme": prepend_scheme, "split": split}

    def replace(kind, pattern, content):
        return {"type": "Replace", "pattern": {kind: pattern}, "content": content}

    first, last = ({"SpecialToken": {"id": name, "type_id": 0}} for name in ("first", "last"))
    one, other = ({"Sequence": {"id": name, "type_id": 0}} for name in "AB")
    specials = {"first": {"id": "first", "ids": [0, 1], "tokens": ["x", "y"]}}
    specials["last"] = {"id": "last", "ids": [2], "tokens": ["z"]}
    template = {"type": "TemplateProcessing", "single": [first, one, last], "pair": [one, other]}
    template["special_tokens"] = specials
    of_bert = {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]}
    of_roberta = {**byte_level(), "type": "RobertaProcessing", "cls": ["<s>", 0], "sep": ["</s>", 2]}
    tokens = [added(token, "special") for token in ("[MASK]", "[SEP]", "<s>", "</s>")]
    tokens += [added("<mask>", "lstrip", "special"), added("<unk>", "normalized", "special")]
    more = [added("Railway", "single_word", "normalized"), added("<left>", "lstrip"), added("<right>", "rstrip")]
    more += [added("new", "normalized"), added("newest", "normalized")]
    rules = {
        "\t": " ",
        "\r": " ",
        "\n": " ",
        "\x7f": "",
        "\u00a0": " ",
        "ﬁ": "fi",
        "Ａ": "A",
        "e\u0301": "é",
        "½": "1/2",
    }
    blanks = replace("Regex", " {2,}", " ")
    strip = {"type": "Strip", "strip_left": False, "strip_right": True}
    at_blanks = {"type": "BertPreTokenizer"}
    pieces, bytewise, scored = word_piece(), byte_bpe(), unigram()
    letters = bpe("aeinrst1.", WORDS, list, unk_token="<unk>")

    yield "bert", file(pieces, bert(True), at_blanks, template, tokens + more)
    yield "bert cased", file(pieces, bert(False), at_blanks, of_bert, tokens)
    yield "roberta", file(bytewise, None, byte_level(), of_roberta, tokens + more)
    yield "prefix space", file(bytewise, None, byte_level(True), sequence("processors", byte_level(), template), tokens)
    yield (
        "xlm-r",
        file(scored, charsmap(rules), sequence("pretokenizers", "WhitespaceSplit", metaspace()), template, tokens),
    )
    yield (
        "later xlm-r",
        file(scored, sequence("normalizers", charsmap(rules), strip, blanks), metaspace(), template, more),
    )
    prepend = sequence("normalizers", {"type": "Prepend", "prepend": "▁"}, replace("String", ".", "▁"))
    yield "unsplit", file(scored, prepend, metaspace("never", False), None, tokens)
    yield "letters", file(letters, None, at_blanks, None, [])
    yield "fused letters", file({**letters, "fuse_unk": True, "ignore_merges": True}, None, None, None, [])
    # Every byte has its token here, so the ids show all that a normalizer does.
    normalizers = {name: {"type": name} for name in ("NFD", "NFC", "NFKD", "NFKC", "Lowercase", "StripAccents")}
    normalizers |= {"BertNormalizer": bert(True), "unclean": bert(True, False, False), "charsmap": charsmap(rules)}
    for name, normalizer in normalizers.items():
        yield name, file(bytewise, normalizer, byte_level(use_regex=False), None, [])


def vocabulary_folders():
    vocabulary = word_piece()["vocab"]
    token = added("railway", "single_word", "normalized")
    configs = {
        "vocab.txt": {"tokenizer_class": "BertTokenizer"},
        "vocab.txt cased": {
            "tokenizer_class": "DistilBertTokenizer",
            "do_lower_case": False,
            "strip_accents": True,
            "tokenize_chinese_chars": False,
            "added_tokens_decoder": {str(len(vocabulary)): token},
        },
        "vocab.txt mpnet": {"tokenizer_class": "MPNetTokenizer", "do_lower_case": True},
    }
    for name, config in configs.items():
        Path(name).mkdir()
        Path(name, "vocab.txt").write_text("".join(f"{piece}\n" for piece in vocabulary))
        Path(name, "tokenizer_config.json").write_text(json.dumps(config))
        yield name


def results(encoder_of):
    """`encoder_of(folder)` returns a function from texts, and optionally their most tokens, to lines of ids."""
    names = list(vocabulary_folders())
    for name, file in tokenizer_files():
        Path(name).mkdir()
        Path(name, "tokenizer.json").write_text(json.dumps(file))
        names.append(name)
    mixed, characters = mixed_texts(1000), every_character(0x20000, "a{0}1{0}")
    found = {}
    for name in names:
        encode = encoder_of(name)
        found[f"{name}: starts"] = encode(SENTENCES[1:10], 10)
        found[f"{name}: texts"] = digests(encode(SENTENCES + mixed), 4)
        found[f"{name}: characters"] = digests(encode(characters), 4)
    found["graphemes"] = digests(encoder_of("charsmap")(every_character(0x20000, "\u00a0\u0301{0} {0}\u00a0\u0301")))
    return found


def ours(trainyard, inputs):
    return results(lambda folder: lambda *arguments: our_lines(trainyard, folder, *arguments))


def theirs(trainyard):
    import tokenizers
    import transformers

    def encoder_of(folder):
        if Path(folder, "vocab.txt").exists():
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder).backend_tokenizer
        else:
            tokenizer = tokenizers.Tokenizer.from_file(f"{folder}/tokenizer.json")
        return lambda *arguments: their_lines(tokenizer, *arguments)

    return {"tokenizers": tokenizers.__version__, "transformers": transformers.__version__}, results(encoder_of)


if __name__ == "__main__":
    harness.main(ours, theirs)
