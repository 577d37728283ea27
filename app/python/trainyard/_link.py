"""A process of `trainyard-cli serve --stdio`, and the frames that engine/remote/link.h describes."""

import contextlib
import itertools
import os
import queue
import struct
import subprocess
import tempfile
import threading
import zlib
from pathlib import Path

from trainyard._messages import Message, Messages, printable
from trainyard._program import DESCRIPTORS
from trainyard.errors import Error

MARK = b"\xf5TY\xf6"
HEADER = struct.Struct("<4sII")


class Link:
    """Any thread may use it. When it closes, or Python dies, the process snapshots what it trains, and ends."""

    def __init__(self, program: Path, options: list[str]) -> None:
        self._complaints = tempfile.TemporaryFile()
        # In a session of its own, it does not get the terminal's Ctrl-C, which is meant for one request at most.
        self._process = subprocess.Popen(
            [program, *options, "serve", "--stdio"],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._complaints,
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self.messages = Messages(program.with_name(DESCRIPTORS))
        #: What ssh has asked last, until a waiting thread takes it.
        self.questions: list[Message] = []
        self.has_ended = False
        self._owner = os.getpid()
        self._ids = itertools.count(1)
        self._inboxes: dict[int, queue.SimpleQueue[Message | None]] = {}
        self._writing = threading.Lock()
        threading.Thread(target=self._deliver, name="trainyard", daemon=True).start()

    def send(self, **content: object) -> None:
        body = self.messages.new("wire.Frame", **content).SerializeToString()
        rest = memoryview(HEADER.pack(MARK, len(body), zlib.crc32(body)) + body)
        # If the process has ended, whoever waits for its reply learns why.
        with self._writing, contextlib.suppress(BrokenPipeError, ValueError):
            while rest:
                rest = rest[self._requests.write(rest) :]

    def begin(self, method: str, request: Message) -> tuple[int, "queue.SimpleQueue[Message | None]"]:
        """Returns the request's id, and where its frames arrive. None arrives if the process ends."""
        number = next(self._ids)
        inbox = self._inboxes[number] = queue.SimpleQueue()
        self.send(request={"id": number, "method": method, "body": request.SerializeToString(), "wants_notices": True})
        if self.has_ended:
            inbox.put(None)
        return number, inbox

    def forget(self, number: int) -> None:
        """Also cancels the request, unless it trains."""
        del self._inboxes[number]
        self.send(forget=number)

    def why_ended(self) -> Error:
        code = self._process.wait()
        size = os.fstat(self._complaints.fileno()).st_size
        last_words = os.pread(self._complaints.fileno(), 2000, max(size - 2000, 0)).decode(errors="replace").strip()
        cause = f"was killed by signal {-code}" if code < 0 else f"ended with code {code}"
        return Error(f"trainyard-cli {cause}. Runs keep their snapshots. {printable(last_words)}".strip())

    def close(self) -> None:
        self._requests.close()
        if os.getpid() == self._owner:
            self._process.wait()
        self._complaints.close()

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            if not (piece := self._replies.read(size - len(data))):
                raise EOFError
            data += piece
        return bytes(data)

    def _receive(self) -> Message:
        header = self._read(HEADER.size)
        while not header.startswith(MARK):
            header = header[1:] + self._read(1)
        _, size, checksum = HEADER.unpack(header)
        body = self._read(size)
        if zlib.crc32(body) != checksum:
            raise EOFError
        return self.messages.parse("wire.Frame", body)

    def _deliver(self) -> None:
        with contextlib.suppress(EOFError), self._replies:
            while True:
                frame = self._receive()
                if frame.HasField("question"):
                    self.questions[:] = [frame.question]
                elif inbox := self._inboxes.get(frame.reply.id or frame.report.id):
                    inbox.put(frame)
        self._requests.close()
        self.has_ended = True
        for inbox in list(self._inboxes.values()):
            inbox.put(None)
