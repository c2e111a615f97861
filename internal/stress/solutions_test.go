package stress

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"testing"
	"time"
)

// TestMain lets the test binary act as a user's solution, with a named mistake.
func TestMain(m *testing.M) {
	if solve := map[string]func(solution){"replay": solution.replay, "shortest": solution.shortest}[os.Args[min(1, len(os.Args)-1)]]; solve != nil {
		s := solution{bufio.NewScanner(os.Stdin), bufio.NewWriter(os.Stdout), os.Args[2]}
		s.in.Split(bufio.ScanWords)
		solve(s)
		s.out.Flush()
		return
	}
	m.Run()
}

type solution struct {
	in      *bufio.Scanner
	out     *bufio.Writer
	mistake string
}

func (s solution) word() string {
	s.in.Scan()
	return s.in.Text()
}

func (s solution) number() int {
	n, _ := strconv.Atoi(s.word())
	return n
}

func (s solution) replay() {
	jumps := map[int]int{}
	for range s.number() {
		players, jumpCount, rolls := s.number(), s.number(), s.number()
		if s.mistake != "keeps the last board" {
			clear(jumps)
		}
		for range jumpCount {
			from := s.number()
			jumps[from] = s.number()
		}
		positions := make([]int, players)
		if s.mistake == "has room for 10,000 players" {
			positions = make([]int, 10_000)[:players]
		}
		for i := range positions {
			positions[i] = 1
		}
		s.play(positions, jumps, rolls)
		if s.mistake == "prints only those who rolled" {
			positions = positions[:min(players, rolls)]
		}
		for i, square := range positions {
			fmt.Fprintf(s.out, "Position of player %d is %d. \r\n", i+1, square)
		}
	}
}

func (s solution) play(positions []int, jumps map[int]int, rolls int) {
	won := false
	for i := range rolls {
		if won && s.mistake == "leaves rolls unread" {
			return
		}
		player, roll := i%len(positions), s.number()
		if won && s.mistake != "plays on after a win" {
			continue
		}
		square := positions[player] + roll
		if square > 100 && s.mistake == "needs an exact 100" {
			continue
		}
		if s.mistake != "passes 100" {
			square = min(square, 100)
		}
		won = won || square >= 100
		if to := jumps[square]; to != 0 {
			square, won = to, won || to == 100 && s.mistake != "misses a win by ladder"
		}
		positions[player] = square
	}
}

func (s solution) shortest() {
	squares := make([]string, s.number())
	turns, queue := map[int]int{}, []int{0}
	for i := range squares {
		if squares[i] = s.word(); squares[i] == "S" && s.mistake != "starts on the first square" {
			queue[0] = i
		}
	}
	for turns[queue[0]] = 0; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if squares[at] == "E" {
			fmt.Fprintln(s.out, turns[at])
			return
		}
		for _, to := range s.landings(squares, at) {
			if _, seen := turns[to]; !seen {
				turns[to], queue = turns[at]+1, append(queue, to)
			}
		}
	}
	if s.mistake == "hangs if there is no answer" {
		time.Sleep(time.Hour)
	}
	fmt.Fprintln(s.out, "impossible")
}

func (s solution) landings(squares []string, at int) (landings []int) {
	move, err := strconv.Atoi(squares[at])
	if err != nil {
		for to := at + 1; to <= at+6 && to < len(squares); to++ {
			landings = append(landings, to)
		}
		if s.mistake == "never throws a 6" {
			return landings[:min(5, len(landings))]
		}
		return landings
	}
	to := at + move
	switch s.mistake {
	case "stops at the edges":
		to = max(0, min(to, len(squares)-1))
	case "wraps a negative index":
		if to < 0 {
			to += len(squares)
		}
	case "never moves back":
		to = max(to, at)
	case "does not check the edges":
		return []int{to}
	}
	if to < 0 || to >= len(squares) {
		return nil
	}
	return []int{to}
}
