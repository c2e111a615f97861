package engine

// ringSize is a power of two that no track of under 5,000 squares can fill.
const ringSize = 8192

// A ring is a first-in, first-out queue of square indexes. Its head and tail
// only ever count up, and are masked to find a slot.
type ring struct {
	slots      []int32
	head, tail int
}

func (q *ring) reset() {
	if q.slots == nil {
		q.slots = make([]int32, ringSize)
	}
	q.head, q.tail = 0, 0
}

func (q *ring) len() int  { return q.tail - q.head }
func (q *ring) free() int { return len(q.slots) - q.len() }

// push needs a free slot.
func (q *ring) push(index int) {
	q.slots[q.tail&(len(q.slots)-1)] = int32(index)
	q.tail++
}

func (q *ring) pop() int {
	index := q.slots[q.head&(len(q.slots)-1)]
	q.head++
	return int(index)
}

// grow makes room for at least size items, keeping those queued.
func (q *ring) grow(size int) {
	old := *q
	slots := len(old.slots)
	for slots < size {
		slots *= 2
	}
	*q = ring{slots: make([]int32, slots)}
	for old.len() > 0 {
		q.push(old.pop())
	}
}
