"""A club sees only its own game: every sport plays each of its competitions, and reads it all."""

import html
import re
from datetime import date

import pytest
from PySide6.QtWidgets import QPushButton, QTabBar

from elo_desk.base.parsing.scores import read_score, with_score
from elo_desk.base.records import Shape, Team
from elo_desk.base.settings import Choice
from elo_desk.base.sports import SPORTS, score_example
from elo_desk.club.events import challenges, documents, fixtures, setup, sheets, status, teams
from elo_desk.club.publishing.scope import Scope
from elo_desk.club.publishing.site import Site, ladders_of
from elo_desk.competition.columns import TIE_BREAK_FIGURES, in_sport_words
from elo_desk.competition.match_texts import table_text, table_word
from elo_desk.competition.scoring import offered_tie_breaks
from elo_desk.formats.html import document_html
from tests.club.events.running import Running, seeded
from tests.journeys.tour import texts, visible

ON_COURTS = {"tennis", "padel", "badminton", "squash", "pickleball"}
AT_BOARDS = {"chess", "go", "shogi"}
AT_TABLES = {"table_tennis", "foosball", "mahjong", "board_games"}
IN_BOXES = ON_COURTS | {"table_tennis"}
OWNERS = {  # words, and the sports that may say them
    r"chess|Buchholz|BH|SB|Sonneborn|Keizer|FIDE|TRF|Perf|federation|arbiter": {"chess"},
    r"performance": set(SPORTS) - {"mahjong", "board_games"},
    r"SOS|SODOS|komi|stones?": {"go"},
    r"Sente|Gote": {"shogi"},
    r"White|Black": {"chess", "go"},
    r"dan|kyu": {"go", "shogi"},
    r"mahjong|uma|oka": {"mahjong"},
    r"ittf": {"table_tennis"},
    r"boards?(?! games)": AT_BOARDS,
    r"courts?": ON_COURTS,
    r"pitch(es)?": {"team_sports"},
    r"^Tables?( \d+)?$|few tables|at a table": AT_TABLES,
    r"goals?": {"team_sports", "foosball"},
    r"sets(?! stones)|rallies|singles": IN_BOXES | {"foosball"},
    r"box(es)?": IN_BOXES,
    r"divisions?": set(SPORTS) - IN_BOXES,
    r"Close games": set(SPORTS) - {"mahjong", "board_games"},
}
each_sport = pytest.mark.parametrize("sport", [key for key in SPORTS if key != "other"])


def saying(words, shown):
    lines = "\n".join(shown).splitlines()
    return {line for line in lines if re.search(rf"\b({words})\b", line, re.IGNORECASE)}


def foreign(sport, shown):
    return set().union(*(saying(w, shown) for w, owners in OWNERS.items() if sport not in owners))


def without_tags(page):
    return html.unescape(re.sub(r"<(script|style).*?</\1>|<[^>]*>", "\n", page, flags=re.DOTALL))


def played(scene, system):
    """Two turns are played and a third is paired, so that many are level."""
    settings = setup.usual_settings(scene.ratings, system)
    if is_many := scene.ratings.ladder.shape is Shape.MANY:
        settings["scoring"] = "places"
    event = Running(scene, "ABCDEFGH", system, date.today(), **settings)
    if settings.get("entrants") == "teams":
        for members in ("AB", "CD", "EF", "GH"):
            event.do(
                teams.save, Team(0, event.id, tuple(map(scene.id, members)), members), event.day
            )
    for turn in range(3):
        state = event.state
        if system == "challenge" and not turn and len(state.placings) > 1:
            first, second, *_ = state.placings
            event.do(challenges.make, second, first, event.day)
        elif system != "challenge" and not state.playable and state.pacing.next_step(state):
            event.pair()
        for match in event.state.playable if turn < 2 else ():
            game = match.game._replace(day=event.day, result=1.0)
            if is_many:
                game = game._replace(finish=tuple((n + 1, None) for n in range(len(match.sides))))
            elif system in ("americano", "mexicano"):
                game = with_score(game, read_score("14-10"))
            elif state.ladder.scores:
                game = with_score(game, read_score(score_example(state.ladder)))
            event.do(fixtures.record, match.fixture.id, game)
    return event


def what_an_event_says(event):
    state = event.state
    competition = state.competition
    shown = [competition.label, competition.summary, competition.group_word, table_word(state)]
    shown += [competition.arrangement.label] if competition.arrangement else []
    shown += [state.event.name, state.pacing.next_step(state), status.status_text(state)]
    shown += (table_text(state, match) for match in state.playing)
    for setting in setup.offered_settings(state.ratings, state.stage.system):
        if setting.only_with and setting.only_with not in state.stage.settings.items():
            continue
        shown += [setting.label, setting.help]
        if isinstance(choice := setting.parse, Choice):
            shown += (text for word, text in choice.labels.items() if word not in choice.unlisted)
        else:
            shown.append(setting.default)
    for key in offered_tie_breaks(state, state.ranking.cells):
        shown += in_sport_words(state, TIE_BREAK_FIGURES[key])[1:3]
    papers = [documents.table_document(state), documents.pairings_document(state)]
    papers.append(sheets.slips_sheet(state).document)
    shown += (without_tags(document_html(paper)) for paper in papers)
    return [text.rpartition("\x04")[2] for text in shown]  # without a translator's context


def what_a_page_says(user, name):
    page = user.page(name)
    for button in visible(user.window, QPushButton):
        if menu := button.menu():
            menu.aboutToShow.emit()  # at which it hides what does not apply
    shown = texts(user.window)
    for bar in filter(page.isAncestorOf, visible(user.window, QTabBar)):
        for number in filter(bar.isTabVisible, range(bar.count())):
            bar.setCurrentIndex(number)
            user.settle()
            shown += texts(user.window)
    return shown


@each_sport
def test_no_word_of_another_sport_is_shown(new_scene, launch, sport):
    scene = new_scene(sport=sport)
    user = launch(scene.path)
    shown = [text for name in ("results", "standings") for text in what_a_page_says(user, name)]
    user.quit()
    seeded(scene, "ABCDEFGH")
    for system in SPORTS[sport].competitions:
        own = what_an_event_says(played(scene, system))
        if system == "boxes":
            assert saying("groups?", own) <= {"As the members' groups"}
        shown += own
    pages = Site(ladders_of(scene.club), Scope()).pages
    shown += (without_tags(page.make()) for path, page in pages.items() if path.endswith(".html"))
    user = launch(scene.path)
    for name in user.window.workspace.page_names:
        shown += what_a_page_says(user, name)
    assert len(set(shown)) > 200
    assert foreign(sport, shown) == set()
