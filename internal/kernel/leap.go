package kernel

import "encoding/binary"

// A player's move cannot start until the table look-up for that player's previous move has
// finished. With few players, the CPU spends most of its time waiting for that. A leap makes
// three moves with one look-up, so it waits a third as often. Also, four players leap side
// by side as a team, so that their look-ups overlap.
const (
	// LeapRounds is the number of rounds in a leap.
	LeapRounds = 3
	// MaxLeapRolls is the most rolls that Leap takes in one call.
	MaxLeapRolls = 8192
	// MaxLeapers is the most players that Leap takes. Each still gets ten leaps in a full call.
	MaxLeapers = 256

	teamSize = 4
)

// BestLeapers returns the most players for whom Leap beats Play. The figure for
// NEON is an estimate from instruction counts.
func BestLeapers() int { return [...]int{Portable: MaxLeapers, AVX2: 16, AVX512: 16, NEON: 8}[tier] }

// Leaps is the table of where three rolls lead. A player on square s who rolls a, b and c
// ends on squares[(6*b+c)*256 + s+a]. A player who reaches Goal stays there, so a win in
// the middle of a leap still shows at its end.
//
// Both arrays have room for any 16-bit index plus what is added to it, so no access needs
// a bounds check. Only 36 rows of squares, and MaxLeapRolls rolls, are ever touched.
type Leaps struct {
	squares [1<<16 + 1<<8]uint8
	rolls   [1<<16 + teamSize]uint8 // LeapPortable's copy of its rolls
}

func leapIndex(a, b, c uint8) uint16 { return uint16(MaxRoll*b+c)<<8 | uint16(a) }

// row returns the table for three given rolls, to be indexed by a square. Its address
// depends only on the rolls, so the CPU can work it out before the square is known.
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

// LeapPortable moves the players in squares[:players], and does not stop at a win. The size
// of rolls must be a multiple of LeapRounds*players. It may overwrite the rest of squares.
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

// runTeam is runAlone for four neighbouring players. It works out their four indexes
// together, in 32-bit words that hold one byte for each player.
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
