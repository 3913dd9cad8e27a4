cimport cython

from cardtable.players.kernels.euchre_cards cimport *

@cython.final
cdef class HandState:
    cdef readonly int house, dealer, turned, suit, phase, turn, maker, loners, sitting_out
    cdef readonly int up, discard, gone, trick, size, led, best, winner, listed
    cdef readonly bint ordered, redealt
    cdef readonly int[SEATS] dealt, held, played, voids
    cdef readonly int[SIDES] needs, won
    cdef int[MOST_MOVES] moves

    cpdef void seat_players(self, int house, int dealer, int need, int other_need) noexcept nogil
    cpdef void turn_up(self, int turned, int blind_suit) noexcept nogil
    cpdef void put_out(self, int cards) noexcept nogil
    cpdef void copy(self, HandState other) noexcept nogil
    cdef int deck(self) noexcept nogil
    cdef int next_in_hand(self, int seat) noexcept nogil
    cdef int outstanding(self) noexcept nogil
    cpdef int stand_in(self, int card) noexcept nogil
    cdef int list_moves(self) noexcept nogil
    cdef void _list(self, int move) noexcept nogil
    cdef void _list_plays(self) noexcept nogil
    @cython.locals(dealing=bint, forced=bint, ordering=bint, must_hold=bint, lone_ace=bint)
    cdef void _list_bids(self) noexcept nogil
    cpdef void play(self, int move) noexcept nogil
    cdef void _go_alone(self, int seat) noexcept nogil
    cdef void _make(self, int maker, int trump, int alone) noexcept nogil
    cdef void _ask_defenders(self) noexcept nogil
    @cython.locals(by_loner=bint)
    cdef void _lead(self) noexcept nogil
    cdef void _play_card(self, int seat, int card) noexcept nogil
    cpdef bint is_settled(self) noexcept nogil
    cdef int makers_points(self, int tricks) noexcept nogil
    cpdef int result(self, int side) noexcept nogil
