cimport cython

from cardtable.players.kernels.euchre_variant_cards cimport *

@cython.final
cdef class VariantHand:
    cdef readonly int house, players, dealer, suit, phase, turn, maker, taker, loners, sitting_out
    cdef readonly int in_trick, size, led, best, winner, made, lost
    cdef readonly bint thrown_in, trumps_led
    cdef readonly long long deck, up, gone, stock
    cdef readonly long long[SEATS] held, put_away, voids

    cpdef void begin(
        self, int house, int players, int dealer, long long deck, int turned, int blind_suit
    ) noexcept nogil
    cpdef void give(self, int seat, long long cards) noexcept nogil
    cpdef void stack(self, long long stock, long long gone) noexcept nogil
    cpdef void copy(self, VariantHand other) noexcept nogil
    cdef int left_of(self, int seat) noexcept nogil
    cdef int next_in_hand(self, int seat) noexcept nogil
    cdef bint is_making(self, int seat) noexcept nogil
    cpdef long long might_hold(self, int seat) noexcept nogil
    @cython.locals(stuck=bint)
    cpdef bint must_call(self) noexcept nogil
    @cython.locals(partners=bint)
    cpdef bint must_go_alone(self) noexcept nogil
    cpdef bint may_make(self, int suit) noexcept nogil
    cdef long long low_cards(self) noexcept nogil
    cpdef bint may_redeal(self) noexcept nogil
    @cython.locals(is_open=bint)
    cpdef bint may_go_under(self) noexcept nogil
    cpdef long long cards_open(self) noexcept nogil
    @cython.locals(rivals=cython.longlong)
    cpdef int stand_in(self, int card) noexcept nogil
    cpdef void play(self, int move) noexcept nogil
    cdef void _go_under(self, int seat, int cards) noexcept nogil
    cdef void _go_alone(self, int seat) noexcept nogil
    cdef void _make(self, int maker, int trump, int alone) noexcept nogil
    cdef void _part_with(self, int seat, int card) noexcept nogil
    cdef void _ask_for_partners_best(self) noexcept nogil
    cdef void _ask_defenders(self) noexcept nogil
    @cython.locals(by_loner=bint)
    cdef void _lead(self) noexcept nogil
    cdef bint beats(self, int card) noexcept nogil
    cdef void _play_card(self, int seat, int card) noexcept nogil
    @cython.locals(shared=bint)
    cpdef bint is_settled(self) noexcept nogil
    @cython.locals(big=bint)
    cpdef int ending(self) noexcept nogil
