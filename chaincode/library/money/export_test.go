package money

const (
	MaxTagsAtOnce    = maxTagsAtOnce
	ReferenceTagSize = referenceTagSize
	TreasuryStateKey = treasuryStateKey
)

var (
	EpochsIn  = epochsIn
	KeeperKey = keeperKey
)
