package kernel

// CurrentTier is the one that the kernels use now.
func CurrentTier() Tier { return tier }
