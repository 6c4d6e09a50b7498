from wordindex.engine.native cimport Block

cdef Block _ALL_BITS, _STRIDE, _FIRST_MIXER, _SECOND_MIXER

cdef Block mixed(Block number) noexcept nogil
cdef Block following(Block number) noexcept nogil
