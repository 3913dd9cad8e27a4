cimport cython

from cardtable.players.kernels.cribbage_deal cimport DealInPlay
from cardtable.players.kernels.cribbage_tables cimport LookupTables


@cython.final
cdef class HiddenCards:
    cdef readonly DealInPlay start
    cdef LookupTables tables
    cdef long long state
    cdef int seat, parts, hands
    cdef int[RANKS] unseen, taken
    cdef int[MOST_SEATS] rooms
    cdef int[CRIB_ROW] piles, companies
    cdef int[MOST_PARTS] places, sizes, flush_suits, holders
    cdef int[MOST_PARTS + 1] firsts
    cdef int[HOLDINGS_SIZE] holdings
    cdef double[HOLDINGS_SIZE] totals

    cpdef void know(self, int place, int card)
    cpdef void saw(self, int seat, int card)
    cpdef void saw_go(self, int seat)
    cpdef void saw_last_card(self)
    cpdef void prepare(self)
    cdef void _list_hand(self, int seat) noexcept nogil

    @cython.locals(total=double, weight=double)
    cdef void _list_part(self, int place, int size, int suits, int holder, int thrower) noexcept nogil

    @cython.locals(whole=int)
    cdef double _habit(self, int hand, bint is_flush, int holder, int thrower) noexcept nogil
    cdef double _play_likelihood(self, int seat, int hand) noexcept nogil
    cdef int _ways(self, int hand) noexcept nogil
    cdef int _common_suits(self, int hand, int suits) noexcept nogil
    cpdef void deal(self) noexcept nogil
    cdef bint _deal_hands(self) noexcept nogil
    cdef bint _draw(self, int part) noexcept nogil
    cdef void _give_suits(self, int part, int hand, bint is_flush) noexcept nogil
    cdef int _any_suit(self, int suits) noexcept nogil
    cdef double _random(self) noexcept nogil

cdef int number_of(int suits) noexcept nogil
