// Solves CodinGame's Snakes and ladders: prints the fewest turns from S to E.
package main

import (
	"fmt"
	"os"

	"example.com/snl/engine/codingame"
)

// main stops at the last declared square, because a judge may keep the input open.
func main() {
	track, err := codingame.NewDecoder(os.Stdin).Decode()
	if err == nil {
		err = codingame.Solve(track, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
