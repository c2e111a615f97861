package gen

import (
	"golang.org/x/exp/slices"

	"example.com/snl/internal/naive"
)

var throw = naive.Square{Letter: 'R'}

// filled returns n squares with S and E at the given indexes, and elsewhere a
// mix of R and numbers of at most the given reach.
func filled(r *Rand, n, start, end, reach int) naive.Track {
	track, throwOdds := make(naive.Track, n), r.Between(2, 6)
	reach = min(reach, n-1)
	for i := range track {
		track[i] = throw
		if !r.OneIn(throwOdds) {
			track[i] = naive.Square{Number: r.Between(-reach, reach)}
		}
	}
	track[start], track[end] = naive.Square{Letter: 'S'}, naive.Square{Letter: 'E'}
	return track
}

// anyReach makes tracks of short moves as common as tracks of long ones.
func anyReach(r *Rand, n int) int {
	if r.OneIn(2) {
		return r.Between(1, 12)
	}
	return n
}

// apart returns an index near the front and one near the back of n squares.
func apart(r *Rand, n int) (front, back int) {
	return r.Between(0, (n-2)/4), n - 1 - r.Between(0, (n-2)/4)
}

// reachableSpare picks the index of a square, neither S nor E, that S reaches
// and that is above the given index. It returns -1 if there is none.
func reachableSpare(r *Rand, track naive.Track, above int) int {
	var spare []int
	reachable := track.Reachable()
	for i := above + 1; i < len(track); i++ {
		if reachable[i+1] && track[i].Letter != 'S' && track[i].Letter != 'E' {
			spare = append(spare, i)
		}
	}
	if len(spare) == 0 {
		return -1
	}
	return spare[r.Between(0, len(spare)-1)]
}

// solvable points a reachable square at E if no game gets there already.
func solvable(r *Rand, track naive.Track) naive.Track {
	if track.Best() == nil {
		from := reachableSpare(r, track, -1)
		if from < 0 {
			return nil
		}
		track[from] = naive.Square{Number: track.Find('E') - 1 - from}
	}
	return track
}

// seal turns every square but S that could move to E into one that just misses.
func seal(track naive.Track, end int) {
	for i, square := range track {
		if square == throw && i < end && end-i <= 6 || square.Letter == 0 && i+square.Number == end {
			track[i] = naive.Square{Number: (end + 1 - i) % len(track)}
		}
	}
}

func randomTrack(r *Rand, n int) naive.Track {
	start, end := apart(r, n)
	if r.OneIn(3) {
		start = r.Between(0, n-1)
		end = (start + r.Between(1, n-1)) % n
	}
	return filled(r, n, start, end, anyReach(r, n))
}

func endFirstTrack(r *Rand, n int) naive.Track {
	end, start := apart(r, n-1)
	return solvable(r, filled(r, n, start, end, anyReach(r, n)))
}

func backwardTrack(r *Rand, n int) naive.Track {
	start := r.Between(0, (n-9)/4)
	end := r.Between(start+7, n-2)
	track := filled(r, n, start, end, n)
	seal(track, end)
	from := reachableSpare(r, track, end)
	if from < 0 {
		return nil
	}
	track[from] = naive.Square{Number: end - from}
	return track
}

func loopTrack(r *Rand, n int) naive.Track {
	start, end := apart(r, n)
	track := filled(r, n, start, end, anyReach(r, n))
	loop := []int{r.Between(start+1, min(start+6, n-1))}
	for more := r.Between(1, 1+min(n/4, 20)); more > 0; more-- {
		if i := r.Between(0, n-1); i != start && i != end && !slices.Contains(loop, i) {
			loop = append(loop, i)
		}
	}
	if len(loop) < 2 || loop[0] == end {
		return nil
	}
	for i, from := range loop {
		track[from] = naive.Square{Number: loop[(i+1)%len(loop)] - from}
	}
	return track
}

func deadEndTrack(r *Rand, n int) naive.Track {
	start, end := apart(r, n)
	track := filled(r, n, start, end, anyReach(r, n))
	first := r.Between(start+1, min(start+6, n-1))
	if first == end {
		return nil
	}
	for i := range track {
		if i == start || i == end || i != first && !r.OneIn(3) {
			continue
		}
		// Just off either end catches an index that is clamped or off by one,
		// and n short of E one that wraps.
		choices := []int{0, -i - 1, n - i, end - n - i, r.Between(-n, -i-1), r.Between(n-i, n)}
		choices = slices.DeleteFunc(choices, func(move int) bool { return move <= -n || move >= n })
		track[i] = naive.Square{Number: choices[r.Between(0, len(choices)-1)]}
	}
	return track
}

func impossibleTrack(r *Rand, n int) naive.Track {
	start, end := apart(r, n)
	if end-start <= 6 || r.OneIn(4) {
		start, end = end, start
	}
	track := filled(r, n, start, end, anyReach(r, n))
	seal(track, end)
	return track
}

// longestTrack puts S where it has one throw, and chains every other square.
func longestTrack(r *Rand, n int) naive.Track {
	chain := make([]int, 0, n)
	for i := range n - 2 {
		chain = slices.Insert(chain, r.Between(0, i), i)
	}
	track, from := make(naive.Track, n), n-1
	for _, to := range chain {
		track[from], from = naive.Square{Number: to - from}, to
	}
	track[n-2], track[from] = naive.Square{Letter: 'S'}, naive.Square{Letter: 'E'}
	return track
}

// farTrack lays stepping stones from the first square to the last.
func farTrack(r *Rand, n int) naive.Track {
	track := filled(r, n, 0, n-1, 12)
	for i := r.Between(1, 6); i < n-1; i += r.Between(1, 6) {
		track[i] = throw
	}
	return track
}
