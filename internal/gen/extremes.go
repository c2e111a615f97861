package gen

import (
	"golang.org/x/exp/slices"

	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
)

// These make the cases of the shapes that go to the ends of the valid range.
// index counts the cases of an input from 0.

// edgeCase has jumps from or to the squares at the ends of the board. Four cases
// in a row have every kind. Given rolls enough, its first jump is taken.
func edgeCase(r *Rand, index, players, jumps, rolls int) naive.Case {
	attempts := min(200, statement.Rolls/rolls) // so that a long case is not played over and over
	for attempt := 1; ; attempt++ {
		low, middle, high := r.Between(2, 7), r.Between(8, 92), r.Between(93, 98)
		fixed := [][]naive.Jump{
			{{From: low, To: 1}, {From: middle, To: 100}},
			{{From: 99, To: middle}, {From: low, To: high}},
			{{From: low, To: 100}, {From: 1, To: 99}},
			{{From: 99, To: 1}, {From: low, To: high}},
		}[index%4]
		c := naive.Case{Players: players, Jumps: randomJumps(r, jumps, fixed[:min(jumps, 2)]...), Rolls: r.Rolls(rolls)}
		if attempt == attempts || matters(c, fixed[0]) {
			return c
		}
	}
}

// matters reports whether a case would end differently without one of its jumps.
func matters(c naive.Case, jump naive.Jump) bool {
	without := c
	without.Jumps = slices.DeleteFunc(slices.Clone(c.Jumps), func(j naive.Jump) bool { return j == jump })
	return !slices.Equal(c.Play().Positions, without.Play().Positions)
}

// lateRounds is the fewest rounds of a late win, of which the last half are fair.
const lateRounds = 400

// lateWinCase holds everyone back until the last twentieth of the rolls, or the
// last 200 rounds if that is more, and is won among those with rolls left.
func lateWinCase(r *Rand, _, players, jumps, rolls int) naive.Case {
	fair := max(rolls/20, lateRounds/2*players)
	for {
		c := EndlessCase(r, players, jumps, rolls-fair)
		c.Rolls = append(c.Rolls, r.Rolls(fair)...)
		if o := c.Play(); o.Winner != 0 && o.Played < rolls {
			return c
		}
	}
}

// manySmall is the size of each of very many cases.
func manySmall(r *Rand, _ int) Size {
	return Size{Players: r.Between(1, 4), Jumps: r.Between(1, 8), Rolls: r.Between(1, 60)}
}

// largeThenSmall makes every other case large. The next has players enough to
// show whatever a solution failed to clear.
func largeThenSmall(r *Rand, index int) Size {
	if index%2 == 0 {
		return Size{Players: r.Between(10_000, 20_000), Rolls: statement.Rolls}
	}
	return Size{Players: r.Between(2000, 9000), Rolls: r.Between(10, 1000)}
}
