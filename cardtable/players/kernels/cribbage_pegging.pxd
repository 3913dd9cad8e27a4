from cardtable.players.kernels.cribbage_tables cimport LookupTables


cdef class PeggingModel:
    cdef LookupTables tables
    cdef int best
    cdef double fading[GAPS]
    cdef int base[RANKS]
    cdef int pile_terms[RANKS]
    cdef int count_terms[RANKS]
    cdef int places[KEPT]
    cdef int ratings[KEPT]
    cdef double chances[KEPT]

    cpdef void set_doubt(self, double ratio) noexcept
    cdef int points(self, int pile, int rank) noexcept nogil
    cdef int laid(self, int pile, int rank) noexcept nogil
    cdef void look(self, int pile, int held, int facing, bint passed, int need, int rank) noexcept nogil
    cdef int shape(self, int pile, int rank) noexcept nogil
    cdef int weigh(self, int pile, int hand) noexcept nogil
