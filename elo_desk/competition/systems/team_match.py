"""One team against another, board by board or in the orders of table tennis."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from elo_desk.base.document import Document, Linked, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later, trc
from elo_desk.base.numbers import points_text
from elo_desk.base.records import Fixture, Game, Ladder
from elo_desk.base.settings import Choice, Setting, Switch
from elo_desk.base.sports import sport_of
from elo_desk.competition import crosstable, scoring
from elo_desk.competition.columns import with_usual_columns
from elo_desk.competition.groups import by_snake
from elo_desk.competition.match import Match, planned
from elo_desk.competition.pacing import Call, check_enough
from elo_desk.competition.pacings import Schedule
from elo_desk.competition.protocol import GROUP, Arrangement, Competition, Groups
from elo_desk.competition.ranking import Figure, Ranking
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.systems.round_robin import TWICE
from elo_desk.competition.tiebreaks import Placing

_ORDERS = {  # the home team is A, B and C
    "five_singles": "A-X B-Y C-Z A-Y B-X",
    "corbillon": "A-X B-Y AB-XY A-Y B-X",
    "olympic": "BC-YZ A-X C-Z A-Y B-X",
    "nine_singles": "A-X B-Y C-Z B-X A-Z C-Y B-Z C-X A-Y",
}


class TeamMatch(Competition):
    label = tr_later("Team match")
    summary = tr_later("Two line-ups, with guests, and the match score.")
    settings = (
        Setting(
            "order",
            tr_later("Order of play"),
            tr_later("The home team has the first side in the odd games."),
            "boards",
            Choice(
                {
                    "boards": tr_later("First against first, and so on"),
                    "scheveningen": tr_later("Everyone against everyone of the other team"),
                    "five_singles": tr_later("Three a side, five singles"),
                    "nine_singles": tr_later("Three a side, nine singles"),
                    "olympic": tr_later("Three a side, doubles and four singles"),
                    "corbillon": tr_later("Two a side, four singles and doubles"),
                }
            ),
            basic=True,
        ),
        TWICE,
        Setting(
            "board_count",
            tr_later("The top games decide a drawn match"),
            tr_later("The team whose wins were higher in the line-up goes through."),
            "off",
            Switch(),
        ),
    )
    draw_settings = ("order", "twice")
    pacing = Schedule(tr_later("Pair the line-ups"))
    arrangement = Arrangement(tr_later("Line-ups"), 2)
    words = ({GROUP: tr_later("Team")},)

    def settings_for(self, ladder: Ladder) -> list[Setting]:
        own = super().settings_for(ladder)
        of_singles_and_doubles = () if sport_of(ladder).sets else _ORDERS
        return [s.without(*of_singles_and_doubles) if s.key == "order" else s for s in own]

    def draw_groups(self, state: StageView) -> Groups:
        """Line up the members' groups if there are two, or else even teams. Latecomers fill up."""
        teams = {name: list(team) for name, team in state.groups.items()}
        new = [p for p, entrant in state.entrants.items() if p in state.here and not entrant.group]
        if not teams:
            for player in new:
                teams.setdefault(state.member_group(player) or trc("team", "Home"), []).append(
                    player
                )
            even = dict(
                zip((trc("team", "Home"), trc("team", "Away")), by_snake(new, 2), strict=True)
            )
            return teams if len(teams) == 2 else even
        if len(teams) == 1:
            return {
                **teams,
                trc("team", "Home") if trc("team", "Away") in teams else trc("team", "Away"): new,
            }
        for player in new:
            min(teams.values(), key=len).append(player)
        return teams

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        if len(state.groups) != 2:
            raise Refusal(tr("A team match needs two line-ups."))
        home, away = ([p for p in team if p in call.competitors] for team in state.groups.values())
        order = state.settings["order"]
        if state.fixtures:  # latecomers take further boards
            home, away = (
                [p for p in team if p not in state.by_competitor] for team in (home, away)
            )
            if order != "boards":
                return []
        else:
            check_enough(min(home, away, key=len), 1)
        games = _games(order, home, away, len(state.rounds.get(1, ())) if state.fixtures else 0)
        if state.settings["twice"]:
            games += [game[::-1] for game in games]
        latest, fixtures = defaultdict[int, int](int), list[Fixture]()
        for a, b in games:
            number = 1 + max(latest[player] for player in a + b)
            if order in _ORDERS:
                number = len(fixtures) + 1
            latest.update(dict.fromkeys(a + b, number))
            fixtures.append(planned(number, a, b))
        return fixtures

    def may_meet(self, state: StageView, competitors: Collection[int]) -> bool:
        return len({state.entrants[p].group for p in competitors if p in state.entrants}) == 2

    def objection(self, state: StageView, game: Game) -> str:
        is_doubles = list(map(len, game.teams)) == [2, 2]  # which some orders of play have
        return "" if is_doubles else super().objection(state, game)

    def group_heading(self, name: str) -> str:
        return name

    def ranking(self, state: StageView) -> Ranking:
        """Give everyone their team's place."""
        teams, scores = state.listed_groups, _scores(state)
        cards, winner = scoring.cards(state.listed, state.matches), _winner(state)
        groups = {}
        for name in sorted(teams, key=lambda name: (name != winner, -scores[name])):
            leads = name == winner if winner else scores[name] == max(scores.values())
            place = 1 if leads else 2
            groups[name] = [
                Placing(p, place, sum(o.points for o in cards[p]), {"team_points": scores[name]})
                for p in teams[name]
            ]
        return with_usual_columns(state, groups, [Figure("team_points", tr_later("Team"))])

    def layout(self, state: StageView, only: Collection[int] | None) -> Document:
        if len(state.groups) != 2 or not state.matches or only is not None:
            return super().layout(state, only)
        (home, away), scores, rows = state.groups, _scores(state), []
        for number, match in enumerate((m for m in state.matches if not m.is_bye), 1):
            side = _home_side(state, match)
            names = [_names(state, match, each) for each in (side, 1 - side)]
            marks = [
                crosstable.score_text(state, match, match.sides[s][0]) for s in (side, 1 - side)
            ]
            text = "" if match.is_open else marks[0] if "-" in marks[0] else " – ".join(marks)
            fixture = match.fixture.id if match.fixture else None
            rows.append(
                [str(number), names[0], Linked(text, match.sides[side][0], fixture), names[1]]
            )
        rows.append(["", home, f"{points_text(scores[home])} – {points_text(scores[away])}", away])
        header = [tr("No."), home, tr("Result"), away]
        blocks: Document = [Table(header, rows, "clcl", total=True, key_columns=(2,))]
        if winner := _winner(state):
            by_count = scores[home] == scores[away]
            text = tr_later("{team} wins the match.")
            text = tr_later("{team} wins by the top games.") if by_count else text
            blocks.append(Paragraph(self.say(text, team=winner)))
        elif state.is_over:
            blocks.append(Paragraph(tr("The match is drawn.")))
        return blocks


