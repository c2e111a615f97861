package kernel_test

import (
	"bytes"
	"testing"
	"unsafe"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

func tapeOf(cases ...naive.Case) []uint8 {
	text := []byte("\n")
	for _, c := range cases {
		text = gen.AppendCase(text, c)
	}
	tape := make([]uint8, len(text))
	n, _ := kernel.Scan(tape, text)
	return tape[:n]
}

// withSpare puts a tape at the end of guarded memory, before what looks like more rolls.
func withSpare(pages, tape []uint8) []uint8 {
	spare := bytes.Repeat([]uint8{1}, kernel.Spare)
	return atEdge(pages, append(bytes.Clone(tape), spare...), true)[:len(tape)]
}

func TestAnswerStaysInBoundsWhereverTheTapeEnds(t *testing.T) {
	r, tapePages, outPages := gen.NewRand(10), guardedPages(t), guardedPages(t)
	out := (*[kernel.LineRoom]byte)(atEdge(outPages, make([]byte, kernel.LineRoom), true))
	toGoal := naive.Case{Players: 2, Jumps: difftest.Jumps(10, 70, 100), Rolls: r.Rolls(40)}
	crowd := gen.EndlessCase(r, kernel.MaxAnswerPlayers, 9, 160)
	tape := tapeOf(toGoal, naive.Case{Players: 1}, crowd, gen.FairCase(r, 3, 9, 100), crowd, crowd, crowd, crowd, crowd, crowd)
	for size := range len(tape) {
		difftest.Answer(t, out, withSpare(tapePages, tape[:size]), 1+size%11)
		difftest.Answer(t, out, atEdge(tapePages, tape[:size], true), 11)
	}
}

func TestAnswerTakesCasesUpToItsLimits(t *testing.T) {
	r, pages, out := gen.NewRand(11), guardedPages(t), new([kernel.LineRoom]byte)
	for players := range kernel.MaxAnswerPlayers + 3 {
		jumps := r.Between(0, 40)
		most := kernel.MaxAnswerNumbers(players) - 2*jumps
		for _, rolls := range []int{0, r.Between(1, most), most, most + 1} {
			tape := tapeOf(gen.FairCase(r, players, jumps, rolls), naive.Case{Players: 1})
			taken := difftest.Answer(t, out, withSpare(pages, tape), 1).Cases == 1
			if want := players >= 1 && players <= kernel.MaxAnswerPlayers && rolls <= most; taken != want {
				t.Errorf("%d players and %d rolls: taken is %v", players, rolls, taken)
			}
		}
	}
}

func TestAnswerTakesJumpsUpToItsLimit(t *testing.T) {
	pages, out := guardedPages(t), new([kernel.LineRoom]byte)
	most := difftest.Jumps(1, kernel.MaxAnswerJumps, 7)
	for want, jumps := range [][]naive.Jump{append(most, most[0]), most} {
		tape := tapeOf(naive.Case{Players: 1, Jumps: jumps}, naive.Case{Players: 1})
		if got := difftest.Answer(t, out, withSpare(pages, tape), 1).Cases; got != want {
			t.Errorf("took %d cases of %d jumps", got, len(jumps))
		}
	}
}

func TestTheLargestCaseStaysInsideAnAnswerer(t *testing.T) {
	memory := atEdge(guardedPages(t), make([]byte, unsafe.Sizeof(kernel.Answerer{})), true)
	a := (*kernel.Answerer)(unsafe.Pointer(&memory[0]))
	pages, treadmill := guardedPages(t), []naive.Jump{{From: 2, To: 1}}
	for players := 1; players <= kernel.MaxAnswerPlayers; players++ {
		rolls := bytes.Repeat([]uint8{1}, kernel.MaxAnswerNumbers(players)-2*len(treadmill))
		largest := naive.Case{Players: players, Jumps: treadmill, Rolls: rolls}
		tape := withSpare(pages, tapeOf(largest, largest))
		if done := a.Answer(new([kernel.LineRoom]byte), new(kernel.FirstLines), tape, 1); done.Cases != 1 {
			t.Errorf("%d players: came to %+v", players, done)
		}
	}
}

func TestAnswerWithAnyNumberAtEveryOffset(t *testing.T) {
	r, pages, out := gen.NewRand(12), guardedPages(t), new([kernel.LineRoom]byte)
	ladders := naive.Case{Players: 2, Jumps: []naive.Jump{{From: 3, To: 9}, {From: 40, To: 100}}, Rolls: r.Rolls(101)}
	tape := withSpare(pages, tapeOf(naive.Case{Players: 1}, ladders, gen.FairCase(r, 3, 9, 300)))
	for i, old := range tape[:120] {
		for _, number := range []uint8{0, 1, 6, 7, 99, kernel.HighDigit, kernel.HighDigit + 1, kernel.HighDigit + 9} {
			tape[i] = number
			difftest.Answer(t, out, tape, 3)
		}
		tape[i] = old
	}
}

func TestAnswerFindsABadRollAtEveryPlace(t *testing.T) {
	r, pages, out := gen.NewRand(13), guardedPages(t), new([kernel.LineRoom]byte)
	for _, count := range []int{1, 31, 32, 33, 64, 255, 256, 257, 288, 289, kernel.MaxTapeNumbers} {
		c := naive.Case{Players: 3, Rolls: r.Rolls(count)}
		tape := withSpare(pages, tapeOf(c, naive.Case{Players: 1}))
		rolls := tape[len(tapeOf(c))-count:][:count]
		for at, old := range rolls {
			rolls[at] = []uint8{0, 7, kernel.HighDigit + 1}[at%3]
			if difftest.Answer(t, out, tape, 1).Cases != 0 {
				t.Fatalf("took %d rolls with %d at %d", count, rolls[at], at)
			}
			rolls[at] = old
		}
	}
}

func TestAnswerStopsAtAWinOrTheLastRollInEveryLane(t *testing.T) {
	r, pages, out := gen.NewRand(14), guardedPages(t), new([kernel.LineRoom]byte)
	for players := 1; players <= 34; players++ {
		for last := 70; last <= 70+players; last++ {
			for _, c := range []naive.Case{gen.EndlessCase(r, players, 9, last), winningAt(players, last)} {
				if difftest.Answer(t, out, withSpare(pages, tapeOf(c, naive.Case{Players: 1})), 1).Cases != 1 {
					t.Fatalf("declined %v", c)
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
