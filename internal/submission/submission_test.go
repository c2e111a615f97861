package submission

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"testing"

	"example.com/snl/internal/checker/suite"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
	"example.com/snl/internal/testkit/difftest"
)

// The sizes in which the files read.
var (
	replayReadSizes  = map[string]int{"go": 60 << 10, "c": 128 << 10}
	shortestReadSize = 32 << 10
)

// An example is an input with the reference's answer.
type example struct{ input, want []byte }

func inEveryForm(e example) []example {
	var examples []example
	for _, form := range difftest.Forms {
		if input := form.Save(e.input); difftest.ForJudges(input) {
			examples = append(examples, example{input, e.want})
		}
	}
	return examples
}

// withGaps ends the lines after the first with each gap in turn, for run lines each.
func withGaps(e example, run int, gaps ...string) example {
	first, rest, _ := bytes.Cut(e.input, []byte("\n"))
	input := fmt.Appendf(nil, "%s\n", first)
	for i, line := range strings.Split(strings.TrimSpace(string(rest)), "\n") {
		input = append(input, line+gaps[i/run%len(gaps)]...)
	}
	return example{input, e.want}
}

// acrossTheEdge puts the end of a read at each byte of the input.
func acrossTheEdge(readSize int, e example) []example {
	var examples []example
	for before := range len(e.input) + 1 {
		examples = append(examples, example{append(bytes.Repeat([]byte(" "), readSize-before), e.input...), e.want})
	}
	return examples
}

func agrees(t *testing.T, program string, examples []example) {
	t.Helper()
	for _, e := range examples {
		difftest.SameText(t, answer(t, program, e.input), e.want)
	}
}

func answersAfterTheLastItem(t *testing.T, program string, e example) {
	t.Helper()
	for _, input := range []string{string(e.input), string(e.input) + "anything at all", strings.ReplaceAll(string(e.input), "\n", "\r")} {
		difftest.SameText(t, answerOnOpenPipe(t, program, []byte(input)), e.want)
	}
}

func replayExample(cases ...naive.Case) example {
	return example{gen.ReplayText(cases...), naive.ReplayAnswer(cases)}
}

// everyEndpoint visits jumps from and to each square, the end squares among them.
func everyEndpoint() []naive.Case {
	var cases []naive.Case
	for square := 1; square <= 99; square++ {
		for _, to := range []int{1, 100, 100 - square} {
			ladder := naive.Jump{From: 2, To: max(1, square-1)}
			cases = append(cases, naive.Case{Players: 1, Jumps: []naive.Jump{ladder, {From: square, To: to}}, Rolls: []uint8{1, 1}})
		}
	}
	return cases
}

// mixedExample has every endpoint, zero counts, shared squares and two long games.
var mixedExample = sync.OnceValue(func() example {
	r := gen.NewRand(1)
	shared := naive.Case{Players: 2, Jumps: []naive.Jump{{From: 2, To: 40}, {From: 2, To: 3}, {From: 3, To: 60}}, Rolls: []uint8{1, 2}}
	cases := append(everyEndpoint(), naive.Case{}, naive.Case{Players: 1100}, naive.Case{Rolls: r.Rolls(9)}, shared)
	for range 100 {
		cases = append(cases, gen.FairCase(r, r.Between(1, 12), r.Between(0, statement.Jumps), r.Between(0, 300)))
	}
	return replayExample(append(cases, gen.EndlessCase(r, 3, 9, 70_000), gen.FairCase(r, 2, 9, 70_000))...)
})

var shapeExamples = sync.OnceValue(func() (examples []example) {
	for seed, shape := range gen.ReplayShapes() {
		g, _ := gen.NewReplay(shape.Name, uint64(seed), gen.Size{Scale: 20_000})
		examples = append(examples, replayExample(g.All()...))
	}
	return examples
})

var suiteExamples = sync.OnceValue(func() (examples []example) {
	for _, entry := range suite.Replay() {
		cases, _ := naive.ParseReplay(entry.Input())
		examples = append(examples, replayExample(cases...))
	}
	return examples
})

var replayExamples = sync.OnceValue(func() []example {
	mixed := mixedExample()
	examples := inEveryForm(mixed)

	_, uncounted, _ := bytes.Cut(mixed.input, []byte("\n"))
	for _, e := range inEveryForm(example{uncounted, mixed.want}) {
		if _, fault := naive.ParseReplay(e.input); fault == nil { // headers need their own lines
			examples = append(examples, e)
		}
	}
	examples = append(examples, shapeExamples()...)
	// Some gaps differ from their neighbours only in their low bits, or in their size.
	gaps := []string{"\n", "\r", "\t", " ", " \n", "\r\n", ",", ";", "\n\n\n", "          \n"}
	for _, run := range []int{1, 2, 7, 300} {
		examples = append(examples, withGaps(mixed, run, gaps...))
	}
	return examples
})

func replaysAcrossTheEdge(readSize int) []example {
	won := naive.Case{Players: 2, Jumps: []naive.Jump{{From: 4, To: 100}, {From: 12, To: 7}}, Rolls: []uint8{2, 3, 1, 6, 5}}
	e := replayExample(won, gen.FairCase(gen.NewRand(1), 12, 1, 12))
	var examples []example
	for _, gaps := range [][]string{{"\n"}, {"\r\n"}, {" \n"}, {" "}, {"\n", " \n"}} {
		examples = append(examples, acrossTheEdge(readSize, withGaps(e, 6, gaps...))...)
	}
	return examples
}

