package bench

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/snl/bench/internal/workload"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/statement"
)

// BenchmarkReplayForms has cases in unusual forms, alone and in turn with
// cases that are answered in place. None should pay for both paths.
func BenchmarkReplayForms(b *testing.B) {
	const (
		size    = 1 << 20
		usual   = "2 1 4\n4 20\n3\n4\n5\n1\n"
		plus    = "2 1 4\n4 20\n3\n4\n5\n+1\n"
		noBreak = "2\u00a01\u00a04\n4\u00a020\n3\n4\n5\n1\n"
	)
	endless := func(players, rolls int) string {
		return string(gen.AppendCase(nil, gen.EndlessCase(gen.NewRand(1), players, 14, rolls)))
	}
	// With its 20 players, the crowded case moves a round at a time. The longest case has
	// too many rolls to be answered in place.
	medium, crowded, long, longest := endless(3, 250), endless(20, 350), endless(1, 2000), endless(1, 5000)
	gap := strings.Repeat(" ", 200)
	for _, form := range []struct {
		name  string
		cases []string // repeated
	}{
		{"usual", []string{usual}},
		{"commas", []string{"2,1,4\n4,100\n3\n4\n5\n1\n"}},
		{"cells", []string{"2,1,4\n4,100,\n3,,\n4,,\n5,,\n1,,\n"}},
		{"no-break", []string{noBreak}},
		{"plus", []string{plus}},
		{"empty", []string{"1 0 0\n"}},
		{"long-gaps", []string{"1" + gap + "0" + gap + "0" + gap + "\n"}},
		{"alone", []string{endless(1, 150)}},
		{"medium", []string{medium}},
		{"crowded", []string{crowded}},
		{"long", []string{long}},
		{"turns-plus", []string{usual, plus}},
		{"turns-no-break", []string{usual, usual, usual, noBreak}},
		{"turns-long", []string{usual, long}},
		{"turns-longest", []string{usual, longest}},
		{"turns-medium", []string{medium, medium, medium, medium, long}},
		{"turns-fifth", append(slices.Repeat([]string{usual}, 4), plus)},
		{"turns-rare", append(slices.Repeat([]string{usual}, 20), plus)},
	} {
		unit := strings.Join(form.cases, "")
		times := size / len(unit)
		input := fmt.Appendf(nil, "%d\n%s", times*len(form.cases), strings.Repeat(unit, times))
		measure(b, form.name, len(input), replaying(input))
	}
	uncounted := bytes.Repeat([]byte(usual), size/len(usual))
	measure(b, "no-count", len(uncounted), replaying(uncounted))

	// The gaps of wrapped rolls look regular from afar, but change at the end of every line.
	for _, rollsPerLine := range []int{10, 40, 100} {
		for _, length := range []struct {
			name  string
			rolls int
		}{{"short", 500}, {"long", 100_000}} {
			input := wrappedCases(size/(2*length.rolls), length.rolls, rollsPerLine)
			measure(b, fmt.Sprintf("wrapped%d-%s", rollsPerLine, length.name), len(input), replaying(input))
		}
	}
}

// wrappedCases returns endless cases whose rolls stand in lines, with spaces between them.
func wrappedCases(cases, rolls, rollsPerLine int) []byte {
	r := gen.NewRand(1)
	text := fmt.Appendln(nil, cases)
	for range cases {
		text = gen.AppendCase(text, gen.EndlessCase(r, r.Between(2, 8), r.Between(8, 20), rolls))
		rollLines := text[len(text)-2*rolls:]
		for roll := 1; roll < rolls; roll++ {
			if roll%rollsPerLine != 0 {
				rollLines[2*roll-1] = ' '
			}
		}
	}
	return text
}

// BenchmarkShortestForms has one board in forms that the bulk read takes, and
// in forms that it declines.
func BenchmarkShortestForms(b *testing.B) {
	clean := gen.ShortestText(workload.Tracks[1].Squares(statement.Squares))
	for _, form := range []struct{ name, old, new string }{
		{"crlf", "\n", "\r\n"},
		{"one-line", "\n", " "},
		{"cells", "\n", workload.Cells},
		{"lower-case", "R", "r"},
		{"no-break", "\n", "\u00a0\n"},
		{"unicode-minus", "-", "\u2212"},
		{"plus", "\n7", "\n+7"},
	} {
		input := bytes.ReplaceAll(clean, []byte(form.old), []byte(form.new))
		measure(b, form.name, len(input), searching(input))
	}
}
