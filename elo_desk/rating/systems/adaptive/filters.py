"""A bank of Kalman filters over the same unknowns, each with its own full covariance.

The first axis of every array is the filter. The first few unknowns are common to everyone;
a player's strength is their own unknown (their slot) plus `loads` times the common ones.
"""

import copy
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from elo_desk.rating.seats import Floats, Ints


def resized(array: NDArray[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    """Cut short, or filled up with zeros, along each axis."""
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
        """For the common unknowns, which start out independent."""
        count, self.common = variances.shape
        self.means = np.tile(means, (count, 1))
        self._base = variances[:, :, None] * np.eye(self.common)
        # The covariance is `_base` less the outer product of each lesson with itself. Taking
        # many lessons off at once is several times faster than taking each off as it comes.
        self._lessons = np.zeros((count, 0, self.common))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.means, twin._base = self.means.copy(), self._base.copy()
        twin._lessons = self._lessons.copy()
        return twin

    @property
    def size(self) -> int:
        return int(self.means.shape[1])

    @property
    def unabsorbed(self) -> int:
        return int(self._lessons.shape[1])

    def resize(self, size: int) -> None:
        count = len(self.means)
        self.means = resized(self.means, (count, size))
        self._base = resized(self._base, (count, size, size))
        self._lessons = resized(self._lessons, (count, self.unabsorbed, size))

    def select(self, filters: Ints) -> None:
        self.means, self._base = self.means[filters], self._base.take(filters, 0)
        self._lessons = self._lessons[filters]

    def widen(self, slots: Ints | int, variances: Floats) -> None:
        self._base[:, slots, slots] += variances

    def clear(self, slots: Ints | int) -> None:
        self.means[:, slots] = self._lessons[:, :, slots] = 0
        self._base[:, slots] = self._base[:, :, slots] = 0

    def set_to_sum(self, slot: int, one: int, other: int) -> None:
        for array in self.means, self._lessons, self._base, self._base.swapaxes(1, 2):
            array[..., slot] = array[..., one] + array[..., other]

    def strengths(self, slots: Ints, loads: Floats) -> tuple[Floats, Floats]:
        """The means and variances of some players."""
        common = self.common
        means = self.means.take(slots, 1) + self.means[:, :common] @ loads.T
        with_common = self._base[:, :common]
        crossed = 2 * with_common.take(slots, 2) + with_common[:, :, :common] @ loads.T
        variances = self._base.diagonal(0, 1, 2)[:, slots] + np.vecdot(crossed.mT, loads)
        if self.unabsorbed:
            learned = self._lessons.take(slots, 2) + self._lessons[:, :, :common] @ loads.T
            variances -= np.vecdot(learned.mT, learned.mT)
        return means, variances

    def view(self, slots: Ints, loads: Floats, shares: Floats, edge: int, edges: Any) -> Moments:
        """Of some players, and the leads: `shares` @ their strengths + `edges` × unknown `edge`."""
        common = self.common
        used = np.concatenate([np.arange(common), slots])
        weights = np.concatenate([shares @ loads, shares], axis=1)
        weights[:, edge] = edges
        covariances = weights @ self._base.take(used, 1)
        if self.unabsorbed:
            covariances -= (weights @ self._lessons.take(used, 2).mT) @ self._lessons
        with_used = covariances.take(used, 2)
        return Moments(
            *self.strengths(slots, loads),
            self.means.take(used, 1) @ weights.T,
            covariances,
            with_used @ weights.T,
            with_used[:, :, common:] + with_used[:, :, :common] @ loads.T,
        )

    def learn(self, covariances: Floats, noisy: Floats, surprises: Floats) -> None:
        """Kalman's update for sights of several sums, which were `surprises` off their means.

        With C the sums' `covariances` with every unknown, and N = LLᵀ that of the sights with each
        other (`noisy`), the lessons are L⁻¹C, and the means move by Cᵀ N⁻¹ surprises.
        """
        if surprises.shape[1] == 1:
            whiten = noisy**-0.5
        else:
            whiten = np.linalg.inv(np.linalg.cholesky(noisy))
        lessons = whiten @ covariances
        self.means += ((whiten @ surprises[:, :, None]).mT @ lessons)[:, 0]
        self._lessons = np.concatenate([self._lessons, lessons], axis=1)

    def absorb(self, centre: Floats, floating: Floats) -> None:
        """Take the lessons off, and measure the `floating` unknowns from the sum `centre`.

        Games reveal only differences. Holding the club's centre still keeps the doubt about it
        out of everyone's deviation, and the whole scale from wandering.
        """
        lessons = self._lessons
        with_centre = centre @ self._base - ((lessons @ centre)[:, None] @ lessons)[:, 0]
        half = (with_centre - (with_centre @ centre)[:, None] * floating / 2)[:, None]
        ones = np.broadcast_to(floating, half.shape)
        left = np.concatenate([lessons, half, ones], axis=1)
        right = np.concatenate([lessons, ones, half], axis=1)
        for base, one, other in zip(self._base, left, right, strict=True):
            base -= one.T @ other
        self._lessons = lessons[:, :0]
