package kernel

// CurrentTier is the one that the kernels use now.
func CurrentTier() Tier { return tier }

// The first stages of ScanPortable and InRange, which leave what they decline to a plain loop.
var (
	ScanShort  = shortTables.scanShort
	AllInRange = allInRange
)

// HasUnpacked reports whether a case's rolls were copied out of the text for Play.
func (a *Answerer) HasUnpacked() bool { return a.unpacked[0] != 0 }
