package naive

import (
	"fmt"
	"math"
)

// A Jump is a snake or a ladder.
type Jump struct{ From, To int }

// A Case is one game of the replay problem.
type Case struct {
	Players int
	Jumps   []Jump
	Rolls   []uint8
}

// An Outcome is how a Case ends.
type Outcome struct {
	Positions []uint8
	Winner    int // from 1, or 0 for nobody
	Played    int // rolls that moved a player
}

// Move returns where a roll takes a token.
func (c Case) Move(from, roll int) int {
	landed := from + roll
	if landed > 100 {
		landed = 100
	}
	to := landed
	for _, jump := range c.Jumps {
		if jump.From == landed {
			to = jump.To
		}
	}
	return to
}

// Play plays the case to its end.
func (c Case) Play() Outcome {
	o := Outcome{Positions: make([]uint8, c.Players)}
	for i := range o.Positions {
		o.Positions[i] = 1
	}
	for c.Players > 0 && o.Played < len(c.Rolls) && o.Winner == 0 {
		player := o.Played % c.Players
		o.Positions[player] = uint8(c.Move(int(o.Positions[player]), int(c.Rolls[o.Played])))
		o.Played++
		if o.Positions[player] == 100 {
			o.Winner = player + 1
		}
	}
	return o
}

// ReplayAnswer returns the judge's output.
func ReplayAnswer(cases []Case) []byte {
	var out []byte
	for _, c := range cases {
		for i, square := range c.Play().Positions {
			out = append(out, fmt.Sprintf("Position of player %d is %d.\n", i+1, square)...)
		}
	}
	return out
}

// ParseReplay returns the cases that are complete before any fault.
func ParseReplay(input []byte) ([]Case, *Fault) {
	s := newScanner(input)
	var cases []Case
	read := func() {
		if c := s.replayCase(); s.fault == nil {
			cases = append(cases, c)
		}
	}
	s.refuseThousands()
	// Three tokens are read to tell the forms apart, before any is judged as a number.
	for i, t := range s.lineAhead() {
		if i < 3 && len(t.Text) > 64 {
			s.refuse(t)
		}
	}
	if len(s.lineAhead()) == 3 {
		for s.more() && (len(cases) == 0 || !s.atFence()) {
			if len(s.lineAhead()) != 3 {
				s.refuseLine(s.token().Line)
			}
			read()
		}
		s.end()
		return cases, s.fault
	}
	for count := s.number(0, math.MaxInt32); s.fault == nil && len(cases) < count; {
		read()
	}
	s.end()
	return cases, s.fault
}

func (s *scanner) replayCase() Case {
	s.refuseThousands()
	c := Case{Players: s.number(0, 20_000_000)}
	jumps, rolls := s.number(0, math.MaxInt32), s.number(0, math.MaxInt32)
	for s.fault == nil && len(c.Jumps) < jumps {
		c.Jumps = append(c.Jumps, Jump{s.number(1, 99), s.number(1, 100)})
	}
	for s.fault == nil && len(c.Rolls) < rolls {
		c.Rolls = append(c.Rolls, uint8(s.number(1, 6)))
	}
	return c
}
