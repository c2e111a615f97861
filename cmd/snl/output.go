package main

import "io"

// A watchedWriter keeps the error of a write, since the library drops that when
// it prints help or the version.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.Writer.Write(p)
	}
	return n, w.err
}
