package odds

import "example.com/snl/engine"

// lost is the state of a token that can no longer finish.
const lost = goal + 1

// A row holds the chance of each state that a token goes to next, and the mean
// rolls that this step takes.
type row struct {
	to    [lost + 1]float64
	rolls float64
}

// absorb removes every square but the start from the chain, by sending the steps
// that reach it on to where it leads.
//
// Ordinary elimination divides by 1 minus the chance of staying put, and loses
// its digits where escape is rare. Summing the chances of leaving needs no
// subtraction (Grassmann, Taksar and Heyman), so every result keeps its relative
// accuracy, and a chance of zero stays exactly zero.
func (c *Chain) absorb() (finishChance, meanRolls float64) {
	rows := make([]row, goal)
	for from := range rows {
		rows[from].rolls = 1
		for _, to := range c.moves[from] {
			rows[from].to[to] += 1.0 / engine.MaxRoll
		}
	}
	for square := goal - 1; square >= 0; square-- {
		if square == c.start {
			continue
		}
		rows[square].leave(square)
		for from := range max(square, c.start+1) {
			rows[from].bypass(square, &rows[square])
		}
	}
	start := &rows[c.start]
	start.leave(c.start)
	if start.to[lost] > 0 {
		return start.to[goal], 0
	}
	return 1, start.rolls
}

// leave makes a square's row tell of the step on which a token at last leaves it.
func (r *row) leave(square int) {
	r.to[square] = 0
	leaving := 0.0
	for _, chance := range r.to {
		leaving += chance
	}
	if leaving == 0 {
		r.to[lost] = 1
		return
	}
	for state := range r.to {
		r.to[state] /= leaving
	}
	r.rolls /= leaving
}

func (r *row) bypass(square int, onward *row) {
	reaching := r.to[square]
	if reaching == 0 {
		return
	}
	r.to[square] = 0
	for state, chance := range onward.to {
		r.to[state] += reaching * chance
	}
	r.rolls += reaching * onward.rolls
}
