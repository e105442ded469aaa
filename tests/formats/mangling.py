"""Damaged copies of a good file."""

from hypothesis import strategies as st


@st.composite
def mangled(draw, text):
    pieces = st.text('[]{}";%\\\n ?.-+=/*01289wbWZé髙²', max_size=4)
    for _ in range(draw(st.integers(1, 5))):
        at = draw(st.integers(0, len(text)))
        piece = draw(pieces)
        text = text[:at] + piece + text[at + draw(st.sampled_from([0, len(piece), 30])) :]
    return text
