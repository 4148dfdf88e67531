"""A person's devices, and their ways to sign in on another."""

from collections.abc import Sequence
from typing import TypedDict

from pukka.club.callers import Caller, hashed
from pukka.club.club import Club
from pukka.club.errors import RefusedError
from pukka.club.people.deletion import Nothing
from pukka.club.runtime.rows import Device, Passkey, Profile, Replica, Subscription
from pukka.club.runtime.storage import Change, Drop, Update


class ShownDevice(TypedDict):
    id: str
    label: str | None
    seen: float | None
    this: bool


class ShownPasskey(TypedDict):
    id: str
    label: str | None  # of the device on which it was made
    made: float


class Access(TypedDict):
    devices: list[ShownDevice]  # this one, and then the latest used
    passkeys: list[ShownPasskey]
    has_link: bool
    may_have_passkeys: bool  # at this address


async def show_access(club: Club, caller: Caller) -> Access:
    person, find = caller.profile, club.storage.find
    rows = await find(Device, profile=person.id)
    rows.sort(key=lambda row: (row.id != person.device, -(row.seen or 0)))
    labels = {row.id: row.label for row in rows}
    return {
        "devices": [
            {
                "id": shown_id(row),
                "label": row.label,
                "seen": row.seen,
                "this": row.id == person.device,
            }
            for row in rows
            if not row.signed_out
        ],
        "passkeys": [
            {"id": shown_id(key), "label": labels.get(key.device), "made": key.made}
            for key in await find(Passkey, device=person.devices, latest="made")
        ],
        "has_link": any(profile.link for profile in await find(Profile, id=person.id)),
        "may_have_passkeys": bool(club.passkeys and club.passkeys.site(caller.browser().origin)),
    }


async def sign_out(club: Club, caller: Caller, device_id: str) -> Nothing:
    """What it has synced stays the person's. Their last way in cannot be signed out."""
    access = await show_access(club, caller)
    others = any(each["id"] != device_id for each in access["devices"])
    if not (others or access["has_link"] or access["passkeys"]):
        raise RefusedError("no_way_back")
    rows = await club.storage.find(Device, profile=caller.profile.id)
    named = [row.id for row in rows if shown_id(row) == device_id]
    wiping = Update(Replica, {"device": named}, {"device": None})
    await club.people.write(*signing_out(named), wiping)
    return {}


def signing_out(devices: Sequence[str]) -> list[Change]:
    """This wipes no kept copy, which may hold play that nobody asked to lose."""
    return [
        Update(Device, {"id": devices}, {"signed_out": True, "link": None}),
        Drop(Subscription, {"device": devices}),
    ]


def shown_id(row: Device | Passkey) -> str:
    return hashed(row.id)[:16]
