"""Who is asking. Tokens, cookies and codes are unguessable, and only their hashes are kept."""

import hmac
import secrets
from dataclasses import dataclass
from hashlib import sha256

from pukka.store.profiles import Profile

CODE_SECONDS = 600
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that is easily taken for another


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_code(length: int = 16) -> str:
    """Five bits a letter, for table ids and one-time codes, which people may have to type."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def hashed_code(code: str) -> str:
    return hashed("".join(filter(str.isalnum, code.lower())))


def derived(secret: str, purpose: str) -> str:
    """A second secret, from which the first cannot be worked out."""
    return hmac.digest(secret.encode(), purpose.encode(), "sha256").hex()


@dataclass(frozen=True, slots=True)
class Caller:
    """A program with a token, a browser with a profile, or a stranger."""

    token: str | None = None  # its hash
    profile: Profile | None = None
    address: str = ""  # limits and bot work are shared out by this

    @property
    def device(self) -> str | None:
        return self.profile.device if self.profile else None

    def owns(self, token: str | None, device: str | None) -> bool:
        if self.token is not None:
            return self.token == token
        return self.profile is not None and device in self.profile.devices
