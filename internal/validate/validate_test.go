package validate

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
	"example.com/snl/internal/testkit/difftest"
)

type validator func(io.Reader) (Result, error)

func faults(t *testing.T, validate validator, input []byte) []Fault {
	t.Helper()
	result, err := validate(bytes.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	return result.Faults
}

// wantFaults takes inputs with / for LF, and for each fault its line and some of its words.
func wantFaults(t *testing.T, validate validator, cases map[string][]string) {
	for input, want := range cases {
		got := faults(t, validate, []byte(strings.ReplaceAll(input, "/", "\n")))
		same := len(got) == len(want)
		for i := 0; same && i < len(got); i++ {
			line, words, _ := strings.Cut(want[i], " ")
			same = fmt.Sprint(got[i].Line) == line && strings.Contains(got[i].Rule, words)
		}
		if !same {
			t.Errorf("%.60q: got %v, want %q", input, got, want)
		}
	}
}

func TestReplayFaults(t *testing.T) {
	wantFaults(t, Replay, map[string][]string{
		"1/1 1 1/1 100/6/":                  nil,
		"":                                  {"1 ends before the number of cases"},
		"1/1 1 1/2 9/3":                     {"4 must end with LF"},
		"1\r/1 1 1\r/2 9\r/7\r/":            {"1 LF alone", "4 a roll must be from 1 to 6, not 7"},
		"\ufeffInput/1//1  1 1/2\t9/3 /":    {"1 byte-order mark", "1 title", "3 blank", "4 single spaces", "5 single spaces", "6 single spaces"},
		"\xff\xfe1\x00":                     {"1 UTF-16"},
		"1 1 1/2 9/3/1 1 1/2 9/0/":          {"1 must begin with the number of cases", "6 a roll"},
		"0/":                                {"1 cases must be from 1"},
		"1/0 0 0/":                          {"2 players must be from 1 to 1000000", "2 jumps must be from 1", "2 rolls must be from 1 to 1000000"},
		"1/1000001 1 1/2 9/3/":              {"2 not 1000001"},
		"1/1 1 1000001/2 9/":                {"2 not 1000001", "4 roll 1 of 1000001 in case 1"},
		"1/1 4 1/100 5/5 101/0 8/9 9/1/":    {"3 start on 100", "4 5 has one on line 3", "4 not 101", "5 not 0", "6 9 has one on line 6"},
		"1/1 1 4/2 9/+3/03/x/" + huge + "/": {"4 written 3, not +3", "5 not 03", `6 an integer, not "x"`, "7 from 1 to 6"},
		"1/1 1 1/2 9/" + huge + "\x1b/":     {"4 must be an integer"},
		"1/1 1 -" + huge + ".5/2 9/3/":      {"2 must be an integer"},
		"1/1 1 3/2 9/1 2 3/":                {"4 one roll, but has 3 items"},
		"1/1 2 1/2/":                        {"3 start and end, but has 1 item", "4 jump 2 of 2"},
		"1/1 1/2 9/3/":                      {"2 players, jumps and rolls"},
		"2/1 1 1/2 9/3/":                    {"5 case 2 of 2"},
		"1/1 1 1/2 9/3//4/":                 {"5 blank", "6 nothing may follow"},
		"1/1 1 1/2 9/" + spaces + "3/1/":    {"4 longer than 4096"},
		"1/1 1 1/2 9/3/\x1a":                {"5 must end with LF", "5 nothing may follow"},
	})
}

var huge, spaces = strings.Repeat("9", 30), strings.Repeat(" ", 5000)

func TestShortestFaults(t *testing.T) {
	wantFaults(t, Shortest, map[string][]string{
		"4/E/3/-3/S/":     nil,
		"4/E/4/-4/S/":     {"3 from -3 to 3, not 4", "4 not -4"},
		"5/s/-0/X/1 2/E/": {"2 written S, not s", "3 written 0, not -0", `4 not "X"`, "5 one square"},
		"3/R/9/R/":        {"1 one S, and has none", "1 one E", "3 not 9"},
		"4/S/E/S/E/":      {"4 another on line 2", "5 another on line 3"},
		"5000/S/E/":       {"1 from 1 to 4999", "4 square 3 of 5000"},
		"0/":              {"1 from 1 to 4999"},
		"S/E/":            {"1 must be an integer"},
		"2 S E/":          {"1 has 3 items"},
		"2/S/E/R/":        {"4 nothing may follow"},
		"3/S/\u22121/E/":  {"3 must be an integer"},
	})
}

func TestTheListIsCutAtTwenty(t *testing.T) {
	for bad, more := range map[int]bool{20: false, 21: true, 500: true} {
		result, _ := Replay(strings.NewReader(fmt.Sprintf("1\n1 1 %d\n2 9\n%s", bad, strings.Repeat("7\n", bad))))
		if len(result.Faults) != MaxFaults || result.More != more {
			t.Errorf("%d faults: listed %d, more = %v", bad, len(result.Faults), result.More)
		}
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestAnEndlessLineEndsTheCheck(t *testing.T) {
	for start, validate := range map[string]validator{"": Replay, "1\n1 1 2\n2 9\n": Replay, "3\nS\n": Shortest} {
		result, err := validate(io.MultiReader(strings.NewReader(start), zeros{}))
		if line := int64(strings.Count(start, "\n") + 1); err != nil || len(result.Faults) != 1 || result.Faults[0].Line != line {
			t.Errorf("after %q: got %v, %v; want one fault, on line %d", start, result, err, line)
		}
	}
}

func TestAFailedReadIsNoVerdict(t *testing.T) {
	cause, input := errors.New("cable cut"), "2\r\nS\nE\n"
	for n := range len(input) + 1 {
		if _, err := Shortest(io.MultiReader(strings.NewReader(input[:n]), iotest.ErrReader(cause))); err != cause {
			t.Errorf("after %q: got %v", input[:n], err)
		}
	}
}

func TestEverythingGeneratedIsValid(t *testing.T) {
	r := gen.NewRand(1)
	for seed := range uint64(40) {
		scale := 1 << r.Between(0, 11)
		for _, shape := range gen.ReplayShapes() {
			if !shape.Large || seed == 0 {
				g, _ := gen.NewReplay(shape.Name, seed, gen.Size{Scale: scale, Jumps: r.Between(0, 1) * r.Between(1, statement.Jumps)})
				if got := faults(t, Replay, gen.ReplayText(g.All()...)); got != nil {
					t.Fatalf("replay %s, seed %d: %v", shape.Name, seed, got)
				}
			}
		}
		for _, shape := range gen.ShortestShapes() {
			track, _ := gen.Shortest(shape.Name, seed, gen.Size{Scale: scale})
			if got := faults(t, Shortest, gen.ShortestText(track)); got != nil {
				t.Fatalf("shortest %s, seed %d: %v", shape.Name, seed, got)
			}
		}
	}
}

func TestOnlyTheCleanFormIsValid(t *testing.T) {
	for problem, validate := range map[string]validator{"replay": Replay, "shortest": Shortest} {
		clean, err := os.ReadFile(filepath.Join("../../testdata", problem, "sample.in"))
		if err != nil {
			t.Fatal(err)
		}
		for _, form := range difftest.Forms {
			input := form.Save(clean)
			if got := faults(t, validate, input); (got == nil) != bytes.Equal(input, clean) {
				t.Errorf("%s, %s: got %v", problem, form.Name, got)
			}
		}
	}
}

// A valid input is one that the solvers accept and that has only one spelling.
func TestDamageThatPassesIsStillCanonical(t *testing.T) {
	r, passed := gen.NewRand(2), 0
	for range 3000 {
		input := gen.ReplayText(gen.FairCase(r, 2, 3, 4))
		input[r.Between(0, len(input)-1)] = "0123456789 \n-+x"[r.Between(0, 14)]
		if faults(t, Replay, input) == nil {
			passed++
			if cases, fault := naive.ParseReplay(input); fault != nil || !bytes.Equal(gen.ReplayText(cases...), input) {
				t.Fatalf("%q passed", input)
			}
		}
	}
	if passed == 0 {
		t.Error("no damaged input was valid")
	}
}

// A terminal gives its end once for each Ctrl-D.
type terminal struct {
	io.Reader
	ends int
}

func (t *terminal) Read(p []byte) (int, error) {
	n, err := t.Reader.Read(p)
	if err == io.EOF {
		t.ends++
	}
	return n, err
}

func TestTheEndOfTheInputIsReadOnce(t *testing.T) {
	for _, validate := range []validator{Replay, Shortest} {
		for _, input := range []string{"", "\n", "1\n", "1\r", "1\n1 0 1\r"} {
			typed := &terminal{Reader: strings.NewReader(input)}
			if _, err := validate(typed); err != nil || typed.ends != 1 {
				t.Errorf("%q needs %d Ctrl-Ds, %v", input, typed.ends, err)
			}
		}
	}
}
