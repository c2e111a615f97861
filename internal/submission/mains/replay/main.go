// Solves UVa 11459, Snakes and Ladders: prints where every player ends.
package main

import (
	"fmt"
	"os"

	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
)

// main stops at the last declared item, because a judge may keep the input open.
func main() {
	if err := uva.Solve(uva.NewDecoder(os.Stdin), fastio.NewWriter(os.Stdout)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
