package judge

import (
	"context"
	"io"
	"os"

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

// A checker reads an input to its end, or to its first fault.
type checker func(io.Reader) error

func openFile(ctx context.Context, name string, check checker) (input, error) {
	if name == testfiles.Stdin {
		return spool(ctx, func() (*os.File, error) { return os.Stdin, nil }, check)
	}
	open := func() (*os.File, error) { return os.Open(name) }
	info, err := testfiles.Stat(name)
	if err != nil {
		return input{}, err
	}
	if !info.Mode().IsRegular() {
		return spool(ctx, open, check)
	}
	file, err := open()
	if err != nil {
		return input{}, err
	}
	return input{SectionReader: io.NewSectionReader(file, 0, info.Size()), file: file}, nil
}

// spool copies a pipe or a device to a temporary file. It checks the text as it
// copies, so that endless junk cannot fill the disk.
func spool(ctx context.Context, open func() (*os.File, error), check checker) (input, error) {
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
		return check(io.TeeReader(pipe, file))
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
