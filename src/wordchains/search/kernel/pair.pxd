import cython

ctypedef long long wide


@cython.final
cdef class PairSearch:
    cdef int[::1] first, links, rarities, queue, onward
    cdef wide[::1] marks, tolls
    cdef wide floor, ceiling, last_resort
    cdef int words, nodes, stride, seam_begin, seam_end, seam_steps
    cdef readonly int visited

    @cython.locals(
        at=int, end=int, start_mark=wide, goal_mark=wide,
        start_begin=int, start_end=int, start_steps=int,
        goal_begin=int, goal_end=int, goal_steps=int,
    )
    cpdef int distance(self, int start, int goal, int[::1] blocked, trace) except -2

    @cython.locals(
        floor=wide, seen=wide, fresh=wide, tail=Py_ssize_t,
        at=Py_ssize_t, node=Py_ssize_t, link=Py_ssize_t, near=int,
    )
    cdef int _grow(self, int begin, int end, wide mark, wide meeting) except -2

    @cython.locals(size=int, word=int, _=int)
    cpdef list best_chain(self, int moves, bint familiar, list words)

    @cython.locals(at=int, node=int)
    cpdef list corridor(self, int moves)

    @cython.locals(
        begin=int, end=int, tail=int, steps=int, wanted=wide, at=int, node=int, link=int, near=int,
    )
    cdef void _cross(self, int length)

    @cython.locals(
        goal=int, begin=int, end=int, tail=int, steps=int, unsettled=wide, settled=wide,
        at=int, node=int, link=int, near=int, word=int, rarity=wide, toll=wide,
    )
    cdef int _settle(self, int moves, bint familiar) except -1
