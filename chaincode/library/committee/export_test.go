package committee

import (
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

const (
	ListedClosedProposals = listedClosedProposals
	MaxOpenPayments       = maxOpenPayments
	MaxOpenProposals      = maxOpenProposals
	MaxRunsOfKey          = maxRunsOfKey
	MaxShareCopySize      = maxShareCopySize
	ProposalIDSize        = proposalIDSize
	ProposalLife          = proposalLife
	RunsKeptForHandover   = runsKeptForHandover
)

var (
	CountRun      = countRun
	KeepPin       = keepPin
	KindOf        = kindOf
	MotionKey     = motionKey
	ProposalKey   = proposalKey
	RunCountKey   = runCountKey
	ShareKey      = shareKey
	StoreProposal = storeProposal
	TryChange     = tryChange
)

type Draft = draft

func (d *draft) Keep() error { return d.keep() }

func TryProposal(c *core.Call, p *pb.Proposal, change *pb.Change) (*draft, error) {
	return tryProposal(c, &proposal{p, change})
}
