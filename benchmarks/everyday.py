"""Times what a club does every week in the real window, in any language.

`everyday.py CLUB EMPTY_CLUB LANGUAGE` prints seconds by action. It changes both clubs: the empty
one becomes a ladder with 5,000 challenges behind it.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from competitions import play_challenges, start
from in_window import Stopwatch, correct_a_recent_game, idle, launch, record

from elo_desk.base.language import tr
from elo_desk.base.records import Player
from elo_desk.club.events import rounds
from elo_desk.club.events.next_step import Phase
from elo_desk.club.files.clubs import open_club
from elo_desk.ui.kit.lazy_tabs import LazyTabs
from elo_desk.ui.kit.preferences import remember

_PLAYERS, _REPEATS = 32, 3
_DIALOGS = (
    "Add a player…",
    "Adjust a rating…",
    "Change log…",
    "Export…",
    "Backups…",
    "Print the standings…",
    "Publish the site to…",
)


def first_and_again(watch: Stopwatch, name: str, act: Callable, before: Callable) -> None:
    watch.time(f"{name}, first", act, before, once=True)
    watch.time(f"{name}, again", act, before)


def dialog(watch: Stopwatch, name: str, show: Callable) -> None:
    def close() -> None:
        if watch.user.dialog:
            watch.user.dialog.reject()
            watch.user.settle()

    first_and_again(watch, f"open {name}", show, close)
    watch.user.dialog.reject()
    watch.user.settle()


def results(watch: Stopwatch, names: list[str]) -> None:
    user = watch.user
    record(watch, names)
    page, undo = user.window.workspace.page, partial(user.press, "Ctrl+Z")
    watch.time("undo", undo, partial(user.enter, *names[:2]))
    watch.time("redo", partial(user.click, user.window.workspace.redo_button), undo)
    correct_a_recent_game(watch)
    watch.time("delete a game", partial(user.press, "Del"), partial(page.table.select_number, 5))
    watch.time("select a game", partial(user.press, "Down"))
    dialog(watch, "a game", partial(user.press, "Return"))
    watch.time("search the games", partial(page.search.setText, names[0][:2]), page.search.clear)
    page.search.clear()
    show_kind = page.kind_filter.setCurrentIndex
    watch.time("filter the games", partial(show_kind, 1), partial(show_kind, 0))
    show_kind(0)


def pages(watch: Stopwatch, names: list[str]) -> None:
    """Each after a new game, so that it has something to catch up with."""
    user = watch.user

    def play() -> None:
        user.page("results").entry.setFocus()
        user.enter(*names[:2])

    for name in user.window.workspace.page_names[::-1]:
        before = play if name != "results" else partial(user.page, "players")
        first_and_again(watch, f"show {name}", partial(user.page, name), before)
    for name in ("standings", "settings"):
        tabs: LazyTabs = user.page(name)
        for number in range(1, tabs.count()):
            watch.time(f"show {name}, tab {number + 1}", partial(tabs.show_tab, number), once=True)
        tabs.show_tab(0)


def lists(watch: Stopwatch, names: list[str]) -> None:
    user = watch.user
    for name in ("standings", "players"):
        page = user.page(name)
        page = getattr(page, "list", page)
        watch.time(f"select in {name}", partial(user.press, "Down"), page.table.setFocus)
        watch.time(f"sort {name}", partial(page.table.sort_by, 2))
        watch.time(f"search {name}", partial(page.search.setText, names[0][:2]), page.search.clear)
        page.search.clear()
    page.table.select_number(0)
    dialog(watch, "a player", partial(user.click, page.edit))
    for text in _DIALOGS:
        dialog(watch, text.rstrip("…"), partial(user.menu, tr(text)))


def tabs(watch: Stopwatch, kind: str) -> None:
    page = watch.user.window.workspace.page
    for phase in Phase:
        other = Phase((phase.value + 1) % len(Phase))
        name = f"{kind}: show {phase.name.lower().replace('_', '-')}"
        watch.time(name, partial(page.show_phase, phase), partial(page.show_phase, other))


def club_night(watch: Stopwatch, names: list[str], events: dict[str, int]) -> None:
    user = watch.user
    page = user.page("events")
    dialog(watch, "New event", partial(user.click, tr("New event…")))
    for kind in ("close", "swiss", "keizer"):
        page.show_event(events[kind])
        page.show_phase(Phase.CHECK_IN)
        late = iter(names[_PLAYERS:])
        watch.time(
            f"{kind}: check in", partial(user.press, "Return"), lambda n=late: user.type(next(n))
        )
        watch.time(f"{kind}: pair round 1", partial(user.click, page.next), once=True)
        watch.time(f"{kind}: a result", partial(user.type, "1"))
        while page.open_event.state.playable:
            user.type("1")
        watch.time(f"{kind}: pair round 2", partial(user.click, page.next), once=True)
        tabs(watch, kind)
    page.show_event(events["knockout"])
    tabs(watch, "knockout")
    watch.time("knockout: a result in the bracket", partial(user.type, "1"))


def challenges(watch: Stopwatch) -> None:
    user = watch.user
    watch.time("challenges: show events", partial(user.page, "events"), once=True)
    page = user.window.workspace.page
    tabs(watch, "challenges")
    page.show_phase(Phase.RESULTS)
    state = page.open_event.state
    lowest = (state.plain_name(each) for each in list(state.placings)[::-5])

    def choose() -> None:
        user.click(page.next)
        user.type(f"{next(lowest)}\n")

    watch.time("challenges: make one", lambda: user.dialog.submit(), choose)
    page.boards.table.setFocus()
    watch.time(
        "challenges: a result", partial(user.type, "1"), partial(page.boards.table.select_number, 0)
    )


def set_up_events(path: Path) -> tuple[list[str], dict[str, int]]:
    """Returns the members' names, the busiest first, and the events by kind."""
    with closing(open_club(path)) as club:
        ratings = club.ratings()
        played = Counter([*ratings.games["a"].tolist(), *ratings.games["b"].tolist()])
        people = sorted(ratings.roster.people, key=lambda player: -played[player.id])
        who = [player.id for player in people[:_PLAYERS]]
        kinds = ("close", "swiss", "keizer", "knockout")
        events = {kind: start(club, kind, who, date.today()) for kind in kinds}
        rounds.pair_next(club, events["knockout"], date.today())
        return [player.name for player in people], events


def set_up_challenges(path: Path) -> None:
    with closing(open_club(path)) as club:
        people = [Player(0, f"Player {number}") for number in range(60)]
        club.act("Import", lambda action: action.add_all(people))
        play_challenges(club)


def main() -> None:
    club, empty, language = sys.argv[1:]
    names, events = set_up_events(Path(club))
    set_up_challenges(Path(empty))
    remember("language", language)
    remember("page", "results")
    watch = launch(Path(club), _REPEATS)
    for part in (results, pages, lists):
        part(watch, names)
    club_night(watch, names, events)
    watch.user.page("results")
    watch.user.window.clubs.open(Path(empty))
    idle(1)
    challenges(watch)
    watch.user.quit()
    del watch.seconds["open the club"]
    print(json.dumps(watch.seconds, indent=1))


if __name__ == "__main__":
    main()
