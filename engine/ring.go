package engine

// ringSize is a power of two, and more than the 4,999 squares that the judge allows.
// Only a larger track can make the ring grow.
const ringSize = 8192

// A ring is a first-in, first-out queue of square indexes. Its head and tail
// only ever count up, and are masked to find a slot.
//
// Like append, its methods return the changed ring. With no pointer to the ring,
// the compiler can keep its fields in registers.
type ring struct {
	slots      []uint32
	head, tail uint32
}

func (q ring) emptied() ring {
	if q.slots == nil {
		q.slots = make([]uint32, ringSize)
	}
	return ring{slots: q.slots}
}

func (q ring) len() int  { return int(q.tail - q.head) }
func (q ring) free() int { return len(q.slots) - q.len() }

func (q ring) slot(place uint32) *uint32 { return &q.slots[uint(place)&uint(len(q.slots)-1)] }

// push needs a free slot.
func (q ring) push(index uint) ring { return q.pushIf(1, index) }

// pushIf pushes if wanted is 1, and not if it is 0, with no branch to mispredict.
// It needs a free slot either way.
func (q ring) pushIf(wanted, index uint) ring {
	*q.slot(q.tail) = uint32(index)
	q.tail += uint32(wanted)
	return q
}

func (q ring) pop() (index uint, rest ring) {
	index = uint(*q.slot(q.head))
	q.head++
	return index, q
}

// grown returns a ring with twice the slots. The wider mask sends each item to its old
// slot in one half or the other, so copying the old slots into both halves moves them all.
func (q ring) grown() ring {
	slots := make([]uint32, 2*len(q.slots))
	copy(slots, q.slots)
	copy(slots[len(q.slots):], q.slots)
	q.slots = slots
	return q
}
