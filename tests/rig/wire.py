"""What travels over the sockets: JSON, ids, request bodies and error replies."""

import json
import re
import time
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]

DISCORD_EPOCH_MS = 1_420_070_400_000

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class ApiError(Exception):
    """One of Discord's error replies: an HTTP status and a JSON error code."""

    def __init__(self, status: int, code: int, text: str, retry_after: float = 0.0) -> None:
        super().__init__(f"{status} ({code}): {text}")
        self.status = status
        self.code = code
        self.text = text
        self.retry_after = retry_after  # with status 429


def invalid(reason: str) -> ApiError:
    return ApiError(400, 50035, f"Invalid Form Body: {reason}")


class Snowflakes:
    """Rising ids that carry their time of creation, as Discord's do."""

    def __init__(self) -> None:
        self._last = 0

    def __call__(self) -> int:
        self._last = max(self._last + 1, (int(time.time() * 1000) - DISCORD_EPOCH_MS) << 22)
        return self._last


def timestamp() -> str:
    return datetime.now(UTC).isoformat()


@dataclass(frozen=True, slots=True)
class Upload:
    """What is remembered of an uploaded file. A picture's bytes are not kept."""

    filename: str
    size: int
    checksum: int
    content: bytes = field(default=b"", repr=False)


def read_body(content_type: str, raw: bytes) -> tuple[Any, list[Upload]]:
    try:
        if content_type.startswith("multipart/form-data"):
            return _read_multipart(content_type.partition("boundary=")[2].strip('"'), raw)
        return json.loads(raw) if raw else {}, []
    except ValueError:
        raise ApiError(400, 50109, "The request body contains invalid JSON.") from None


def _read_multipart(boundary: str, raw: bytes) -> tuple[Any, list[Upload]]:
    # aiohttp's streaming reader costs more than all the rest of a request.
    body, uploads = {}, []
    for part in (b"\r\n" + raw).split(f"\r\n--{boundary}".encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if named := re.search(rb'filename="([^"]*)"', head):
            filename = re.sub(r"[^\w.-]", "_", named[1].decode(), flags=re.ASCII)
            kept = b"" if filename.endswith(".png") else content
            uploads.append(Upload(filename, len(content), zlib.crc32(content), kept))
        elif b'name="payload_json"' in head:
            body = json.loads(content)
    return body, uploads
