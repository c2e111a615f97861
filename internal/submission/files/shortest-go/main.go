// This program solves CodinGame's "Snakes and ladders" in Go 1.18 or later, by
// breadth-first search. Only landing exactly on E wins, and a move that would
// leave the board does not exist.
//
// A refusal is a lost verdict, so it takes any input: it searches the squares
// that are there, and an unknown one is a dead end.
package main

import (
	"bufio"
	"io"
	"math"
	"os"
	"strconv"
)

const (
	// throw marks S and R among the moves. No number is read as this one.
	throw = math.MinInt32
	// farAway is a move that leaves any board.
	farAway = 100_000_000
)

// isSeparator includes the Ctrl-Z that may end a file, and a byte-order mark.
func isSeparator(c byte) bool { return c <= ' ' || c == ',' || c == ';' || c >= 0x80 }

func isDigit(c byte) bool { return c-'0' <= 9 }

// skipTitles passes the lines that do not begin with a number.
func skipTitles(in *bufio.Reader) {
	inTitle := false
	for c, err := in.ReadByte(); err == nil; c, err = in.ReadByte() {
		if !inTitle && (isDigit(c) || c == '+' || c == '-') {
			in.UnreadByte()
			return
		}
		inTitle = c != '\n' && c != '\r' && (inTitle || !isSeparator(c))
	}
}

// item returns the first byte of the next item, and its value as a number.
// At the end of the input the byte is 0.
func item(in *bufio.Reader) (first byte, value int) {
	for c, err := in.ReadByte(); err == nil; c, err = in.ReadByte() {
		if isSeparator(c) {
			if first != 0 {
				break
			}
			continue
		}
		if first == 0 {
			first = c
		}
		if isDigit(c) && value < farAway {
			value = value*10 + int(c-'0')
		}
	}
	if first == '-' {
		return first, -value
	}
	return first, value
}

// readBoard returns each square's move, and the indexes of S and E, or -1.
func readBoard(in *bufio.Reader) (moves []int32, start, end int) {
	skipTitles(in)
	_, count := item(in)
	moves, start, end = make([]int32, 0, 5000), -1, -1
	for len(moves) < count {
		first, move := item(in)
		switch first {
		case 0:
			return moves, start, end
		case 'S', 's':
			start, move = len(moves), throw
		case 'R', 'r':
			move = throw
		case 'E', 'e':
			end = len(moves)
		}
		moves = append(moves, int32(move))
	}
	return moves, start, end
}

// fewestTurns returns 0 if no game reaches end. A square is queued at most once,
// so the queue needs only a slot for each.
func fewestTurns(moves []int32, start, end int) int {
	queue := make([]int, len(moves))
	turns := make([]int, len(moves)) // 0 until reached, and on S
	queue[0] = start
	for head, tail := 0, 1; head < tail && turns[end] == 0; head++ {
		from := queue[head]
		nearest, farthest := from+1, from+6
		if moves[from] != throw {
			nearest = from + int(moves[from])
			farthest = nearest
		}
		for to := nearest; to <= farthest; to++ {
			if to >= 0 && to < len(moves) && to != start && turns[to] == 0 {
				turns[to] = turns[from] + 1
				queue[tail] = to
				tail++
			}
		}
	}
	return turns[end]
}

func solve(src io.Reader, dst io.Writer) {
	moves, start, end := readBoard(bufio.NewReaderSize(src, 32<<10))
	answer := "impossible"
	if start >= 0 && end >= 0 {
		if turns := fewestTurns(moves, start, end); turns > 0 {
			answer = strconv.Itoa(turns)
		}
	}
	io.WriteString(dst, answer+"\n")
}

func main() { solve(os.Stdin, os.Stdout) }
