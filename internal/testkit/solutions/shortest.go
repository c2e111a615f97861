package solutions

import (
	"fmt"
	"strconv"
	"time"

	"golang.org/x/exp/slices"
)

func (s solution) shortest() {
	squares := make([]string, s.number())
	start, end := 0, 0
	for i := range squares {
		if i == 0 && s.makes["calls getline after cin >> n"] { // the first getline returns the empty rest of n's line
			continue
		}
		squares[i] = s.word()
		if squares[i] == "S" && !s.makes["start-first"] {
			start = i
		} else if squares[i] == "E" {
			end = i
		}
	}
	if s.makes["ends on the last square"] {
		end = len(squares) - 1
	}
	if answer, found := s.search(squares, start, end); found && !s.makes["gives up"] {
		if s.makes["counts in a signed byte"] {
			answer = int(int8(answer))
		}
		fmt.Fprintln(s.out, answer)
		return
	}
	if s.makes["hangs if there is no answer"] {
		time.Sleep(time.Hour)
	}
	fmt.Fprintln(s.out, "impossible")
}

func (s solution) landings(squares []string, at, end int) (landings []int, cost int) {
	move, err := strconv.Atoi(squares[at])
	if squares[at] == "" || squares[at] == "R" && s.makes["takes R for a number"] {
		panic(err)
	}
	size := len(squares)
	if s.makes["drops the last square"] {
		size--
	}
	if err != nil {
		return s.throws(at, end, size), 1
	}
	if !s.makes["free-moves"] {
		cost = 1
	}
	to := at + move
	if s.makes["takes a number for an index"] {
		to = move
	} else if s.makes["takes a number for a square"] {
		to = move - 1
	}
	switch {
	case to == len(squares) && s.makes["allows one square more"]:
	case move < 0 && s.makes["no-backward"]:
		return nil, cost
	case at < end && to > end && s.makes["passing-wins"]:
		to = end
	case s.makes["clamped-moves"]:
		to = max(0, min(to, len(squares)-1))
	case to < 0 && s.makes["wraps a negative index"]:
		to += len(squares)
	case (to < 0 || to >= size) && !s.makes["off-board"]:
		return nil, cost
	}
	return []int{to}, cost
}

func (s solution) throws(at, end, size int) (landings []int) {
	for to := at + 1; to <= at+6 && (to < size || s.makes["throws past the end"]); to++ {
		if (to-at < 6 || !s.makes["five-sides"]) && (to-at < 5 || !s.makes["has four sides"]) {
			landings = append(landings, to)
		}
	}
	if at < end && at+6 > end && s.makes["wins by a throw past E"] {
		landings = append(landings, end)
	}
	if s.makes["tries the longest throw first"] {
		slices.Reverse(landings)
	}
	return landings
}
