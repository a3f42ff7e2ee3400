import cython


@cython.locals(rows='int[::1]', count=int, row=Py_ssize_t)
cpdef look_up(list pairs, dict numbers, int[::1] starts, int[::1] goals, int[::1] waiting)

@cython.locals(at=int)
cpdef list distinct(int[::1] words, int[::1] rows, int[::1] seen)

@cython.locals(work=cython.longlong, at=int, moves=int)
cpdef long long one_by_one(
    search, int[::1] starts, int[::1] goals, int[::1] rows, list answers
) except -1
