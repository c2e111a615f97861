package main

import (
	"io"
	"io/fs"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/internal/safefile"
)

// inputs holds the files that this run reads from, runs or has saved.
var inputs []fs.FileInfo

// protect adds those names to inputs that are files, with - for standard input.
func protect(names ...string) {
	for _, name := range names {
		info, err := os.Stat(name)
		if name == "-" {
			info, err = os.Stdin.Stat()
		}
		if err == nil {
			inputs = append(inputs, info)
		}
	}
}

// writeFile refuses a file that is also an input, by whatever name.
func writeFile(cmd *cli.Command, name string, content []byte) error {
	if target, err := os.Stat(name); err == nil && target.Mode().IsRegular() {
		for _, input := range inputs {
			if os.SameFile(input, target) {
				return usage(cmd, name+" is the input, and would be overwritten")
			}
		}
	}
	return safefile.Write(name, content)
}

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
