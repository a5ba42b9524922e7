"""Just enough of Protocol Buffers to read the few messages in an Anki package."""

from collections.abc import Iterator

_VARINT, _LENGTH = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}


def fields(message: bytes) -> Iterator[tuple[int, int | bytes]]:
    """Each field's number and value. Raises ValueError if the message is cut or garbled."""
    at = 0
    while at < len(message):
        key, at = _varint(message, at)
        wire = key & 7
        if wire == _VARINT:
            value, at = _varint(message, at)
            yield key >> 3, value
            continue
        size, at = _varint(message, at) if wire == _LENGTH else (_FIXED_SIZES.get(wire, -1), at)
        if size < 0 or at + size > len(message):
            raise ValueError("a record is garbled")
        yield key >> 3, message[at : at + size]
        at += size


def text(message: bytes, number: int) -> str:
    value = dict(fields(message)).get(number)
    return value.decode() if isinstance(value, bytes) else ""


def _varint(message: bytes, start: int) -> tuple[int, int]:
    value = 0
    for index, byte in enumerate(message[start : start + 10]):
        value |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return value, start + index + 1
    raise ValueError("a record is cut short")
