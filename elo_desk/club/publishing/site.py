"""The club's site: which pages it has, in a folder or served to the room."""

import json
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from functools import cache, partial
from typing import Any

from elo_desk import __version__
from elo_desk.base import language
from elo_desk.base.language import date_text, tr
from elo_desk.base.names import SEARCH_FOLDING, VARIANT_KANJI
from elo_desk.base.numbers import rating_text
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.publishing.addresses import Addresses
from elo_desk.club.publishing.event_pages import EventPages
from elo_desk.club.publishing.game_lines import TRENDS
from elo_desk.club.publishing.ladder_pages import LadderPages
from elo_desk.club.publishing.layout import Draft, Link, words
from elo_desk.club.publishing.public import Public
from elo_desk.club.publishing.scope import Scope
from elo_desk.club.publishing.site_folder import SiteFolder, record_of
from elo_desk.club.publishing.stamps import stamp
from elo_desk.club.reports.descriptions import games_text
from elo_desk.formats.site_out import Page, asset, filled, marked_code, save_site

Ladders = Mapping[int, Ratings]  # all of a club's, by id


def ladders_of(club: Club) -> Ladders:
    return {ladder: club.ratings(ladder) for ladder in club.contents.ladders}


def publish(
    ladders: Ladders,
    folder: SiteFolder,
    chosen: Scope | None = None,
    leave_off: Collection[int] = (),
) -> str:
    """Write the site into the folder, and return what to tell the user."""
    contents = next(iter(ladders.values())).contents
    path, earlier, scope = folder.path, folder.earlier, folder.scope(chosen)
    addresses = Addresses(contents, folder.record)
    if earlier and not earlier.listed(contents) and not scope.listed(contents):
        values = {"language": language.current(), "notice": tr("Nothing is published here.")}
        blank = Page(partial(filled, "blank.html", values))
        record = record_of(contents, earlier) | {"addresses": addresses.numbers}
        save_site(path, {"index.html": blank}, record)
        return tr("The ladder is kept off the site, so its pages have left {path}.", path=path)
    pages = addresses.place(Site(ladders, scope, leave_off).pages)
    save_site(path, pages, record_of(contents, scope) | {"addresses": addresses.numbers})
    return tr("Published to {path}.", path=path / "index.html")


