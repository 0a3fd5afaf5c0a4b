"""The host's key, and the codes, links and cookies that derive from it."""

import hmac
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from referee.play.room import Device

KEY_FILE = "host.key"
_KEY_LENGTH = 22


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


class Keys:
    def __init__(self, host_key: str) -> None:
        self.host_key = host_key
        self.code = f"{int(self._sign('code'), 16) % 10**6:06}"
        # Browsers share cookies between ports, so each data folder names its own.
        self.cookie_name = f"food-court-{self._sign('cookie')[:6]}"

    @classmethod
    def kept_in(cls, folder: Path) -> "Keys":
        """The same key at every start, so that devices come back by themselves."""
        path = folder / KEY_FILE
        with suppress(OSError, ValueError):
            if len(key := path.read_text("ascii").strip()) >= _KEY_LENGTH:
                return cls(key)
        keys = cls(secrets.token_urlsafe(16))
        keys.keep_in(folder)
        return keys

    def keep_in(self, folder: Path) -> None:
        path = folder / KEY_FILE
        # On a disk that cannot be written, the store is the one to explain.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
            path.write_text(self.host_key, "ascii")

    def join_path(self, place: str) -> str:
        """To a game by its id, or to an evening's post."""
        return f"/join/{place}/{self._sign(f'join {place}')[:16]}"

    def cookie(self, device: Device) -> str:
        claim = f"{'host' if device.is_host else device.post or 'guest'}.{device.id}"
        return f"{claim}.{self._sign(f'device {claim}')}"

    def device(self, cookies: Mapping[str, str]) -> Device | None:
        cookie = cookies.get(self.cookie_name, "")
        role, _, rest = cookie.partition(".")
        device = Device(rest.partition(".")[0], role == "host", role if "-" in role else "")
        return device if same(cookie, self.cookie(device)) else None

    def _sign(self, text: str) -> str:
        return hmac.digest(self.host_key.encode(), text.encode(errors="replace"), "sha256").hex()
