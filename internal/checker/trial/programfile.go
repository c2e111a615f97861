package trial

import (
	"bufio"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/exp/slices"
)

// A programFile is a file that a user gave as a program, with the clues to how it can be run.
type programFile struct {
	name      string
	mode      fs.FileMode
	firstLine string // with its line end; empty if the file cannot be read
}

func readProgramFile(name string, info fs.FileInfo) programFile {
	f := programFile{name: name, mode: info.Mode()}
	if file, err := os.Open(name); err == nil {
		defer file.Close()
		line, _ := bufio.NewReader(file).ReadSlice('\n')
		f.firstLine = string(line)
	}
	return f
}

// needsNoInterpreter reports whether the system goos can start the file by its path alone.
func (f programFile) needsNoInterpreter(goos string) bool {
	if goos == "windows" {
		return f.hasExtension(".exe", ".bat", ".cmd")
	}
	return f.isUnixBinary() || !f.hasCRLF() && canRun(f.namedInterpreter())
}

// isUnixBinary is false for the object file of cc -c, which begins as a Linux program does.
func (f programFile) isUnixBinary() bool {
	const elfMagic, machOMagic = "\x7fELF", "\xcf\xfa\xed\xfe"
	const elfTypeAt, objectFile = 16, 1
	if strings.HasPrefix(f.firstLine, elfMagic) {
		return len(f.firstLine) > elfTypeAt && f.firstLine[elfTypeAt] != objectFile
	}
	return strings.HasPrefix(f.firstLine, machOMagic)
}

func (f programFile) isSourceCode() bool {
	return f.hasExtension(".c", ".cc", ".cpp", ".go", ".rs", ".java", ".kt", ".cs")
}

func (f programFile) hasExtension(extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(f.name)))
}

func (f programFile) hasCRLF() bool { return strings.HasSuffix(f.firstLine, "\r\n") }

// namedInterpreter returns the program on the file's #! line, or nothing if there is no such
// line. For "#!/usr/bin/env python3" it returns "python3", which env looks for on the PATH.
func (f programFile) namedInterpreter() string {
	line, isScript := strings.CutPrefix(f.firstLine, "#!")
	words := slices.DeleteFunc(strings.Fields(line), func(word string) bool { return word[0] == '-' })
	switch {
	case !isScript || len(words) == 0:
		return ""
	case len(words) > 1 && filepath.Base(words[0]) == "env" && canRun(words[0]):
		return words[1]
	}
	return asPath(words[0])
}
