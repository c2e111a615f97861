package mistake

// Solution is for the tests that use a suite. They are outside this package
// because they import package suite, which depends on this one.
func Solution(problem string, mistakes ...string) solution { return solution{problem, mistakes} }
