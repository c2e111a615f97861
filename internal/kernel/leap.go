package kernel

import "encoding/binary"

// With few players, each roll waits for the table load of the one before. A
// leap takes three of a player's rolls in one load, and a team of players leaps
// side by side, so that their loads overlap.
const (
	// LeapRounds is the number of rounds in a leap.
	LeapRounds = 3
	// MaxLeapRolls is the most rolls that Leap takes in one call.
	MaxLeapRolls = 8192
	// MaxLeapers is the most players that Leap takes: a call still has ten leaps.
	MaxLeapers = 256

	teamSize = 4
)

// BestLeapers returns the most players for whom Leap beats Play. The figure for
// NEON is an estimate from instruction counts.
func BestLeapers() int { return [...]int{Portable: MaxLeapers, AVX2: 16, AVX512: 16, NEON: 8}[tier] }

// Leaps gives the square after rolls a, b and c. Its index has 6b+c in the high
// byte, and the square before plus a in the low one. A token on Goal stays
// there, so a win inside a leap still shows at its end.
//
// Both arrays have room for any 16-bit index and what is added to it, so no
// access is checked. Only 36 rows and MaxLeapRolls are ever touched.
type Leaps struct {
	squares [1<<16 + 1<<8]uint8
	rolls   [1<<16 + teamSize]uint8
}

func leapIndex(a, b, c uint8) uint16 { return uint16(MaxRoll*b+c)<<8 | uint16(a) }

// row folds in the first roll, so that only the load waits for the square.
func (l *Leaps) row(index uint16) *[256]uint8 { return (*[256]uint8)(l.squares[index:]) }

// Fill works out the leaps of a board.
func (l *Leaps) Fill(t *Table) {
	const sums = Goal + MaxRoll + 1
	var twoRolls Table // by a square plus b
	for c := uint8(1); c <= MaxRoll; c++ {
		for sum, square := range t[:sums] {
			twoRolls[sum] = t[square+c]
		}
		for b := uint8(1); b <= MaxRoll; b++ {
			row := l.row(leapIndex(0, b, c))
			for sum, square := range t[:sums] {
				row[sum] = twoRolls[square+b]
			}
		}
	}
}

// LeapPortable gives rolls, which are whole leaps, to the first players of
// squares, and plays on past any win. It may overwrite the other squares.
func LeapPortable(l *Leaps, squares *[MaxLeapers]uint8, players int, rolls []uint8) {
	end := uint16(copy(l.rolls[:MaxLeapRolls], rolls))
	for first := 0; first < players; first += teamSize {
		if first == players-1 {
			squares[first] = l.runAlone(squares[first], uint16(first), end, uint16(players))
		} else {
			l.runTeam((*[teamSize]uint8)(squares[first:]), uint16(first), end, uint16(players))
		}
	}
}

// runAlone moves the player whose first roll is l.rolls[at].
func (l *Leaps) runAlone(square uint8, at, end, players uint16) uint8 {
	for ; at < end; at += LeapRounds * players {
		square = l.row(leapIndex(l.rolls[at], l.rolls[at+players], l.rolls[at+2*players]))[square]
	}
	return square
}

func (l *Leaps) teamRolls(at uint16) uint32 { return binary.LittleEndian.Uint32(l.rolls[at:]) }

// runTeam is runAlone for four players in a row. It works out their indexes
// together, with a byte of a word for each.
func (l *Leaps) runTeam(squares *[teamSize]uint8, at, end, players uint16) {
	const evenBytes = 0x00ff00ff
	s0, s1, s2, s3 := squares[0], squares[1], squares[2], squares[3]
	for ; at < end; at += LeapRounds * players {
		first := l.teamRolls(at)
		rows := MaxRoll*l.teamRolls(at+players) + l.teamRolls(at+2*players)
		even := rows&evenBytes<<8 | first&evenBytes
		s0, s2 = l.row(uint16(even))[s0], l.row(uint16(even >> 16))[s2]
		odd := rows&^evenBytes | first>>8&evenBytes
		s1, s3 = l.row(uint16(odd))[s1], l.row(uint16(odd >> 16))[s3]
	}
	*squares = [teamSize]uint8{s0, s1, s2, s3}
}
