import cython

ctypedef long long wide

cdef wide UNSEEN, BLOCKED, NO_CHAIN


@cython.final
cdef class FriendlySearch:
    cdef int[::1] first, links, rarities, moves, onward, heaps, sizes, touched
    cdef wide[::1] costs
    cdef wide move_cost, cheapest
    cdef Py_ssize_t words
    cdef bint narrowed
    cdef readonly Py_ssize_t visited

    @cython.locals(words=int, place=int)
    cpdef list best_path(self, int start, int goal, int[::1] blocked)

    @cython.locals(at=Py_ssize_t, word=int, side=int)
    cdef void _begin(self, int start, int goal, int[::1] blocked)

    @cython.locals(size=int, at=int, place=int)
    cdef void _finish(self)

    @cython.locals(cost=wide)
    cdef inline bint _is_on_a_cheapest(self, int word, wide cost_from_goal) except -1

    @cython.locals(rarity=wide)
    cdef inline wide _price(self, int word) noexcept

    @cython.locals(place=int, word=int, link=int, near=int, member=int)
    cdef void _expand(self, int side)

    @cython.locals(place=int, facing=wide, cost=wide, moves=int)
    cdef inline int _offer(self, int side, int source, int word) except -1

    cdef inline int _enter(self, int side, int place, wide cost, int moves, int source) except -1

    cdef inline int _push(self, int side, int place) except -1

    @cython.locals(root=int, size=int, hole=int, top=int, left=int, child=int)
    cdef int _pop(self, int side) except -1

    cdef inline int _rise(self, int root, int hole, int place) except -1
