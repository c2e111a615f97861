package fuzz

import (
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// FuzzLongGames builds games that random bytes never would: nobody wins for
// many rolls, then the dice turn fair. It saves them in some form, and may
// splice damage into the text, so that faults fall deep in the bulk paths.
func FuzzLongGames(f *testing.F) {
	f.Fuzz(func(t *testing.T, seed uint64, crowd uint8, endless, fair uint16, form uint8, damageAt uint32, damage string, reads []byte) {
		r := gen.NewRand(seed)
		players := 1 + int(crowd)*int(crowd)/64 // every count to 16, and up to 1,017
		c := gen.EndlessCase(r, players, r.Between(3, 20), 1+int(endless)/4)
		c.Rolls = append(c.Rolls, r.Rolls(int(fair)/8)...)
		difftest.Game(t, new(engine.Game), c, difftest.ReadSizes(reads)...)

		save := difftest.Forms[int(form)%len(difftest.Forms)].Save
		input := save(gen.ReplayText(c, gen.FairCase(r, 2, 3, 70)))
		input = slices.Insert(input, int(damageAt%uint32(len(input))), []byte(damage)...)
		checkReplay(t, input, reads)
	})
}

// FuzzSmallCases builds many small cases, which Solve takes from a tape, and
// may replace any of their bytes with damage.
func FuzzSmallCases(f *testing.F) {
	f.Add(uint64(1), uint8(40), uint8(0), uint32(0), uint8(0), "", []byte{})
	f.Add(uint64(2), uint8(40), uint8(1), uint32(900), uint8(1), "100", []byte{200})
	f.Add(uint64(3), uint8(90), uint8(2), uint32(2000), uint8(0), ",200", []byte{90, 7})
	f.Fuzz(func(t *testing.T, seed uint64, cases, form uint8, damageAt uint32, cut uint8, damage string, reads []byte) {
		save := difftest.Forms[int(form)%len(difftest.Forms)].Save
		input := save(gen.ReplayText(difftest.SmallCases(gen.NewRand(seed), int(cases)%100)...))
		at := int(damageAt % uint32(len(input)))
		checkReplay(t, slices.Replace(input, at, min(at+int(cut)%4, len(input)), []byte(damage)...), reads)
	})
}

// FuzzTracks makes a square of each byte, so every input is a valid board.
func FuzzTracks(f *testing.F) {
	f.Fuzz(func(t *testing.T, squares []byte, start, end uint16) {
		track := make(naive.Track, len(squares))
		for i, square := range squares {
			if track[i].Number = int(square%32) - 16; square >= 'a' {
				track[i] = naive.Square{Letter: 'R'}
			}
		}
		track = slices.Insert(track, int(start)%(len(track)+1), naive.Square{Letter: 'S'})
		track = slices.Insert(track, int(end)%(len(track)+1), naive.Square{Letter: 'E'})
		difftest.Shortest(t, gen.ShortestText(track))
	})
}
