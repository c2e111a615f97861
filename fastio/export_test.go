package fastio

// The sizes of ragged runs.
const MinRagged, MaxRagged = minRagged, maxRagged

// Irregular holds the numbers of the runs that the regular path did not take,
// each written over the one before.
func (r *Reader) Irregular() []uint8 { return r.run[:] }

// ExpectedStride is the size of the layout's gap and digit, or 0 if there is no layout.
func (r *Reader) ExpectedStride() int { return r.layout.Stride() }
