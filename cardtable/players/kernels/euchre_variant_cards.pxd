cdef unsigned char LENGTH[WHOLE_LANE + 1]
cdef unsigned char BOTTOM[WHOLE_LANE + 1]
cdef unsigned char TOP[WHOLE_LANE + 1]
cdef long long BIT[PLACES]
cdef long long LANE_OF[STRAINS]
cdef long long LEVEL[HEIGHTS]

cdef int lane_in(long long cards, int suit) noexcept nogil
cdef int size_of(long long cards) noexcept nogil
cdef int heights_in(long long cards) noexcept nogil
cpdef int least(long long cards) noexcept nogil
cdef int greatest(long long cards) noexcept nogil
cdef int nth(long long cards, int number) noexcept nogil
cdef int above(int card, long long cards) noexcept nogil
cpdef long long with_bowers(long long cards, int trump) noexcept nogil
