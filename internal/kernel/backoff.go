package kernel

// longestWait is long enough that a path which always misses costs next to nothing.
const longestWait = 255

// A Backoff paces a fast path that may decline its input, so that no input pays
// for two paths. Each miss in a row doubles the wait before the next try.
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
