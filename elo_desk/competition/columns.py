"""The usual columns of a table, for a ranking to choose from."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from elo_desk.base.language import number_text, tr, tr_later, trc_later
from elo_desk.base.numbers import points_text, rating_text, signed
from elo_desk.base.sports import sport_of
from elo_desk.competition.ranking import Cells, Column, Figure, Ranking, figure_text
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.teams import Entrants
from elo_desk.competition.tiebreaks import DIRECT_AGAIN, USUAL_ORDER, Placing, TieBreak

Placings = Mapping[str, Sequence[Placing]]  # by group


def _difference_text(value: float) -> str:
    return ("+" if value > 0 else "") + figure_text(value).replace("-", "−")


GAMES = Figure("games", tr_later("Games"))
TIE_BREAK_FIGURES = {
    TieBreak(figure.key): figure
    for figure in (
        Figure(TieBreak.DIRECT, tr_later("DE"), tr_later("Direct encounter")),
        Figure(
            TieBreak.BUCHHOLZ_CUT,
            tr_later("Opp. −1"),
            tr_later("The opponents' points, less the weakest's"),
        ),
        Figure(TieBreak.BUCHHOLZ, tr_later("Opp."), tr_later("The opponents' points")),
        Figure(
            TieBreak.SONNEBORN_BERGER,
            tr_later("Beaten"),
            tr_later("The points of the opponents beaten, with half for a draw"),
        ),
        Figure(TieBreak.WINS, tr_later("Wins"), tr_later("Wins")),
        Figure(
            TieBreak.DIFFERENCE,
            tr_later("Diff."),
            tr_later("Goals or sets won, less those lost"),
            _difference_text,
        ),
        Figure(
            TieBreak.SCORED, trc_later("goals or sets won", "For"), tr_later("Goals or sets won")
        ),
        Figure(
            TieBreak.GAME_DIFFERENCE,
            tr_later("Game diff."),
            tr_later("Games or rallies won within the sets, less those lost"),
            _difference_text,
        ),
    )
}
_DIRECT_AGAIN = Figure(
    DIRECT_AGAIN, tr_later("DE 2"), tr_later("Direct encounter among those still level")
)


def with_usual_columns(
    state: StageView, groups: Placings, figures: Sequence[Figure], cells: Cells = Cells.NONE
) -> Ranking:
    """Return a ranking that shows points, the figures that tell something, and ratings."""
    scored = [points(), *map(of_figure, telling(state, groups, figures))]
    if sport_of(state.ladder).marks:  # a dojo shows wins and losses in place of ratings
        balance = each(tr("W-L"), partial(_balance, state))._replace(align="c")
        return Ranking(groups, figures, cells, [], [balance, *scored])
    if state.settings.get("entrants") == Entrants.TEAMS:
        return Ranking(groups, figures, cells, [], [*league_record(state), *scored])
    if sport_of(state.ladder).federation and not state.in_teams:
        scored.append(performance(state))
    return Ranking(groups, figures, cells, [rating(state)], [*scored, change(state)])


def in_sport_words(state: StageView, figure: Figure) -> Figure:
    word = state.competition.word
    return figure._replace(short=word(figure.short), full=word(figure.full))


def each(heading: str, text: Callable[[int], str]) -> Column:
    """Return a column with one text for each competitor."""
    return Column(heading, lambda rows: [text(row.competitor) for row in rows])


def rating(state: StageView) -> Column:
    return each(tr("Rating"), lambda c: rating_text(state.rating_figures(c).before))


def performance(state: StageView) -> Column:
    return each(tr("Perf."), lambda c: rating_text(state.rating_figures(c).performance))


def change(state: StageView) -> Column:
    def text(competitor: int) -> str:
        moved = state.rating_figures(competitor).change
        return "–" if moved is None else signed(moved)

    return each(tr("Change"), text)


def points() -> Column:
    def texts(rows: Sequence[Placing]) -> list[str]:
        in_halves = not any(row.points % 0.5 for row in rows)
        return [
            points_text(row.points) if in_halves else number_text(row.points, ".2f") for row in rows
        ]

    return Column(tr("Points"), texts, is_key=True)


def of_figure(figure: Figure) -> Column:
    def texts(rows: Sequence[Placing]) -> list[str]:
        values = (row.figures.get(figure.key) for row in rows)
        return ["" if value is None else figure.text(value) for value in values]

    legend = ""
    if figure.full not in ("", figure.short):
        legend = tr("{short}: {full}.", short=tr(figure.short), full=tr(figure.full))
    return Column(tr(figure.short), texts, legend=legend)


def league_record(state: StageView) -> list[Column]:
    """Return the columns for games played, and for how many were won, drawn and lost."""

    def record(competitor: int) -> str:
        return "-".join(str(_results(state, competitor).count(result)) for result in (1, 0.5, 0))

    played = each(tr("Games"), lambda competitor: str(len(_results(state, competitor))))
    return [played, each(tr("W-D-L"), record)._replace(align="c")]


def _results(state: StageView, competitor: int) -> list[float]:
    matches = state.by_competitor.get(competitor, ())
    return [m.outings[competitor].points for m in matches if m.is_decided and not m.is_struck]


def _balance(state: StageView, competitor: int) -> str:
    own = _results(state, competitor)
    return f"{own.count(1)}-{own.count(0)}"


def telling(state: StageView, groups: Placings, figures: Sequence[Figure]) -> list[Figure]:
    """Return the figures worth a column. Outside chess, its tie-breaks have to part someone."""
    given = {key for rows in groups.values() for row in rows for key in row.figures}
    figures = [in_sport_words(state, figure) for figure in figures]
    if DIRECT_AGAIN in given and (direct := TIE_BREAK_FIGURES[TieBreak.DIRECT]) in figures:
        figures.insert(figures.index(direct) + 1, _DIRECT_AGAIN)
    if sport_of(state.ladder).federation:
        return [figure for figure in figures if figure.key in given]
    parting = {
        next((f.key for f in figures if upper.figures.get(f.key) != lower.figures.get(f.key)), "")
        for rows in groups.values()
        for upper, lower in pairwise(rows)
        if upper.points == lower.points and upper.place != lower.place
    }
    return [figure for figure in figures if figure.key in parting or figure.key not in USUAL_ORDER]
