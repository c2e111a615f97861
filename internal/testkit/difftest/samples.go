package difftest

import (
	"os"
	"path/filepath"
	"testing"
)

// AddSamples seeds a fuzz target that takes an input and [ReadSizes] with a
// folder of testdata, and with its sample in every form.
func AddSamples(f *testing.F, dir string) {
	names, err := filepath.Glob(filepath.Join(dir, "*.in"))
	must(f, err)
	for _, name := range names {
		input, err := os.ReadFile(name)
		must(f, err)
		f.Add(input, []byte{})
	}
	sample, err := os.ReadFile(filepath.Join(dir, "sample.in"))
	must(f, err)
	for _, form := range Forms {
		f.Add(form.Save(sample), []byte{1, 2})
	}
}
