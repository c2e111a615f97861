package gen

// A Rand is a SplitMix64 generator. It is here, and not taken from math/rand,
// so that no change to Go can change what a seed means.
type Rand struct{ state uint64 }

// NewRand returns a generator with the given seed.
func NewRand(seed uint64) *Rand { return &Rand{seed} }

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Between returns a number from low to high, which are less than 1<<31 apart.
func (r *Rand) Between(low, high int) int {
	return low + int(r.Uint64()>>32*uint64(high-low+1)>>32)
}

// OneIn is true once in n times.
func (r *Rand) OneIn(n int) bool { return r.Between(1, n) == 1 }

// Rolls returns n fair rolls.
func (r *Rand) Rolls(n int) []uint8 {
	rolls := make([]uint8, n)
	for i := range rolls {
		rolls[i] = uint8(r.Between(1, 6))
	}
	return rolls
}

// given returns count, or if that is 0 a number from low to high. Where low is
// above high, low wins.
func (r *Rand) given(count, low, high int) int {
	if count != 0 {
		return count
	}
	return r.Between(low, max(low, high))
}
