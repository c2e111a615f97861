package naive

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/exp/slices"
)

func TestAnswersInTestdata(t *testing.T) {
	inputs, _ := filepath.Glob("../../testdata/*/*.in")
	if len(inputs) == 0 {
		t.Fatal("no inputs")
	}
	for _, name := range inputs {
		input, _ := os.ReadFile(name)
		want, _ := os.ReadFile(strings.TrimSuffix(name, ".in") + ".out")
		var got []byte
		if filepath.Base(filepath.Dir(name)) == "replay" {
			cases, _ := ParseReplay(input)
			got = ReplayAnswer(cases)
		} else if track, fault := ParseShortest(input); fault == nil {
			got = ShortestAnswer(track)
		}
		if len(want) == 0 || string(got) != string(want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestBestTakesTheSmallestThrowsFirst(t *testing.T) {
	track, _ := ParseShortest([]byte("9 S R R R R R R R E"))
	if got, want := track.Best(), []Turn{{1, 3, 2}, {3, 9, 6}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
