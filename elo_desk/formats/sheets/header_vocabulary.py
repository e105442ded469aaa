"""The words of headers, in the languages of the sheets that clubs bring."""

# What a column is about.
NOUNS = {
    "player": "player players name names p pl user username nick nickname member participant "
    "competitor contestant fighter person athlete entrant you your my me spieler spielerin "
    "teilnehmer joueur joueurs joueuse j jugador jugadora jugadores jogador jogadores giocatore "
    "giocatori spelers spillere gracze игроки "
    "speler spiller spelare pelaaja gracz zawodnik hráč játékos oyuncu pemain игрок гравець "
    "участник имя фио nom nombre nome naam navn namn nimi 選手 対局者 プレイヤー プレーヤー "
    "名前 氏名 名 自分 参加者 棋士 选手 玩家 姓名 球员 棋手 선수 이름 플레이어",
    "partner": "partner teammate mate partenaire compañero parceiro パートナー",
    "opponent": "opponent opponents opp against versus vs gegner adversaire oponente rival "
    "conceded ga gc adversário avversario avversari tegenstander motståndare przeciwnik soupeř "
    "соперник 相手 对手 상대",
    "team": "team teams t pair duo mannschaft équipe equipo equipa dupla pareja squadra ploeg "
    "for gf lag hold joukkue drużyna tým csapat takım команда チーム ペア 队 팀",
    "score": "score scores scored goal goals sc tore spielstand stand buts goles gols gol golos "
    "placar marcador punteggio reti doelpunten mål maalit bramki skóre skor счет голы "
    "得点 スコア 点数 素点 持ち点 比分 得分 分数 점수 스코어 득점",
    "points": "points point pts pt vp punkte puntos pontos pontuação puntuación punti punten "
    "poäng poeng pisteet punkty body pont puan очки ポイント 点",
    "set": "set sets leg legs frame frames games racks satz sätze manche manches sety erä сет "
    "партия tiebreak tb セット 세트",
    "game": "game g match matches bout spiel partie partida partido partita jeu jogo juego "
    "wedstrijd partij kamp peli ottelu mecz zápas игра матч hanchan 試合 対局 対戦 ゲーム 半荘 "
    "局 比赛 경기 게임",
    "table": "table board court tisch brett mesa tavolo tafel bord stół стол 卓",
    "result": "result results outcome res wl wdl wld ergebnis resultat resultado risultato "
    "uitslag resultaat tulos wynik výsledek eredmény sonuç hasil результат итог 結果 勝敗 "
    "结果 胜负 결과 승패",
    "place": "place placing placement position pos rank ranking finish finished platz "
    "platzierung rang puesto posición lugar posição colocação posto plaats placering plassering "
    "sija miejsce pořadí место 順位 着順 位 着 名次 순위 등",
    "rating": "rating ratings classement elo rtg dwz mmr glicko trueskill mu sigma рейтинг レート "
    "レーティング 等级分 레이팅",
    "date": "date datetime timestamp when played datum fecha data dato päivä päivämäärä pvm "
    "dátum tarih tanggal дата zeitstempel horodateur 日付 年月日 日時 月日 日にち 開催日 "
    "タイムスタンプ 日期 날짜 일자 일시",
    "time": "time hour created start zeit uhrzeit heure hora ora tijd tid aika czas čas время "
    "時刻 時間 时间 시간",
    "day": "day tag jour día giorno dag dzień den день 日",
    "month": "month monat mois mes mese maand månad месяц 月",
    "year": "year jahr année año anno jaar år vuosi rok год 年",
    "id": "id uuid uid",
    "number": "no nr num number n numéro nummer 番号",
    "round": "round rd rnd runde ronde ronda rodada turno runda kierros kolo тур раунд 回戦 "
    "ラウンド 轮次 라운드",
    "event": "event tournament tourney competition turnier tournoi torneo torneio toernooi "
    "turnering turniej turnaj турнир 大会 棋戦 イベント 赛事 대회",
    "note": "note notes comment comments remark remarks memo bemerkung kommentar commentaire "
    "notas comentario opmerking комментарий 備考 メモ 备注 비고",
    "draw": "draw draws drawn tie tied remis unentschieden empate nul pareggio ничья 引き分け 引分",
    "forfeit": "forfeit forfeited forfeits walkover wo ff default defaulted noshow kampflos "
    "forfait walkower kontumace неявка 不戦 不戦勝 不戦敗 棄権",
    "retired": "retired retirement ret resigned withdrew withdrawn aufgabe abandon retirado",
    "rated": "rated ranked counts counted valid gewertet wertung homologué classé puntuable 公式戦",
    "unrated": "unrated unranked friendly casual practice exhibition void voided deleted "
    "cancelled canceled annulled invalid excluded exclude ignore ungewertet amical amistoso "
    "対象外 練習",
    "handicap": "handicap hcp stones vorgabe 手合 手合割 手合い ハンデ 置石 置き石",
    "komi": "komi コミ",
    "side": "side colour color farbe couleur kleur 手番 先後",
    # Whatever is known to say nothing of who played and who won.
    "other": "referee umpire arbiter judge reporter reported submitted submitter entered author "
    "email by schiedsrichter arbitre árbitro 審判 記録者 location venue city country club school "
    "ort lieu 場所 会場 character char deck faction race hand age seed birth born opening eco "
    "moves duration length minutes week weekday season updated modified change delta diff "
    "difference gain expected probability prob odds avg average streak after new post neutral "
    "overtime ot extra playoff playoffs postseason shootout penalties half halftime ht "
    "surname given url link video serve server served starter started shots cards fouls corners "
    "曜日 手数 戦型 段級 段位 棋力 変動 後",
    "total": "total totals sum final ft overall gesamt summe 合計 計",
}
# What tells like columns apart. A word that is not here does so too.
MARKS = {
    "winner": "winner winners winning win wins won victor victory sieger gewinner sieg gewonnen "
    "gagnant gagnants vainqueur ganador ganadora ganadores vencedor vencedores ganhador "
    "vincitore vincente winnaar vinnare vinner vinder voittaja zwycięzca wygrany vítěz győztes "
    "kazanan pemenang победитель переможець 勝者 勝ち 勝 勝利 胜者 胜方 赢家 승자 승",
    "loser": "loser losers looser losing lose loss lost defeated verlierer perdant perdants "
    "perdedor perdedora perdedores perdente sconfitto verliezer förlorare taper taber häviäjä "
    "przegrany poražený vesztes kaybeden проигравший 敗者 負け 負 敗 败者 负方 输家 패자 패 "
    "beaten kalah przegrał",
    "white": "white weiss blanc blancs blancas blanco brancas bianco wit vit hvit hvid valkea "
    "valkoinen białe biały bílý világos beyaz белые 白 白番 白方 백",
    "black": "black schwarz noir noirs negras negro pretas nero zwart svart sort musta czarne "
    "czarny černý sötét siyah черные 黒 黒番 黑 黑方 흑",
    "home": "home host heim domicile local casa mandante thuis hemma hjemme koti gospodarz "
    "domácí хозяева ホーム 主队 홈",
    "away": "away visitor visitors visiting guest road gast auswärts extérieur visiteur visitante "
    "fora ospite trasferta uit borta borte ude vieras gość hosté гости アウェイ アウェー 客队 원정",
    "challenger": "challenger herausforderer retador desafiante uitdager 挑戦者",
    "challenged": "challenged challengee defending",
    "sente": "sente 先手",
    "gote": "gote 後手",
    "giver": "uwate 上手",
    "receiver": "shitate 下手",
    "red": "red rot rouge rojo vermelho rosso rood röd rød красные 赤 红 红方 紅 紅方",
    "blue": "blue blau bleu azul blu blauw blå синие 青 蓝 蓝方",
    "yellow": "yellow gelb jaune amarillo amarelo giallo geel gul",
    "green": "green grün vert verde groen",
    "left": "left links gauche 左",
    "right": "right rechts droite 右",
    "east": "east 東 東家 起家",
    "south": "south 南 南家",
    "west": "west 西 西家",
    "north": "north 北 北家",
    "attack": "attack attacker att atk offense offence offensive off forward striker front sturm "
    "angriff vorne attaque attaquant ataque delantero attacco attaccante aanval",
    "defence": "defence defense defender defensive def back goalie keeper goalkeeper abwehr "
    "hinten défenseur defensa defesa portero difesa difensore portiere verdediging",
    "1": "one first 1st i uno eins erster premier primero 一",
    "2": "two second 2nd ii dos zwei zweiter deuxième segundo 二",
    "3": "three third 3rd iii dritter troisième tercero 三",
    "4": "four fourth 4th iv vierter quatrième cuarto 四",
    "5": "fifth 5th",
    "6": "sixth 6th",
    "99": "last",
    "a": "a",
    "b": "b",
}
PHRASES = {
    "wo": "walkover",
    "fulltime": "final",
    "halftime": "half",
    "tiebreak": "tiebreak",
    "firstname": "surname",
    "lastname": "surname",
    "runnerup": "second",
}
ORDINALS = (
    "last first second third fourth fifth sixth st nd rd th er erster zweiter dritter vierter"
)
ALSO_NAMES = "victor tore dag dia ora sieg mate rok mu jo pont vit wit me"
# Of a file's name, a title or a header over figures of which the lowest may win.
LOWEST_MAY_WIN = (
    r"golf|\bstrokes|\bputts|^(?:to )?par$|\bpar:? ?\d\d\b|schläge|гольф|ゴルフ|打数|골프"
    r"|\b(?:hearts|skyjo|cabo|nimmt|romm[eé]|rummy|yaniv|uno|dominoes|no thanks)\b"
)
FILLERS = (
    "of the has hat is was did who what s at on in de del du da do di la el der des von van の 第"
)
