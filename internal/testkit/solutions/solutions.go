// Package solutions is for tests. It solves both problems as a contestant might,
// with any of a list of mistakes, and shares no code with the engine or with the
// models in package mistake.
package solutions

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"
)

// Main lets a test binary act as a solution, when its arguments are a problem
// and some mistakes. It reports whether it did.
func Main() bool {
	if len(os.Args) < 2 || strings.HasPrefix(os.Args[1], "-") {
		return false
	}
	Solve(os.Stdin, os.Stdout, os.Args[1], os.Args[2:]...)
	return true
}

// Solve answers a problem with the given mistakes. Some of them panic or hang.
func Solve(in io.Reader, out io.Writer, problem string, mistakes ...string) {
	s := solution{bufio.NewScanner(in), bufio.NewWriter(out), map[string]bool{}}
	for _, mistake := range mistakes {
		s.makes[mistake] = true
	}
	s.in.Split(bufio.ScanWords)
	if problem == "replay" {
		s.replay()
	} else {
		s.shortest()
	}
	s.out.Flush()
}

type solution struct {
	in    *bufio.Scanner
	out   *bufio.Writer
	makes map[string]bool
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
	jumps, cases := map[int]int{}, 1
	if !s.makes["expects no T"] {
		cases = s.number()
	}
	var tokens []int
	var left leftovers
	for range cases {
		if left.rolls && s.makes["breaks, and reads by lines"] {
			panic("not enough values to unpack")
		}
		players, jumpCount, rolls := s.number(), s.number(), s.number()
		if !s.makes["stale-board"] {
			clear(jumps)
		}
		s.readJumps(jumps, jumpCount)
		if s.makes["has room for 10,000 players"] && players > 10_000 {
			panic("index out of range")
		}
		if s.makes["has room for 100,005 players"] && players > 100_005 {
			players = 100_005
		}
		if !s.makes["stale-tokens"] {
			tokens = nil
		}
		for len(tokens) < players {
			tokens = append(tokens, map[bool]int{false: 1}[s.makes["start-at-zero"]])
		}
		left = s.play(tokens[:players], jumps, rolls, left)
		for i, square := range tokens[:players] {
			if i >= rolls && s.makes["prints only those who rolled"] {
				break
			} else if i >= rolls && s.makes["idle-at-zero"] {
				square = 0
			} else if s.makes["prints one square less"] {
				square--
			}
			fmt.Fprintf(s.out, "Position of player %d is %d. \r\n", i+1, square)
		}
	}
}

func (s solution) readJumps(jumps map[int]int, count int) {
	for i := range count {
		from, to := s.number(), s.number()
		if s.makes["takes jumps both ways"] {
			jumps[to] = from
		}
		ignored := to == 1 && s.makes["snake-to-one"] || to < from && s.makes["ignores snakes"] ||
			i >= 49 && s.makes["has room for 49 jumps"] || from == 99 && s.makes["ignores a snake on 99"]
		if !ignored {
			jumps[from] = to
		}
	}
}

// leftovers are what one case may pass on to the next by mistake.
type leftovers struct {
	rolls bool // some were not read
	won   bool
	turn  int
}

func (s solution) play(tokens []int, jumps map[int]int, rolls int, before leftovers) leftovers {
	lastRoll := rolls // that moves a token
	if before.won && s.makes["keeps its game-over flag"] {
		lastRoll = -1
	}
	turn := 0
	if s.makes["keeps its turn counter"] {
		turn = before.turn
	}
	for i := 0; i < rolls && len(tokens) > 0; i++ {
		if i > lastRoll && (s.makes["unread-rolls"] || s.makes["breaks, and reads by lines"]) {
			return leftovers{rolls: true}
		}
		player, roll := turn, s.number()
		turn = (turn + 1) % len(tokens)
		if i > lastRoll {
			continue
		}
		square := tokens[player] + roll
		missesWin := square == 100 && s.makes["exact-win"]
		switch {
		case square > 100 && s.makes["past-board"], square > 102 && s.makes["has a board of 103"]:
			panic("index out of range")
		case square <= 100 || s.makes["no-stop"]:
		case s.makes["stay-put"]:
			square -= roll
		case s.makes["bounce"]:
			square = 100 - (square - 100)
		case s.makes["goes round again"]:
			square -= 100
		default:
			square = 100
		}
		won := square >= 100 && !missesWin
		inLastRound := i >= rolls-rolls%len(tokens)
		if to := jumps[square]; to != 0 && !(inLastRound && s.makes["takes no jumps in a partial round"]) {
			square, won = to, to == 100 && !s.makes["ladder-win"]
		}
		tokens[player] = square
		if won && lastRoll == rolls && !s.makes["play-on"] && (i < 500_000 || !s.makes["misses a late win"]) {
			lastRoll = i
			if s.makes["round-end"] {
				lastRoll += len(tokens) - 1 - player
			}
		}
	}
	return leftovers{won: lastRoll < rolls, turn: turn}
}

func (s solution) shortest() {
	squares := make([]string, s.number())
	start, end := 0, 0
	for i := range squares {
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
	if answer, found := turns[end]; found && !s.makes["gives up"] {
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
	if err != nil {
		for to := at + 1; to <= at+6 && (to < len(squares) || s.makes["throws past the end"]); to++ {
			if (to-at < 6 || !s.makes["five-sides"]) && (to-at < 5 || !s.makes["has four sides"]) {
				landings = append(landings, to)
			}
		}
		return landings, 1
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
	case (to < 0 || to >= len(squares)) && !s.makes["off-board"]:
		return nil, cost
	}
	return []int{to}, cost
}
