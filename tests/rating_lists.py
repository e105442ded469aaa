"""Invented rating lists in the federations' layouts."""

import zipfile

FIDE = (
    f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit OTit           FOA "
    "SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
)
ECF = (
    "ECF_code,full_name,member_no,FIDE_no,gender,nation,original_standard,"
    "standard_original_category,revised_standard,standard_revised_category,original_rapid,"
    "revised_rapid,revised_blitz,revised_standard_online,club_code,club_name,title"
)
KNSB = "Relatienummer;Naam;Titel;FED;Rating;Nv;Geboren;S"
DSB = (
    'ID,ZPS,Mitgliedsnummer,Status,"Name,Vorname",Geschlecht,Spielberechtigung,Geburtsjahr,'
    '"Letzte Auswertung",DWZ,Index,FIDE-Elozahl,FIDE-Titel,FIDE-ID,FIDE-Land,Vorname,Nachname,'
    "FIDE-Frauentitel,FIDE-Elozahl-Schnellschach,FIDE-Elozahl-Blitz"
)


def fide_line(number, name, standard="", rapid="", blitz=""):
    ratings = "".join(f"{rating:<6}0   20 " for rating in (standard, rapid, blitz))
    return f"{number:<15}{name:61}NOR F{'':32}{ratings}1990      "


def written(path, lines, encoding="utf-8", inside="list.txt"):
    """A path that ends in .zip gets the lines as the file `inside` it."""
    data = "".join(f"{line}\r\n" for line in lines).encode(encoding)
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(inside, data)
    else:
        path.write_bytes(data)
    return path
