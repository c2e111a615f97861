package fastio

// The sizes of ragged runs.
const MinRagged, MaxRagged = minRagged, maxRagged

// Irregular holds the numbers of the runs that the regular path did not take,
// each written over the one before.
func (r *Reader) Irregular() []uint8 { return r.tape[:] }

// ExpectedGap is the gap of the layout, or empty if there is none.
func (r *Reader) ExpectedGap() string { return string(r.layout.gap[:max(r.layout.record.size-1, 0)]) }
