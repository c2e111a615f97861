package judge

import (
	"context"
	"io"
	"os"

	"example.com/snl/fastio"
	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/testfiles"
)

// An input can be read many times, and need not fit in memory.
type input struct {
	*io.SectionReader
	file    io.Closer // nil for text in memory
	spooled bool      // it cannot be read again by name
}

func (in input) close() {
	if in.file != nil {
		in.file.Close()
	}
}

// mostPipedBytes bounds the copy of a pipe. Endless blank lines have no fault to stop at, and would fill the disk.
const mostPipedBytes = 1 << 30

func openFile(ctx context.Context, p diagnosis.Problem, name string) (input, error) {
	if name == testfiles.Stdin {
		return spool(ctx, p, func() (*os.File, error) { return os.Stdin, nil }, mostPipedBytes)
	}
	open := func() (*os.File, error) { return os.Open(name) }
	info, err := testfiles.Stat(name)
	if err != nil {
		return input{}, err
	}
	if !info.Mode().IsRegular() {
		return spool(ctx, p, open, mostPipedBytes)
	}
	file, err := open()
	if err != nil {
		return input{}, err
	}
	return input{SectionReader: io.NewSectionReader(file, 0, info.Size()), file: file}, nil
}

// spool copies a pipe or a device to a temporary file. It checks the text as it
// copies, and stops at the first fault, or once the text has more than limit bytes.
func spool(ctx context.Context, p diagnosis.Problem, open func() (*os.File, error), limit int64) (input, error) {
	file, err := trial.NewTempFile()
	if err != nil {
		return input{}, err
	}
	err = orInterrupt(ctx, func() error {
		pipe, err := open()
		if err != nil {
			return err
		}
		defer pipe.Close()
		err = p.Check(io.TeeReader(io.LimitReader(pipe, limit+1), file))
		if file.Size() > limit { // err is then about a text that was cut short
			return fastio.Place{Line: 1, Column: 1}.Refuse(fastio.ErrLimit, "the test is past the limit of 1 GiB for a pipe or a device; give it as a file")
		}
		return err
	})
	if err != nil {
		file.Close()
		return input{}, err
	}
	return input{SectionReader: io.NewSectionReader(file, 0, file.Size()), file: file, spooled: true}, nil
}

// orInterrupt returns the error of work, or that of ctx if ctx ends first. Opening or reading
// a pipe may wait for ever, and nothing can interrupt that, so the work is then left behind.
func orInterrupt(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
