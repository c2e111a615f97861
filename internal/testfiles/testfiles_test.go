package testfiles

import (
	"math"
	"os"
	"path/filepath"
	"testing"
)

func TestFoldersWithNoNumbersAreToldApartByPath(t *testing.T) {
	one, other := t.TempDir(), t.TempDir()
	none, allOnes := identity{}, identity{file: math.MaxUint64}
	if none.orByPath(one) == none.orByPath(other) || allOnes.orByPath(one) == allOnes.orByPath(other) {
		t.Error("two folders count as one")
	}
	link := filepath.Join(other, "link")
	os.Symlink(one, link)
	if _, err := os.Stat(link); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if none.orByPath(link) != none.orByPath(one) {
		t.Error("a link counts as another folder, so a loop of them would not end")
	}
}
