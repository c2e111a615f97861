package gen

import (
	"bytes"
	"math"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/naive"
)

// A finish is a way to win.
type finish struct {
	wins     func(from, roll int) bool // given that the roll ends on 100
	shortcut [2]int                    // a ladder to these squares allows the quickest such win
	quickest int                       // the winner's turns, with that ladder
	spare    int                       // 1 if a player and a roll must follow the win
}

var (
	overshoot = finish{wins: func(from, roll int) bool { return from+roll > 100 }, shortcut: [2]int{95, 99}, quickest: 2}
	ladderWin = finish{wins: func(from, roll int) bool { return from+roll < 100 }, shortcut: [2]int{100, 100}, quickest: 1}
	midRound  = finish{wins: func(int, int) bool { return true }, shortcut: [2]int{100, 100}, quickest: 1, spare: 1}
)

// rollsNeeded is the length of a game that player 1 wins on a given turn.
func (f finish) rollsNeeded(turns, players int) int {
	return (turns-1)*players + 1 + f.spare
}

// FairCase returns a case of fair rolls on a random board.
func FairCase(r *Rand, players, jumps, rolls int) naive.Case {
	return naive.Case{Players: players, Jumps: randomJumps(r, jumps), Rolls: r.Rolls(rolls)}
}

// EndlessCase returns a case that nobody wins. It needs a player and a jump.
func EndlessCase(r *Rand, players, jumps, rolls int) naive.Case {
	for {
		c := naive.Case{Players: players, Jumps: randomJumps(r, jumps), Rolls: make([]uint8, rolls)}
		b, rounds := newBoard(c), (rolls+players-1)/players
		if b.survival[1] >= rounds {
			b.steer(c.Rolls, players, func(_, round, from int) int { return b.safeRoll(r, from, rounds-round-1) })
			return c
		}
	}
}

// wonCase returns a case that one player wins in the given way.
func wonCase(r *Rand, f finish, players, jumps, rolls int) naive.Case {
	const luckyAttempts = 20
	for attempt := 0; ; attempt++ {
		var fixed []naive.Jump
		if attempt >= luckyAttempts {
			fixed = []naive.Jump{{From: r.Between(2, 7), To: r.Between(f.shortcut[0], f.shortcut[1])}}
		} else if f.shortcut[0] == 100 && r.OneIn(2) {
			fixed = []naive.Jump{{From: r.Between(2, 99), To: 100}}
		}
		c := naive.Case{Players: players, Jumps: randomJumps(r, jumps, fixed...)}
		b := newBoard(c)
		need := b.turnsToWin(f)
		if b.survival[1] < need[1] || need[1] == forever || f.rollsNeeded(need[1], players) > rolls {
			continue
		}
		// The winner has until this turn, and nobody else gets more turns.
		slack := rolls - f.rollsNeeded(need[1], players)
		winner := r.Between(0, min(players-1-f.spare, slack))
		turns := need[1] + min((slack-winner)/players, b.survival[1]-need[1], r.Between(0, 20))
		c.Rolls = r.Rolls(rolls)
		b.steer(c.Rolls, players, func(player, round, from int) int {
			if player == winner {
				return b.winningRoll(r, f, need, from, turns-round-1)
			}
			return b.safeRoll(r, from, turns-round-1)
		})
		return c
	}
}

// randomJumps returns count jumps that share no square, the fixed ones among them.
func randomJumps(r *Rand, count int, fixed ...naive.Jump) []naive.Jump {
	free := make([]int, 0, 100)
	for square := 1; square <= 100; square++ {
		if !slices.ContainsFunc(fixed, func(j naive.Jump) bool { return j.From == square || j.To == square }) {
			free = append(free, square)
		}
	}
	take := func() int {
		i := r.Between(0, len(free)-1)
		square := free[i]
		free = slices.Delete(free, i, i+1)
		return square
	}
	jumps := slices.Clone(fixed)
	for len(jumps) < count {
		jump := naive.Jump{From: take(), To: take()}
		if jump.From == 100 {
			jump.From, jump.To = jump.To, jump.From
		}
		jumps = slices.Insert(jumps, r.Between(0, len(jumps)), jump)
	}
	return jumps
}

const forever = math.MaxInt32

// A board knows enough about its squares to choose rolls with a purpose.
type board struct {
	move     [100][7]int // by square and roll
	survival [101]int    // the most turns that can be played from a square without winning
}

func newBoard(c naive.Case) *board {
	b := new(board)
	for from := 1; from < 100; from++ {
		for roll := 1; roll <= 6; roll++ {
			b.move[from][roll] = c.Move(from, roll)
		}
		b.survival[from] = forever
	}
	b.survival[100] = -1
	relax(&b.survival, func(from int) (most int) {
		for _, to := range b.move[from][1:] {
			most = max(most, oneMore(b.survival[to]))
		}
		return most
	})
	return b
}

// turnsToWin returns the fewest turns from each square to a win in the given way.
func (b *board) turnsToWin(f finish) *[101]int {
	need := new([101]int)
	for square := range need {
		need[square] = forever
	}
	relax(need, func(from int) int {
		fewest := forever
		for roll := 1; roll <= 6; roll++ {
			to := b.move[from][roll]
			if to == 100 && f.wins(from, roll) {
				return 1
			}
			fewest = min(fewest, oneMore(need[to]))
		}
		return fewest
	})
	return need
}

func oneMore(turns int) int { return min(turns, forever-1) + 1 }

// relax recomputes squares 1 to 99 until none changes.
func relax(values *[101]int, compute func(square int) int) {
	for changed := true; changed; {
		changed = false
		for square := 99; square >= 1; square-- {
			if value := compute(square); value != values[square] {
				values[square], changed = value, true
			}
		}
	}
}

// safeRoll picks a roll that leaves the player more turns without winning.
func (b *board) safeRoll(r *Rand, from, turnsLeft int) int {
	for {
		if roll := r.Between(1, 6); b.survival[b.move[from][roll]] >= turnsLeft {
			return roll
		}
	}
}

// winningRoll picks a roll that wins as wanted, or still can in the turns left.
func (b *board) winningRoll(r *Rand, f finish, need *[101]int, from, turnsLeft int) int {
	for {
		roll := r.Between(1, 6)
		if to := b.move[from][roll]; to == 100 && f.wins(from, roll) || need[to] <= turnsLeft {
			return roll
		}
	}
}

// steer overwrites rolls with chosen ones until somebody wins.
func (b *board) steer(rolls []uint8, players int, choose func(player, round, from int) int) {
	positions := bytes.Repeat([]uint8{1}, min(players, len(rolls)))
	for i := range rolls {
		player := i % players
		from := int(positions[player])
		roll := choose(player, i/players, from)
		rolls[i], positions[player] = uint8(roll), uint8(b.move[from][roll])
		if positions[player] == 100 {
			return
		}
	}
}
