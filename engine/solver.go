package engine

// Impossible is the number of turns for a track whose End cannot be reached.
const Impossible = -1

// statementSquares covers every track of the CodinGame problem.
const statementSquares = 5000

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
	// source[i] is the number of the square from which index i was first
	// reached, negated for a forced move, or 0 if it has not been reached.
	source []int32
	queue  ring
	end    int
	turns  int
}

// Solve returns the fewest turns from the track's Start to its End, or
// Impossible. After an error there is no Path, and nothing is Reached.
func (s *Solver) Solve(t *Track) (turns int, err error) {
	if err := t.Check(); err != nil {
		s.source, s.turns = s.source[:0], 0
		return 0, err
	}
	s.reset(len(t.moves))
	s.end = t.end
	s.turns = s.search(t.moves, t.start-1, t.end-1)
	return s.turns, nil
}

func (s *Solver) reset(squares int) {
	s.queue.reset()
	if s.source == nil && squares < statementSquares {
		s.source = make([]int32, statementSquares)
	} else if squares > cap(s.source) {
		s.source = make([]int32, squares)
	}
	s.source = s.source[:squares]
	clear(s.source)
}

func (s *Solver) search(moves []int32, start, end int) int {
	source, queue := s.source[:len(moves)], &s.queue
	source[start] = int32(start + 1)
	queue.push(start)
	for turns := 1; queue.len() > 0; turns++ {
		for waiting := queue.len(); waiting > 0; waiting-- {
			from := queue.pop()
			if move := moves[from]; move != freeThrow {
				// Unsigned, a move off either end is too large, also in 32 bits.
				if to := uint(from) + uint(move); to < uint(len(source)) && source[to] == 0 {
					source[to] = -int32(from + 1)
					queue.push(int(to))
				}
				continue
			}
			if queue.free() < MaxRoll {
				queue.grow(len(moves) + MaxRoll)
			}
			for to := from + 1; to <= from+MaxRoll && to < len(source); to++ {
				if source[to] == 0 {
					source[to] = int32(from + 1)
					queue.push(to)
				}
			}
		}
		if source[end] != 0 {
			return turns
		}
	}
	return Impossible
}

// Path returns the turns of the game that Solve last found, in a new slice.
// Among equally short games it has the smallest throws, first throw first.
// It is empty if the track was impossible.
func (s *Solver) Path() []Turn {
	if s.turns <= 0 {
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

// Reached reports whether the last search reached a square. A search stops
// with the winning turn, so this is every reachable square only after Impossible.
func (s *Solver) Reached(square int) bool {
	return square >= 1 && square <= len(s.source) && s.source[square-1] != 0
}
