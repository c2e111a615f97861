package stress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/safefile"
)

var extensions = []string{".in", ".ans"}

// Save writes a failed test to fail.in and fail.ans in dir. If those hold another
// failure it first renames them, and returns their new path without an extension.
func Save(dir string, test trial.Test) (movedTo string, err error) {
	// An interrupt must not lose the failure, and a generated input is not huge.
	input, err := io.ReadAll(test.Input(context.Background()))
	if err != nil {
		return "", err
	}
	var answer bytes.Buffer
	if err := test.WriteAnswer(context.Background(), &answer); err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	base, contents := safefile.Join(dir, "fail"), [][]byte{input, answer.Bytes()}
	for i, extension := range extensions {
		if old, _ := os.ReadFile(base + extension); exists(base+extension) && !bytes.Equal(old, contents[i]) {
			movedTo, err = moveAside(base)
			if err != nil {
				return "", err
			}
		}
	}
	for i, extension := range extensions {
		if err := safefile.Write(base+extension, contents[i]); err != nil {
			return movedTo, err
		}
	}
	return movedTo, nil
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func moveAside(base string) (string, error) {
	var aside string
	for n := 1; aside == "" || exists(aside+extensions[0]) || exists(aside+extensions[1]); n++ {
		aside = fmt.Sprintf("%s.%d", base, n)
	}
	for _, extension := range extensions {
		if err := os.Rename(base+extension, aside+extension); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return aside, nil
}
