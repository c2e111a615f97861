package suite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/safefile"
)

// Write saves tests with their answers in dir, which must be new or empty. It
// leaves all of them or none, since a part of a suite passes wrong programs.
func Write(ctx context.Context, dir string, p diagnosis.Problem, entries []Entry) error {
	found, err := os.ReadDir(dir)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return err
	} else if len(found) > 0 {
		return fmt.Errorf("%s is not empty; the suite needs a new or empty folder", dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	err = writeByDraft(ctx, dir, p, entries)
	if err != nil && isNew {
		os.Remove(dir)
	}
	return err
}

// writeByDraft fills a hidden folder, which judge skips, and then moves its two
// parts out. It cannot replace dir itself, which may be a mount or be in use.
func writeByDraft(ctx context.Context, dir string, p diagnosis.Problem, entries []Entry) error {
	draft, err := os.MkdirTemp(dir, safefile.DraftPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	for _, entry := range entries {
		if err := entry.write(ctx, draft, p); err != nil {
			return err
		}
	}
	if err := os.Rename(safefile.Join(draft, "secret"), safefile.Join(dir, "secret")); err != nil {
		return err
	}
	err = os.Rename(safefile.Join(draft, "sample"), safefile.Join(dir, "sample"))
	if err != nil {
		os.RemoveAll(safefile.Join(dir, "secret"))
	}
	return err
}

func (e Entry) write(ctx context.Context, dir string, p diagnosis.Problem) error {
	input := e.Input()
	test, err := p.Test(ctx, trial.InMemory(input))
	if err != nil {
		return err
	}
	var answer bytes.Buffer
	if err := test.WriteAnswer(ctx, &answer); err != nil {
		return err
	}
	base := safefile.Join(dir, strings.TrimSuffix(e.Name, ".in"))
	if err := os.MkdirAll(safefile.Join(dir, filepath.Dir(e.Name)), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(base+".in", input, 0o666); err != nil {
		return err
	}
	return os.WriteFile(base+".ans", answer.Bytes(), 0o666)
}
