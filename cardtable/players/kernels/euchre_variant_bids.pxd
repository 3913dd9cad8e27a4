cimport cython

from cardtable.players.kernels.euchre_variant_cards cimport *
from cardtable.players.kernels.euchre_variant_hand cimport VariantHand

@cython.locals(singletons=cython.longlong)
cdef int discard_from(long long cards, int trump) noexcept nogil

@cython.locals(odds=double)
cdef double _clears(double margin) noexcept nogil

@cython.final
cdef class Bidder:
    cdef int[SEATS * STRAINS] to_make, to_go_alone
    cdef int may_defend, margin

    @cython.locals(bids=bint, alone=bint)
    cdef int choose(self, VariantHand hand) noexcept nogil
    @cython.locals(chance=double)
    cdef double likelihood(self, VariantHand hand, int move) noexcept nogil
    cdef int _way_under(self, long long low, int trump) noexcept nogil
    cdef int _best_suit(self, VariantHand hand) noexcept nogil
    @cython.locals(benny=bint, count=int)
    cdef int _margin(self, VariantHand hand, int trump) noexcept nogil
    cdef int _lone_margin(self, VariantHand hand, int trump) noexcept nogil
    cdef long long _as_played(self, VariantHand hand, int trump) noexcept nogil
    @cython.locals(voids=int)
    cdef int _voids(self, long long cards, int trump) noexcept nogil
    cdef long long _aces(self, VariantHand hand, long long cards, int trump) noexcept nogil
    cdef int _best_three(self, VariantHand hand, int trumps) noexcept nogil
    @cython.locals(count=int)
    cdef int _lone_count(self, VariantHand hand, long long cards, int trump) noexcept nogil
    @cython.locals(count=int, headed=bint, height=int)
    cdef int _no_trump_count(self, VariantHand hand) noexcept nogil
    cdef bint _defends_alone(self, VariantHand hand) noexcept nogil
