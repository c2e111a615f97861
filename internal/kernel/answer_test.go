package kernel_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// lineEnds has a gap for each stride that Answer takes.
var lineEnds = []string{"\n", "\r\n", " \r\n"}

// answering returns a check of Answer whose Answerer and output lie in guarded memory.
func answering(t *testing.T) func(text []byte, most int) kernel.Progress {
	a, out := guarded[kernel.Answerer](t), guarded[[kernel.LineRoom]byte](t)
	return func(text []byte, most int) kernel.Progress {
		t.Helper()
		return difftest.Answer(t, a, out, text, most, false)
	}
}

func TestAnswerStaysInBoundsWhereverTheTextEnds(t *testing.T) {
	r, pages, answer := gen.NewRand(10), guardedPages(t), answering(t)
	toGoal := naive.Case{Players: 2, Jumps: difftest.Jumps(10, 20, 100), Rolls: r.Rolls(40)}
	for _, lineEnd := range lineEnds {
		text := textOf(lineEnd, toGoal, gen.FairCase(r, kernel.MaxAnswerPlayers, 0, 1), gen.EndlessCase(r, 40, 9, 97), gen.FairCase(r, 3, 2, 49))
		for size := range len(text) {
			answer(atEdge(pages, text[:size], true), 4)
		}
		for most := range 6 {
			if got := answer(atEdge(pages, text, false), most).Cases; got != min(most, 4) {
				t.Errorf("took %d cases, when asked for %d of 4", got, most)
			}
		}
	}
}

func TestAnswerStopsBeforeItsOutputIsFull(t *testing.T) {
	r, answer := gen.NewRand(9), answering(t)
	crowd := gen.FairCase(r, kernel.MaxAnswerPlayers, 1, 1)
	for players := 1; players <= kernel.MaxAnswerPlayers; players++ {
		if done := answer(textOf("\n", gen.FairCase(r, players, 1, 1), crowd, crowd, crowd, crowd, crowd), 6); !done.FilledOutput() {
			t.Errorf("after %d players: came only to %+v", players, done)
		}
	}
	// One of these mixes of two sizes ends an answer on the very last offset that allows another.
	for pairs := range 32 {
		answer(padded(strings.Repeat("\n2 0 1 3", pairs)+strings.Repeat("\n1 0 1 3", 300)+"\n"), 400)
	}
}

func TestAnswerTakesCasesUpToItsLimits(t *testing.T) {
	r, answer := gen.NewRand(11), answering(t)
	for _, lineEnd := range lineEnds {
		for _, players := range []int{0, 1, 2, 3, kernel.MaxAnswerPlayers, kernel.MaxAnswerPlayers + 1} {
			for _, rolls := range []int{0, 1, kernel.MaxAnswerRolls, kernel.MaxAnswerRolls + 1} {
				taken := answer(textOf(lineEnd, gen.FairCase(r, players, 0, rolls)), 1).Cases == 1
				if want := players >= 1 && players <= kernel.MaxAnswerPlayers && rolls >= 1 && rolls <= kernel.MaxAnswerRolls; taken != want {
					t.Errorf("%d players and %d rolls: taken is %v", players, rolls, taken)
				}
			}
		}
	}
	if answer(textOf(";;\r\n", gen.FairCase(r, 3, 0, 9)), 1).Cases != 0 {
		t.Error("took a gap that is too long")
	}
}

func TestAnswerTakesOnlyValidJumps(t *testing.T) {
	answer := answering(t)
	for jump, want := range map[string]int{"1 1": 1, "99 100": 1, "2 100": 1, "0 5": 0, "5 0": 0, "5 00": 0, "100 5": 0, "100 100": 0} {
		for _, jumps := range []string{jump + "\n4 9", "4 9\n" + jump} {
			if got := answer(padded("\n1 2 1\n"+jumps+"\n1\n"), 1).Cases; got != want {
				t.Errorf("took %d cases with the jumps %q", got, jumps)
			}
		}
	}
}

func TestAnswerCanAskForHeadersOnTheirOwnLines(t *testing.T) {
	a, out := new(kernel.Answerer), new([kernel.LineRoom]byte)
	text := padded("\n1 0 1\n3\n1 0 1\n3 1 0 1\n3\n")
	for mustBeAlone, want := range map[bool]int{false: 3, true: 2} {
		if got := difftest.Answer(t, a, out, text, 3, mustBeAlone).Cases; got != want {
			t.Errorf("took %d cases, want %d", got, want)
		}
	}
}

func TestAnswerLearnsEachNewGap(t *testing.T) {
	c, out := gen.FairCase(gen.NewRand(1), 3, 2, 9), new([kernel.LineRoom]byte)
	difftest.AtEveryTier(t, func() {
		a := new(kernel.Answerer)
		for _, lineEnd := range []string{"\n", "\r\n", " \n", ";;\r\n", "\n\r", "\n"} {
			want := 2
			if len(lineEnd) >= kernel.MaxVectorStride {
				want = 0
			}
			text := textOf(lineEnd, c, c)
			done := a.Answer(out, new(kernel.FirstLines), text, 2, false)
			if done.Cases != want || done.LineEnds != kernel.LineEnds(text[:done.Used]) {
				t.Errorf("%q: came to %+v", lineEnd, done)
			}
		}
	})
}

