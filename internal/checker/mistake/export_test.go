package mistake

// ReplaySolution is for grid_test.go. That file is outside this package
// because it imports package suite, which depends on this one.
func ReplaySolution(mistakes ...string) solution { return solution{"replay", mistakes} }
