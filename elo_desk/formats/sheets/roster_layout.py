"""Where a roster starts, and which column is which."""

import re
from collections.abc import Sequence
from dataclasses import replace

from elo_desk.base.parsing.text import fold, is_most, vocabulary
from elo_desk.formats.sheet import Row, Sheet
from elo_desk.formats.sheets import labels
from elo_desk.formats.sheets.cells import word
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.roles import IGNORED, PLAYER_ROLES, REPEATABLE, Layout

_WORDS = vocabulary(
    {
        "name": "names player players playername fullname realname member members membername "
        "spieler nom nombre 名前 氏名 選手 選手名 会員名 プレイヤー 対局者",
        "given_name": "firstname forename first vorname prénom voornaam förnamn etunimi imię 名",
        "family_name": "lastname surname last nachname apellido apellidos cognome achternaam "
        "efternamn sukunimi nazwisko фамилия 姓 名字 苗字",
        "nickname": "nick alias aka handle username user shortname short displayname initials tag "
        "gamertag knownas spitzname kürzel pseudo surnom apodo apelido bijnaam ник "
        "ニックネーム あだ名 愛称 通称 略称 ハンドルネーム",
        "rating": "elo rtg elorating currentrating currentelo startrating startingrating "
        "initialrating startingelo clubrating レーティング レート 持ち点 点数",
        "official_rating": "fiderating fideelo elofide fide fideelozahl federationrating rtgi "
        "rtgint 公式レーティング",
        "national_rating": "uscfrating ecfrating dwz rtgn rtgnat 国内レーティング",
        "rank": "dankyu grade dan kyu 段級 段級位 段位 級位 棋力",
        "deviation": "rd ratingdeviation",
        "previous_games": "games gamesplayed earliergames played matches 対局数 試合数",
        "birth_year": "born yearofbirth yob jahrgang geburtsjahr 生年",
        "birth_date": "birthday bday dateofbirth dob geburtsdatum geburtstag datedenaissance "
        "fechadenacimiento geboortedatum 生年月日",
        "reading": "kana furigana よみ 読み よみがな 読み仮名 ふりがな フリガナ カナ",
        "number": "membernumber memberno memberid membershipnumber membershipno playerid 会員番号",
        "group": "class division section category グループ クラス 所属 組",
        "federation_id": "fideid idfide fideno fidenumber idnumber "
        "licence license licencenumber licensenumber lizenz pin egdpin",
        "national_id": "uscfid ecfcode ecfid knsbid knsbnummer relatienummer dsbid cfcid",
        "federation": "fed land country nation",
        "title": "tit titel titre fidetitle",
        "sex": "gender geschlecht sexe sexo género 性別",
        "note": "notes comment comments remark remarks memo 備考 メモ",
    }
) | {word(role): role for role in PLAYER_ROLES}
_REMARK = re.compile(r"[(\[].*[)\]]")
NATIONAL = re.compile(r"(?<![a-z])(?:uscf|us chess|ecf|cfc|knsb|dsb|national)|国内")
_OFFICIAL = re.compile(
    rf"{NATIONAL.pattern}|(?<![a-z])(?:fide|egf|usatt|federation|official|international)|公式|連盟"
)
_STARTING = re.compile(r"start|initial|初期")
_SEARCHED_ROWS = 50  # for the header


def player_roles(header: Sequence[str]) -> list[str]:
    """Return the role of each column of a roster, by its header."""
    roles: list[str] = []
    for role in map(_known_role, header):
        roles.append(IGNORED if role in roles and role not in REPEATABLE else role)
    unknown = {at: header[at] for at, role in enumerate(roles) if role == IGNORED}
    if not {"name", "given_name", "family_name"}.intersection(roles):
        named = [at for at, text in unknown.items() if words_of(text).says("player")]
        if named or "nickname" in roles:
            roles[named[0] if named else roles.index("nickname")] = "name"
    rated = [at for at, text in unknown.items() if _is_other_rating(text)]
    if "rating" not in roles and len(rated) == 1:
        roles[rated[0]] = "rating"
    if "name" in roles and ("given_name" in roles) != ("family_name" in roles):
        # Beside "Surname", "Name" is the other half.
        half = "given_name" if "family_name" in roles else "family_name"
        roles[roles.index("name")] = half
    return roles


