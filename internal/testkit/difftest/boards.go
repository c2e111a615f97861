package difftest

import (
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
)

// Jumps sends each square from first to last to one square.
func Jumps(first, last, to int) (jumps []naive.Jump) {
	for from := first; from <= last; from++ {
		jumps = append(jumps, naive.Jump{From: from, To: to})
	}
	return jumps
}

// OnlySixes returns a board on which any roll but a 6 leads back to square 1.
// Its games are about as long as any can be.
func OnlySixes() (jumps []naive.Jump) {
	for safe := 1; safe < 100; safe += 6 {
		jumps = append(jumps, Jumps(safe+1, min(safe+5, 99), 1)...)
	}
	return jumps
}

// WonAt returns a case that the roll with a given index wins, if it has that roll.
// No other roll would, even if play went on, so a win that is missed stays missed.
func WonAt(r *gen.Rand, players, rolls, winAt int) naive.Case {
	c := naive.Case{Players: players, Jumps: aWinFromEverySquare(r), Rolls: r.Rolls(rolls)}
	table, squares := Table(c), make([]uint8, players)
	for i := range squares {
		squares[i] = 1
	}
	for i, roll := range c.Rolls {
		square := &squares[i%players]
		for (table[*square+roll] == 100) != (i == winAt) {
			roll = roll%6 + 1
		}
		c.Rolls[i] = roll
		if i != winAt {
			*square = table[*square+roll]
		}
	}
	return c
}

// aWinFromEverySquare has a ladder to 100 on every sixth square. Snakes keep a
// token off the last squares, where every roll would win.
func aWinFromEverySquare(r *gen.Rand) (jumps []naive.Jump) {
	const lastSafe = 93
	for from := 2; from < 100; from++ {
		if from%6 == 0 {
			jumps = append(jumps, naive.Jump{From: from, To: 100})
		} else if from > lastSafe || r.OneIn(8) {
			jumps = append(jumps, naive.Jump{From: from, To: r.Between(1, lastSafe)})
		}
	}
	return jumps
}
