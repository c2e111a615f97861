// Command floor reads all its input and writes as many bytes as its argument
// says. No solver that reads and writes in one thread can be faster.
package main

import (
	"os"
	"strconv"
)

func main() {
	left, err := strconv.Atoi(os.Args[1])
	if err != nil {
		panic(err)
	}
	block := make([]byte, 128<<10)
	for err == nil {
		_, err = os.Stdin.Read(block)
	}
	for ; left > 0; left -= len(block) {
		if _, err := os.Stdout.Write(block[:min(left, len(block))]); err != nil {
			panic(err)
		}
	}
}
