package mistake

// Solution is exported for the tests in package mistake_test. Those tests cannot be
// in package mistake, because they import package suite, which depends on package mistake.
func Solution(problem string, mistakes ...string) solution { return solution{problem, mistakes} }
