"""Finding ○ and ● in a picture by their pixels."""

from itertools import groupby

_LEAST_ACROSS = 4  # pixels; wider than any stroke of a letter


def discs_in(image):
    """Return the discs of a QImage of one line of text, from the left, such as "○●".

    A disc is a block of pure white or pure black. A white page, or a thin stroke, is none.
    """
    found = []
    for mark, colour in (("○", 0xFFFFFFFF), ("●", 0xFF000000)):
        filled = {
            (x, y)
            for x in range(image.width())
            for y in range(image.height())
            if image.pixel(x, y) == colour
        }
        block = [(dx, dy) for dx in range(_LEAST_ACROSS) for dy in range(_LEAST_ACROSS)]
        columns = {x for x, y in filled if all((x + dx, y + dy) in filled for dx, dy in block)}
        for is_disc, run in groupby(range(image.width()), columns.__contains__):
            if is_disc and (left := next(run)):
                found.append((left, mark))
    return "".join(mark for _, mark in sorted(found))
