"""Just enough of PNG, safetensors and Protocol Buffers that the tests need no package but NumPy."""

import collections
import json
import struct
import zlib
from pathlib import Path

import numpy as np


def write_png(file, pixels):
    """`pixels` is bytes, as height x width x 3 (red first) or height x width x 1."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    height, width, channels = pixels.shape
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2 if channels == 3 else 0, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels)))
    Path(file).write_bytes(b"\x89PNG\r\n\x1a\n" + header + rows + chunk(b"IEND", b""))


def write_safetensors(file, tensors):
    header, end = {}, 0
    for name, values in tensors.items():
        header[name] = {"dtype": "F32", "shape": values.shape, "data_offsets": [end, end + values.nbytes]}
        end += values.nbytes
    text = json.dumps(header).encode()
    Path(file).write_bytes(struct.pack("<Q", len(text)) + text + b"".join(one.tobytes() for one in tensors.values()))


def read_safetensors(file):
    contents = Path(file).read_bytes()
    start = 8 + struct.unpack_from("<Q", contents)[0]
    values = memoryview(contents)[start:]
    return {
        name: np.frombuffer(values[slice(*entry["data_offsets"])], np.float32).reshape(entry["shape"])
        for name, entry in json.loads(contents[8:start]).items()
        if name != "__metadata__"
    }


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number, contents):
    """A protobuf field that holds bytes, a message or packed numbers."""
    return varint(number << 3 | 2) + varint(len(contents)) + contents


def fields_of(message):
    """The values of a protobuf message, in a list for each field number. Varints are integers, and the rest bytes."""
    fields, at = collections.defaultdict(list), 0

    def read_varint():
        nonlocal at
        number = shift = 0
        while shift == 0 or message[at - 1] >= 128:
            number, shift, at = number | (message[at] & 127) << shift, shift + 7, at + 1
        return number

    while at < len(message):
        number, kind = divmod(read_varint(), 8)
        if kind == 0:
            fields[number].append(read_varint())
            continue
        size = read_varint() if kind == 2 else {1: 8, 5: 4}[kind]
        fields[number].append(message[at : at + size])
        at += size
    return fields


def write_caffemodel(file, layers):
    """`layers` gives each layer's name a list of float32 arrays."""

    def blob(values):
        return field(7, field(7, field(1, b"".join(map(varint, values.shape)))) + field(5, values.tobytes()))

    messages = [field(1, name.encode()) + b"".join(map(blob, blobs)) for name, blobs in layers.items()]
    Path(file).write_bytes(b"".join(field(100, message) for message in messages))


def read_caffemodel(file):
    """The flat values of each blob, by its layer's name and its number there."""
    return {
        (layer[1][0].decode(), at): np.frombuffer(b"".join(fields_of(blob)[5]), np.float32)
        for layer in map(fields_of, fields_of(Path(file).read_bytes())[100])
        for at, blob in enumerate(layer[7])
    }
