"""What a sheet's headers and cells mean, with no club in mind.

`layout` gives each column a role, from `proposals/` where the user has not. `game_rows` and
`roster_rows` then read the rows into `entries`.
"""
