package naive

import (
	"fmt"
	"math"
)

// A Square is a letter, or a number if Letter is 0.
type Square struct {
	Letter byte // 'S', 'E' or 'R'
	Number int
}

// A Track is one board of the shortest problem.
type Track []Square

// A Turn moves between squares that count from 1. Roll is 0 for a forced move.
type Turn struct{ From, To, Roll int }

// Find returns the number of the first square with a letter, or 0.
func (t Track) Find(letter byte) int {
	for i, square := range t {
		if square.Letter == letter {
			return i + 1
		}
	}
	return 0
}

// Turns lists the turns that can be taken from a square, smallest throw first.
func (t Track) Turns(from int) []Turn {
	var turns []Turn
	switch square := t[from-1]; square.Letter {
	case 'S', 'R':
		for roll := 1; roll <= 6 && from+roll <= len(t); roll++ {
			turns = append(turns, Turn{from, from + roll, roll})
		}
	case 0:
		if square.Number >= 1-from && square.Number <= len(t)-from {
			turns = append(turns, Turn{from, from + square.Number, 0})
		}
	}
	return turns
}

// Reachable returns the squares that some game from S visits, S included.
func (t Track) Reachable() map[int]bool {
	seen := map[int]bool{t.Find('S'): true}
	for stack := []int{t.Find('S')}; len(stack) > 0; {
		from := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, turn := range t.Turns(from) {
			if !seen[turn.To] {
				seen[turn.To] = true
				stack = append(stack, turn.To)
			}
		}
	}
	return seen
}

// Best returns the shortest game with the smallest throws, or nil if there is
// none. Unlike the engine it measures distances back from E, and then walks
// forward taking the first turn that gets nearer.
func (t Track) Best() []Turn {
	sources := map[int][]int{}
	for from := 1; from <= len(t); from++ {
		for _, turn := range t.Turns(from) {
			sources[turn.To] = append(sources[turn.To], from)
		}
	}
	end := t.Find('E')
	distance := map[int]int{end: 0}
	for queue := []int{end}; len(queue) > 0; queue = queue[1:] {
		for _, from := range sources[queue[0]] {
			if _, known := distance[from]; !known {
				distance[from] = distance[queue[0]] + 1
				queue = append(queue, from)
			}
		}
	}
	var path []Turn
	for at := t.Find('S'); distance[at] > 0; {
		for _, turn := range t.Turns(at) {
			if left, known := distance[turn.To]; known && left < distance[at] {
				path, at = append(path, turn), turn.To
				break
			}
		}
	}
	return path
}

// ShortestAnswer returns the judge's output.
func ShortestAnswer(t Track) []byte {
	if path := t.Best(); path != nil {
		return []byte(fmt.Sprintln(len(path)))
	}
	return []byte("impossible\n")
}

// ParseShortest returns the track, or a fault.
func ParseShortest(input []byte) (Track, *Fault) {
	s := newScanner(input)
	countToken := s.token()
	count := s.value(countToken, 0, 1_000_000)
	var t Track
	for s.fault == nil && len(t) < count {
		switch token := s.token(); token.Text {
		case "R", "r":
			t = append(t, Square{Letter: 'R'})
		case "S", "s", "E", "e":
			letter := token.Text[0] &^ ('a' - 'A')
			if t.Find(letter) != 0 {
				s.refuse(token)
			}
			t = append(t, Square{Letter: letter})
		default:
			t = append(t, Square{Number: s.value(token, -math.MaxInt32, math.MaxInt32)})
		}
	}
	if t.Find('S') == 0 || t.Find('E') == 0 {
		s.refuse(countToken)
	}
	s.end()
	if s.fault != nil {
		return nil, s.fault
	}
	return t, nil
}
