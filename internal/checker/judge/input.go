package judge

import (
	"context"
	"io"
	"os"

	"example.com/snl/internal/testfiles"
)

// An input can be read many times, and need not fit in memory.
type input struct {
	*io.SectionReader
	file      *os.File // nil for text in memory
	temporary bool
}

func (in input) close() {
	in.file.Close()
	if in.temporary {
		os.Remove(in.file.Name())
	}
}

func openFile(ctx context.Context, name string) (input, error) {
	if name == testfiles.Stdin {
		return spool(ctx, func() (*os.File, error) { return os.Stdin, nil })
	}
	open := func() (*os.File, error) { return os.Open(name) }
	info, err := os.Stat(name)
	if err != nil {
		return input{}, err
	}
	if !info.Mode().IsRegular() {
		return spool(ctx, open)
	}
	file, err := open()
	return input{SectionReader: io.NewSectionReader(file, 0, info.Size()), file: file}, err
}

// spool copies a pipe to a temporary file. Opening and reading one may wait for
// ever, and nothing can interrupt that, so it is left behind if ctx ends.
func spool(ctx context.Context, open func() (*os.File, error)) (input, error) {
	file, err := os.CreateTemp("", "snl-test-")
	if err != nil {
		return input{}, err
	}
	var size int64
	copied := make(chan error, 1)
	go func() {
		pipe, err := open()
		if err == nil {
			size, err = io.Copy(struct{ io.Writer }{file}, pipe) // hides ReadFrom, which would hold up Close
			pipe.Close()
		}
		copied <- err
	}()
	select {
	case err = <-copied:
	case <-ctx.Done():
		err = ctx.Err()
	}
	in := input{file: file, temporary: true}
	if err != nil {
		in.close()
		return input{}, err
	}
	in.SectionReader = io.NewSectionReader(file, 0, size)
	return in, nil
}
