import cython

ctypedef unsigned long long lane_t

cdef Py_ssize_t LANES, BITS
cdef lane_t ODD_BITS, ODD_PAIRS, ODD_NIBBLES, ODD_BYTES

cdef int ones(lane_t bits) noexcept


@cython.final
cdef class MultiSweep:
    cdef int[::1] first, links, frontier, touched
    cdef lane_t[::1] offered, seen
    cdef Py_ssize_t nodes, stride, size

    @cython.locals(at=Py_ssize_t)
    cdef void _clear(self)

    @cython.locals(at=Py_ssize_t, bit=lane_t)
    cdef void _launch(self, int source, int word)

    @cython.locals(_=int)
    cdef void _move(self)

    @cython.locals(
        lanes=Py_ssize_t, lane=Py_ssize_t, at=int, node=Py_ssize_t, link=Py_ssize_t, near=Py_ssize_t,
    )
    cdef void _pass_bits_on(self)

    @cython.locals(
        lanes=Py_ssize_t, lane=Py_ssize_t, count=Py_ssize_t, size=Py_ssize_t,
        at=int, node=Py_ssize_t, fresh=lane_t,
    )
    cdef void _keep_the_fresh(self)

    @cython.locals(
        place='int[::1]', pending='int[::1]', lanes='long long[::1]', bits='int[::1]',
        waiting=int, taken=int, launched=int, count=int, time=int, at=int, row=int, source=int,
    )
    cpdef int distances(
        self, int[::1] sources, int[::1] delays,
        int[::1] starts, int[::1] goals, int[::1] rows, list answers,
    ) except -1

    @cython.locals(counted='int[::1]', reached=int, moves=int, at=int, word=int, lane=Py_ssize_t)
    cpdef eccentricities(self, int[::1] sources, int[::1] farthest, long long[::1] spread)
