// Command plain runs the bufio and fmt solution to the problem that it is given.
package main

import (
	"log"
	"os"

	"example.com/snl/bench/internal/plain"
)

func main() {
	solve := plain.Replay
	if os.Args[len(os.Args)-1] == "shortest" {
		solve = plain.Shortest
	}
	if err := solve(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}
