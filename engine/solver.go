package engine

import "example.com/snl/internal/statement"

// Impossible is the number of turns for a track whose End cannot be reached.
const Impossible = -1

// A Turn is one throw or forced move.
type Turn struct {
	From, To int
	Roll     int // 1 to 6 for a throw, 0 for a forced move
}

// A Solver finds the shortest game on a Track by breadth-first search.
//
// Squares leave the queue in the order of the games that reached them, and
// throws are tried from 1 up. So the first game to reach a square is the
// shortest, and among those the one with the smallest throws, first throw first.
type Solver struct {
	queue   ring
	reached *reachedSet
	// source[i] is the number of the square from which index i was first reached,
	// negated for a forced move. It is empty if no path is wanted.
	source  []int32
	squares int
	end     int
	turns   int
}

// Solve returns the fewest turns from the track's Start to its End, or
// Impossible. After an error there is no Path, and nothing is Reached.
func (s *Solver) Solve(t *Track) (turns int, err error) { return s.solve(t, true) }

// Turns is like Solve, but does not record the game, so Path is empty afterwards.
// That saves four bytes for each square, and on a large track it saves time too.
func (s *Solver) Turns(t *Track) (turns int, err error) { return s.solve(t, false) }

func (s *Solver) solve(t *Track, keepPath bool) (turns int, err error) {
	s.source, s.squares = s.source[:0], 0
	if err := t.Check(); err != nil {
		return 0, err
	}
	s.reset(len(t.moves), keepPath)
	s.end = t.end
	s.turns = s.search(t.moves, uint(t.start-1), uint(t.end-1))
	return s.turns, nil
}

func (s *Solver) reset(squares int, keepPath bool) {
	s.squares = squares
	s.queue = s.queue.emptied()
	if s.reached == nil {
		s.reached = new(reachedSet)
	}
	s.reached.reset(squares)
	if !keepPath {
		return
	}
	if squares > cap(s.source) {
		s.source = make([]int32, max(squares, statement.Squares))
	}
	s.source = s.source[:squares]
}

// search empties the queue one turn at a time. Each pass of its inner loop takes
// a square, and queues the squares that a turn from there is the first to reach.
func (s *Solver) search(moves []int32, start, end uint) int {
	queue, reached := s.queue, s.reached
	reached.add(start)
	queue = queue.push(start)
	for turns := 1; queue.len() > 0; turns++ {
		for turnEnd := queue.tail; queue.head != turnEnd; {
			var from uint
			from, queue = queue.pop()
			if move := moves[from]; move != FreeThrow {
				// In unsigned arithmetic, a move off either end gives too large an index. That
				// becomes len(moves), which counts as already reached.
				to := min(from+uint(move), uint(len(moves)))
				fresh := reached.add(to)
				queue = queue.pushIf(fresh, to)
				if to < uint(len(s.source)) && fresh != 0 {
					s.source[to] = -int32(from + 1)
				}
				continue
			}
			if queue.free() < MaxRoll {
				queue = queue.grown()
				s.queue = queue
			}
			for fresh := reached.addThrow(from); fresh != 0; fresh = fresh.withoutLowest() {
				to := from + fresh.lowest()
				queue = queue.push(to)
				if to < uint(len(s.source)) {
					s.source[to] = int32(from + 1)
				}
			}
		}
		if reached.has(end) {
			return turns
		}
	}
	return Impossible
}

// Path returns the turns of the game that Solve last found, in a new slice.
// Among equally short games it has the smallest throws, first throw first.
// It is empty if the track was impossible.
func (s *Solver) Path() []Turn {
	if len(s.source) == 0 || s.turns == Impossible {
		return nil
	}
	path := make([]Turn, s.turns)
	to := s.end
	for i := len(path) - 1; i >= 0; i-- {
		if from := int(s.source[to-1]); from > 0 {
			path[i] = Turn{From: from, To: to, Roll: to - from}
		} else {
			path[i] = Turn{From: -from, To: to}
		}
		to = path[i].From
	}
	return path
}

// Reached reports whether the last search reached a square. A search stops after the
// winning turn, so it has reached every reachable square only if its result was Impossible.
func (s *Solver) Reached(square int) bool {
	return square >= 1 && square <= s.squares && s.reached.has(uint(square-1))
}