func TestOnlyNEONUnpacksTheRollsOfAnAnswer(t *testing.T) {
	text := textOf("\n", gen.FairCase(gen.NewRand(1), 3, 9, 100))
	difftest.AtEveryTier(t, func() {
		a := new(kernel.Answerer)
		a.Answer(new([kernel.LineRoom]byte), new(kernel.FirstLines), text, 1, false)
		if a.HasUnpacked() != (kernel.CurrentTier() == kernel.NEON) {
			t.Errorf("unpacked is %v", a.HasUnpacked())
		}
	})
}

func TestWhichCasesAreRagged(t *testing.T) {
	longest := "\n1 0 2000" + strings.Repeat("\n3", kernel.MaxHeadRolls)
	for text, want := range map[string]bool{
		"\n1 0 3\n3\n3\n3 3":                        false,
		"\n1 0 3\n3 3 3\n":                          false,
		"\n1 0 3\n3 \r\n3 \r\n3\n":                  false,
		"\n1 0 3\n3\n3 3\n":                         true,
		"\n1 0 2\n3" + strings.Repeat(" ", 9) + "3": true,
		"\n1 0 0" + strings.Repeat(" ", 9):          false,
		"\n1 0 +3\n3\n3 3\n":                        false,
		longest + " 3":                              true,
		longest + "\n3 3":                           false,
	} {
		if got := new(kernel.Answerer).IsRagged(padded(text)); got != want {
			t.Errorf("%.30q: got %v", text, got)
		}
	}
	if new(kernel.Answerer).IsRagged([]byte(longest[:100])) {
		t.Error("rolls that are not yet in memory count as ragged")
	}
}

func TestAnswerWithEveryByteValueAtEveryOffset(t *testing.T) {
	r, answer := gen.NewRand(12), answering(t)
	ladders := naive.Case{Players: 2, Jumps: []naive.Jump{{From: 3, To: 9}, {From: 40, To: 100}}, Rolls: r.Rolls(3)}
	for _, lineEnd := range lineEnds {
		text := textOf(lineEnd, ladders, gen.FairCase(r, 3, 1, 110/(len(lineEnd)+1)))
		everyByteValue(text[:len(text)-kernel.AnswerReach], func() { answer(text, 2) })
	}
}

func TestAnswerFindsABadRollAtEveryPlace(t *testing.T) {
	r, answer := gen.NewRand(13), answering(t)
	for _, lineEnd := range lineEnds {
		for _, count := range []int{1, 2, 24, 25, 26, 32, 33, 34, 48, 49, 50, 97, 150} {
			c := naive.Case{Players: 3, Rolls: r.Rolls(count)}
			for at, old := range c.Rolls {
				c.Rolls[at] = []uint8{0, 7}[at%2]
				if answer(textOf(lineEnd, c), 1).Cases != 0 {
					t.Fatalf("took %d rolls with %d at %d", count, c.Rolls[at], at)
				}
				c.Rolls[at] = old
			}
		}
	}
}

func TestAnswerStopsAtAWinOrTheLastRollInEveryLane(t *testing.T) {
	r, answer := gen.NewRand(14), answering(t)
	for _, lineEnd := range lineEnds {
		for _, players := range []int{1, 2, 3, 7, 8, 9, 10, 11, 12, 16, 17, 22, 23, 33, kernel.MaxAnswerPlayers} {
			for last := 1; last <= 2*players+1; last++ {
				// The case behind each has digits that would win, if they were taken for rolls.
				ended := winningAt(players, last)
				ended.Rolls = ended.Rolls[:last]
				text := textOf(lineEnd, gen.EndlessCase(r, players, 9, last), winningAt(players, last), ended, naive.Case{Players: 2, Jumps: difftest.Jumps(22, 30, 22)})
				if answer(text, 3).Cases < 2 {
					t.Fatalf("declined %q", text)
				}
			}
		}
	}
}

// winningAt keeps everyone on square 1 until a roll that wins, as all after it would.
func winningAt(players, roll int) naive.Case {
	rolls := append(bytes.Repeat([]uint8{1}, roll), bytes.Repeat([]uint8{2}, players)...)
	return naive.Case{Players: players, Jumps: []naive.Jump{{From: 2, To: 1}, {From: 3, To: 100}}, Rolls: rolls}
}

func TestAnswerPlaysFairGamesOfEverySize(t *testing.T) {
	r, answer := gen.NewRand(15), answering(t)
	for players := 1; players <= kernel.MaxAnswerPlayers; players++ {
		for _, lineEnd := range lineEnds {
			text := textOf(lineEnd, gen.FairCase(r, players, r.Between(0, 40), 40*players), gen.FairCase(r, players, 9, r.Between(1, 10*players)))
			if done := answer(text, 2); done.Cases != 2 || !strings.HasPrefix(string(text[done.Used:]), lineEnd+"x") {
				t.Fatalf("%d players: came to %+v", players, done)
			}
		}
	}
}
