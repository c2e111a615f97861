package difftest

import (
	"os"
	"path/filepath"
	"testing"
)

// Samples returns the inputs in a folder of testdata.
func Samples(t testing.TB, dir string) [][]byte {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(dir, "*.in"))
	if len(names) == 0 {
		t.Fatalf("no inputs in %s: %v", dir, err)
	}
	var inputs [][]byte
	for _, name := range names {
		input, err := os.ReadFile(name)
		must(t, err)
		inputs = append(inputs, input)
	}
	return inputs
}

// AddSamples seeds a fuzz target that takes an input and [ReadSizes] with a
// folder of testdata, and with its sample in every form.
func AddSamples(f *testing.F, dir string) {
	for _, input := range Samples(f, dir) {
		f.Add(input, []byte{})
	}
	sample, err := os.ReadFile(filepath.Join(dir, "sample.in"))
	must(f, err)
	for _, form := range Forms {
		f.Add(form.Save(sample), []byte{1, 2})
	}
}
