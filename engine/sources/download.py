"""Download from an official source, with retries and a limit on size."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import httpx

from engine.documents.files import MAX_FILE_BYTES
from engine.errors import DecTSupError

Progress = Callable[[int, int | None], None]  # Bytes so far, and in all if that is known.

_WAITS = (0.5, 2.0)  # Seconds before each retry.
_LONGEST_WAIT = 60


class NotFoundError(DecTSupError):
    """The source has nothing at that address."""


class _BusyError(Exception):
    def __init__(self, response: httpx.Response) -> None:
        super().__init__(f"HTTP {response.status_code}")
        asked = response.headers.get("Retry-After", "")
        self.wait = min(int(asked), _LONGEST_WAIT) if asked.isdecimal() else 0


@dataclass(frozen=True)
class Downloader:
    timeout: float
    progress: Progress | None = None

    def get(self, url: str) -> bytes:
        waits = iter(_WAITS)
        while True:
            try:
                return self._get_once(url)
            except (httpx.RequestError, _BusyError) as error:
                if (wait := next(waits, None)) is None:
                    cause = str(error) or type(error).__name__
                    raise DecTSupError(f"Cannot download {url}: {cause}. Check the connection, or try later.") from None
                time.sleep(max(wait, error.wait) if isinstance(error, _BusyError) else wait)
            except httpx.InvalidURL as error:
                raise DecTSupError(f"{url} is not a valid address. Check `sources` in the settings.") from error

    def _get_once(self, url: str) -> bytes:
        headers = {"User-Agent": "dectsup"}
        with httpx.stream("GET", url, headers=headers, timeout=self.timeout, follow_redirects=True) as response:
            if response.status_code == httpx.codes.TOO_MANY_REQUESTS or response.is_server_error:
                raise _BusyError(response)
            if response.status_code != httpx.codes.OK:
                failure = NotFoundError if response.status_code == httpx.codes.NOT_FOUND else DecTSupError
                raise failure(f"Cannot download {url}: HTTP {response.status_code}. Check `sources` in the settings.")
            length = response.headers.get("Content-Length", "")
            total = int(length) if length.isdecimal() else None
            data = bytearray()
            for chunk in response.iter_bytes():
                data += chunk
                if max(len(data), total or 0) > MAX_FILE_BYTES:
                    raise DecTSupError(f"{url} is past the limit of {MAX_FILE_BYTES:,} bytes. Check the address.")
                if self.progress:
                    self.progress(response.num_bytes_downloaded, total)
            return bytes(data)
