package kernel

// A Tier is a set of instructions that the kernels may use.
type Tier uint8

// The tiers.
const (
	Portable Tier = iota
	AVX2
	NEON
)

func (t Tier) String() string { return [...]string{"portable", "avx2", "neon"}[t] }

// lanes is the number of bytes that vector code takes at once: one AVX2
// register, or two of NEON.
const lanes = 32

var tier = bestTier()

// Tiers lists the tiers that this build can use on this machine, best last.
func Tiers() []Tier {
	if bestTier() == Portable {
		return []Tier{Portable}
	}
	return []Tier{Portable, bestTier()}
}

// SetTier lets a test choose among Tiers. No kernel may be running.
func SetTier(t Tier) { tier = t }
