package kernel

// A Tier is a set of instructions that the kernels may use.
type Tier uint8

// The tiers. AVX512 includes AVX2.
const (
	Portable Tier = iota
	AVX2
	AVX512
	NEON
)

func (t Tier) String() string { return [...]string{"portable", "avx2", "avx512", "neon"}[t] }

func (t Tier) hasVectorScan() bool { return t == AVX2 || t == AVX512 }

// lanes is the number of bytes that vector code takes at once: one AVX2
// register, or two of NEON.
const lanes = 32

var tier = bestTier()

// Tiers lists the tiers that this build can use on this machine, best last.
func Tiers() []Tier {
	switch best := bestTier(); best {
	case Portable:
		return []Tier{Portable}
	case AVX512:
		return []Tier{Portable, AVX2, AVX512}
	default:
		return []Tier{Portable, best}
	}
}

// SetTier lets a test choose among Tiers. No kernel may be running.
func SetTier(t Tier) { tier = t }
