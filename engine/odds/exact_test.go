package odds_test

import (
	"iter"
	"math/big"

	"example.com/snl/engine/odds"
	"example.com/snl/internal/naive"
)

// A game is a board and its rules, worked out in exact rationals.
type game struct {
	naive.Case
	odds.Rules
}

func (g game) start() int {
	if g.OffBoard {
		return 0
	}
	return 1
}

func (g game) move(from, roll int) int {
	if from+roll > 100 && g.Finish == odds.Exact {
		return from
	} else if from+roll > 100 && g.Finish == odds.Bounce {
		return g.Move(200-from-roll, 0)
	}
	return g.Move(from, roll)
}

// distances returns the fewest rolls from each square that can finish.
func (g game) distances() map[int]int {
	distance := map[int]int{100: 0}
	for rolls := range 100 {
		for from := range 100 {
			for roll := 1; roll <= 6; roll++ {
				_, known := distance[from]
				if left, ok := distance[g.move(from, roll)]; ok && left == rolls && !known {
					distance[from] = rolls + 1
				}
			}
		}
	}
	return distance
}

func (g game) fewestRolls() (rolls []int) {
	distance := g.distances()
	for at := g.start(); distance[at] > 0; {
		for roll := 1; ; roll++ {
			if left, ok := distance[g.move(at, roll)]; ok && left < distance[at] {
				rolls, at = append(rolls, roll), g.move(at, roll)
				break
			}
		}
	}
	return rolls
}

// solve returns the chance of finishing, and the mean rolls until the token has
// finished or no longer can, by Gaussian elimination.
func (g game) solve() (chance, mean *big.Rat) {
	const chanceColumn, meanColumn = 100, 101
	distance := g.distances()
	var rows [100][102]big.Rat
	for from := range rows {
		rows[from][from].SetInt64(6)
		if distance[from] == 0 {
			continue
		}
		rows[from][meanColumn].SetInt64(6)
		for roll := 1; roll <= 6; roll++ {
			to, change := g.move(from, roll), int64(-1)
			if to == 100 {
				to, change = chanceColumn, 1
			}
			rows[from][to].Add(&rows[from][to], big.NewRat(change, 1))
		}
	}
	for k := 99; k >= 0; k-- {
		for i := range max(k, 2) {
			if k == g.start() || i == k || rows[i][k].Sign() == 0 {
				continue
			}
			factor := new(big.Rat).Quo(&rows[i][k], &rows[k][k])
			for j := range rows[i] {
				if rows[k][j].Sign() != 0 {
					rows[i][j].Sub(&rows[i][j], new(big.Rat).Mul(factor, &rows[k][j]))
				}
			}
		}
	}
	start := &rows[g.start()]
	return new(big.Rat).Quo(&start[chanceColumn], &start[g.start()]), new(big.Rat).Quo(&start[meanColumn], &start[g.start()])
}

// goingOn yields, for each round up to most, how many of the players' sequences of
// rolls have no winner after it, and how many sequences there are.
func (g game) goingOn(players, most int) iter.Seq2[*big.Int, *big.Int] {
	return func(yield func(unfinished, all *big.Int) bool) {
		var games [101]big.Int
		games[g.start()].SetInt64(1)
		all, power := big.NewInt(1), big.NewInt(int64(players))
		for range most {
			var next [101]big.Int
			next[100].Mul(&games[100], big.NewInt(6))
			for from := range 100 {
				for roll := 1; roll <= 6; roll++ {
					to := &next[g.move(from, roll)]
					to.Add(to, &games[from])
				}
			}
			games = next
			all.Mul(all, big.NewInt(6))
			unfinished := new(big.Int).Sub(all, &games[100])
			if !yield(unfinished.Exp(unfinished, power, nil), new(big.Int).Exp(all, power, nil)) {
				return
			}
		}
	}
}

// median returns 0 if it is over most.
func (g game) median(players, most int) (rounds int) {
	for unfinished, all := range g.goingOn(players, most) {
		rounds++
		if unfinished.Lsh(unfinished, 1).Cmp(all) <= 0 {
			return rounds
		}
	}
	return 0
}

// meanRounds adds up the chance that each round is played, up to most.
func (g game) meanRounds(players, most int) *big.Rat {
	sum, denominator := big.NewInt(1), big.NewInt(1)
	for unfinished, all := range g.goingOn(players, most) {
		sum.Mul(sum, new(big.Int).Quo(all, denominator))
		sum.Add(sum, unfinished)
		denominator = all
	}
	return new(big.Rat).SetFrac(sum, denominator)
}
