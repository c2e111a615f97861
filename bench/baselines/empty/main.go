// Command empty shows what it costs to start and end a Go program.
package main

func main() {}
