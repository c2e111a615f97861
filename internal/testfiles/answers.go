package testfiles

import (
	"os"
	"path/filepath"
	"strings"
)

// Answers returns the files NAME.ans and NAME.out, with those endings in any letter case, that stand beside the input
// NAME.in. A broken link counts as a file. Only names are compared, since some file systems give every file the same number.
func Answers(input string) (answers []string) {
	if input == Stdin {
		return nil
	}
	stem, ownEnding := splitEnding(input)
	for _, ending := range []string{"ans", "out"} {
		if ownEnding == "."+ending { // an input named x.out is not its own answer
			continue
		}
		for _, spelling := range inEveryCase(ending) {
			name := stem + "." + spelling
			if _, err := os.Lstat(name); err == nil {
				answers = append(answers, name)
				break // where the file system ignores letter case, the other spellings are this file again
			}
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
