// Package testfiles finds the test inputs that paths on a command line stand for.
package testfiles

import (
	"errors"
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

// A File is an input, or a part of a folder that could not be searched or found.
type File struct {
	Name string
	Err  error
}

// Find returns each path that is not a folder, and the files named *.in below each
// that is. It follows links, and searches each folder once.
func Find(paths []string) []File {
	s := search{visited: map[identity]bool{}}
	for _, path := range paths {
		if info, err := os.Stat(path); path != Stdin && err == nil && info.IsDir() {
			s.folder(path)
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

// An identity is what os.SameFile compares, in a form that a map can look up.
type identity struct {
	device, file uint64
	path         string // only where files have no numbers, as on WebDAV
}

// orByPath tells apart the folders of a file system that numbers them all 0.
func (id identity) orByPath(dir string) identity {
	if id.file == 0 {
		resolved, err := filepath.EvalSymlinks(dir)
		if err != nil {
			resolved = dir
		}
		id.path, _ = filepath.Abs(resolved)
	}
	return id
}

type search struct {
	found   []File
	visited map[identity]bool
}

func (s *search) folder(dir string) {
	id, err := identify(dir)
	if err != nil {
		s.found = append(s.found, File{dir, &fs.PathError{Op: "stat", Path: dir, Err: err}})
		return
	}
	id = id.orByPath(dir)
	if s.visited[id] {
		return
	}
	s.visited[id] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		s.found = append(s.found, File{dir, err})
	}
	for _, entry := range entries {
		if !isSkipped(entry.Name()) {
			s.entry(safefile.Join(dir, entry.Name()))
		}
	}
}

// entry keeps a broken link that may have been a folder of tests, or an input.
func (s *search) entry(name string) {
	isInput, isHidden := filepath.Ext(name) == ".in", strings.HasPrefix(filepath.Base(name), ".")
	switch info, err := Stat(name); {
	case isHidden && (!isInput || err == nil && info.IsDir()): // as the Kattis format has it
	case err != nil:
		s.found = append(s.found, File{name, err})
	case info.IsDir():
		s.folder(name)
	case isInput:
		s.found = append(s.found, File{Name: name})
	}
}

// Stat is os.Stat, but its error for a broken link is not fs.ErrNotExist.
func Stat(name string) (fs.FileInfo, error) {
	info, err := os.Stat(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return info, err
	}
	if target, notALink := os.Readlink(name); notALink == nil {
		return nil, fmt.Errorf("%s is a broken link to %s", name, target)
	}
	return nil, err
}

var (
	// A Kattis package holds these to test its validators.
	skippedFolders = []string{"invalid_input", "invalid_output", "invalid_answer", "valid_output"}
	// These begin macOS's files of attributes, and Emacs's locks, which are broken links.
	skippedPrefixes = []string{"._", ".#"}
)

func isSkipped(name string) bool {
	begins := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	return slices.Contains(skippedFolders, name) || slices.ContainsFunc(skippedPrefixes, begins)
}
