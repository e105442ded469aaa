"""A bank of Kalman filters over the same unknowns, each with its own full covariance.

The first axis of every figure is the filter. The first few unknowns are common to everyone;
a player's strength is their own unknown (their slot) plus `loads` times the common ones.
"""

import copy
from collections.abc import Callable
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from elo_desk.rating.seats import Floats, Ints


def resized(array: NDArray[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    """Return the array cut short, or filled up with zeros, along each axis."""
    result = np.zeros(shape, array.dtype)
    both = tuple(slice(min(sizes)) for sizes in zip(shape, array.shape, strict=True))
    result[both] = array[both]
    return result


class Moments(NamedTuple):
    means: Floats  # of the strengths, like the variances
    variances: Floats
    lead_means: Floats
    covariances: Floats  # of the leads with every unknown,
    among: Floats  # with each other,
    with_strengths: Floats  # and with the strengths


class Filters:
    def __init__(self, means: Floats, variances: Floats) -> None:
        """Start with the common unknowns alone, independent of each other."""
        count, self.common = variances.shape
        self._base = variances[:, :, None] * np.eye(self.common)
        # The means, and then the lessons, each by filter and unknown. The covariance is `_base`
        # less the outer product of each lesson with itself. Taking many lessons off at once is
        # several times faster than taking each off as it comes.
        self._stack = np.tile(means, (1, count, 1))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._stack, twin._base = self._stack.copy(), self._base.copy()
        return twin

    @property
    def means(self) -> Floats:
        return self._stack[0]  # type: ignore[no-any-return]

    @property
    def size(self) -> int:
        return self._stack.shape[2]  # type: ignore[no-any-return]

    @property
    def unabsorbed(self) -> int:
        return len(self._stack) - 1

    def resize(self, size: int) -> None:
        self._base = resized(self._base, (len(self._base), size, size))
        self._stack = resized(self._stack, (*self._stack.shape[:2], size))

    def select(self, filters: Ints) -> None:
        self._stack, self._base = self._stack.take(filters, 1), self._base.take(filters, 0)

    def widen(self, slots: Ints | int, variances: Floats | float) -> None:
        self._base[:, slots, slots] += variances

    def clear(self, slots: Ints | int) -> None:
        self._stack[:, :, slots] = self._base[:, slots] = self._base[:, :, slots] = 0

    def set_to_sum(self, slot: int, one: int, other: int) -> None:
        for array in self._stack, self._base, self._base.swapaxes(1, 2):
            array[..., slot] = array[..., one] + array[..., other]

    def strengths(self, slots: Ints, loads: Floats) -> tuple[Floats, Floats]:
        """Return the means and variances of some players."""
        stack, _, variances = self._strengths(slots, loads)
        return stack[0], variances

    def _strengths(self, slots: Ints, loads: Floats) -> tuple[Floats, Floats, Floats]:
        """Return some players' stack, their rows of the base, and their variances."""
        stack, rows = _summed(self._stack, slots, loads), loads @ self._base[:, : self.common]
        rows += self._base.take(slots, 1)
        variances = rows[:, np.arange(len(slots)), slots]
        variances += np.vecdot(rows[:, :, : self.common], loads)
        if len(stack) > 1:
            variances -= np.einsum("lfs,lfs->fs", stack[1:], stack[1:])
        return stack, rows, variances

    def view(
        self,
        slots: Ints,
        loads: Floats,
        leads_of: Callable[[Floats], Floats],
        edge: int,
        edges: Floats | None,
    ) -> Moments:
        """Return the moments of some players and their leads.

        A lead is `leads_of` their strengths + `edges` × the unknown `edge`.
        """

        def leads(strengths: Floats, unknowns: Floats) -> Floats:
            plain = leads_of(strengths)
            return plain if edges is None else plain + unknowns[..., edge, None] * edges

        stack, rows, variances = self._strengths(slots, loads)
        lead_stack, covariances = leads(stack, self._stack), leads(rows.mT, self._base.mT).mT
        if len(stack) > 1:
            covariances -= lead_stack[1:].transpose(1, 2, 0) @ self._stack[1:].swapaxes(0, 1)
        with_strengths = _summed(covariances, slots, loads)
        among = leads(with_strengths, covariances)
        return Moments(stack[0], variances, lead_stack[0], covariances, among, with_strengths)

    def learn(self, covariances: Floats, noisy: Floats, surprises: Floats) -> None:
        """Make Kalman's update for sights of several sums that were `surprises` off their means.

        With C the sums' `covariances` with every unknown, and N = LLᵀ that of the sights with each
        other (`noisy`), the lessons are L⁻¹C, and the means move by Cᵀ N⁻¹ surprises.
        """
        known, size = self._stack, surprises.shape[1]
        self._stack = np.empty((len(known) + size, *known.shape[1:]))
        self._stack[: len(known)], lessons = known, self._stack[len(known) :].swapaxes(0, 1)
        if size == 1:
            whiten = noisy**-0.5
            np.multiply(whiten, covariances, out=lessons)
        else:
            whiten = np.linalg.inv(np.linalg.cholesky(noisy))
            np.matmul(whiten, covariances, out=lessons)
        means = self._stack[0, :, None]
        means += np.vecdot(whiten[:, None], surprises[:, None, None]) @ lessons

    def absorb(self, centre: Floats, floating: Floats) -> None:
        """Take the lessons off, and measure the `floating` unknowns from the sum `centre`.

        Games reveal only differences. Holding the club's centre still keeps the doubt about it
        out of everyone's deviation, and the whole scale from wandering.
        """
        lessons = self._stack[1:].swapaxes(0, 1)
        with_centre = centre @ self._base - ((lessons @ centre)[:, None] @ lessons)[:, 0]
        half = (with_centre - (with_centre @ centre)[:, None] * floating / 2)[:, None]
        ones = np.full(half.shape, floating)
        left = np.concatenate([lessons, half, ones], axis=1)
        right = np.concatenate([lessons, ones, half], axis=1)
        for base, one, other in zip(self._base, left, right, strict=True):
            base -= one.T @ other
        self._stack = self._stack[:1]


def _summed(by_unknown: Floats, slots: Ints, loads: Floats) -> Floats:
    """Turn figures by unknown into figures by strength, along the last of three axes."""
    sums = by_unknown.take(slots, 2)
    common = by_unknown.reshape(-1, by_unknown.shape[2])[:, : loads.shape[1]]
    sums += (common @ loads.T).reshape(sums.shape)
    return sums
