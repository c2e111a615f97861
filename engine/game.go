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
	table     kernel.Table  // where a move ends, by the player's square plus the roll
	leaps     *kernel.Leaps // the same for three moves at once; see leap.go
	hasLeaps  bool          // leaps has been filled for the current board
	positions []uint8       // each player's square
	playing   uint          // the number of players, or 0 once the game is over

	// The number of rolls played is passed+turn, where passed is always whole rounds.
	// The next player's index is turn%playing. To spare a division, turn is allowed to
	// grow past the number of players: after 7 rolls of 3 players, passed and turn may
	// be 0 and 7. When the index is next needed, passRounds makes them 6 and 1.
	passed int64
	turn   uint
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
	g.playing, g.passed, g.turn, g.hasLeaps = uint(players), 0, 0, false
	return nil
}

// Clone returns a game in the same state that shares nothing with g.
func (g *Game) Clone() *Game {
	clone := *g
	clone.leaps, clone.hasLeaps = nil, false
	clone.positions = append(make([]uint8, 0, len(g.positions)+kernel.Spare), g.positions...)
	return &clone
}

// lineUp puts the players on square 1.
func (g *Game) lineUp(players int) {
	if players+kernel.Spare > cap(g.positions) {
		// Growing eightfold leaves little garbage behind. The unused part costs no
		// memory, as its pages are never touched.
		room := max(players, min(8*cap(g.positions), MaxPlayers))
		g.positions = make([]uint8, room+kernel.Spare)
	}
	g.positions = g.positions[:players]
	kernel.LineUp(g.positions)
}

// Play plays rolls, each from 1 to 6, in order. It checks the whole slice first:
// if any roll is out of range, even one after the win, it plays none.
//
// Play is for rolls that you already have. If you make the rolls as you go, as a
// simulation does, use [Game.Step] instead: making rolls that the game never uses
// costs more than Play saves. Reuse one Game, which then allocates nothing:
//
//	err := game.Reset(&board, players)
//	for err == nil && !game.Over() {
//		_, err = game.Step(1 + rand.IntN(engine.MaxRoll))
//	}
func (g *Game) Play(rolls []uint8) error {
	if n := kernel.ValidRolls(rolls); n < len(rolls) {
		return fmt.Errorf("%w, at index %d", rollError(int(rolls[n])), n)
	}
	if !g.Over() && g.paysToLeap(len(rolls)) {
		rolls = g.leap(rolls)
	}
	g.walk(rolls)
	return nil
}

// walk plays rolls that are already checked, one move at a time, with no leaps.
func (g *Game) walk(rolls []uint8) {
	if g.Over() {
		return
	}
	turn := g.turn
	if turn >= g.playing {
		turn = g.passRounds()
	}
	played, won := kernel.Play(&g.table, g.positions, int(turn), rolls)
	g.turn = turn + uint(played)
	if won {
		g.playing = 0
	}
}

// Step plays one roll and reports what it did.
func (g *Game) Step(roll int) (move Move, err error) {
	// This wrapper is small enough to be inlined, so the compiler fills in only the
	// fields of the Move that the caller reads.
	move.Player, move.Roll, move.From, move.Landed, move.To, err = g.step(roll)
	return
}

func (g *Game) step(roll int) (player, rolled, from, landed, to int, err error) {
	if roll < 1 || roll > MaxRoll {
		return 0, 0, 0, 0, 0, rollError(roll)
	}
	turn := g.turn
	if turn >= g.playing {
		if g.Over() {
			return 0, roll, 0, 0, 0, nil
		}
		turn = g.passRounds()
	}
	g.turn = turn + 1
	square := &g.positions[turn]
	from = int(*square)
	to = int(g.table.Move(*square, uint8(roll)))
	*square = uint8(to)
	if to == LastSquare {
		g.playing = 0
	}
	return int(turn) + 1, roll, from, min(from+roll, LastSquare), to, nil
}

func rollError(roll int) error {
	return fmt.Errorf("%w: %d is outside 1 to %d", ErrRoll, roll, MaxRoll)
}

// passRounds adds the whole rounds in g.turn to g.passed, and returns the index of the
// next player, which the caller stores. Division is slow on some CPUs. Step ends a round
// with g.turn equal to g.playing, and that case needs none.
func (g *Game) passRounds() (turn uint) {
	if g.turn > g.playing {
		turn = g.turn % g.playing
	}
	g.passed += int64(g.turn - turn)
	return turn
}

// Over reports whether rolls now move nobody: the game is won or has no players.
func (g *Game) Over() bool { return g.playing == 0 }

// NextPlayer returns the player whose turn it is, unless the game is over.
func (g *Game) NextPlayer() (player int, ok bool) {
	if g.Over() {
		return 0, false
	}
	return int(g.turn%g.playing) + 1, true
}

// Winner returns the player who reached 100, if one has.
func (g *Game) Winner() (player int, ok bool) {
	if !g.Over() || len(g.positions) == 0 {
		return 0, false
	}
	return int((g.turn-1)%uint(len(g.positions))) + 1, true
}

// RollsPlayed returns the number of rolls that moved a player.
func (g *Game) RollsPlayed() int64 { return g.passed + int64(g.turn) }

// Positions returns each player's square, with player 1 first. The slice is
// the game's own: do not change it, and copy it to keep it past the next move.
// Note that encoding/json writes a slice of bytes as base64, not as an array.
func (g *Game) Positions() []uint8 { return g.positions[:len(g.positions):len(g.positions)] }