def _known_role(header: str) -> str:
    text = _REMARK.sub("", fold(header[:100]))
    role = _WORDS.get(word(text)) or labels.player_role(text)
    is_official = role in ("rating", IGNORED) and _is_official_rating(header)
    if not is_official:
        return role
    return "national_rating" if NATIONAL.search(fold(header[:100])) else "official_rating"


def _is_other_rating(header: str) -> bool:
    """Tell whether a header such as "Elo 2025" names a rating that is no federation's."""
    return "rating" in words_of(header).nouns and not _is_official_rating(header)


def _is_official_rating(header: str) -> bool:
    """Tell whether a header such as "Rating (FIDE)" or "ECF rating 2025" names a federation's."""
    text = fold(header[:100])
    return bool(_OFFICIAL.search(text)) and "rating" in words_of(_OFFICIAL.sub(" ", text)).nouns


def says_starting(header: str) -> bool:
    return bool(_STARTING.search(fold(header))) or labels.is_starting_rating(header)


def roster_layout(sheet: Sheet, columns: tuple[str, ...] | None) -> Layout:
    top = sheet.rows[:_SEARCHED_ROWS]
    headed = [Layout(True, tuple(player_roles(row)), row, at) for at, row in enumerate(top, 1)]
    # A title such as "Members" would pass for a header, so the fullest one counts.
    best = max(headed, key=lambda layout: (not layout.lack, _named(layout)))
    if best.lack and not columns and is_list(sheet):
        columns = ("name",)
    if not columns:
        unknown = Layout(True, (IGNORED,) * max(map(len, top)), (), 0)
        return _borne_out(sheet, best) if _named(best) > 1 or not best.lack else unknown
    first = best.first_row
    if best.lack:
        first = next((at for at, row in enumerate(top) if _is_player(row, columns)), 0)
    header = top[first - 1] if first else ()
    width = len(header) if len(header) > 1 else len(top[min(first, len(top) - 1)])
    return Layout(True, columns + (IGNORED,) * (width - len(columns)), header, first)


def _borne_out(sheet: Sheet, layout: Layout) -> Layout:
    """Leave out the columns whose cells do not fit a vague header."""
    roles, rows = list(layout.roles), sheet.rows[layout.first_row :]
    for at, header in enumerate(layout.header):
        if labels.means_something_else(header, (row[at] for row in rows if row[at:])):
            roles[at] = IGNORED
    return replace(layout, roles=tuple(roles))


def is_list(sheet: Sheet) -> bool:
    """Tell whether the sheet has a single column."""
    return all(len(row) == 1 for row in sheet.rows)


def is_clearly_a_roster(sheet: Sheet, layout: Layout) -> bool:
    headers = [words_of(text) for text in layout.headers_over(IGNORED)]
    of_games = any(words.says(noun) for words in headers for noun in ("date", "result", "opponent"))
    is_clear = _named(layout) > 1 or len(layout.header) == 1
    seats = [at for at, role in enumerate(layout.roles) if role == "name"]
    names = [row[at] for row in sheet.rows for at in seats if row[at:] and row[at]]
    names_recur = is_most(len(names) - len(set(names)), len(names))
    return is_clear and not (layout.lack or of_games or names_recur)


def _named(layout: Layout) -> int:
    return len(layout.roles) - layout.roles.count(IGNORED)


def _is_player(row: Row, roles: tuple[str, ...]) -> bool:
    cells = zip(roles, row, strict=False)
    figures = [c for role, c in cells if role in ("rating", "birth_year", "previous_games")]
    headed = any(cell.strip() and not any(map(str.isdigit, cell)) for cell in figures)
    return not headed and len(row) >= len(roles)
