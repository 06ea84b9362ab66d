"""Fetches what PyPI does not carry from conda-forge, without root or a conda installation."""

import re
import sys
from pathlib import Path

from filelock import FileLock

from engine.errors import DecTSupError

CHANNEL = "conda-forge"


def install(package: str, folder: Path, *, dependencies: bool = True) -> Path:
    """Return the prefix that holds `package`, a conda match spec. Only the first call needs the network.

    Without dependencies the package is just unpacked: a Python package is then under `site-packages` in the prefix.
    """
    name = re.sub(r"[^\w.]+", "-", package).strip("-.")
    prefix = folder / "conda" / name
    # Programs have their prefix written into them, so it cannot be renamed into place; a mark is written last instead.
    complete = prefix / ".complete"
    if not complete.exists():
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(prefix.parent / f"{name}.lock"):
            if not complete.exists():
                _download(package, prefix, dependencies)
                complete.touch()
    return prefix


def _download(package: str, prefix: Path, dependencies: bool) -> None:
    import asyncio
    import shutil
    from concurrent.futures import ThreadPoolExecutor
    from tempfile import TemporaryDirectory

    print(f"Downloading {package} from {CHANNEL} (first use only)...", file=sys.stderr, flush=True)
    shutil.rmtree(prefix, ignore_errors=True)
    # Its own thread, because the caller's may already run an event loop.
    with TemporaryDirectory(dir=prefix.parent) as cache, ThreadPoolExecutor(1) as thread:
        try:
            thread.submit(asyncio.run, _fetch(package, prefix, Path(cache), dependencies)).result()
        except Exception as error:  # The errors of rattler share no base class.
            cause = str(error).strip().partition("\n")[0]
            raise DecTSupError(
                f"Could not download {package} from {CHANNEL} ({cause}). Check the network connection and try again."
            ) from None


async def _fetch(package: str, prefix: Path, cache: Path, dependencies: bool) -> None:
    import rattler
    from rattler.package_streaming import download_and_extract

    gateway = rattler.Gateway(cache_dir=cache)
    if dependencies:
        records = await rattler.solve([CHANNEL], [package], gateway, virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(records, prefix, cache_dir=cache, show_progress=sys.stderr.isatty())
    else:
        found = await gateway.query([CHANNEL], [rattler.Subdir.current(), "noarch"], [package], recursive=False)
        newest = max((record for records in found for record in records), key=lambda r: (r.version, r.build_number))
        await download_and_extract(rattler.Client.default_client(), newest.url, prefix, newest.sha256)
