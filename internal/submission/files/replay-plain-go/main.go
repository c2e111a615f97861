// This program solves UVa 11459, Snakes and Ladders, in Go 1.18 or later.
package main

import (
	"bufio"
	"os"
	"strconv"
)

const (
	goal       = 100
	maxPlayers = 1_000_000
	hugeNumber = 100_000_000
)

var (
	in      = bufio.NewReader(os.Stdin)
	out     = bufio.NewWriterSize(os.Stdout, 1<<16)
	inEnded bool
)

func readByte() byte {
	c, err := in.ReadByte()
	inEnded = err != nil
	return c
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// readNumber skips to the next digits, and reads them.
func readNumber() int {
	c := readByte()
	for !isDigit(c) && !inEnded {
		c = readByte()
	}
	number := 0
	for ; isDigit(c); c = readByte() {
		number = atMost(hugeNumber, 10*number+int(c-'0'))
	}
	return number
}

func atMost(limit, number int) int {
	if number > limit {
		return limit
	}
	return number
}

// readBoard returns, for each square, where a token that lands on it ends up.
func readBoard(jumps int) (board [goal + 1]int) {
	for square := range board {
		board[square] = square
	}
	for ; jumps > 0 && !inEnded; jumps-- {
		from := atMost(goal, readNumber())
		board[from] = atMost(goal, readNumber())
	}
	return board
}

// play reads every roll, even those after the win.
func play(board *[goal + 1]int, positions []int, rolls int) {
	for player := range positions {
		positions[player] = 1
	}
	over := len(positions) == 0
	for i := 0; i < rolls && !inEnded; i++ {
		roll := readNumber()
		if !over {
			player := i % len(positions)
			positions[player] = board[atMost(goal, positions[player]+roll)]
			over = positions[player] == goal
		}
	}
}

func printPositions(positions []int) {
	line := make([]byte, 0, 64)
	for player, square := range positions {
		line = append(line[:0], "Position of player "...)
		line = strconv.AppendInt(line, int64(player+1), 10)
		line = append(line, " is "...)
		line = strconv.AppendInt(line, int64(square), 10)
		line = append(line, ".\n"...)
		out.Write(line)
	}
}

func main() {
	positions := make([]int, maxPlayers)
	for cases := readNumber(); cases > 0 && !inEnded; cases-- {
		players := atMost(maxPlayers, readNumber())
		jumps := readNumber()
		rolls := readNumber()
		board := readBoard(jumps)
		play(&board, positions[:players], rolls)
		printPositions(positions[:players])
	}
	out.Flush()
}