class Site:
    def __init__(
        self, ladders: Ladders, scope: Scope, leave_off: Collection[int] = (), live: bool = False
    ) -> None:
        contents = next(iter(ladders.values())).contents
        front, *others = (ladders[ladder.id] for ladder in scope.ladders(contents))
        self._public = Public(front, leave_off)
        self.ladders = [
            LadderPages(self._public, is_front=True),
            *(LadderPages(self._public.beside(other), is_front=False) for other in others),
        ]
        events = [EventPages(ladder) for ladder in self.ladders]
        self._lists = {
            ("events/index.html", tr("Events")): [each.entries for each in events],
            ("seasons/index.html", tr("Seasons")): [each.seasons for each in self.ladders],
        }
        self._lists = {key: lists for key, lists in self._lists.items() if any(lists)}
        self._common = {
            "language": language.current(),
            "club": self._public.contents.name if others else self._public.title,
            "ladders": [(each.ladder.name, each.paths) for each in self.ladders],
            "lists": list(self._lists),
            "words": words(),
            "trend": TRENDS,
            "live": live,
        }
        self._stamp = stamp(__version__, self._common, date_text(date.max))
        self.pages = {name: asset(name) for name in ("elo-desk.css", "chart.js")}
        self.pages["elo-desk.js"] = asset("elo-desk.js", _shared_by_scripts())
        for ladder, own_events in zip(self.ladders, events, strict=True):
            for draft in (*ladder.drafts(), *own_events.drafts()):
                self._add(draft, ladder)
        for draft in (*self._list_drafts(), *self._player_drafts()):
            self._add(draft, self.ladders[0])
        self.pages |= self._scripts()
        self.pages |= self._forwards()

    def page(self, draft: Draft, ladder: LadderPages | None = None) -> str:
        """Fill in a page's template, within the site's header and footer."""
        paths = (ladder or self.ladders[0]).paths
        sections = [
            (paths[0], tr("Standings")),
            (paths[1], tr("Results")),
            *self._lists,
            (paths[2], tr("Rules")),
        ]
        folder = draft.path.rpartition("/")[0]
        here = {"games": paths[1], "ladders": draft.path, "": draft.path}
        place = {
            "root": "../" if folder else "",
            "sections": sections,
            "current": here.get(folder, f"{folder}/index.html"),
            "paths": paths if ladder and folder != "players" and "/index" not in draft.path else [],
        }
        defaults = {"around": None, "remark": ""}
        html = filled(draft.template, {**defaults, **self._common, **place, **draft.values()})
        # Users' text cannot look like this, since its quotes are escaped.
        return html if folder else html.replace('href="../', 'href="')

    def _add(self, draft: Draft, ladder: LadderPages) -> None:
        @cache
        def own() -> str:
            facts = draft.rests_on and draft.rests_on()
            return stamp(self._stamp, facts) if facts else ""

        self.pages[draft.path] = Page(partial(self.page, draft, ladder), own, draft.work)

    def _list_drafts(self) -> Iterator[Draft]:
        def values(title: str, lists: list[list[Link]]) -> dict[str, Any]:
            groups = [
                (each.ladder.name, links[::-1])
                for each, links in zip(self.ladders, lists, strict=True)
                if links
            ]
            latest = " · ".join(link.title for _, links in groups for link in links[:2])
            return {"title": title, "summary": latest, "groups": groups}

        for (path, title), lists in self._lists.items():
            yield Draft(path, "list.html", partial(values, title, lists))

    def _players(self) -> dict[int, list[LadderPages]]:
        """Return everyone who has a page, with the ladders that they are on."""
        found: dict[int, list[LadderPages]] = {}
        for ladder in self.ladders:
            for player in ladder.rows:
                found.setdefault(player, []).append(ladder)
        return found

    def _player_drafts(self) -> Iterator[Draft]:
        def rests_on(player: int, ladders: list[LadderPages]) -> object:
            return [each.player_rests_on(player) for each in ladders]

        for player, ladders in self._players().items():
            own = partial(rests_on, player, ladders)
            work = sum(each.rows[player].games + 10 for each in ladders)
            values = partial(self._player, player, ladders)
            yield Draft(f"players/{player}.html", "player.html", values, own, work)

    def _player(self, player: int, ladders: list[LadderPages]) -> dict[str, Any]:
        summaries = (
            f"{each.ladder.name if self.ladders[1:] else tr('Rating')} "
            f"{rating_text(each.rows[player].rating)} ({games_text(each.rows[player].games)})"
            for each in ladders
        )
        return {
            "title": ladders[0].name(player),
            "summary": " · ".join(summaries),
            "player": player,
            "parts": [each.players.section(each.rows[player]) for each in ladders],
        }

    def _scripts(self) -> Iterator[tuple[str, Page]]:
        """Yield the pages' shared figures as scripts, the only data that loads from a folder."""

        def script(name: str, value: object) -> str:
            text = json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
            return marked_code(f"eloDesk.{name} = {text};\n")

        def curves(player: int, ladders: list[LadderPages]) -> str:
            return script(
                f"curves[{player}]",
                {each.ladder.id: each.players.curve(player) for each in ladders},
            )

        members = {
            each.ladder.id: [(p, each.name(p), row.rank) for p, row in each.rows.items()]
            for each in self.ladders
        }
        yield "players/index.js", Page(partial(script, "members", members))
        for player, ladders in self._players().items():
            own = self.pages[f"players/{player}.html"].stamp
            yield f"players/{player}.js", Page(partial(curves, player, ladders), own)

    def _forwards(self) -> Iterator[tuple[str, Page]]:
        """Yield pages that lead on from addresses that were handed out, and have moved."""
        front, roster = self.ladders[0], self._public.contents.roster
        moved = dict(zip(front.lasting_paths, front.paths, strict=True))
        for person in roster.spellings:
            for merged in roster.ids_of(person) - {person}:
                moved[f"players/{merged}.html"] = f"players/{person}.html"
        for old, new in moved.items():
            if new in self.pages:
                yield old, Page(partial(filled, "forward.html", {**self._common, "to": new}))


def _shared_by_scripts() -> str:
    table = SEARCH_FOLDING | VARIANT_KANJI
    folding = {chr(code): chr(code).translate(table) for code in table}
    shared = {"curves": {}, "addresses": {}, "folding": folding}
    return f"const eloDesk = {json.dumps(shared)};\n"
