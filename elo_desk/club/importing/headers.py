"""The roles that a column can have, and the headers that name them."""

import re
from collections.abc import Sequence

from elo_desk.base.language import tr_later
from elo_desk.club.importing.cells import fold, vocabulary, word

IGNORED = "-"

GAME_ROLES = {
    "date": tr_later("Date"),
    "player_a": tr_later("Player 1"),
    "player_b": tr_later("Player 2"),
    "result": tr_later("Result"),
    "winner": tr_later("Winner"),
    "loser": tr_later("Loser"),
    "score": tr_later("Score"),
    "score_a": tr_later("Score 1"),
    "score_b": tr_later("Score 2"),
    "draw": tr_later("Draw"),
    "side": tr_later("Side"),
    "partner_a": tr_later("Partner 1"),
    "partner_b": tr_later("Partner 2"),
    "event": tr_later("Event"),
    "round": tr_later("Round"),
    "note": tr_later("Note"),
    "id": tr_later("ID"),
    "kind": tr_later("Kind"),
    "amount": tr_later("Adjustment"),
    "handicap": tr_later("Handicap"),
    "handicap_to": tr_later("Handicap to"),
    "handicap_points": tr_later("Handicap points"),
    "sides_known": tr_later("Sides known"),
    "rating_a": tr_later("Rating 1"),
    "rating_b": tr_later("Rating 2"),
    "player_a_id": tr_later("Player 1 ID"),
    "player_b_id": tr_later("Player 2 ID"),
    "partner_a_id": tr_later("Partner 1 ID"),
    "partner_b_id": tr_later("Partner 2 ID"),
}
PLAYER_ROLES = {
    "name": tr_later("Name"),
    "given_name": tr_later("Given name"),
    "family_name": tr_later("Family name"),
    "rating": tr_later("Rating"),
    "deviation": tr_later("Deviation"),
    "previous_games": tr_later("Earlier games"),
    "birth_year": tr_later("Year of birth"),
    "reading": tr_later("Reading"),
    "number": tr_later("Member number"),
    "group": tr_later("Group"),
    "membership": tr_later("Membership"),
    "unlisted": tr_later("Unlisted"),
    "note": tr_later("Note"),
    "id": tr_later("ID"),
}

_NOTE = "notes comment comments remark remarks memo 備考 メモ"
_GAME_WORDS = vocabulary(
    {
        "date": "gamedate matchdate dateplayed playedon playedat datetime timestamp datum fecha "
        "data 日付 対局日 試合日 対戦日 年月日 日時 開催日 月日 日にち",
        "result": "results outcome res wl wdl wld winloss ergebnis résultat resultado 結果 勝敗 "
        "対局結果 試合結果",
        "winner": "winners winnername wonby winningplayer winningteam sieger gewinner 勝者 勝ち",
        "loser": "losers losername losingplayer losingteam verlierer 敗者 負け",
        "score": "scores finalscore sets スコア 得点 点数",
        "draw": "tie isdraw drawn 引き分け 引分",
        "side": "colour color 手番 先後",
        "event": "eventname tournament competition turnier 大会 大会名 棋戦 イベント",
        "round": "rd rnd roundno runde ronde 回戦 ラウンド",
        "note": _NOTE,
        "id": "gameid matchid 対局id 試合id",
        "handicap": "手合 手合割 ハンデ",
    }
) | {word(role): role for role in GAME_ROLES}
# These stand in only where no column has the role by a clearer name.
_WEAK_GAME_WORDS = vocabulary(
    {"date": "day played when 日", "score": "points pts", "kind": "rated"}
)
_PLAYER_WORDS = vocabulary(
    {
        "name": "names player players playername fullname member members membername spieler nom "
        "nombre 名前 氏名 選手 選手名 会員名 プレイヤー 対局者",
        "given_name": "firstname forename first vorname prénom 名",
        "family_name": "lastname surname last nachname 姓 名字 苗字",
        "rating": "elo rtg elorating currentrating currentelo startrating startingrating "
        "initialrating startingelo clubrating レーティング レート 持ち点 点数",
        "deviation": "rd ratingdeviation",
        "previous_games": "games gamesplayed earliergames played matches 対局数 試合数",
        "birth_year": "born yearofbirth yob birthdate birthday dateofbirth dob 生年 生年月日",
        "reading": "kana furigana よみ 読み よみがな 読み仮名 ふりがな フリガナ カナ",
        "number": "membernumber memberno memberid membershipnumber membershipno playerid 会員番号",
        "group": "class division section category グループ クラス 所属 組",
        "note": _NOTE,
    }
) | {word(role): role for role in PLAYER_ROLES}

