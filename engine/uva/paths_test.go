package uva_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// A fast path that declined its input would still be right, only slow. So these
// tests count the cases that take each.

const (
	usual      = "2 1 4\n4 20\n3\n4\n5\n1\n"
	plusRoll   = "2 1 4\n4 20\n3\n4\n5\n+1\n"
	plusHeader = "2 1 +4\n4 20\n3\n4\n5\n1\n"
	// Of 1,000 cases that a path declines, it tries well under mostTries. It then
	// sits out well under longestWait of the cases that it would take.
	mostTries, longestWait = 50, 600
)

// counted puts the number of cases before some rounds of them.
func counted(rounds int, cases ...string) string {
	return fmt.Sprintf("%d\n%s", rounds*len(cases), strings.Repeat(strings.Join(cases, ""), rounds))
}

func repeated(text string, times int) (cases []string) {
	for range times {
		cases = append(cases, text)
	}
	return cases
}

func caseText(players, jumps, rolls int) string {
	return string(gen.AppendCase(nil, gen.FairCase(gen.NewRand(1), players, jumps, rolls)))
}

func routesOf(t *testing.T, input string) (routes []uva.Route) {
	t.Helper()
	d := uva.NewDecoder(strings.NewReader(input))
	for {
		route, err := d.NextRoute()
		if err == io.EOF {
			return routes
		} else if err != nil {
			t.Fatal(err)
		}
		routes = append(routes, route)
	}
}

func count(routes []uva.Route, is func(uva.Route) bool) (n int) {
	for _, route := range routes {
		if is(route) {
			n++
		}
	}
	return n
}

func triedHead(r uva.Route) bool  { return r.TriedHead }
func heldHeader(r uva.Route) bool { return r.HeldHeader }

// smallCases are what both shortcuts are meant for.
func smallCases() map[string]string {
	return map[string]string{
		"usual":           usual,
		"crlf":            strings.ReplaceAll(usual, "\n", "\r\n"),
		"trailing spaces": strings.ReplaceAll(usual, "\n", " \n"),
		"rolls in a row":  "2 1 4\n4 20\n3 4 5 1\n",
		"commas":          "2,1,4\n4,100\n3\n4\n5\n1\n",
		"hundreds":        strings.ReplaceAll(caseText(3, 9, 200), " ", ","),
		"the corners":     "1 4 1\n1 99\n99 1\n5 100\n6 100\n6\n",
		"most players":    caseText(kernel.MaxAnswerPlayers, 9, 500),
		"longest":         caseText(8, 20, kernel.MaxAnswerRolls),
	}
}

// blankLines end an input, since the kernels need some text after its last case.
var blankLines = strings.Repeat("\n", kernel.AnswerReach)

// bothForms returns an input with its number of cases, and without.
func bothForms(cases int, text string) []string {
	return []string{counted(cases, text) + blankLines, strings.Repeat(text, cases) + blankLines}
}

func TestEveryUsualHeadNeedsNoTokens(t *testing.T) {
	texts := smallCases()
	texts["empty"] = "1 0 0\n"
	texts["crowd"] = caseText(1_000_000, 9, 20)
	texts["long"] = caseText(3, 9, kernel.MaxAnswerRolls+1)
	texts["ragged"] = strings.ReplaceAll(caseText(3, 9, 300), "1\n", "1 \n")
	difftest.AtEveryTier(t, func() {
		for name, text := range texts {
			for _, input := range bothForms(10, text) {
				// The first line is always held.
				if n := count(routesOf(t, input)[1:], heldHeader); n > 0 {
					t.Errorf("%s: %d headers were read token by token", name, n)
				}
			}
		}
	})
}

func TestTheHeadComesBackAfterEachRead(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		const cases, reads, lostAtEach = 20_000, 3, 8
		if n := count(routesOf(t, counted(cases, usual)), heldHeader); n > reads*lostAtEach {
			t.Errorf("%d of %d headers were read token by token", n, cases)
		}
	})
}

func TestTheHeadBacksOffAndComesBack(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		routes := routesOf(t, counted(1, append(repeated(plusHeader, 1000), repeated(usual, 1000)...)...))
		if n := count(routes[:1000], triedHead); n > mostTries {
			t.Errorf("it was tried on %d of 1,000 cases that it declines", n)
		}
		if n := count(routes[1000:], heldHeader); n > longestWait {
			t.Errorf("then it missed %d of 1,000", n)
		}
	})
}

