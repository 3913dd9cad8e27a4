cimport cython

from cardtable.players.kernels.cribbage_tables cimport LookupTables


@cython.final
cdef class VariantTables:
    cdef readonly LookupTables tables
    cdef readonly int players, sides, kept, thrown
    cdef bint has_one_count
    cdef readonly short habits[VARIANT_HABITS_SIZE]
    cdef public short discards[DISCARDS_SIZE]
    cdef readonly float board[BOARD_SIZE]

    @cython.locals(is_own_crib=int)
    cdef int discard_place(self, int seat, int hand, bint is_flush) noexcept nogil

    @cython.locals(points=int)
    cpdef int count_three(self, int a, int b, int c, int starter) noexcept nogil
    cpdef double chance(self, int side, int first, int second, int third) noexcept nogil

    @cython.locals(weight=double, total=double)
    cdef double _between_knots(self, int side, int first, int second, int third) noexcept nogil
