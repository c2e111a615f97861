package fuzz

import (
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// FuzzLongGames builds games that random bytes never would: one chosen roll wins,
// however late, and no other. It saves them in some form, and may put damage on
// or just after a roll at the edge of a block.
//
// The fuzzer changes a number by little at a time, so each choice is one byte.
func FuzzLongGames(f *testing.F) {
	f.Add(uint64(0), uint8(0), uint8(0), uint8(200), uint8(90), uint8(0), uint8(0), uint8(0), []byte{}, []byte{})
	f.Add(uint64(1), uint8(12), uint8(2), uint8(160), uint8(120), uint8(1), uint8(0), uint8(0), []byte{}, []byte{255})
	f.Add(uint64(2), uint8(30), uint8(3), uint8(220), uint8(150), uint8(11), uint8(0), uint8(0), []byte{}, []byte{})
	f.Add(uint64(3), uint8(46), uint8(9), uint8(70), uint8(40), uint8(10), uint8(3), uint8(7), []byte{0}, []byte{144})
	f.Add(uint64(4), uint8(200), uint8(99), uint8(30), uint8(180), uint8(0), uint8(6), uint8(2), []byte{1}, []byte{})
	f.Fuzz(func(t *testing.T, seed uint64, crowd, winner, before, after, form, block, edge uint8, damage, reads []byte) {
		r := gen.NewRand(seed)
		players := 1 + int(crowd)*int(crowd)/64 // every count to 16, and up to 1,017
		round := int(before) * int(before) / 4 / players
		winAt := round*players + int(winner)*max(players, 256)/256%players
		c := difftest.WonAt(r, players, winAt+1+int(after)*int(after)/4, winAt)
		difftest.Game(t, new(engine.Game), c, difftest.ReadSizes(reads)...)

		text := gen.ReplayText(c, gen.FairCase(r, 2, 3, 70))
		if len(damage) > 0 {
			const rollSize = len("6\n")
			at := len(gen.ReplayText(c)) - rollSize*(len(c.Rolls)-edgeOfBlock(r, block, edge, len(c.Rolls)))
			keptDigits := r.Between(0, 1)
			text = slices.Replace(text, at+keptDigits, at+1, nearMisses(damage)...)
		}
		checkReplay(t, difftest.Forms[int(form)%len(difftest.Forms)].Save(text), reads)
	})
}

// blockSizes are the rolls in a word, a vector, a step of Match, a ragged run and a block.
var blockSizes = []int{8, 16, 24, 32, 48, 64, 4096, 8192}

// edgeOfBlock returns the index of a roll that is next to the edge of some block,
// counting blocks from the first roll or from the last.
func edgeOfBlock(r *gen.Rand, block, edge uint8, rolls int) int {
	size := blockSizes[int(block)%len(blockSizes)]
	blocks := r.Between(0, rolls/size) >> r.Between(0, 10)
	index := blocks*size + int(edge%4) - 2
	if fromLast := edge&4 != 0; fromLast {
		index = rolls - index
	}
	return min(max(index, 0), rolls-1)
}

// nearMisses turns a fuzzer's bytes into a few that are almost a roll or a gap.
func nearMisses(choices []byte) (text []byte) {
	const alphabet = "70169/:+- ,\r\n\xb1"
	for _, choice := range choices[:min(len(choices), 3)] {
		text = append(text, alphabet[int(choice)%len(alphabet)])
	}
	return text
}

// FuzzSmallCases builds many small cases, which Solve answers in place, and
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
