import cython


cdef class Index:
    cdef readonly int words, nodes, stride
    cdef readonly long long edges
    cdef readonly int[::1] first, links, degrees

    @cython.locals(total=cython.longlong, group=int, begin=int, end=int, at=int)
    cdef long long _count_neighbours(self, int[::1] members, int[::1] sizes) except -1

    @cython.locals(group=int, begin=int, end=int, at=int, other=int, word=int, shift=int)
    cdef void _link_directly(self, int[::1] members, int[::1] sizes)

    @cython.locals(places=int, group=int, begin=int, end=int, at=int, word=int)
    cdef void _link_through_groups(self, int[::1] members, int[::1] sizes)

    @cython.locals(link=int, near=int, member=int)
    cpdef list neighbours(self, int word)


@cython.locals(
    members='int[::1]', sizes='int[::1]', order='int[::1]', spare='int[::1]',
    shared='int[::1]', heads='int[::1]', tails='int[::1]',
    rows=Py_ssize_t, row=Py_ssize_t, then=Py_ssize_t, last=Py_ssize_t, at=Py_ssize_t,
    member_count=Py_ssize_t, group_count=Py_ssize_t,
    position=int, alphabet=int, head=int, size=int, goes_on=bint,
)
cpdef tuple wildcard_groups(int[::1] letters, int length)

@cython.locals(bits=int, at=Py_ssize_t)
cpdef int alphabet_size(int[::1] letters) except -1

@cython.locals(shared='int[::1]', row=Py_ssize_t, at=Py_ssize_t, count=int, same=bint)
cdef int[::1] shared_letters(int[::1] letters, int length)

@cython.locals(
    count=int, letter=int, tail=int, last_letter=int, last_tail=int, at=Py_ssize_t, row=Py_ssize_t,
)
cdef void lengthen_tails(int[::1] letters, int length, int position, int[::1] order, int[::1] tails)

@cython.locals(row=Py_ssize_t, at=Py_ssize_t, letter=Py_ssize_t)
cpdef sort_by_letter(
    int[::1] letters, int length, int position, int[::1] slots, int[::1] order, int[::1] result
)

@cython.locals(at=Py_ssize_t)
cpdef renumber(int[::1] rows, int[::1] numbers)

@cython.locals(places='int[::1]', at=Py_ssize_t)
cpdef inverse(int[::1] order)

@cython.locals(at=Py_ssize_t)
cpdef put(int value, int[::1] places, int[::1] numbers)
