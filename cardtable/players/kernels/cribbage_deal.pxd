cimport cython

from cardtable.players.kernels.cribbage_pegging cimport PeggingModel
from cardtable.players.kernels.cribbage_variant cimport VariantTables


@cython.final
cdef class DealInPlay(PeggingModel):
    cdef readonly VariantTables variant
    cdef public int pile, gone, turn, winner, starter
    cdef public int[MOST_SEATS] hands, held
    cdef public int[MOST_SIDES] needs, made
    cdef public int[ROWS_SIZE] cards
    cdef int[MOST_SEATS] lefts, side_of
    cdef int[MOST_TERMS] terms

    cdef void resume(self, DealInPlay start) noexcept nogil
    cpdef void score(self, int seat, int points) noexcept nogil
    cpdef void turn_starter(self) noexcept nogil
    cpdef void play(self, int rank) noexcept nogil
    cdef void play_out(self) noexcept nogil
    cpdef int count_hand(self, int seat) noexcept nogil
    cpdef int count_crib(self) noexcept nogil
    cdef double lead_of(self, int side) noexcept nogil
    cdef double chance_of(self, int side) noexcept nogil

    @cython.locals(kind=int)
    cdef int company(self) noexcept nogil
    cdef int find_terms(self, int pile, int company, int place, int points) noexcept nogil
    cdef int rate(self, int pile, int company, int hand, int need) noexcept nogil
    cdef int rate_turn(self) noexcept nogil
    cdef double likelihood(self, int pile, int company, int hand, int rank) noexcept nogil
