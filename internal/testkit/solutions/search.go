package solutions

import "golang.org/x/exp/slices"

// search returns the turns from the square start to the square end. Only searchByQueue always finds the fewest.
func (s solution) search(squares []string, start, end int) (turns int, found bool) {
	switch {
	case s.makes["searches with a stack"]:
		newest := func(waiting []visit) int { return len(waiting) - 1 }
		return s.searchInOrder(squares, start, end, newest)
	case s.makes["searches by the distance to E"]:
		nearest := func(waiting []visit) int { return mostPromising(waiting, end) }
		return s.searchInOrder(squares, start, end, nearest)
	case s.makes["searches by a memoised recursion"]:
		turns = s.searchByRecursion(squares, start, end, map[int]int{end: 0})
		return turns, turns < never
	}
	return s.searchByQueue(squares, start, end)
}

func (s solution) searchByQueue(squares []string, start, end int) (answer int, found bool) {
	turns := map[int]int{start: 0}
	if s.makes["counts squares"] {
		turns[start] = 1
	}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		landings, cost := s.landings(squares, at, end)
		for _, to := range landings {
			if known, seen := turns[to]; !seen || turns[at]+cost < known {
				turns[to], queue = turns[at]+cost, append(queue, to)
			}
		}
	}
	answer, found = turns[end]
	return answer, found
}

// A visit is a square, with the turns that a search took to reach it.
type visit struct{ square, turns int }

// searchInOrder keeps the first way that it finds to each square, which is right only
// in a queue's order. The function next gives the index of the visit to go on from.
func (s solution) searchInOrder(squares []string, start, end int, next func(waiting []visit) int) (turns int, found bool) {
	seen := map[int]bool{start: true}
	for waiting := []visit{{start, 0}}; len(waiting) > 0; {
		i := next(waiting)
		at := waiting[i]
		if at.square == end {
			return at.turns, true
		}
		waiting = slices.Delete(waiting, i, i+1)
		landings, cost := s.landings(squares, at.square, end)
		for _, to := range landings {
			if !seen[to] {
				seen[to] = true
				waiting = append(waiting, visit{to, at.turns + cost})
			}
		}
	}
	return 0, false
}

// mostPromising chooses as A* does, by the turns so far plus the throws of 6 that would reach the end.
// That estimate can be too high, since one forced move may go any distance.
func mostPromising(waiting []visit, end int) int {
	estimate := func(v visit) int {
		distance := max(end-v.square, v.square-end)
		return v.turns + (distance+5)/6
	}
	best := slices.MinFunc(waiting, func(a, b visit) int { return estimate(a) - estimate(b) })
	return slices.Index(waiting, best)
}

// never is more turns than any game takes.
const never = 1 << 30

// searchByRecursion avoids loops by taking a square that it is still working on for a dead end.
// Its mistake is to remember the results that rest on such a square.
func (s solution) searchByRecursion(squares []string, at, end int, turnsLeft map[int]int) int {
	if turns, known := turnsLeft[at]; known {
		return turns
	}
	turnsLeft[at] = never
	fewest := never
	landings, cost := s.landings(squares, at, end)
	for _, to := range landings {
		fewest = min(fewest, cost+s.searchByRecursion(squares, to, end, turnsLeft))
	}
	turnsLeft[at] = fewest
	return fewest
}
