package submission

import (
	"bytes"
	"testing"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/testkit/difftest"
)

func TestPlainReplay(t *testing.T) {
	examples := append([]example{{[]byte("0\n"), nil}}, shapeExamples()...)
	for _, gaps := range [][]string{{"\n"}, {"\r\n"}, {" "}, {"\r", "\t", " \n\n"}} {
		examples = append(examples, withGaps(mixedExample(), 7, gaps...))
	}
	for rolls := range 2 {
		e := replayExample(gen.FairCase(gen.NewRand(1), 2, rolls, rolls))
		examples = append(examples, example{bytes.TrimSpace(e.input), e.want})
	}
	for _, lang := range []string{"go", "c"} {
		eachBuild(t, file{"replay", lang, true}, func(t *testing.T, program string) {
			agrees(t, program, examples)
			if !testing.Short() {
				agrees(t, program, suiteExamples())
			}
			answersAfterTheLastItem(t, program, replayExample(gen.FairCase(gen.NewRand(2), 2, 3, 9)))
			for input := range brokenReplays {
				answer(t, program, difftest.Lines(input))
			}
			answer(t, program, difftest.Lines("1/1000001 1 1000002/999 999/99999999999/1"))
			survivesDamage(t, program, smallReplay())
		})
	}
}

func TestTheCFilesFitUVa(t *testing.T) {
	const most = 10_000
	for _, plain := range []bool{false, true} {
		source := file{"replay", "c", plain}.source(t)
		if withCRLF := len(source) + bytes.Count(source, []byte("\n")); withCRLF > most {
			t.Errorf("with plain %v, the file has %d bytes in CRLF; UVa takes %d", plain, withCRLF, most)
		}
	}
}
