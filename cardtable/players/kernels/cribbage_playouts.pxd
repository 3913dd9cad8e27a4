cimport cython

from cardtable.players.kernels.cribbage_deal cimport DealInPlay
from cardtable.players.kernels.cribbage_worlds cimport HiddenCards


@cython.final
cdef class DealSearch:
    cdef HiddenCards hidden
    cdef DealInPlay start, trial
    cdef int seat, choices, cuts, worlds
    cdef int[DECK_SIZE] starters
    cdef int[MOST_SEATS] shows
    cdef int[MOST_CHOICES] hands, ranks, played, least, most
    cdef int[MOST_CHOICES * DEALT_IN_VARIANTS] splits
    cdef bint[MOST_CHOICES] dropped
    cdef double[MOST_CHOICES] latest, values, counts, cribs, pegging
    cdef double[MOST_CHOICES * MOST_CHOICES] gaps

    cpdef run(self, int worlds)
    cpdef double value(self, int index)
    cpdef double error(self, int index, int other)
    cdef void _play_world(self) noexcept nogil
    cdef void _discard(self, int index) noexcept nogil
    cdef void _play_out(self, int index, int crib) noexcept nogil
