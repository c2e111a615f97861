// Package workload defines the inputs that speed is measured on.
package workload

import (
	"bufio"
	"bytes"
	"fmt"
	"io"

	"example.com/snl/internal/gen"
)

const million = 1_000_000

// Cells ends a line as a spreadsheet does, with too long a gap for the vector code.
const Cells = ";;\r\n"

// Ragged is no line end of its own: it stands for LF, with a space before one in three.
const Ragged = "ragged"

// distinctCases is more than a branch predictor learns. Later cases repeat.
const distinctCases = 20_000

// A Replay is a kind of replay input. Each case has a board of 8 to 20 jumps.
type Replay struct {
	Name                       string
	Cases                      int
	FewestPlayers, MostPlayers int
	Rolls                      int
	Endless                    bool   // nobody wins, so every roll is played
	LineEnd                    string // "" for LF
	Targets                    Targets
}

// Targets are the least speed-ups that count. A 0 sets no target.
type Targets struct {
	Strongest float64 // of snl over the strongest C
	Contest   float64 // of snl over contest C
	Purego    float64 // of the purego build over contest C
}

// Replays lists the workloads.
var Replays = []Replay{
	{"early", 50, 2, 8, million, false, "", Targets{1.1, 6, 0}},
	{"crlf", 35, 2, 8, million, false, "\r\n", Targets{1, 5, 0}},
	{"crowd", 4, million, million, million, true, "", Targets{1.2, 2, 0}},
	{"field", 40, 500, 2000, million, true, "", Targets{3, 5.5, 0}},
	{"party", 25, 2, 8, million, true, "", Targets{2.5, 4.5, 0}},
	{"solo", 20, 1, 1, million, true, "", Targets{2, 3.8, 0}},
	{"tiny", 400_000, 1, 5, 10, false, "", Targets{1.3, 1.6, 1}},
	{"many", 150_000, 2, 8, 100, false, "", Targets{1.35, 2.2, 1.25}},
	{"middle", 40_000, 2, 8, 250, false, "", Targets{1.25, 2.5, 1.5}},
	{"r500", 30_000, 2, 8, 500, false, "", Targets{1.2, 0, 1.8}},
	{"r1000", 15_000, 2, 8, 1000, false, "", Targets{1.1, 0, 0}},
	{"r1000x5", 75_000, 2, 8, 1000, false, "", Targets{1.3, 0, 0}},
	{"pairs", 50_000, 2, 2, 280, true, "", Targets{1.55, 0, 0}},
	{"single", 1, 3, 3, million, true, "", Targets{0.8, 0, 0}},
	{"tinycrlf", 300_000, 1, 5, 10, false, "\r\n", Targets{1, 0, 1}},
	{"manycrlf", 100_000, 2, 8, 100, false, "\r\n", Targets{1, 0, 1.3}},
	{"midcrlf", 40_000, 2, 8, 250, false, "\r\n", Targets{1.2, 0, 1.7}},
	{"oneline", 25, 2, 8, million, true, " ", Targets{1, 0, 0}},
	{"spaces", 25, 2, 8, million, true, " \n", Targets{1, 0, 0}},
	{"tinyspace", 300_000, 1, 5, 10, false, " \n", Targets{1, 0, 1}},
	{"midragged", 40_000, 2, 8, 300, false, Ragged, Targets{3.3, 0, 0}},
	{"ragged", 15, 2, 8, million, true, Ragged, Targets{1, 0, 1.7}},
	{"cells", 15, 2, 8, million, true, Cells, Targets{1, 0, 0}},
}

// Print writes the input.
func (w Replay) Print(dst io.Writer) error {
	out := bufio.NewWriter(dst)
	fmt.Fprintln(out, w.Cases)
	r := gen.NewRand(1)
	var texts [][]byte
	for i := range w.Cases {
		if i < distinctCases {
			texts = append(texts, w.caseText(r))
		}
		out.Write(texts[i%distinctCases])
	}
	return out.Flush()
}

func (w Replay) caseText(r *gen.Rand) []byte {
	makeCase := gen.FairCase
	if w.Endless {
		makeCase = gen.EndlessCase
	}
	text := gen.AppendCase(nil, makeCase(r, r.Between(w.FewestPlayers, w.MostPlayers), r.Between(8, 20), w.Rolls))
	switch w.LineEnd {
	case "":
		return text
	case Ragged:
		return withSomeSpaces(r, text)
	}
	return bytes.ReplaceAll(text, []byte("\n"), []byte(w.LineEnd))
}

func withSomeSpaces(r *gen.Rand, text []byte) (ragged []byte) {
	for _, c := range text {
		if c == '\n' && r.OneIn(3) {
			ragged = append(ragged, ' ')
		}
		ragged = append(ragged, c)
	}
	return ragged
}

// Sample returns the input with a fifth of its cases, which suits a Go benchmark.
func (w Replay) Sample() []byte {
	var text bytes.Buffer
	w.Cases = max(1, w.Cases/5)
	w.Print(&text)
	return text.Bytes()
}
