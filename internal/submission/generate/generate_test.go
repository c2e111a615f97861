package main

import (
	"bytes"
	"os"
	"testing"

	"example.com/snl/internal/difftest"
)

func TestCommittedFilesAreFresh(t *testing.T) {
	const root = "../../.."
	for _, problem := range problems {
		want, err := generate(root, problem)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(outputPath(root, problem)); !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run make generate", outputPath(root, problem))
		}
	}
}

func TestPruneKeepsOnlyWhatMainReaches(t *testing.T) {
	got, err := prune([]byte(`package main

import (
	"os"
	"strconv"
)

const (
	a = iota
	b
)

const (
	// c is unused.
	c = 1 // really
	d = 2
)

type fault struct{}

func (fault) Error() string { return "" }

// spare is unused.
func (fault) spare() string { return strconv.Itoa(c) }

func main() { os.Exit(b + d + len(error(fault{}).Error())) }
`))
	if err != nil {
		t.Fatal(err)
	}
	difftest.SameText(t, got, []byte(`package main

import (
	"os"
)

const (
	a = iota
	b
)

const (
	d = 2
)

type fault struct{}

func (fault) Error() string { return "" }

func main() { os.Exit(b + d + len(error(fault{}).Error())) }
`))
}
