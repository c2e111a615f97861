//go:build linux || darwin

package kernel_test

import (
	"bytes"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// stackHalfWay calls use on a copy of data whose second half faults, and returns
// the stack of the code that came that far.
func stackHalfWay(t *testing.T, data []byte, use func([]byte)) (stack string) {
	pages := guardedPages(t)
	half := len(pages) / 2
	trapped := pages[half-len(data)/2:][: len(data) : len(data)+kernel.Spare]
	copy(trapped, data)
	if err := syscall.Mprotect(pages[half:], syscall.PROT_NONE); err != nil {
		t.Fatal(err)
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			stack = string(debug.Stack())
		}
	}()
	use(trapped)
	return ""
}

// byTier names a function for each tier, in the order of their constants.
type byTier [kernel.NEON + 1]string

func everywhere(name string) byTier { return byTier{name, name, name, name} }

func vectorOr(portable, vector string) byTier { return byTier{portable, vector, vector, vector} }

func avx2Or(portable, avx2 string) byTier { return byTier{portable, avx2, avx2, portable} }

// A kernel that left its work to the twin would still be right, only slow.
func TestEachTierRunsItsOwnCode(t *testing.T) {
	r := gen.NewRand(1)
	lf, ones := records(r, "\n", 2000), bytes.Repeat([]byte{1}, 3000)
	scratch, out := make([]byte, 8000), new([kernel.LineRoom]byte)
	endless := difftest.Table(naive.Case{Jumps: difftest.Jumps(2, 2, 1)})

	matching := func(gap string) func([]byte) {
		pattern := kernel.NewPattern([]byte(gap), '1', '6')
		return func(src []byte) { kernel.Match(&pattern, src, len(src)/(len(gap)+1)) }
	}
	unpacking := func(stride int) func([]byte) {
		return func(src []byte) { kernel.Unpack(scratch[:len(src)/stride], src, stride) }
	}
	playing := func(players int) func([]byte) {
		return func(rolls []byte) {
			positions := bytes.Repeat([]byte{1}, players+kernel.Spare)[:players]
			kernel.Play(endless, positions, 0, rolls)
		}
	}
	scan := func(src []byte) { kernel.Scan(scratch, src) }
	squares := func(src []byte) { kernel.Squares(make([]int32, len(src)), src) }
	head := func(text []byte) { new(kernel.Head).Read(text, false, 0) }
	answer := func(text []byte) { new(kernel.Answerer).Answer(out, new(kernel.FirstLines), text, 1, false) }
	leap := func(rolls []byte) { kernel.Leap(new(kernel.Leaps), new([kernel.MaxLeapers]uint8), 2, rolls) }
	lines := func(keys []byte) {
		kernel.Lines(out, new([32]byte), 0, make([]uint64, len(keys)), new(kernel.Endings), keys)
	}
	rounds := byTier{"PlayPortable", "roundsAVX2", "roundsAVX512", "roundsVector"}

	cases := []struct {
		name string
		data []byte
		use  func([]byte)
		want byTier
	}{
		{"matching LF", lf, matching("\n"), vectorOr("matchWords", "matchVector")},
		{"matching a space and CRLF", records(r, " \r\n", 1000), matching(" \r\n"), vectorOr("matchWords", "matchVector")},
		{"matching cells", records(r, ";;\r\n", 1000), matching(";;\r\n"), everywhere("matchWords")},
		{"unpacking LF", lf, unpacking(2), vectorOr("littleEndian.Uint64", "unpackVector")},
		{"unpacking a space and CRLF", records(r, " \r\n", 1000), unpacking(4), vectorOr("UnpackPortable", "unpackVector")},
		{"checking rolls", ones[:200], func(rolls []byte) { kernel.ValidRolls(rolls) }, vectorOr("matchWords", "matchVector")},
		{"checking a long run", ones, func(run []byte) { kernel.InRange(run, 1, 99) }, vectorOr("matchWords", "matchVector")},
		{"scanning rolls", lf, scan, avx2Or("scanRolls", "scanAVX2")},
		{"scanning jumps", bytes.Repeat([]byte("\n99 7\r"), 500), scan, avx2Or("scanShort", "scanAVX2")},
		{"counting lines", lf, func(text []byte) { kernel.LineEnds(text) }, avx2Or("LineEndsPortable", "lineEndsAVX2")},
		{"reading squares", bytes.Repeat([]byte("\nR\n-12\n999999"), 400), squares, avx2Or("SquaresPortable", "tokenEndsAVX2")},
		{"reading a head", textOf("\r\n", naive.Case{Players: 3, Jumps: difftest.Jumps(2, 60, 7), Rolls: ones[:1]}), head, avx2Or("takeTwos", "readHead")},
		{"answering", textOf("\n", gen.FairCase(r, 3, 9, 1000)), answer, avx2Or("answerPortable", "answerAVX2")},
		{"one player", ones, playing(1), everywhere("playAlone")},
		{"two players", ones, playing(2), everywhere("playPair")},
		{"three players", ones, playing(3), rounds},
		{"several columns of players", ones, playing(256), rounds},
		{"a crowd", ones, playing(257), byTier{"PlayPortable", "advanceAVX2", "advanceAVX512", "advanceVector"}},
		{"leaping", ones, leap, avx2Or("LeapPortable", "leapAVX2")},
		{"writing lines", ones[:kernel.MaxLines], lines, avx2Or("LinesPortable", "linesAVX2")},
	}
	defer kernel.SetTier(kernel.CurrentTier())
	for tier := range kernel.NEON + 1 {
		t.Run(tier.String(), func(t *testing.T) {
			if !slices.Contains(kernel.Tiers(), tier) {
				t.Skipf("no test ran the %s code, which this CPU or build lacks", tier)
			}
			kernel.SetTier(tier)
			for _, c := range cases {
				if stack := stackHalfWay(t, c.data, c.use); !strings.Contains(stack, "."+c.want[tier]+"(") {
					t.Errorf("%s did not run %s, but:\n%s", c.name, c.want[tier], stack)
				}
			}
		})
	}
}

func TestSquaresAreConvertedByTheirVectorStage(t *testing.T) {
	const count = 2000
	text := bytes.Repeat([]byte("\nR\n-12"), count)
	difftest.AtEveryTier(t, func() {
		stack := stackHalfWay(t, make([]byte, 4*count), func(memory []byte) { kernel.Squares(asMoves(memory), text) })
		if want := avx2Or("SquaresPortable", "squaresAVX2")[kernel.CurrentTier()]; !strings.Contains(stack, "."+want+"(") {
			t.Errorf("the moves were not written by %s, but by:\n%s", want, stack)
		}
	})
}
