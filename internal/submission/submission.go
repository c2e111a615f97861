// Package submission holds the one-file programs that are pasted into judges.
package submission

import (
	"embed"
	"fmt"
)

//go:embed files/*/main.go files/*/main.c
var files embed.FS

// Source returns the file for a problem in a language, which is "go" or "c". The
// plain file is written to be read; shortest's one file serves for both.
func Source(problem, lang string, plain bool) ([]byte, error) {
	folder := problem + "-" + lang
	if plain && problem == "replay" {
		folder = problem + "-plain-" + lang
	}
	source, err := files.ReadFile("files/" + folder + "/main." + lang)
	if err != nil {
		return nil, fmt.Errorf("there is no %q submission for %s; there is go for replay and shortest, and c for replay, which also builds as C++", lang, problem)
	}
	return source, nil
}
