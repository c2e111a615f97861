package kernel

// CurrentTier is the one that the kernels use now.
func CurrentTier() Tier { return tier }

// The first stages of ScanPortable and InRange, which leave what they decline to a plain loop.
var (
	ScanShort  = shortTables.scanShort
	AllInRange = allInRange
)