_OWN_SIDE = {"player", "name", "playername", "選手", "選手名", "名前", "氏名", "対局者", "自分"}
_OPPONENT = {"opponent", "opp", "opponentname", "against", "gegner", "相手", "対戦相手", "対局相手"}
_SIDE_WORDS = vocabulary(
    {
        "a": "a 1 one white home host challenger weiss blancs blancas heim "
        "先手 下手 白 白番 ホーム",
        "b": "b 2 two black away visitor guest defender challenged schwarz noirs negras gast "
        "後手 上手 黒 黒番 アウェイ アウェー opponent opp 相手",
    }
)
_SIDED_WORDS = vocabulary(
    {
        "player_{}": "player players team name playername teamname side p spieler joueur jugador "
        "選手 選手名 対局者 プレイヤー プレーヤー チーム 名 名前 氏名",
        "score_{}": "score points pts goals sets games legs frames playerscore teamscore pscore "
        "playerpoints playersets teamgoals 得点 スコア 点数",
        "partner_{}": "partner playerpartner teampartner パートナー",
        "rating_{}": "rating elo rtg playerrating playerelo レート",
        "player_{}_id": "id playerid memberno membernumber 会員番号",
    }
)
_SIDED_HEADERS = {
    header: role.format(side)
    for side_word, side in (_SIDE_WORDS | {"winner": "a", "loser": "b"}).items()
    for noun, role in _SIDED_WORDS.items()
    for header in (side_word + noun, noun + side_word)
} | {
    f"{who}{side_word}{noun}": role.format(side)
    for who in ("player", "team", "p")
    for side_word, side in _SIDE_WORDS.items()
    for noun, role in _SIDED_WORDS.items()
}
# "Team A player 2" is side a's partner.
_SEAT_HEADERS = {
    f"{team}{side_word}{who}{number}": role.format(side)
    for side_word, side in _SIDE_WORDS.items()
    for team in ("", "team", "side", "player")
    for who in ("", "player", "p")
    for number, role in (("1", "player_{}"), ("2", "partner_{}"))
    if who or not side_word.isdigit()
} | {"winner1": "winner", "winner2": "partner_a", "loser1": "loser", "loser2": "partner_b"}
_THIRD_PLAYER = {"player3", "p3", "name3", "選手3"}
_SOME_RATING = re.compile(r"rating|\b(?:elo|rtg|dwz)\b|レート|レーティング")
_REMARK = re.compile(r"[(\[].*[)\]]")
_SECOND = {"player_a": "player_b", "score": "score_b", "partner_a": "partner_b"}


def header_word(cell: str) -> str:
    """Less a remark such as "(dd/mm/yyyy)"."""
    return word(_REMARK.sub("", fold(cell[:100])))


def is_opponent(cell: str) -> bool:
    return header_word(cell) in _OPPONENT


def game_roles(header: Sequence[str], side_names: tuple[str, str] = ("", "")) -> list[str]:
    """A role for each cell. The ladder's own names for its sides come first."""
    words = [header_word(cell) for cell in header]
    own = dict(zip(map(word, side_names), ("player_a", "player_b"), strict=True))
    if not all(own) or not own.keys() <= set(words):
        # In go and shogi circles the side written first moves first, and that is Black.
        colours = [each for each in words if each in ("黒", "黒番", "白", "白番")]
        own = dict(zip(colours, ("player_a", "player_b"), strict=False)) if colours[1:] else {}
    named = [
        own.get(each) or _game_role(word(cell[:100])) or _game_role(each)
        for each, cell in zip(words, header, strict=True)
    ]
    if "result" in named:  # then "Pts." is a running total, as in pairing lists
        words = ["" if _WEAK_GAME_WORDS.get(each) == "score" else each for each in words]
    if not _THIRD_PLAYER.isdisjoint(words):  # nothing says who partners whom
        named = ["" if role in ("player_a", "player_b") else role for role in named]
    roles: list[str] = []
    for each, role in zip(words, named, strict=True):
        if each in _OWN_SIDE and "player_a" not in named:
            role = "player_a"
        elif each in _WEAK_GAME_WORDS and _WEAK_GAME_WORDS[each] not in named:
            role = _WEAK_GAME_WORDS[each]
        if role and role in roles and words[roles.index(role)] == each:
            role = _SECOND.get(role, role)
        roles.append(role if role and role not in roles else IGNORED)
    if "score_b" in roles and "score_a" not in roles:
        roles = ["score_a" if role == "score" else role for role in roles]
    return roles


def _game_role(each: str) -> str:
    if each in _OPPONENT:
        return "player_b"
    if each in _SIDE_WORDS and not each.isdigit():
        return "player_" + _SIDE_WORDS[each]
    return _GAME_WORDS.get(each) or _SIDED_HEADERS.get(each) or _SEAT_HEADERS.get(each, "")


def player_roles(header: Sequence[str]) -> list[str]:
    roles: list[str] = []
    for cell in header:
        role = _PLAYER_WORDS.get(header_word(cell), IGNORED)
        roles.append(IGNORED if role in roles else role)
    rated = [at for at, cell in enumerate(header) if _SOME_RATING.search(fold(cell[:100]))]
    if "rating" not in roles and len(rated) == 1 and roles[rated[0]] == IGNORED:
        roles[rated[0]] = "rating"  # such as "FIDE rating" or "Elo 2025"
    if "name" in roles and ("given_name" in roles) != ("family_name" in roles):
        # Beside "Surname", "Name" is the other half.
        half = "given_name" if "family_name" in roles else "family_name"
        roles[roles.index("name")] = half
    return roles
