package engine

import "testing"

// A throw queues six squares, so it must find room for them however full the ring is.
func TestAThrowNeverOverwritesAQueuedSquare(t *testing.T) {
	const squares = 3 * ringSize
	moves := make([]int32, squares)
	moves[0] = FreeThrow
	for waiting := ringSize - 2*MaxRoll; waiting < ringSize; waiting++ {
		var s Solver
		s.reset(squares, false)
		// Square 0 throws first. Only the square that is queued after it leads to the end.
		moves[ringSize] = ringSize
		s.queue = s.queue.push(0).push(ringSize)
		for s.queue.len() < waiting {
			s.queue = s.queue.push(ringSize + 1)
		}
		if turns := s.search(moves, squares-1, 2*ringSize); turns != 1 {
			t.Errorf("with %d squares waiting: got %d turns, want 1", waiting, turns)
		}
	}
}
