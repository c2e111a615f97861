package trial

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A TempError is a temporary folder that is full, or missing. It says nothing
// about a test or a program.
type TempError struct{ cause error }

func (e *TempError) Error() string {
	cause := e.cause
	if withName, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = withName.Err
	}
	return fmt.Sprintf("cannot write in the temporary folder %s: %v", os.TempDir(), cause)
}

// A TempFile loses its name at once where the system allows, so it is not left
// behind however this process ends.
type TempFile struct {
	file  *os.File
	named bool
}

// NewTempFile returns an empty file, or a *TempError.
func NewTempFile() (*TempFile, error) {
	file, err := os.CreateTemp("", "snl-")
	if err != nil {
		return nil, &TempError{err}
	}
	return &TempFile{file: file, named: os.Remove(file.Name()) != nil}, nil
}

// Write fails with a *TempError.
func (f *TempFile) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	if err != nil {
		return n, &TempError{err}
	}
	return n, nil
}

// ReadAt implements io.ReaderAt.
func (f *TempFile) ReadAt(p []byte, offset int64) (int, error) { return f.file.ReadAt(p, offset) }

// Close gives the file's room back.
func (f *TempFile) Close() error {
	err := f.file.Close()
	if f.named {
		os.Remove(f.file.Name())
	}
	return err
}
