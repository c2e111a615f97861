package kernel

// CurrentTier is the one that the kernels use now.
func CurrentTier() Tier { return tier }

// MaxAnswerNumbers is the most endpoints and rolls in a case that Answer takes.
var MaxAnswerNumbers = maxAnswerNumbers

// The first stages of ScanPortable and InRange, which leave what they decline to a plain loop.
var (
	ScanShort  = shortTables.scanShort
	AllInRange = allInRange
)
