package stress

import (
	"iter"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/naive"
)

// withoutRanges yields a list with each of its ranges removed, in whole units.
func withoutRanges[E naive.Case | naive.Jump | uint8](list []E, unit int) iter.Seq[[]E] {
	return func(yield func([]E) bool) {
		for start, end := range ranges(len(list) / unit) {
			if !yield(slices.Delete(slices.Clone(list), start*unit, end*unit)) {
				return
			}
		}
	}
}

func fewerCases(cases []naive.Case) iter.Seq[[]naive.Case] { return withoutRanges(cases, 1) }

// A casePass yields simpler forms of one case, until yield returns false.
type casePass func(c naive.Case, yield func(naive.Case) bool) bool

func inEachCase(simplify casePass) pass[[]naive.Case] {
	return func(cases []naive.Case) iter.Seq[[]naive.Case] {
		return func(yield func([]naive.Case) bool) {
			for i, c := range cases {
				replace := func(simpler naive.Case) bool { return yield(slices.Replace(slices.Clone(cases), i, i+1, simpler)) }
				if !simplify(c, replace) {
					return
				}
			}
		}
	}
}

// fewerRolls tries whole rounds first, which leaves each player their own rolls.
func fewerRolls(c naive.Case, yield func(naive.Case) bool) bool {
	for _, unit := range []int{c.Players, 1} {
		for rolls := range withoutRanges(c.Rolls, unit) {
			if !yield(naive.Case{Players: c.Players, Jumps: c.Jumps, Rolls: rolls}) {
				return false
			}
		}
	}
	return true
}

func fewerJumps(c naive.Case, yield func(naive.Case) bool) bool {
	for jumps := range withoutRanges(c.Jumps, 1) {
		if !yield(naive.Case{Players: c.Players, Jumps: jumps, Rolls: c.Rolls}) {
			return false
		}
	}
	return true
}

func fewerPlayers(c naive.Case, yield func(naive.Case) bool) bool {
	for start, end := range ranges(c.Players) {
		if !yield(withoutPlayers(c, start, end)) {
			return false
		}
	}
	return true
}

// withoutPlayers removes players together with their rolls.
func withoutPlayers(c naive.Case, start, end int) naive.Case {
	fewer := naive.Case{Players: c.Players - (end - start), Jumps: c.Jumps}
	for i, roll := range c.Rolls {
		if player := i % c.Players; player < start || player >= end {
			fewer.Rolls = append(fewer.Rolls, roll)
		}
	}
	if fewer.Rolls == nil {
		fewer.Rolls = c.Rolls[:1]
	}
	return fewer
}

// shortcuts replaces the first rounds by one round of ladders to where the
// players then stood. No deletion can do that, and without it a mistake near
// square 100 needs seventeen rolls a player.
func shortcuts(c naive.Case, yield func(naive.Case) bool) bool {
	const mostLadders, mostRounds = 5, 8
	if c.Players > 2*mostLadders {
		return true
	}
	last := (c.Play().Played - 1) / c.Players
	for rounds := last; rounds >= max(2, last-mostRounds); rounds-- {
		stood := naive.Case{Players: c.Players, Jumps: c.Jumps, Rolls: c.Rolls[:rounds*c.Players]}.Play().Positions
		for start, end := range ranges(c.Players) {
			if end-start <= mostLadders && !yield(withLadders(c, rounds, start, stood[start:end])) {
				return false
			}
		}
	}
	return true
}

// withLadders sends players, from first on, to the given squares in one round
// that takes the place of several. The other players roll 1 in it.
func withLadders(c naive.Case, rounds, first int, squares []uint8) naive.Case {
	short := naive.Case{Players: c.Players, Jumps: slices.Clone(c.Jumps), Rolls: slices.Clone(c.Rolls[(rounds-1)*c.Players:])}
	for player := range c.Players {
		short.Rolls[player] = 1
	}
	for i, square := range squares {
		roll := 2 + slices.Index(squares, square) // players on one square share a ladder
		short.Rolls[first+i] = uint8(roll)
		ladder := naive.Jump{From: 1 + roll, To: int(square)}
		short.Jumps = append(slices.DeleteFunc(short.Jumps, func(j naive.Jump) bool {
			return j.From == ladder.From || j.To == ladder.From || j.From == ladder.To || j.To == ladder.To
		}), ladder)
	}
	return short
}
