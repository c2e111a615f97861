package difftest

import (
	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
)

// SmallCases returns cases of the sizes that are answered in place, and now and
// then one that is just past them.
func SmallCases(r *gen.Rand, count int) []naive.Case {
	cases := make([]naive.Case, count)
	for i := range cases {
		players, jumps, rolls := r.Between(0, 12), r.Between(0, 8), r.Between(0, 20)
		switch r.Between(0, 30) {
		case 0:
			players = r.Between(30, 130)
			rolls = r.Between(0, 600)
		case 1:
			players = r.Between(95, 105)
		case 2, 3, 4, 5:
			jumps, rolls = r.Between(0, statement.Jumps), r.Between(30, 130)
		case 6, 7:
			rolls = r.Between(130, 800)
		case 8:
			rolls = kernel.MaxAnswerRolls + r.Between(-2, 2)
		}
		cases[i] = gen.FairCase(r, players, jumps, rolls)
	}
	return cases
}
