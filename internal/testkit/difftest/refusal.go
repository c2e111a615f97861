package difftest

import (
	"errors"
	"strings"
	"testing"

	"example.com/snl/fastio"
)

// Refusal checks that err is an *InputError of a kind, and that its text is
// "place: ..." with the given words somewhere after.
func Refusal(t testing.TB, err, kind error, place, words string) {
	t.Helper()
	var refusal *fastio.InputError
	if !errors.As(err, &refusal) || !errors.Is(err, kind) ||
		!strings.HasPrefix(err.Error(), place+": ") || !strings.Contains(refusal.Message, words) {
		t.Errorf("got %v, want a refusal of kind %q at %s that says %q", err, kind, place, words)
	}
}
