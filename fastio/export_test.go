package fastio

// The sizes of ragged runs.
const MinRagged, MaxRagged = minRagged, maxRagged

// Irregular holds the numbers of the runs that the regular path did not take,
// each written over the one before.
func (r *Reader) Irregular() []uint8 { return r.tape[:] }
