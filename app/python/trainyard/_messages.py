"""Builds and reads the services' messages, which the program's own descriptors define."""

import re
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from trainyard.errors import DeviceError, Error, InputError, WriteError

#: Its class is made at run time.
Message: TypeAlias = Any

ERRORS: dict[str, type[Error]] = {
    **dict.fromkeys(("DATA_CHANGED", "PINNED", "BAD_ROW", "INPUT", "QUESTION"), InputError),
    **dict.fromkeys(("DEVICE_FAULT", "DEVICE"), DeviceError),
    "WRITE": WriteError,
}
#: The folders in which data from memory lies have this in their names.
FROM_MEMORY = "from-memory"


class Enum(NamedTuple):
    """A value of an enum, by its name."""

    name: str


class Messages:
    def __init__(self, descriptors: Path) -> None:
        from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

        pool = descriptor_pool.DescriptorPool()
        files = descriptor_pb2.FileDescriptorSet.FromString(descriptors.read_bytes()).file
        added = [pool.AddSerializedFile(file.SerializeToString()) for file in files]
        types = [one for file in added for one in file.message_types_by_name.values()]
        for outer in types:
            types.extend(outer.nested_types)
        # Older runtimes crash on a field whose class nothing has made, or holds.
        self._classes = {one.full_name: message_factory.GetMessageClass(one) for one in types}

    def new(self, type_name: str, /, **fields: object) -> Message:
        """Takes a name such as "api.RunRef". Text may stand for bytes, and a dict for a message."""
        return self._classes["ty." + type_name](**_encoded(fields))

    def parse(self, type_name: str, body: bytes) -> Message:
        message = self.new(type_name)
        message.ParseFromString(body)
        return message


def _encoded(value: object) -> Any:
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, list):
        return [_encoded(one) for one in value]
    if isinstance(value, dict):
        return {key: _encoded(one) for key, one in value.items() if one is not None}
    return value.encode(errors="surrogateescape") if isinstance(value, str) else value


def decoded(value: bytes) -> str:
    """Keeps bytes that are not UTF-8 as Python does in a path."""
    return value.decode(errors="surrogateescape")


def printable(text: str) -> str:
    """Spells out what a terminal would obey, since a message may quote a person's data."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\udc80-\udcff]", lambda found: f"\\x{ord(found[0]) & 0xFF:02x}", text)


def english(text: Message) -> str:
    def argument(slot: re.Match[str]) -> str:
        return decoded(text.arguments[int(slot[1])]) if int(slot[1]) < len(text.arguments) else slot[0]

    return printable(re.sub(r"\{([0-9])\}", argument, decoded(text.pattern)))


def enum_name(message: Message, field: str) -> str:
    return str(message.DESCRIPTOR.fields_by_name[field].enum_type.values_by_number[getattr(message, field)].name)


def metrics_of(metrics: Message) -> dict[str, float]:
    return {decoded(metric.name): metric.value for metric in metrics}


def settings_of(spec: Message, model: Message) -> dict[str, Any]:
    readers: dict[str, Any] = {"INTEGER": int, "REAL": float, "BOOLEAN": "true".__eq__}
    return {
        setting.key: readers.get(enum_name(setting, "type"), str)(decoded(spec.settings[setting.key]))
        for setting in model.settings.settings
        if setting.key in spec.settings
    }


def error_of(failure: Message) -> Error:
    place = printable(decoded(failure.file))
    if FROM_MEMORY in place:
        place = f"Row {failure.line} of the {Path(place).stem}, counted from 1" if failure.line > 0 else ""
    elif failure.line > 0:
        place = f"{place}, line {failure.line}" if place else f"Line {failure.line}"
    text = english(failure.text)
    error = ERRORS.get(enum_name(failure, "kind"), Error)(f"{place}: {text}" if place else text)
    if isinstance(error, InputError):
        error.answers = tuple((answer.key, decoded(answer.value)) for answer in failure.answers)
    return error
