package mistake

// These serve grid_test.go, which is outside the package because the suite imports this package.

var ParseReplay = parseReplay

func ReplaySolution(mistakes ...string) Program { return solution{"replay", mistakes} }
