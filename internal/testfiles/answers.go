package testfiles

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/exp/slices"
)

// Answers returns the files NAME.ans and NAME.out, with those endings in any letter case,
// that stand beside the input NAME.in. A broken link is among them, and the input itself is not.
func Answers(input string) (answers []string) {
	if input == Stdin {
		return nil
	}
	// Where the file system ignores letter case, every spelling leads to the same file.
	var seen []fs.FileInfo
	if info, err := os.Lstat(input); err == nil {
		seen = append(seen, info)
	}
	stem, _ := splitEnding(input)
	for _, ending := range append(inEveryCase("ans"), inEveryCase("out")...) {
		name := stem + "." + ending
		info, err := os.Lstat(name)
		if err == nil && !slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			seen = append(seen, info)
			answers = append(answers, name)
		}
	}
	return answers
}

// inEveryCase turns "in" into "in", "iN", "In" and "IN".
func inEveryCase(word string) (spellings []string) {
	if word == "" {
		return []string{""}
	}
	for _, first := range []string{word[:1], strings.ToUpper(word[:1])} {
		for _, rest := range inEveryCase(word[1:]) {
			spellings = append(spellings, first+rest)
		}
	}
	return spellings
}

// splitEnding turns "data/A1.IN" into "data/A1" and ".in". Old contest data has endings in capitals.
func splitEnding(name string) (stem, ending string) {
	ending = filepath.Ext(name)
	return strings.TrimSuffix(name, ending), strings.ToLower(ending)
}
