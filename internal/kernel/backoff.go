package kernel

// longestWait is the most items that are skipped between two tries. With that many, a fast
// path that always fails costs next to nothing.
const longestWait = 255

// A Backoff decides when to try a fast path that may decline its input. Without one, input
// that is always declined would pay for the fast path and then for the slow one. After a
// failed try the path skips 1 item, after a second in a row 3 items, then 7, and so on.
type Backoff struct{ wait, lastWait int }

// Ready reports whether to try the fast path on the next item.
func (b *Backoff) Ready() bool {
	if b.wait > 0 {
		b.wait--
		return false
	}
	return true
}

// Record notes whether a try took enough items to pay for itself.
func (b *Backoff) Record(paid bool) {
	b.lastWait = min(2*b.lastWait+1, longestWait)
	if paid {
		b.lastWait = 0
	}
	b.wait = b.lastWait
}
