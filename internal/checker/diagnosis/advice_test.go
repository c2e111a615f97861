package diagnosis

import (
	"strings"
	"testing"
	"time"

	"example.com/snl/internal/checker/trial"
)

func TestAProgramIsSaidToHaveWaitedOnlyWhereItsChildrenCount(t *testing.T) {
	test, err := Shortest.Test(t.Context(), trial.InMemory([]byte("2 S E")))
	if err != nil {
		t.Fatal(err)
	}
	idle := &Failure{Trial: trial.Trial{Test: test, Verdict: trial.TimeOut, Wall: time.Second}}
	for goos, want := range map[string]bool{"linux": true, "windows": true, "darwin": false} {
		if advice := idle.timeAdvice(goos); strings.Contains(advice, "waited") != want {
			t.Errorf("on %s: got %s", goos, advice)
		}
	}
}
