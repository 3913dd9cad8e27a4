cimport cython

from cardtable.players.kernels.cribbage_deal cimport DealInPlay
from cardtable.players.kernels.cribbage_tables cimport LookupTables
from cardtable.players.kernels.cribbage_variant cimport VariantTables


@cython.final
cdef class VariantSelfPlay:
    cdef VariantTables variant
    cdef LookupTables tables
    cdef DealInPlay fresh, deal, trial
    cdef long long state
    cdef int recorded
    cdef public double[DISCARDS_SIZE] crib_worth
    cdef readonly int[DISCARDS_SIZE] offered, chosen
    cdef int[DECK_SIZE] deck
    cdef float[VARIANT_HABITS_SIZE] terms, visits
    cdef double[KEPT] results
    cdef int[MOST_RECORDS * MOST_SCORES * MOST_SIDES] courses
    cdef int[MOST_RECORDS * MOST_SIDES] totals

    cpdef void learn(self, int deals, double straying)
    cpdef void record(self, int deals)
    cdef void _note(self, int step) noexcept nogil

    @cython.locals(is_race=bint)
    cpdef void solve(self, int knot, int first, int second, int third)
    cdef int _first_out(self, int record) noexcept nogil
    cdef double _random(self) noexcept nogil
    cdef int _below(self, int limit) noexcept nogil
    cdef void _deal(self) noexcept nogil

    @cython.locals(worth=double, best=double)
    cdef void _discard(self, int seat) noexcept nogil
    cdef void _split(self, int seat, int one, int other) noexcept nogil
    cdef int _place(self, int seat, int first, int size) noexcept nogil
    cdef int _hand(self, int first, int size) noexcept nogil

    @cython.locals(mean=double)
    cdef void _learn_turn(self, int choices) noexcept nogil
    cdef void _nudge(self, int term, double error) noexcept nogil
