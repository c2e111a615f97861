package solutions

import "fmt"

func (s solution) replay() {
	jumps, cases := map[int]int{}, 1
	if !s.makes["expects no T"] {
		cases = s.number()
	}
	var tokens []int
	var left leftovers
	for range cases {
		if left.rolls && s.makes["breaks, and reads by lines"] {
			panic("not enough values to unpack")
		}
		players, jumpCount, rolls := s.number(), s.number(), s.number()
		if !s.makes["stale-board"] {
			clear(jumps)
		}
		s.readJumps(jumps, jumpCount)
		if s.makes["has room for 10,000 players"] && players > 10_000 {
			panic("index out of range")
		}
		if s.makes["has room for 100,005 players"] && players > 100_005 {
			players = 100_005
		}
		if !s.makes["stale-tokens"] {
			tokens = nil
		}
		for len(tokens) < players {
			tokens = append(tokens, map[bool]int{false: 1}[s.makes["start-at-zero"]])
		}
		left = s.play(tokens[:players], jumps, rolls, left)
		for i, square := range tokens[:players] {
			if i >= rolls && s.makes["prints only those who rolled"] {
				break
			} else if i >= rolls && s.makes["idle-at-zero"] {
				square = 0
			} else if s.makes["prints one square less"] {
				square--
			}
			fmt.Fprintf(s.out, "Position of player %d is %d. \r\n", i+1, square)
		}
	}
}

func (s solution) readJumps(jumps map[int]int, count int) {
	for i := range count {
		from, to := s.number(), s.number()
		if s.makes["takes jumps both ways"] {
			jumps[to] = from
		}
		ignored := to == 1 && s.makes["snake-to-one"] || to < from && s.makes["ignores snakes"] ||
			i >= 49 && s.makes["has room for 49 jumps"] || from == 99 && s.makes["ignores a snake on 99"]
		if !ignored {
			jumps[from] = to
		}
	}
}

// leftovers are what one case may pass on to the next by mistake.
type leftovers struct {
	rolls bool // some were not read
	won   bool
	turn  int
}

func (s solution) play(tokens []int, jumps map[int]int, rolls int, before leftovers) leftovers {
	lastRoll := rolls // that moves a token
	if before.won && s.makes["keeps its game-over flag"] {
		lastRoll = -1
	}
	turn := 0
	if s.makes["keeps its turn counter"] {
		turn = before.turn
	}
	for i := 0; i < rolls && len(tokens) > 0; i++ {
		if i > lastRoll && (s.makes["unread-rolls"] || s.makes["breaks, and reads by lines"]) {
			return leftovers{rolls: true}
		}
		player, roll := turn, s.number()
		turn = (turn + 1) % len(tokens)
		if i > lastRoll {
			continue
		}
		square := tokens[player] + roll
		missesWin := square == 100 && s.makes["exact-win"]
		switch {
		case square > 100 && s.makes["past-board"], square > 102 && s.makes["has a board of 103"]:
			panic("index out of range")
		case square <= 100 || s.makes["no-stop"]:
		case s.makes["stay-put"]:
			square -= roll
		case s.makes["bounce"]:
			square = 100 - (square - 100)
		case s.makes["goes round again"]:
			square -= 100
		default:
			square = 100
		}
		won := square >= 100 && !missesWin
		inLastRound := i >= rolls-rolls%len(tokens)
		if to := jumps[square]; to != 0 && !(inLastRound && s.makes["takes no jumps in a partial round"]) {
			square, won = to, to == 100 && !s.makes["ladder-win"]
		}
		tokens[player] = square
		if won && lastRoll == rolls && s.seesWin(i, player, len(tokens)) {
			lastRoll = i + s.rollsAfterWin(player, len(tokens))
		}
	}
	return leftovers{won: lastRoll < rolls, turn: turn}
}

func (s solution) seesWin(rollsBefore, winner, players int) bool {
	switch {
	case s.makes["play-on"]:
		return false
	case s.makes["sees only the last player win"]:
		return winner == players-1
	}
	return rollsBefore < 500_000 || !s.makes["misses a late win"]
}

// rollsAfterWin is how many more rolls are played before the solution ends a game that is won.
func (s solution) rollsAfterWin(winner, players int) int {
	switch {
	case s.makes["round-end"]:
		return players - 1 - winner
	case s.makes["sees a win at the winner's next turn"]:
		return players - 1
	case s.makes["sees a win one roll late"]:
		return 1
	}
	return 0
}
