"""Where each published folder is uploaded to, and uploading it.

The address names an account, and people copy a site's folder to the web as it is. So the address is
kept with the user's own settings, under the folder's path, and never in the folder.
"""

import json
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from elo_desk.base import folders
from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import tr, trn
from elo_desk.club.core.contents import Contents
from elo_desk.club.publishing.scope import club_mark
from elo_desk.club.publishing.site_folder import check_record, owner_of
from elo_desk.hosting.address import Address, read_address


def address_of(folder: Path, contents: Contents) -> Address | None:
    text = _addresses().get(_key(folder, contents))
    return read_address(text) if text else None


def set_address(folder: Path, contents: Contents, address: Address | None) -> None:
    """Upload the folder there from now on, or nowhere. A password that is left unused goes."""
    if address == (earlier := address_of(folder, contents)):
        return
    addresses = _addresses() | {_key(folder, contents): address.text if address else ""}
    addresses = {key: text for key, text in addresses.items() if text}
    with replacing(_file()) as draft:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(addresses, indent=0), "utf-8")
    if earlier and all(read_address(a).account != earlier.account for a in addresses.values()):
        from elo_desk.hosting import passwords

        passwords.forget(earlier)


def upload(
    folder: Path,
    contents: Contents,
    address: Address,
    password: str | None = None,
    replace_unclaimed: bool = False,
) -> str:
    """Upload the site in the folder, and return what to tell the user.

    The refusals of `hosting.protocol` are questions: answer one, and call this again.
    """
    from elo_desk.hosting.login import logged_in
    from elo_desk.hosting.sync import read_site, synchronize

    files, about = read_site(folder), owner_of(contents)
    if "index.html" not in files:  # or every page would leave the web
        raise Refusal(tr("{path} no longer holds the site. Publish again.", path=folder))
    check = partial(check_record, contents, address.text)
    with logged_in(address, password) as server:
        sent, removed = synchronize(server, address.path, files, about, check, replace_unclaimed)
    news = tr("The site on {host} is up to date.", host=address.host)
    if sent:
        news = trn(
            "Uploaded {n} file to {host}.", "Uploaded {n} files to {host}.", sent, host=address.host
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
