#!/usr/bin/env python3
"""What becomes of inputs that are too large, under a limit of 1 GiB: each must be refused, and none killed."""

import argparse
import ctypes
import gzip
import os
import resource
import shlex
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
MATRIX = b"%%MatrixMarket matrix coordinate pattern general\n"
GRAPHML = b'<graphml><graph edgedefault="directed">'
NET = b"""
layer { name: "data" type: "Data" top: "data" top: "label" data_param { batch_size: 4 } }
layer { name: "out" type: "InnerProduct" bottom: "data" top: "out" inner_product_param { num_output: 2 } }
layer { name: "loss" type: "SoftmaxWithLoss" bottom: "out" bottom: "label" top: "loss" }
"""

Writer = Callable[[Path], object]


@dataclass
class Case:
    title: str
    name: str
    write: Writer
    command: str = "data add {}"
    exit_code: int = 2


def text(*pieces: bytes | tuple[bytes, int]) -> Writer:
    """A pair is a text and how often it is repeated. A name that ends in .gz is packed."""

    def write(file: Path) -> None:
        pack = gzip.compress if file.suffix == ".gz" else bytes
        with file.open("wb") as out:
            for piece in pieces:
                part, count = piece if isinstance(piece, tuple) else (piece, 1)
                at_once = max(1, MIB // len(part))
                if count >= at_once:
                    out.writelines([pack(part * at_once)] * (count // at_once))
                out.write(pack(part * (count % at_once)))

    return write


def distinct(row: bytes, millions: float, head: bytes = b"") -> Writer:
    """Each @ in the row becomes a name that no other row has."""

    def write(file: Path) -> None:
        block = b"".join(row.replace(b"@", b"@%04d" % number) for number in range(10_000))
        with file.open("wb") as out:
            out.write(head)
            out.writelines(block.replace(b"@", b"%d" % number) for number in range(1, int(millions * 100) + 1))

    return write


def hollow(start: bytes, size: int) -> Writer:
    def write(file: Path) -> None:
        file.write_bytes(start)
        os.truncate(file, size)

    return write


def folder(write: Writer, names: Iterable[str]) -> Writer:
    def write_all(path: Path) -> None:
        first, *others = (path / name for name in names)
        for file in (first, *others):
            file.parent.mkdir(parents=True, exist_ok=True)
        write(first)
        for file in others:
            os.link(first, file)

    return write_all


def npy(kind: str, shape: tuple[int, ...], column_major: bool = False) -> bytes:
    header = repr({"descr": kind, "fortran_order": column_major, "shape": shape}).encode()
    return b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header


def npz(header: bytes, mebibytes: int) -> Writer:
    def write(file: Path) -> None:
        with (
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
            archive.open("x.npy", "w", force_zip64=True) as member,
        ):
            member.writelines([header] + [bytes(MIB)] * mebibytes)

    return write


def png(side: int) -> Writer:
    """It is black, and lies on its side, so that it is held twice."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    def write(file: Path) -> None:
        packer = zlib.compressobj(1)
        pixels = b"".join(packer.compress(bytes(1 + 3 * side)) for _ in range(side)) + packer.flush()
        file.write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
            + chunk(b"eXIf", b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 3, 0, 0))
            + chunk(b"IDAT", pixels)
            + chunk(b"IEND", b"")
        )

    return write


def progressive_jpeg(side: int, components: int, padding_bytes: int = 0) -> Writer:
    """Its one scan says, in a bit for each block, that the block is grey."""

    def segment(marker: int, body: bytes) -> bytes:
        return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body

    ids = range(1, components + 1)
    frame = struct.pack(">BHHB", 8, side, side, components) + b"".join(bytes([one, 0x11, 0]) for one in ids)
    scan = bytes([components]) + b"".join(bytes([one, 0]) for one in ids) + bytes(3)
    tables = segment(0xDB, b"\0" + b"\1" * 64) + segment(0xC4, b"\0\1" + bytes(16))
    start = b"\xff\xd8" + tables + segment(0xC2, frame) + segment(0xDA, scan)
    return text(start, (b"\0", (side // 8) ** 2 * components // 8), b"\xff\xd9", (b"\0", padding_bytes))


def lmdb(depth: int, value_bytes: int) -> Writer:
    """One record, whose value lies in a hole."""
    tree = "<IHHQQQQQ"
    meta = struct.pack("<QHHHHIIQQ", 0, 0, 8, 0, 0, 0xBEEFC0DE, 1, 0, 0) + struct.pack(tree, 4096, 0, 0, 0, 0, 0, 0, 0)
    meta += struct.pack(tree, 0, 0, depth, 0, 1, 0, 1, 2)
    leaf = struct.pack("<QHHHHHIHHcQ", 2, 0, 2, 18, 0, 18, value_bytes, 1, 1, b"k", 3)
    pages = b"".join(page.ljust(4096, b"\0") for page in (meta, meta, leaf, struct.pack("<Q", 3)))
    return folder(hollow(pages, len(pages) + value_bytes), ["data.mdb"])


def leveldb_log(path: Path) -> None:
    folder(text(b"MANIFEST-000002\n"), ["CURRENT"])(path)
    hollow(b"", 1200 * MIB)(path / "000003.log")


def safetensors(header: bytes, data_bytes: int = 0) -> Writer:
    return hollow(struct.pack("<Q", len(header)) + header, 8 + len(header) + data_bytes)


def parquet(programs: Path, query: str) -> Writer:
    def write(file: Path) -> None:
        duckdb = ctypes.CDLL(str(programs / "duckdb" / "libduckdb.so"))
        database, connection = ctypes.c_void_p(), ctypes.c_void_p()
        duckdb.duckdb_open(None, ctypes.byref(database))
        duckdb.duckdb_connect(database, ctypes.byref(connection))
        sql = f"COPY ({query}) TO '{file}' (COMPRESSION zstd)"
        failed = duckdb.duckdb_query(connection, sql.encode(), None)
        duckdb.duckdb_disconnect(ctypes.byref(connection))
        duckdb.duckdb_close(ctypes.byref(database))
        if failed:
            sys.exit(f"DuckDB could not write {file}")

    return write


def long_manifest(path: Path) -> None:
    folder(hollow(b"", 1200 * MIB), ["manifest"])(path)


def cases(programs: Path) -> list[Case]:
    graph, table, triples, vectors = (
        f"data add {{}} --kind {kind}" for kind in ("graph", "table", "triples", "vectors")
    )
    corpus = "data add {} --set format=corpus --set min_count=1"
    net = "plan caffe x.npy --set net_file={}"
    weights = "train lenet x.npy --devices cpu --set weights={}"
    labels = "evaluate small {} --set task=labels"
    parts = [f"{part}.txt" for part in range(40)]
    pictures = [f"{label}/{number}" for label in "ab" for number in range(2)]
    edges = (b"10 20\n", 200_000)
    tensor = b'{"conv1.weight":{"dtype":"F16","shape":[1],"data_offsets":[0,1000000000]}}'
    many_tensors = b"{" + b",".join(b'"%d":{}' % number for number in range(20_001)) + b"}"
    wide_rows = "SELECT range AS id, range || repeat('a', 1000000) AS note FROM range(1100)"
    return [
        Case("edge list, 2 GiB", "e.txt", hollow(edges[0] * edges[1], 2048 * MIB)),
        Case("edge list, gzip of 2 GB", "e.txt.gz", text((b"10 20\n", 333_000_000))),
        Case("edge list, 60M short edges", "e.txt", text((b"1 2\n", 60_000_000))),
        Case("edge list, 24M names", "e.txt", distinct(b"a@ b@\n", 12), graph),
        Case("edge list, one line", "e.txt", text((b"1 ", 100_000_000)), graph),
        Case("40 parts of 30 MB", "parts", folder(text((b"10 20\n", 5_000_000)), parts)),
        Case("40 gzip parts", "parts", folder(text((b"10 20\n", 5_000_000)), [f"{part}.gz" for part in parts])),
        Case("adjacency list", "e.adj", text((b"1" + b" 2" * 1000 + b"\n", 100_000))),
        Case("Matrix Market, 100M nodes", "e.mtx", text(MATRIX + b"100000000 100000000 1\n1 2\n")),
        Case("Matrix Market, 2^31 nodes", "e.mtx", text(MATRIX + b"2147483648 2147483648 1\n1 2\n")),
        Case("GraphML, 25M nodes", "e.graphml", distinct(b'<node id="@"/>', 25, GRAPHML)),
        Case("GraphML, one tag", "e.graphml", text(GRAPHML + b'<node id="', (b"a", 500 * MIB), b'"/>')),
        Case("GraphML, deep", "e.graphml", text(GRAPHML, (b"<a>", 1000))),
        Case(
            "Parquet edges, 1.2 GB of names",
            "e.parquet",
            parquet(programs, "SELECT repeat('a', 400) AS source, 'b' AS target FROM range(3000000)"),
            graph,
        ),
        Case("corpus, 25M pairs", "c.txt", distinct(b"w@ ", 5), corpus),
        Case("corpus, 30M words", "c.txt", distinct(b"w@\n", 30), corpus),
        Case("triples, gzip of 2 GB", "t.tsv.gz", text((b"a\tknows\tb\n", 200_000_000)), triples),
        Case("triples, 24M names", "t.tsv", distinct(b"a@\tknows\tb@\n", 12), triples),
        Case("triples, 50M", "t.tsv", text((b"a\tr\tb\n", 50_000_000)), triples),
        Case("vectors, .npy", "v.npy", hollow(npy("<f4", (3_000_000, 100)), 1200 * MIB), vectors),
        Case("vectors, word2vec", "v.txt", distinct(b"w@" + b" 1" * 1000 + b"\n", 0.25, b"250000 1000\n"), vectors),
        Case("vectors, gzip CSV", "v.csv.gz", text((b"1," * 999 + b"1\n", 300_000)), vectors),
        Case("vectors, 2^20 + 1 numbers", "v.npy", hollow(npy("|u1", (2, MIB + 1)), 3 * MIB), vectors),
        Case("vectors, stored", "v.bin", hollow(b"TYVECTS\n", 1200 * MIB)),
        Case(".npz, Fortran order", "x.npz", npz(npy("|u1", (1536, 1024, 1024), True), 1536)),
        Case(".npz, one huge sample", "x.npz", npz(npy("<f2", (1, 16384, 16384)), 512)),
        Case(".npy, 2^28 + 1 values", "big.npy", text(npy("|u1", (1, 2**28 + 1)))),
        Case("IDX, 50M samples", "t-idx3-ubyte", hollow(struct.pack(">IIII", 0x803, 50_000_000, 1, 1), 50_000_016)),
        Case(
            "JPEG, progressive CMYK",
            "p",
            folder(progressive_jpeg(10880, 4, 100 * MIB), [f"{one}.jpg" for one in pictures]),
        ),
        Case("PNG, 121M pixels", "p.png", png(11000)),
        Case("PNG, 1000 MiB file", "p.png", hollow(b"\x89PNG", 1000 * MIB)),
        Case("PNG, over 1 GiB", "p.png", hollow(b"\x89PNG", 1025 * MIB)),
        Case("list of pictures, 2 GB", "l.txt.gz", text((b"dot.png 1\n", 200_000_000))),
        Case("list, 110,000 classes", "l.txt", distinct(b"dot.png c@\n", 0.11)),
        Case("LMDB, 1.2 GB record", "db", lmdb(1, 1200 * MIB)),
        Case("LMDB, 33 deep", "db", lmdb(33, 8)),
        Case("LevelDB, 1.2 GB log", "db", leveldb_log),
        Case("table, 40M spellings", "t.csv", distinct(b"a@,b@\n", 20, b"one,two\n"), table),
        Case("table, 10,001 columns", "t.csv", text((b"1," * 10_000 + b"1\n", 10)), table),
        Case("table, 2 GB row", "t.csv.gz", text(b"a,b\n", (b"1,2\n", 20), (b"x", 2000 * MIB)), table),
        Case("LibSVM, 2G columns", "t.svm", text((b"1 1:1 2000000000:1\n", 10)), table),
        Case("Parquet, 1.1 GB row group", "t.parquet", parquet(programs, wide_rows), table),
        Case("node labels, 30M", "l.txt", text((b"a x\n", 30_000_000)), labels),
        Case("node labels, 20,000 kinds", "l.txt", distinct(b"a k@\nb k@\nc k@\n", 0.02), labels),
        Case("node pairs, 30M", "p.txt", text((b"a b\n", 30_000_000)), "predict small {} --to scores.csv"),
        Case("solver, 2 GiB", "s.prototxt", hollow(b"base_lr: 1\n", 2048 * MIB), "train {}"),
        Case("net_file, 2 GiB", "n.prototxt", hollow(b"layer {}\n", 2048 * MIB), net),
        Case("prototxt, 2M layers", "n.prototxt", text((b"layer{}", 2_300_000)), net),
        Case("prototxt, 20,001 layers", "n.prototxt", text((b"layer{}", 20_001)), net),
        Case(".caffemodel, 1.5 GiB", "w.caffemodel", hollow(b"", 1536 * MIB), weights),
        Case(".caffemodel, 3 GiB", "w.caffemodel", hollow(b"", 3072 * MIB), weights),
        Case(".caffemodel, 20M layers", "w.caffemodel", text((b"\xa2\x06\x00", 20_000_000)), weights),
        Case(
            ".solverstate, 1.5 GiB",
            "w.solverstate",
            hollow(b"", 1536 * MIB),
            "train caffe x.npy --devices cpu --set net_file=net.prototxt --set solver_state={}",
        ),
        Case(".safetensors, 2 GB tensor", "w.safetensors", safetensors(tensor, 10**9), weights),
        Case(".safetensors, long header", "w.safetensors", safetensors(b" " * 17 * MIB), weights),
        Case(".safetensors, 20,001 tensors", "w.safetensors", safetensors(many_tensors), weights),
        Case("YAML, 2 GiB", "g.yaml", hollow(b"application: graph\n", 2048 * MIB), "train {}"),
        Case("run file, 2 GiB", "r.run", hollow(b"model = line\n", 2048 * MIB), "train {}"),
        Case("manifest, 1.2 GB", "snapshot", long_manifest, "snapshots open {}"),
        Case("name of 256 bytes", "e.txt", text(b"a b\n"), "data add {} --name " + "n" * 256),
        Case("fits: 30M edges", "e.txt", text((b"100 200\n300 400\n", 15_000_000)), exit_code=0),
        Case("fits: 8M names", "e.txt", distinct(b"a@ b@\n", 4), graph, 0),
        Case("fits: gzip of 700 MB", "e.txt.gz", text((b"a" * 97 + b" b\n", 7_000_000)), graph, 0),
        Case("fits: 12M weighted edges", "e.txt", distinct(b"1 @ 2\n2 @ 3\n3 @ 2\n@ 4 2\n", 3), graph, 0),
        Case("fits: corpus, 10M pairs", "c.txt", distinct(b"w@ ", 2), corpus, 0),
        Case("fits: 8M triples", "t.tsv", distinct(b"a@\tknows\tb\n", 8), triples, 0),
        Case("fits: 12M spellings", "t.csv", distinct(b"a@,b@\n", 6, b"one,two\n"), table, 0),
        Case(
            "fits: 6M samples",
            "t-idx3-ubyte",
            hollow(struct.pack(">IIII", 0x803, 6_000_000, 1, 1), 6_000_016),
            exit_code=0,
        ),
        Case(
            "fits: Parquet, 100 MB row group",
            "t.parquet",
            parquet(programs, wide_rows.replace("1100", "100")),
            table,
            0,
        ),
        Case("fits: 8M pairs", "p.txt", text((b"a b\n", 8_000_000)), "predict small {} --to scores.csv", 0),
        Case("fits: 28M nodes", "e.mtx", text(MATRIX + b"28000000 28000000 1\n1 2\n"), exit_code=0),
        Case("fits: 800 MB of vectors", "v.npz", npz(npy("|u1", (200 * 1024, 1024)), 200), vectors, 0),
        Case("fits: 1.5 GiB of samples", "x.npz", npz(npy("|u1", (1536, 1024, 1024)), 1536), exit_code=0),
        Case("fits: four 118M-pixel PNGs", "p", folder(png(10880), [f"{one}.png" for one in pictures]), exit_code=0),
        Case(
            "fits: four such JPEGs",
            "p",
            folder(progressive_jpeg(10880, 3), [f"{one}.jpg" for one in pictures]),
            exit_code=0,
        ),
        Case("fits: LibSVM, 1.2 GB table", "t.svm", text((b"1 1:1 9998:1\n", 30_000)), table, 0),
    ]


def own_memory_group() -> tuple[Path, str]:
    """This process's control group, and the name of a limit there."""
    groups = dict(line.split(":", 2)[1:] for line in Path("/proc/self/cgroup").read_text().splitlines())
    if "memory" in groups:
        return Path("/sys/fs/cgroup/memory" + groups["memory"]), "memory.limit_in_bytes"
    return Path("/sys/fs/cgroup" + groups.get("", "")), "memory.max"


@contextmanager
def memory_limit(limit_bytes: int, use_rlimit: bool) -> Iterator[Callable[[], object]]:
    """Gives what a child calls to come under the limit."""
    parent, limit = own_memory_group()
    group = parent / f"trainyard-oversized-{os.getpid()}"
    try:
        try:
            if not use_rlimit:
                group.mkdir()
                with (group / limit).open("r+") as setting:
                    setting.write(str(limit_bytes))
        except OSError as refusal:
            print(f"No control group can be made: {refusal}")
            use_rlimit = True
        print(
            f"The limit is {limit_bytes // MIB} MiB, by {'RLIMIT_DATA' if use_rlimit else 'a memory control group'}.\n"
        )
        if use_rlimit:
            yield lambda: resource.setrlimit(resource.RLIMIT_DATA, (limit_bytes, limit_bytes))
        else:
            yield lambda: (group / "cgroup.procs").write_text(str(os.getpid()))
    finally:
        if group.exists():
            group.rmdir()


def try_case(case: Case, programs: Path, place: Path, enter_limit: Callable[[], object]) -> bool:
    def run(command: str, before: Callable[[], object] | None = None) -> subprocess.CompletedProcess[str]:
        arguments = [str(programs / "trainyard-cli"), "--json", "--workspace", "workspace", *shlex.split(command)]
        return subprocess.run(arguments, cwd=place, preexec_fn=before, capture_output=True, text=True, check=False)

    text(npy("|u1", (20, 28, 28)), bytes(20 * 28 * 28))(place / "x.npy")
    text(npy("|u1", (20,)), (b"\0\1", 10))(place / "y.npy")
    text(NET)(place / "net.prototxt")
    png(1)(place / "dot.png")
    if " small " in case.command:
        text(b"a b\nb c\nc d\nd a\n")(place / "ring.txt")
        run("train line ring.txt --devices cpu --name small --set epochs=1").check_returncode()
    case.write(place / case.name)
    start = time.perf_counter()
    ended = run(case.command.format(case.name), enter_limit)
    seconds = time.perf_counter() - start
    message = "" if ended.returncode == 0 else "".join(ended.stderr.splitlines()[-1:]).replace(f"{place}/", "")
    code = "killed" if ended.returncode < 0 else ended.returncode
    print(f"| {case.title} | {code} | {seconds:.2f} | {message[:200]} |", flush=True)
    names_file = case.exit_code == 0 or case.name in message or "--name" in case.command
    return ended.returncode == case.exit_code and names_file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=Path, default=Path("build/release/bin"), help="where trainyard-cli is")
    parser.add_argument("--scratch", type=Path, help="a folder on a disk, with 3 GB free")
    parser.add_argument("--rlimit", action="store_true", help="use RLIMIT_DATA even if a control group can be made")
    parser.add_argument("--mib", type=int, default=1024, help="another limit, under which other cases will fit")
    parser.add_argument("only", nargs="*", help="words, one of which a case's title must have")
    arguments = parser.parse_args()
    programs = arguments.programs.resolve()
    amiss = []
    with memory_limit(arguments.mib * MIB, arguments.rlimit) as enter_limit:
        print("| input | exit | seconds | message |\n|---|---|---|---|")
        for case in cases(programs):
            if arguments.only and not any(word in case.title for word in arguments.only):
                continue
            with tempfile.TemporaryDirectory(dir=arguments.scratch) as place:
                if not try_case(case, programs, Path(place).resolve(), enter_limit):
                    amiss.append(case.title)
    if amiss:
        sys.exit(f"These ended otherwise than they should: {'; '.join(amiss)}")


if __name__ == "__main__":
    main()
