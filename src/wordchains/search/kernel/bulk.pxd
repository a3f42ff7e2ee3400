import cython


@cython.locals(row=Py_ssize_t)
cpdef tuple look_up(list pairs, list rows, dict numbers, int[::1] starts, int[::1] goals)

@cython.locals(at=int)
cpdef list distinct(int[::1] words, int[::1] rows, int[::1] seen)

@cython.locals(work=cython.longlong, at=int, moves=int)
cpdef long long one_by_one(
    search, int[::1] starts, int[::1] goals, int[::1] rows, list answers
) except -1
