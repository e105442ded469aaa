"""The club's site: which pages it has, in a folder or served to the room."""

import json
import re
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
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
from elo_desk.club.publishing.addresses import GAMES_SCRIPT, MEMBERS_SCRIPT, Addresses
from elo_desk.club.publishing.event_pages import EventPages
from elo_desk.club.publishing.game_lines import TRENDS
from elo_desk.club.publishing.ladder_pages import LadderPages
from elo_desk.club.publishing.layout import Draft, Link, words
from elo_desk.club.publishing.public import Public
from elo_desk.club.publishing.report_pages import ReportPages
from elo_desk.club.publishing.scope import Scope
from elo_desk.club.publishing.site_folder import SiteFolder, record_of
from elo_desk.club.publishing.stamps import stamp
from elo_desk.club.publishing.withheld import Withheld
from elo_desk.club.reports.descriptions import games_text
from elo_desk.formats.site_out import Page, asset, filled, marked_code, save_site

Ladders = Mapping[int, Ratings]  # all of a club's, by id

_MONTH = re.compile(r"games/([0-9]+)-[-0-9]+\.html")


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
    withheld = Withheld(contents, scope, leave_off)
    withheld.check(path, folder.record or {})
    kept = withheld.record([folder.record or {}])
    if earlier and not earlier.listed(contents) and not scope.listed(contents):
        with language.speaking(folder.language):
            values = {"language": folder.language, "notice": tr("Nothing is published here.")}
            record = record_of(contents, earlier) | kept | {"addresses": addresses.numbers}
        save_site(path, {"index.html": Page(partial(filled, "blank.html", values))}, record)
        return tr("The ladder is kept off the site, so its pages have left {path}.", path=path)
    scope.ladders(contents)  # refuses in the user's own language
    with language.speaking(folder.language):
        site = Site(ladders, scope, leave_off)
        pages = dict(addresses.place(site.pages))
        pages |= site.emptied_months((folder.record or {}).get("pages", ()), pages)
        record = record_of(contents, scope) | kept | {"addresses": addresses.numbers}
    save_site(path, {name: _in(folder.language, page) for name, page in pages.items()}, record)
    return tr("Published to {path}.", path=path / "index.html")


def _in(code: str, page: Page) -> Page:
    """Return the page in the site's language, while refusals to save it stay in the user's."""
    speaking = language.speaking(code)
    return Page(speaking(page.make), speaking(page.stamp), page.work)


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
        reports = list(map(ReportPages, self.ladders, events))
        has_seasons = any(ladder.ratings.seasons for ladder in self.ladders)
        reports_title = tr("Seasons") if has_seasons else tr("Years")
        self._lists = {
            ("events/index.html", tr("Events")): [each.entries for each in events],
            ("seasons/index.html", reports_title): [each.entries for each in reports],
        }
        self._lists = {key: lists for key, lists in self._lists.items() if any(lists)}
        self._sections = {each.ladder.id: self._sections_of(each) for each in self.ladders}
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
        self.pages = {name: asset(name) for name in ("elo-desk.css", "chart.js", "forward.js")}
        self.pages["elo-desk.js"] = asset("elo-desk.js", _shared_by_scripts())
        for ladder, own_events, own_reports in zip(self.ladders, events, reports, strict=True):
            for draft in (*ladder.drafts(), *own_events.drafts(), *own_reports.drafts()):
                self._add(draft, ladder)
        for draft in self._list_drafts():
            self._add(draft, self.ladders[0])
        for player, own in self._players().items():
            self._add(self._player_draft(player, own), own[0])
        self.pages |= self._scripts()
        self.pages |= self._forwards()

    def page(self, draft: Draft, ladder: LadderPages | None = None) -> str:
        """Fill in a page's template, within the site's header and footer."""
        own = ladder or self.ladders[0]
        paths = own.paths
        folder = draft.path.rpartition("/")[0]
        here = {"games": paths[1], "ladders": draft.path, "": draft.path}
        place = {
            "root": "../" if folder else "",
            "sections": self._sections[own.ladder.id],
            "sections_of": self._sections,
            "current": here.get(folder, f"{folder}/index.html"),
            "paths": paths if ladder and folder != "players" and "/index" not in draft.path else [],
        }
        defaults = {"around": None, "remark": ""}
        html = filled(draft.template, {**defaults, **self._common, **place, **draft.values()})
        # Users' text cannot look like this, since its quotes are escaped.
        return html if folder else html.replace('href="../', 'href="')

    def emptied_months(
        self, earlier: Iterable[str], current: Container[str]
    ) -> Iterator[tuple[str, Page]]:
        """Yield pages that lead on from months whose games have been corrected to other dates."""
        for path in earlier:
            if (month := _MONTH.fullmatch(path)) and path not in current:
                results = f"ladders/{month[1]}-results.html"
                if results in current:  # its stamp keeps it in the folder's record
                    yield path, self._forward(results)._replace(stamp=lambda: self._stamp)

    def _sections_of(self, ladder: LadderPages) -> list[tuple[str, str]]:
        """Return the header's links, each of which stays on the ladder."""
        standings, results, about = ladder.paths
        lists = [(path + ladder.anchor, title) for path, title in self._lists]
        return [
            (standings, tr("Standings")),
            (results, tr("Results")),
            *lists,
            (about, tr("Rules")),
        ]

    def _add(self, draft: Draft, ladder: LadderPages) -> None:
        @cache
        def own() -> str:
            facts = draft.rests_on and draft.rests_on()
            return stamp(self._stamp, facts) if facts else ""

        self.pages[draft.path] = Page(partial(self.page, draft, ladder), own, draft.work)

    def _list_drafts(self) -> Iterator[Draft]:
        def values(title: str, lists: list[list[Link]]) -> dict[str, Any]:
            groups = [
                (each.ladder, links[::-1]) for each, links in zip(self.ladders, lists, strict=True)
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

    def _player_draft(self, player: int, ladders: list[LadderPages]) -> Draft:
        def rests_on() -> object:
            return [each.player_rests_on(player) for each in ladders]

        work = sum(each.rows[player].games + 10 for each in ladders)
        values = partial(self._player, player, ladders)
        return Draft(f"players/{player}.html", "player.html", values, rests_on, work)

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
            "front": self.ladders[0].ladder.id,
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

        def games() -> str:
            return script("games", [each.games_by_page() for each in self.ladders])

        def games_stamp() -> str:
            ends = (each.parts.stamp_until(len(each.ratings.games)) for each in self.ladders)
            return stamp(self._stamp, *ends)

        yield GAMES_SCRIPT, Page(games, games_stamp)
        members = {
            each.ladder.id: [(p, each.name(p), row.rank) for p, row in each.rows.items()]
            for each in self.ladders
        }
        yield MEMBERS_SCRIPT, Page(partial(script, "members", members))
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
                yield old, self._forward(new)

    def _forward(self, to: str) -> Page:
        return Page(partial(filled, "forward.html", {**self._common, "to": to}))


def _shared_by_scripts() -> str:
    table = SEARCH_FOLDING | VARIANT_KANJI
    folding = {chr(code): chr(code).translate(table) for code in table}
    shared = {"curves": {}, "addresses": {}, "folding": folding}
    return f"const eloDesk = {json.dumps(shared)};\n"
