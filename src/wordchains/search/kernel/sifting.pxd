import cython


@cython.locals(word=str, size=Py_ssize_t, plain=list, others=list)
cpdef tuple sift(entries, Py_ssize_t length, Py_ssize_t longest)

@cython.locals(
    letters='int[::1]', order='int[::1]', spare='int[::1]', fresh=bint,
    row=Py_ssize_t, before=Py_ssize_t, at=Py_ssize_t, position=Py_ssize_t,
)
cpdef list sorted_set(list words, Py_ssize_t length)