def _games(
    order: str, home: Sequence[int], away: Sequence[int], boards_before: int
) -> list[tuple[list[int], list[int]]]:
    if order in _ORDERS:
        needed = 3 if "C" in _ORDERS[order] else 2
        if min(len(home), len(away)) < needed:
            raise Refusal(tr("This order of play needs {count} players a team.", count=needed))
        player = dict(zip("ABC", home, strict=False)) | dict(zip("XYZ", away, strict=False))
        games = (game.split("-") for game in _ORDERS[order].split())
        return [([player[n] for n in a], [player[n] for n in b]) for a, b in games]
    size = max(len(home), len(away))
    return [
        ([away[other]], [home[board]])
        if (boards_before + other) % 2
        else ([home[board]], [away[other]])
        for shift in range(size if order == "scheveningen" else 1)
        for board in range(len(home))
        if (other := (board + shift) % size) < len(away)
    ]


def _home_side(state: StageView, match: Match) -> int:
    return 0 if match.sides[0][0] in next(iter(state.groups.values()), ()) else 1


def _names(state: StageView, match: Match, side: int) -> str:
    team, label = match.sides[side], state.ladder.side_names[side]
    text = " & ".join(map(state.name, team)) + (f" ({label})" if label else "")
    return Linked(text, team[0]) if len(team) == 1 else text


def _scores(state: StageView) -> dict[str, float]:
    scores = defaultdict[str, float](float)
    for match in state.finished:
        for team, result in zip(match.sides, match.results, strict=True):
            scores[state.entrants[team[0]].group] += result
    return scores


def _winner(state: StageView) -> str:
    """Return the team that can no longer be caught, or an empty name."""
    if len(state.groups) != 2:
        return ""
    (home, away), scores = state.groups, _scores(state)
    lead, left = scores[home] - scores[away], sum(match.is_open for match in state.matches)
    if not lead and not left and state.settings["board_count"]:
        boards = [match for match in state.matches if match.fixture and match.is_finished]
        leads = [(m.results[0] - m.results[1]) * (-1) ** _home_side(state, m) for m in boards]
        # The lower sum of the boards won; then the score without the bottom board, and so on.
        count = -sum(board * each for board, each in enumerate(leads, 1))
        lead = count or next(filter(None, (sum(leads[:-n]) for n in range(1, len(leads)))), 0)
    return "" if abs(lead) <= left else home if lead > 0 else away


SYSTEM = TeamMatch()
