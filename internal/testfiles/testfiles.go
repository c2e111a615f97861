// Package testfiles finds the test inputs that paths on a command line stand for.
package testfiles

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/safefile"
)

// Stdin is the path that means standard input.
const Stdin = "-"

// A File is an input, or a part of a folder that could not be searched.
type File struct {
	Name string
	Err  error
}

// Find returns each path that is not a folder, and the files named *.in below each
// that is. It follows links, and searches each folder once.
func Find(paths []string) []File {
	var s search
	for _, path := range paths {
		if info, err := os.Stat(path); path != Stdin && err == nil && info.IsDir() {
			s.folder(path, info)
		} else {
			s.found = append(s.found, File{Name: path})
		}
	}
	return s.found
}

// NoneIn is the error for paths in which Find found nothing.
func NoneIn(paths []string) error {
	return fmt.Errorf("there are no *.in files in %s", strings.Join(paths, ", "))
}

type search struct {
	found   []File
	visited []fs.FileInfo
}

func (s *search) folder(dir string, info fs.FileInfo) {
	if slices.ContainsFunc(s.visited, func(seen fs.FileInfo) bool { return os.SameFile(seen, info) }) {
		return
	}
	s.visited = append(s.visited, info)
	entries, err := os.ReadDir(dir)
	if err != nil {
		s.found = append(s.found, File{dir, err})
	}
	for _, entry := range entries {
		if !isSkipped(entry.Name()) {
			s.entry(join(dir, entry.Name()))
		}
	}
}

func (s *search) entry(name string) {
	info, err := os.Stat(name)
	switch extension := filepath.Ext(name); {
	case err == nil && info.IsDir():
		s.folder(name, info)
	case extension == ".in":
		s.found = append(s.found, File{Name: name})
	case err != nil && extension == "": // a broken link, which may stand for a folder of tests
		s.found = append(s.found, File{name, err})
	}
}

// isSkipped is true for macOS's files of attributes, for what a Kattis package holds
// to test its validators, and for a suite that was never finished.
func isSkipped(name string) bool {
	return strings.HasPrefix(name, "._") || name == "invalid_input" || name == "invalid_output" ||
		strings.HasPrefix(name, safefile.DraftPrefix)
}

// join does not clean a path with "..", which after a link is not the folder before.
func join(dir, name string) string {
	if strings.Contains(dir, "..") {
		return strings.TrimSuffix(dir, string(filepath.Separator)) + string(filepath.Separator) + name
	}
	return filepath.Join(dir, name)
}
