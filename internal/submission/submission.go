// Package submission holds the one-file programs that are pasted into judges.
package submission

import (
	"embed"
	"fmt"
)

//go:embed files/*/main.go files/*/main.c
var files embed.FS

// Source returns the file for a problem in a language, which is "go" or "c".
func Source(problem, lang string) ([]byte, error) {
	source, err := files.ReadFile("files/" + problem + "-" + lang + "/main." + lang)
	if err != nil {
		return nil, fmt.Errorf("there is no %q submission for %s; there is go for replay and shortest, and c for replay", lang, problem)
	}
	return source, nil
}
