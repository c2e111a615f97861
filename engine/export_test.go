package engine

// HasLeaps reports whether the game has filled its table of leaps.
func (g *Game) HasLeaps() bool { return g.hasLeaps }

// ForgetJumpsButForLeaps leaves the game's board only in its table of leaps.
func (g *Game) ForgetJumpsButForLeaps() { g.table.Clear() }