func TestTheHeadTakesMoreRollsIfTheyAreRagged(t *testing.T) {
	const rolls = 200
	regular := caseText(3, 9, rolls)
	ragged := strings.Replace(regular, "\n1\n1\n", "\n1 1\n", 1)
	input := counted(1, append(repeated(ragged, 1000), repeated(regular, 1000)...)...)
	isWhole := func(r uva.Route) bool { return r.HeadRolls == rolls }
	difftest.AtEveryTier(t, func() {
		routes := routesOf(t, input)
		want := rolls <= kernel.BestHeadRolls(true)
		if n := count(routes[:1000], isWhole); n > 950 != want {
			t.Errorf("it took all the rolls of %d of 1,000 ragged cases", n)
		}
		if n := count(routes[1000:], isWhole); n > longestWait {
			t.Errorf("then it took all the rolls of %d of 1,000 regular cases", n)
		}
		if n := count(routes, func(r uva.Route) bool { return r.CheckedRagged }); n > 2*mostTries {
			t.Errorf("the rolls of %d of 2,000 cases were checked for being ragged", n)
		}
		if short := routesOf(t, counted(20, usual))[5]; short.HeadRolls != 4 {
			t.Errorf("it took %d of 4 regular rolls", short.HeadRolls)
		}
	})
}

// solveCounting does what Solve does. It counts the cases that were given a Game, and the
// tries at answering in place.
func solveCounting(input string) (games, tries int) {
	d, w := uva.NewDecoder(strings.NewReader(input)), fastio.NewWriter(io.Discard)
	for _, err := d.Next(); err == nil; _, err = d.Next() {
		games++
		if d.AnswerInPlace(w) {
			tries++
		}
	}
	return games, tries
}

func TestSmallCasesAreAnsweredWithNoGame(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for name, text := range smallCases() {
			for _, input := range bothForms(12, text) {
				if games, _ := solveCounting(input); games != 1 {
					t.Errorf("%s: %d cases were given a Game, want only the first", name, games)
				}
			}
		}
	})
}

func TestAnsweringInPlaceComesBackAfterEachRead(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		const cases, reads, lostAtEach = 20_000, 3, 16
		if games, _ := solveCounting(counted(cases, usual)); games > reads*lostAtEach {
			t.Errorf("%d of %d cases were given a Game", games, cases)
		}
	})
}

func TestAnsweringInPlaceBacksOffAndComesBack(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		declined := repeated(plusRoll, 1000)
		if _, tries := solveCounting(counted(1, declined...)); tries > mostTries {
			t.Errorf("it was tried after %d of 1,000 cases that it declines", tries)
		}
		if games, _ := solveCounting(counted(1, append(declined, repeated(usual, 1000)...)...)); games > 1000+longestWait {
			t.Errorf("then it missed %d of 1,000", games-1000)
		}
	})
}

func TestSolveAnswersInPlaceUpToTheLastCase(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		var out bytes.Buffer
		d := uva.NewDecoder(strings.NewReader("4\n1 0 0\n" + strings.Repeat("1 0 1\n3\n", 30)))
		if err := uva.Solve(d, fastio.NewWriter(&out)); err != nil {
			t.Fatal(err)
		}
		difftest.SameText(t, out.Bytes(), answer([]int{1}, []int{4}, []int{4}, []int{4}))
		if d.LastFilledIn().Rolls != 0 {
			t.Error("a case after the first was given a Game")
		}
		difftest.Refusal(t, d.End(), fastio.ErrExtra, "9:1", "follows the last case")
	})
}

func TestALongCaseNeedsNoTokens(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for _, winAt := range []int{-1, 5} {
			c := difftest.WonAt(gen.NewRand(1), 3, 20_000, winAt)
			c.Jumps = append(c.Jumps, naive.Jump{From: 99, To: 1}, naive.Jump{From: 1, To: 99})
			d := new(uva.Decoder)
			last := d.LastToken()
			d.Reset(bytes.NewReader(gen.ReplayText(c)))
			if _, err := d.Next(); err != nil || last.Line != 1 {
				t.Errorf("won at roll %d: line %d was read as a token, %v", winAt, last.Line, err)
			}
		}
	})
}

func TestRollsAfterAWinAreNotStored(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		d := uva.NewDecoder(strings.NewReader("1\n2 0 2000\n" + strings.Repeat("6\n", 1000) + strings.Repeat("1\n", 1000)))
		if _, err := d.Next(); err != nil || slices.Contains(d.Block(), 1) {
			t.Errorf("the late rolls were stored, or %v", err)
		}
	})
}
