package engine

import (
	"fmt"

	"example.com/snl/internal/kernel"
)

const (
	// MaxRoll is the highest face of the die: 6. The lowest is 1.
	MaxRoll = kernel.MaxRoll
	// MaxPlayers is the most players that a Game holds.
	MaxPlayers = 20_000_000
)

// A Game gives rolls to its players in turn. A roll advances a token, stopping
// at 100, and then takes at most one jump. The first token on 100 wins, and
// later rolls move nobody. The zero Game has no players.
//
// A copy of a Game shares its positions with the original. Use [Game.Clone].
type Game struct {
	table     kernel.Table
	leaps     *kernel.Leaps
	canLeap   bool // leaps is filled for this board
	positions []uint8
	played    int64
	winner    int // 0 until somebody wins
}

// A Move is what one roll did.
type Move struct {
	Player int // 0 if the roll moved nobody, as after a win
	Roll   int
	From   int
	Landed int // the square that the roll reached, before any jump
	To     int
}

// Reset starts a new game on a copy of board, with every player on square 1.
// A nil board has no jumps.
func (g *Game) Reset(board *Board, players int) error {
	if players < 0 || players > MaxPlayers {
		return fmt.Errorf("%w: %d is outside 0 to %d", ErrPlayers, players, MaxPlayers)
	}
	if board == nil {
		board = &Board{}
	}
	board.fillTable(&g.table)
	g.lineUp(players)
	g.played, g.winner, g.canLeap = 0, 0, false
	return nil
}

// Clone returns a game in the same state that shares nothing with g.
func (g *Game) Clone() *Game {
	clone := *g
	clone.leaps, clone.canLeap = nil, false
	clone.positions = append(make([]uint8, 0, len(g.positions)+kernel.Spare), g.positions...)
	return &clone
}

// lineUp puts the players on square 1.
func (g *Game) lineUp(players int) {
	if players+kernel.Spare > cap(g.positions) {
		// Steep growth leaves little garbage, and unused pages are never touched.
		room := max(players, min(8*cap(g.positions), MaxPlayers))
		g.positions = make([]uint8, room+kernel.Spare)
	}
	g.positions = g.positions[:players]
	kernel.LineUp(g.positions)
}

// Play plays rolls, each from 1 to 6, in order. It checks the whole slice first:
// if any roll is out of range, even one after the win, it plays none. Long
// slices are the fastest way to play.
func (g *Game) Play(rolls []uint8) error {
	if n := kernel.ValidRolls(rolls); n < len(rolls) {
		return fmt.Errorf("%w, at index %d", rollError(int(rolls[n])), n)
	}
	if !g.Over() && len(g.positions) <= kernel.BestLeapers() {
		rolls = g.leap(rolls)
	}
	g.walk(rolls)
	return nil
}

func (g *Game) walk(rolls []uint8) {
	if !g.Over() {
		g.record(kernel.Play(&g.table, g.positions, g.playerOf(g.played), rolls))
	}
}

// Step plays one roll and reports what it did.
func (g *Game) Step(roll int) (Move, error) {
	if roll < 1 || roll > MaxRoll {
		return Move{}, rollError(roll)
	}
	if g.Over() {
		return Move{Roll: roll}, nil
	}
	turn := g.playerOf(g.played)
	from := g.positions[turn]
	to := g.table[from+uint8(roll)]
	move := Move{Player: turn + 1, Roll: roll, From: int(from), Landed: min(int(from)+roll, LastSquare), To: int(to)}
	g.positions[turn] = to
	g.record(1, to == LastSquare)
	return move, nil
}

func rollError(roll int) error {
	return fmt.Errorf("%w: %d is outside 1 to %d", ErrRoll, roll, MaxRoll)
}

// record accounts for rolls that have just moved their players.
func (g *Game) record(played int, won bool) {
	g.played += int64(played)
	if won {
		g.winner = g.playerOf(g.played-1) + 1
	}
}

// playerOf returns the index of the player who gets a roll. Rolls count from 0.
func (g *Game) playerOf(roll int64) int {
	if roll == 0 { // spares each game a division, which is slow on some CPUs
		return 0
	}
	return int(roll % int64(len(g.positions)))
}

// Over reports whether rolls now move nobody: the game is won or has no players.
func (g *Game) Over() bool { return g.winner != 0 || len(g.positions) == 0 }

// NextPlayer returns the player whose turn it is, unless the game is over.
func (g *Game) NextPlayer() (player int, ok bool) {
	if g.Over() {
		return 0, false
	}
	return g.playerOf(g.played) + 1, true
}

// Winner returns the player who reached 100, if one has.
func (g *Game) Winner() (player int, ok bool) { return g.winner, g.winner != 0 }

// RollsPlayed returns the number of rolls that moved a player.
func (g *Game) RollsPlayed() int64 { return g.played }

// Positions returns each player's square, with player 1 first. The slice is
// the game's own: do not change it, and copy it to keep it past the next move.
// Being bytes, it is written by encoding/json as base64, not as an array.
func (g *Game) Positions() []uint8 { return g.positions[:len(g.positions):len(g.positions)] }
