"""Encryption of people's words, and pseudonyms for their ids, from one secret."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from engine.errors import DecTSupError
from engine.settings import Settings

NONCE_BYTES = 12
MIN_SECRET_LENGTH = 32


class Vault:
    def __init__(self, secret: str) -> None:
        self._cipher = AESGCM(hmac.digest(secret.encode(), b"encryption", "sha256"))
        self._naming_key = hmac.digest(secret.encode(), b"pseudonyms", "sha256")

    def encrypt(self, data: bytes) -> bytes:
        nonce = secrets.token_bytes(NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, data, None)

    def decrypt(self, sealed: bytes) -> bytes:
        try:
            return self._cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], None)
        except (InvalidTag, ValueError):
            raise DecTSupError(
                "Stored text is damaged, or was encrypted with another key. Check privacy.key."
            ) from None

    def pseudonym(self, identity: str | int) -> str:
        return hmac.digest(self._naming_key, str(identity).encode(), "sha256")[:16].hex()


def open_vault(settings: Settings) -> Vault:
    return Vault(settings.privacy.key or _stored_secret(settings.privacy.key_file))


def _stored_secret(file: Path) -> str:
    if not file.exists():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A link appears whole or not at all, and the first of several racing commands wins.
        with NamedTemporaryFile("w", dir=file.parent) as draft, suppress(FileExistsError):
            print(secrets.token_urlsafe(MIN_SECRET_LENGTH), file=draft, flush=True)
            os.fsync(draft.fileno())
            os.link(draft.name, file)
    secret = file.read_text("latin-1").strip()
    if len(secret) < MIN_SECRET_LENGTH:
        raise DecTSupError(
            f"The key in {file} is under {MIN_SECRET_LENGTH} characters. Restore it, or delete the file."
        )
    return secret
