"""Where each published folder is uploaded to, and uploading it.

The address names an account, and people copy a site's folder to the web as it is. So the address is
kept with the user's own settings, under the folder's path, and never in the folder.
"""

import json
import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from elo_desk.base import folders
from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import tr, trn
from elo_desk.club.core.contents import Contents
from elo_desk.club.publishing.scope import Scope, club_mark
from elo_desk.club.publishing.site_folder import SiteFolder, check_record, owner_of
from elo_desk.club.publishing.withheld import Withheld
from elo_desk.formats.site_out import read_record
from elo_desk.hosting.address import Address, read_address

_UPLOADED = "\nuploaded"  # ends a second key, which a folder has once its address has been used


def address_of(folder: Path, contents: Contents) -> Address | None:
    text = _addresses().get(_key(folder, contents))
    return read_address(text) if text else None


def set_address(folder: Path, contents: Contents, address: Address | None) -> str:
    """Upload the folder there from now on, or nowhere. A password that is left unused goes.

    Return a warning if that leaves a site behind on the web.
    """
    if address == (earlier := address_of(folder, contents)):
        return ""
    key = _key(folder, contents)
    has_moved = earlier and not (address and _place(address) == _place(earlier))
    was_uploaded = key + _UPLOADED in _addresses()
    text = address.text if address else ""
    _remember({key: text, key + _UPLOADED: text if was_uploaded and not has_moved else ""})
    if earlier and all(read_address(a).account != earlier.account for a in _addresses().values()):
        from elo_desk.hosting import passwords

        passwords.forget(earlier)
    if not (earlier and has_moved and was_uploaded):
        return ""
    return tr(
        "Uploading to {folder} on {host} has stopped. The site at that address stays online, "
        "with everyone it names, until you delete it there.",
        **_place(earlier),
    )


def withheld_from(folder: Path, contents: Contents, leave_off: Collection[int] = ()) -> Withheld:
    """Return what the site that has just been published leaves off. The club may then be closed."""
    withheld = Withheld(contents, SiteFolder(folder, contents).earlier or Scope(), leave_off)
    _ = withheld.entries
    return withheld


def upload(
    folder: Path,
    contents: Contents,
    address: Address,
    withheld: Withheld,
    password: str | None = None,
    replace_unclaimed: bool = False,
) -> str:
    """Upload the site in the folder, and return what to tell the user.

    The refusals of `hosting.protocol` are questions: answer one, and call this again.
    """
    from elo_desk.hosting.login import logged_in
    from elo_desk.hosting.sync import Record, read_site, synchronize

    files = read_site(folder)
    if "index.html" not in files:  # or every page would leave the web
        raise Refusal(tr("{path} no longer holds the site. Publish again.", path=folder))

    def claim(records: list[Record]) -> Record:
        for record in records:
            check_record(contents, address.text, record)
            withheld.check(address.text, record)
        # Already now, since an upload that breaks off also leaves pages there.
        _remember({_key(folder, contents) + _UPLOADED: address.text})
        return owner_of(contents) | withheld.record([read_record(folder) or {}, *records])

    with logged_in(address, password) as server:
        sent, removed = synchronize(server, address.path, files, claim, replace_unclaimed)
    news = tr("The site in {folder} on {host} is up to date.", **_place(address))
    if sent:
        news = trn(
            "Uploaded {n} file to {folder} on {host}.",
            "Uploaded {n} files to {folder} on {host}.",
            sent,
            **_place(address),
        )
    if removed:
        news += " " + trn("Removed {n} old file there.", "Removed {n} old files there.", removed)
    return news


def failure_text(refusal: Refusal | None = None) -> str:
    """Say that only the upload failed, and why. With no refusal, it was cancelled."""
    text = tr("The site is written to its folder, but the web is not up to date.")
    return f"{text}\n{refusal}" if refusal else text


def _file() -> Path:
    return folders.home() / "uploads.json"


def _key(folder: Path, contents: Contents) -> str:
    return f"{club_mark(contents)} {os.path.normcase(os.path.realpath(folder))}"


def _addresses() -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError):
        return {key: str(text) for key, text in json.loads(_file().read_bytes()).items()}
    return {}


def _remember(changes: dict[str, str]) -> None:
    """Store addresses by their keys. An empty one is forgotten."""
    earlier = _addresses()
    if (addresses := {key: text for key, text in (earlier | changes).items() if text}) != earlier:
        with replacing(_file()) as draft:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps(addresses, indent=0), "utf-8")


def _place(address: Address) -> dict[str, str]:
    return {"host": address.host, "folder": address.folder}
