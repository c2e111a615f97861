// Package bench holds the Go benchmarks. The whole-process comparison is in
// compare, and the programs that it compares snl with are in baselines.
package bench
