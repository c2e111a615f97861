// Package plain solves both problems as a Go programmer first would, with
// bufio and fmt and no input checks.
package plain

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
)

// Replay solves UVa 11459.
func Replay(r io.Reader, w io.Writer) error {
	in, out := bufio.NewReader(r), bufio.NewWriter(w)
	var cases, players, jumps, rolls, from, to, roll int
	for fmt.Fscan(in, &cases); cases > 0; cases-- {
		fmt.Fscan(in, &players, &jumps, &rolls)
		var ends [101]int
		for range jumps {
			fmt.Fscan(in, &from, &to)
			ends[from] = to
		}
		positions, won := make([]int, players), false
		for i := range positions {
			positions[i] = 1
		}
		for i := range rolls {
			if fmt.Fscan(in, &roll); won {
				continue
			}
			square := min(positions[i%players]+roll, 100)
			if ends[square] != 0 {
				square = ends[square]
			}
			positions[i%players], won = square, square == 100
		}
		for i, square := range positions {
			fmt.Fprintf(out, "Position of player %d is %d.\n", i+1, square)
		}
	}
	return out.Flush()
}

// Shortest solves the CodinGame problem.
func Shortest(r io.Reader, w io.Writer) error {
	in := bufio.NewReader(r)
	var n int
	fmt.Fscan(in, &n)
	squares, turns := make([]string, n), make([]int, n)
	var queue []int
	for i := range squares {
		if fmt.Fscan(in, &squares[i]); squares[i] == "S" {
			queue, turns[i] = append(queue, i), 1
		}
	}
	answer := "impossible"
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if squares[at] == "E" {
			answer = strconv.Itoa(turns[at] - 1)
			break
		}
		first, last := at+1, at+6
		if move, err := strconv.Atoi(squares[at]); err == nil {
			first, last = at+move, at+move
		}
		for to := max(first, 0); to <= min(last, n-1); to++ {
			if turns[to] == 0 {
				queue, turns[to] = append(queue, to), turns[at]+1
			}
		}
	}
	_, err := fmt.Fprintln(w, answer)
	return err
}
