// Package odds works out how a game on a board goes with a fair die: the fewest
// rolls that win, how long a game lasts, and each player's chance. The results
// are computed, not simulated.
package odds

import (
	"errors"
	"fmt"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
)

const goal = engine.LastSquare

// A Finish says what becomes of a roll that would pass 100.
type Finish uint8

// The ways to finish.
const (
	Stop   Finish = iota // the token stops on 100
	Exact                // the token stays where it is
	Bounce               // the token walks back from 100, and takes any jump there
)

// Rules are the choices that differ between games. The zero Rules are those of
// an [engine.Game].
type Rules struct {
	// OffBoard starts a token on 0, so that a first roll of 1 lands on square 1
	// and takes its jump.
	OffBoard bool
	Finish   Finish
}

// ErrRules is the kind of error for a Finish that is not one of the constants.
var ErrRules = errors.New("invalid rules")

// A Chain is the moves of one token. Nothing changes it, so it may be shared.
type Chain struct {
	start int
	moves [goal][engine.MaxRoll]uint8 // by square and roll

	finishChance float64
	meanRolls    float64 // 0 unless the token is sure to finish
}

// New returns the chain of a board. A nil board has no jumps.
func New(board *engine.Board, rules Rules) (*Chain, error) {
	if rules.Finish > Bounce {
		return nil, fmt.Errorf("%w: finish %d", ErrRules, rules.Finish)
	}
	if board == nil {
		board = new(engine.Board)
	}
	c := &Chain{start: 1}
	if rules.OffBoard {
		c.start = 0
	}
	for from := range c.moves {
		for i := range c.moves[from] {
			c.moves[from][i] = uint8(rules.Finish.move(board, from, i+1))
		}
	}
	c.finishChance, c.meanRolls = c.absorb()
	return c, nil
}

func (f Finish) move(board *engine.Board, from, roll int) int {
	landed := from + roll
	switch {
	case landed <= goal:
	case f == Stop:
		return goal
	case f == Exact:
		return from
	default:
		landed = goal - (landed - goal)
	}
	if to, ok := board.Jump(landed); ok {
		return to
	}
	return landed
}

// FinishChance returns the chance that a token ever reaches 100.
func (c *Chain) FinishChance() float64 { return c.finishChance }

// MeanRolls returns the expected length of a token's game, if it is sure to end.
func (c *Chain) MeanRolls() (mean float64, ok bool) { return c.meanRolls, c.meanRolls != 0 }

// FewestRolls returns the rolls of the luckiest game, in which a jump costs no
// roll, or nil if 100 cannot be reached. Among equals it has the smallest rolls,
// first roll first.
func (c *Chain) FewestRolls() []int {
	var rollsTo [goal + 1][]int
	rollsTo[c.start] = []int{}
	for queue := []int{c.start}; len(queue) > 0 && rollsTo[goal] == nil; queue = queue[1:] {
		from := queue[0]
		for i, to := range c.moves[from] {
			if rollsTo[to] == nil {
				rollsTo[to] = append(slices.Clone(rollsTo[from]), i+1)
				queue = append(queue, int(to))
			}
		}
	}
	return rollsTo[goal]
}
