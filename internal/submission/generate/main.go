// Command generate writes the one-file Go submissions. It joins each program
// in mains with the portable files of the packages that it imports, and drops
// what the program never reaches. Run it with go generate.
package main

import (
	"log"
	"os"
	"path/filepath"
)

var problems = []string{"replay", "shortest"}

func main() {
	const root = "../.." // go generate runs in internal/submission
	for _, problem := range problems {
		source, err := generate(root, problem)
		if err == nil {
			err = os.WriteFile(outputPath(root, problem), source, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", problem, err)
		}
	}
}

func outputPath(root, problem string) string {
	return filepath.Join(root, "internal/submission/files", problem+"-go", "main.go")
}

func generate(root, problem string) ([]byte, error) {
	j := joiner{root: root, joined: map[string]bool{}}
	if err := j.addPackage("internal/submission/mains/" + problem); err != nil {
		return nil, err
	}
	return prune(j.source())
}
