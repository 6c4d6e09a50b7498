from cpython cimport array

ctypedef unsigned long long Block

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #ifdef _M_X64
    #define wordindex_popcount(bits) ((int) __popcnt64(bits))
    #else  /* 32-bit and ARM targets have no __popcnt64 */
    static int wordindex_popcount(unsigned long long bits) {
        bits -= (bits >> 1) & 0x5555555555555555ULL;
        bits = (bits & 0x3333333333333333ULL) + ((bits >> 2) & 0x3333333333333333ULL);
        return (int) ((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    }
    #endif
    static int wordindex_lowest_bit(unsigned long long bits) {
        unsigned long place;
    #ifdef _WIN64
        _BitScanForward64(&place, bits);
    #else
        if (!_BitScanForward(&place, (unsigned long) bits)) {
            _BitScanForward(&place, (unsigned long) (bits >> 32));
            place += 32;
        }
    #endif
        return (int) place;
    }
    static int wordindex_bit_length(int value) {
        unsigned long place;
        return _BitScanReverse(&place, value) ? (int) place + 1 : 0;
    }
    #else
    #define wordindex_bit_length(value) ((value) ? 32 - __builtin_clz(value) : 0)
    #define wordindex_popcount __builtin_popcountll
    #define wordindex_lowest_bit __builtin_ctzll
    #endif
    #define wordindex_text(codes, size) PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, codes, size)
    #define wordindex_copy(into, at, source, start, count) memcpy((into) + (at), (source) + (start), (count) * sizeof(int))
    static CYTHON_INLINE void wordindex_spread(char *into, Py_ssize_t first, Py_ssize_t step, PyObject *piece) {
        const char *source = PyBytes_AS_STRING(piece);
        for (Py_ssize_t n = 0, size = PyBytes_GET_SIZE(piece); n < size; n++) into[first + n * step] = source[n];
    }
    static CYTHON_INLINE PyObject *wordindex_substring(PyObject *text, Py_ssize_t start, Py_ssize_t stop) {
        if (!PyUnicode_IS_ASCII(text)) return PyUnicode_Substring(text, start, stop);
        PyObject *part = PyUnicode_New(stop - start, 127);
        if (part) memcpy(PyUnicode_1BYTE_DATA(part), PyUnicode_1BYTE_DATA(text) + start, stop - start);
        return part;
    }
    #ifdef _MSC_VER
    #define wordindex_prefetch(text, place) ((void) 0)
    #else
    #define wordindex_prefetch(text, place) __builtin_prefetch((char *) PyUnicode_DATA(text) + (place) * PyUnicode_KIND(text))
    #endif
    #define wordindex_bit(place) (1ULL << (place))

    /* Never tracked by the collector, which would otherwise spend longer on records than the search does. */
    static CYTHON_INLINE PyObject *wordindex_made(PyObject *kind, Py_ssize_t size, PyObject **fields, Py_ssize_t given) {
        PyTupleObject *made = PyObject_GC_NewVar(PyTupleObject, (PyTypeObject *) kind, size);
        if (!made) return NULL;
    #if PY_VERSION_HEX >= 0x030E0000
        made->ob_hash = -1;
    #endif
        for (Py_ssize_t n = 0; n < size; n++) made->ob_item[n] = Py_NewRef(n < given ? fields[n] : Py_None);
        return (PyObject *) made;
    }
    static CYTHON_INLINE PyObject *wordindex_record(PyObject *kind, PyObject *fields) {
        return wordindex_made(kind, PyTuple_GET_SIZE(fields), &PyTuple_GET_ITEM(fields, 0), PyTuple_GET_SIZE(fields));
    }
    static CYTHON_INLINE PyObject *wordindex_padded_record(
        PyObject *kind, Py_ssize_t size, PyObject *a, PyObject *b, PyObject *c, PyObject *d, PyObject *e, PyObject *f,
        PyObject *g, PyObject *h
    ) {
        PyObject *eight[] = {a, b, c, d, e, f, g, h};
        return wordindex_made(kind, size, eight, 8);
    }
    """
    int popcount "wordindex_popcount"(Block bits) noexcept nogil
    int lowest_bit "wordindex_lowest_bit"(Block bits) noexcept nogil
    int bit_length "wordindex_bit_length"(int value) noexcept nogil
    str text "wordindex_text"(int *codes, Py_ssize_t size)
    str substring "wordindex_substring"(str text, Py_ssize_t start, Py_ssize_t stop)
    int code_at "PyUnicode_READ_CHAR"(str text, Py_ssize_t place) noexcept
    void prefetch "wordindex_prefetch"(str text, Py_ssize_t place) noexcept
    void copy "wordindex_copy"(int *into, int at, int *source, int start, int count) noexcept nogil
    void spread "wordindex_spread"(char *into, Py_ssize_t first, Py_ssize_t step, bytes piece) noexcept
    Block bit "wordindex_bit"(int place) noexcept nogil
    object record "wordindex_record"(object kind, tuple fields)
    object padded_record "wordindex_padded_record"(object kind, Py_ssize_t size, a, b, c, d, e, f, g, h)
    void *release_gil "PyEval_SaveThread"() noexcept
    void take_gil "PyEval_RestoreThread"(void *released) noexcept

cdef extern from "<math.h>":
    double log(double value) noexcept nogil

cdef inline object zeros_like(array.array values, Py_ssize_t size):
    return array.clone(values, size, True)

cdef inline int *ints(array.array values) noexcept:
    return values.data.as_ints

cdef inline long long *longs(array.array values) noexcept:
    return values.data.as_longlongs

cdef inline Block *blocks(array.array values) noexcept:
    return values.data.as_ulonglongs

cdef inline double *floats(array.array values) noexcept:
    return values.data.as_doubles