func TestReplay(t *testing.T) {
	for _, lang := range []string{"go", "c"} {
		eachBuild(t, file{"replay", lang, false}, func(t *testing.T, program string) {
			agrees(t, program, replayExamples())
			if !testing.Short() {
				agrees(t, program, replaysAcrossTheEdge(replayReadSizes[lang]))
				agrees(t, program, suiteExamples())
			}
			answersAfterTheLastItem(t, program, replayExample(gen.FairCase(gen.NewRand(2), 2, 3, 9)))
			answersAfterTheLastItem(t, program, replayExample(gen.FairCase(gen.NewRand(2), 2, 3, 0)))
			agrees(t, program, everyDigitAsARoll())
			playsBrokenReplays(t, program)
			survivesDamage(t, program, smallReplay())
		})
	}
}

// everyDigitAsARoll puts each before, among and after rolls that the shortcuts take.
func everyDigitAsARoll() (examples []example) {
	for digit := range 10 {
		for _, gap := range []string{"\n", ";"} {
			input := fmt.Appendf(nil, "1\n1 0 7\n%d\n1\n1\n%[1]d\n1\n1\n%[1]d\n", digit)
			want := fmt.Appendf(nil, "Position of player 1 is %d.\n", 5+3*digit)
			examples = append(examples, withGaps(example{input, want}, 1, gap))
		}
	}
	return examples
}

// brokenReplays break the statement. Each has the positions that the tuned files print.
var brokenReplays = map[string]string{
	"2/0 1 2/2 9/1/1/1 0 1/3":           "4",
	"1/1 0 1/99999999999999999999999":   "100",
	"1/2 0 4/0/9/-50/-2":                "1 8",
	"1/2 0 6/7/0/7/0/7/0":               "22 1",
	"1/2 4 2/0 7/101 7/-3 7/100 7/1/99": "2 100",
	"1/2 2 2/2 -40/3 700/1/2":           "1 100",
	"1/1 0 7/1,1,1,1,1,1-1":             "6",
	"1/1 0 9,1,1,1,1-1,1,1,1,1":         "8",
	"1/1 0 7/1/1/1/1/1/9/11":            "26",
	"1/1 1 1/2 0/1":                     "1",
	"1/1 0 2/x/2/and 3":                 "6",
	"5/2 0 9/4":                         "5 1",
	"2000000000/1 2000000000 7/2":       "1",
	"3/1 0":                             "",
	"":                                  "",
	"-1/1 0 0":                          "",
	"1/-4 -4 -4":                        "",
}

func playsBrokenReplays(t *testing.T, program string) {
	for input, want := range brokenReplays {
		var got []string
		for line := range strings.Lines(string(answer(t, program, difftest.Lines(input)))) {
			got = append(got, strings.TrimSuffix(strings.Fields(line)[5], "."))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got positions %v, want %s", input, got, want)
		}
	}
}

func smallReplay() []byte {
	return gen.ReplayText(gen.FairCase(gen.NewRand(1), 2, 3, 6), naive.Case{Players: 1})
}

func survivesDamage(t *testing.T, program string, whole []byte) {
	r := gen.NewRand(1)
	for range 40 {
		broken := bytes.Clone(whole[:r.Between(1, len(whole))])
		broken[r.Between(0, len(broken)-1)] = "-09 x\xff"[r.Between(0, 5)]
		answer(t, program, broken)
	}
}

// A lastBytes keeps the end of an output that is too long to hold.
type lastBytes []byte

func (l *lastBytes) Write(p []byte) (int, error) {
	*l = append(*l, p[max(0, len(p)-200):]...)
	*l = (*l)[max(0, len(*l)-200):]
	return len(p), nil
}

func TestPlayersPastTheLimitStayOnSquareOne(t *testing.T) {
	difftest.Long(t)
	const limit = 20_000_000
	input := fmt.Appendf(nil, "1\n%d 0 %d\n%s", limit+1, limit+2, strings.Repeat("2\n", limit+2))
	want := "player 20000000 is 3.\nPosition of player 20000001 is 1.\n"
	for lang, compiler := range map[string]string{"go": "go", "c": "ansi"} {
		t.Run(lang, func(t *testing.T) {
			t.Parallel()
			program := build(t, file{"replay", lang, false}, compilers(lang)[compiler])
			var end lastBytes
			run(t, program, inFile(t, program, input), &end)
			if !bytes.HasSuffix(end, []byte(want)) {
				t.Errorf("the output ends %q, want %q", end, want)
			}
		})
	}
}

func shortestExample(track naive.Track) example {
	return example{gen.ShortestText(track), naive.ShortestAnswer(track)}
}

func TestShortest(t *testing.T) {
	var examples []example
	for _, shape := range gen.ShortestShapes() {
		for seed := range uint64(8) {
			track, _ := gen.Shortest(shape.Name, seed, gen.Size{Scale: 10 << seed})
			examples = append(examples, shortestExample(track))
		}
	}
	small, _ := gen.Shortest("longest", 1, gen.Size{Squares: 14})
	examples = append(examples, inEveryForm(shortestExample(small))...)
	for _, gap := range []string{"\n", "\r\n"} {
		examples = append(examples, acrossTheEdge(shortestReadSize, withGaps(shortestExample(small), 1, gap))...)
	}
	examples = append(examples,
		example{difftest.Lines("5/E/S/2147483647/-2147483647/-4"), []byte("2\n")},
		example{difftest.Lines("1000000/S/" + strings.Repeat("1/", 999_998) + "E"), []byte("999994\n")},
		example{difftest.Lines("2000000000/S/x/E"), []byte("1\n")},
		example{difftest.Lines("2/R/E"), []byte("impossible\n")})
	eachBuild(t, file{"shortest", "go", false}, func(t *testing.T, program string) {
		agrees(t, program, examples)
		answersAfterTheLastItem(t, program, shortestExample(small))
		survivesDamage(t, program, gen.ShortestText(small))
	})
}
