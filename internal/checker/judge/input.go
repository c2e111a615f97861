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

func openFile(ctx context.Context, name string) (input, error) {
	if name == testfiles.Stdin {
		return spool(ctx, func() (*os.File, error) { return os.Stdin, nil })
	}
	open := func() (*os.File, error) { return os.Open(name) }
	info, err := testfiles.Stat(name)
	if err != nil {
		return input{}, err
	}
	if !info.Mode().IsRegular() {
		return spool(ctx, open)
	}
	file, err := open()
	if err != nil {
		return input{}, err
	}
	return input{SectionReader: io.NewSectionReader(file, 0, info.Size()), file: file}, nil
}

// spool copies a pipe to a temporary file. Opening and reading one may wait for
// ever, and nothing can interrupt that, so it is left behind if ctx ends.
func spool(ctx context.Context, open func() (*os.File, error)) (input, error) {
	file, err := trial.NewTempFile()
	if err != nil {
		return input{}, err
	}
	var size int64
	copied := make(chan error, 1)
	go func() {
		pipe, err := open()
		if err == nil {
			size, err = io.Copy(file, pipe)
			pipe.Close()
		}
		copied <- err
	}()
	select {
	case err = <-copied:
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		file.Close()
		return input{}, err
	}
	return input{SectionReader: io.NewSectionReader(file, 0, size), file: file, spooled: true}, nil
}
