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

func taped(r uva.Route) bool       { return r.Taped }
func triedTape(r uva.Route) bool   { return r.TapeScanned > 0 }
func triedHeader(r uva.Route) bool { return r.TriedHeader }
func heldHeader(r uva.Route) bool  { return r.HeldHeader }

// smallCases are what both paths for small cases are meant for.
func smallCases() map[string]string {
	return map[string]string{
		"usual":           usual,
		"crlf":            strings.ReplaceAll(usual, "\n", "\r\n"),
		"trailing spaces": strings.ReplaceAll(usual, "\n", " \n"),
		"commas":          "2,1,4\n4,100\n3\n4\n5\n1\n",
		"the corners":     "1 4 1\n1 99\n99 1\n5 100\n6 100\n6\n",
		"no rolls":        "1 1 0\n4 20\n",
		"empty":           "1 0 0\n",
		"most players":    caseText(kernel.MaxAnswerPlayers, 9, 20),
		"longest":         caseText(8, 20, kernel.BestTapeNumbers(false)-40),
		"crowded":         caseText(40, 20, 150),
	}
}

func TestTheTapeTakesEverySmallCase(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for name, text := range smallCases() {
			const cases = 40 // few enough for one read, as a tape ends where its read does
			want := cases
			if name == "empty" {
				want-- // no number after the last header shows that it has no thousands
			}
			if n := count(routesOf(t, counted(cases, text)), taped); n != want {
				t.Errorf("%s: %d of %d cases came from a tape", name, n, cases)
			}
		}
	})
}

// Opening a tape again after each crowd would cost the other cases more than the tape gains them.
func TestACrowdDoesNotCloseTheTape(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		rolls := kernel.BestTapeNumbers(false) - 40
		routes := routesOf(t, counted(10, caseText(8, 20, rolls), caseText(40, 20, rolls), caseText(300, 20, rolls)))
		if n := count(routes, taped); n != len(routes) {
			t.Errorf("%d of %d cases came from a tape", n, len(routes))
		}
	})
}

func TestTheTapeBeginsEveryLongCase(t *testing.T) {
	begun := func(r uva.Route) bool { return r.Paid && !r.Taped }
	difftest.AtEveryTier(t, func() {
		for _, players := range []int{8, 40} {
			for lineEnd, wide := range map[string]bool{"\n": false, "\r\n": true} {
				text := caseText(players, 20, kernel.BestTapeNumbers(wide)-39)
				if n := count(routesOf(t, counted(50, strings.ReplaceAll(text, "\n", lineEnd))), begun); n != 50 {
					t.Errorf("%d players, %q: a tape began %d of 50 cases just past its limit", players, lineEnd, n)
				}
			}
		}
	})
}

func TestTheTapeComesBackAfterEachRead(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		const cases, reads = 20_000, 3
		if n := count(routesOf(t, counted(cases, usual)), taped); n < cases-reads {
			t.Errorf("%d of %d cases came from a tape", n, cases)
		}
	})
}

func TestTheTapeBacksOffAndComesBack(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		routes := routesOf(t, counted(1, append(repeated(plusRoll, 1000), repeated(usual, 1000)...)...))
		if n := count(routes[:1000], triedTape); n > mostTries {
			t.Errorf("a tape was tried on %d of 1,000 cases that it declines", n)
		}
		if n := count(routes[1000:], taped); n < 1000-longestWait {
			t.Errorf("then it took %d of 1,000", n)
		}
	})
}

func TestATapeIsKeptUpOnlyWhileItPays(t *testing.T) {
	medium := caseText(3, 14, 250)
	difftest.AtEveryTier(t, func() {
		for _, c := range []struct {
			text string
			run  int
			pays bool
		}{{usual, 1, false}, {usual, 20, true}, {medium, 1, false}, {medium, 20, true}} {
			const rounds = 8
			n := count(routesOf(t, counted(rounds, append(repeated(c.text, c.run), plusRoll)...)), taped)
			if tookAll := n == rounds*c.run; tookAll != c.pays {
				t.Errorf("in runs of %d cases of %d bytes, %d of %d came from a tape", c.run, len(c.text), n, rounds*c.run)
			}
		}
	})
}

func TestATapeScansLittleInVain(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for _, run := range []int{0, 10, 100} {
			routes := routesOf(t, counted(1, append(repeated(usual, run), caseText(1, 0, 20_000))...))
			if scanned := routes[run].TapeScanned; scanned > 2*run*len(usual)+256 {
				t.Errorf("scanned %d bytes for %d cases of %d", scanned, run, len(usual))
			}
		}
	})
}

func TestMostSmallCasesAreAnsweredWithNoGame(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for name, text := range smallCases() {
			d, w := uva.NewDecoder(strings.NewReader(counted(100, text))), fastio.NewWriter(io.Discard)
			games := 0
			for _, err := d.Next(); err == nil; _, err = d.Next() {
				games++
				d.AnswerFromTape(w)
			}
			if games > 30 { // one for each scan or read
				t.Errorf("%s: %d of 100 cases were given a Game", name, games)
			}
		}
	})
}

func TestSolveAnswersFromTheTapeUpToTheLastCase(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		var out bytes.Buffer
		d := uva.NewDecoder(strings.NewReader("4\n1 0 0\n" + strings.Repeat("1 0 1\n3\n", 9)))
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

func TestPlainHeadersNeedNoTokens(t *testing.T) {
	for _, header := range []string{"2 0 0\n", "2,0,0\r\n", "\n \t02  0 0 ;\n", "2\u00a00\u202f0\u00a0\n", "109 0 0\n", "1000000 0 0\n"} {
		// With no number of cases there is no tape, and the first line is always held.
		if n := count(routesOf(t, strings.Repeat(header, 10)), heldHeader); n != 1 {
			t.Errorf("%q: %d of 10 headers were read token by token", header, n)
		}
	}
}

func TestThePlainHeaderBacksOffAndComesBack(t *testing.T) {
	routes := routesOf(t, strings.Repeat(plusHeader, 1000)+strings.Repeat(usual, 1000))
	if n := count(routes[:1000], triedHeader); n > mostTries {
		t.Errorf("it was tried on %d of 1,000 headers that it declines", n)
	}
	if n := count(routes[1000:], heldHeader); n > longestWait {
		t.Errorf("then it missed %d of 1,000", n)
	}
}

func TestALongCaseNeedsNoTokens(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for _, winAt := range []int{-1, 5} {
			c := difftest.WonAt(gen.NewRand(1), 3, 20_000, winAt)
			c.Jumps = slices.DeleteFunc(c.Jumps, func(j naive.Jump) bool { return j.To == 100 })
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
