package committee

import (
	"bytes"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(keepShare, getShare) }

// maxShareCopySize has room for the last round of key generation in the largest committee.
const maxShareCopySize = 256 * 1024

// needsShare reports whether a formation seats the caller, and is the present committee's or may yet be.
func needsShare(c *core.Call, id []byte) (bool, error) {
	p, _, err := loadProposal(c, id)
	if err != nil {
		return false, err
	}
	isPresent := bytes.Equal(id, c.Library.Committee.GetFormation())
	return (isOpen(c, entryOf(p.Proposal)) || isPresent) && slices.Contains(p.change.GetCommittee().GetAccounts(), c.Account.Member.Account), nil
}

func requireSeat(c *core.Call, id []byte) error {
	needed, err := needsShare(c, id)
	if err == nil && !needed {
		return contract.Refuse(contract.NotFound, "You have no seat on that committee, or it has ended.")
	}
	return err
}

func loadKeptShares(c *core.Call) (*pb.KeptSharesRecord, error) {
	return core.LoadOrEmpty[pb.KeptSharesRecord](c, keptSharesKey(c.Account.Member.Account))
}

// keepShare never replaces a copy, so that a thief with her keys cannot destroy it.
func keepShare(c *core.Call, request *pb.KeepShareRequest) (*pb.KeepShareResponse, error) {
	if err := core.CheckOpaque("share's copy", request.Copy, maxShareCopySize); err != nil {
		return nil, err
	}
	if err := requireSeat(c, request.Id); err != nil {
		return nil, err
	}
	kept, err := loadKeptShares(c)
	if err != nil || slices.ContainsFunc(kept.Formations, func(id []byte) bool { return bytes.Equal(id, request.Id) }) {
		return &pb.KeepShareResponse{}, err
	}
	number, formations := c.Account.Member.Account, [][]byte{request.Id}
	for _, id := range kept.Formations {
		needed, err := needsShare(c, id)
		if needed {
			formations = append(formations, id)
		} else if err == nil {
			err = c.Delete(shareKey(number, id))
		}
		if err != nil {
			return nil, err
		}
	}
	if err := c.Put(shareKey(number, request.Id), request.Copy); err != nil {
		return nil, err
	}
	return &pb.KeepShareResponse{}, c.Store(keptSharesKey(number), &pb.KeptSharesRecord{Formations: formations})
}

func getShare(c *core.Call, request *pb.GetShareRequest) (*pb.GetShareResponse, error) {
	if err := requireSeat(c, request.Id); err != nil {
		return nil, err
	}
	kept, err := c.Get(shareKey(c.Account.Member.Account, request.Id))
	if kept == nil && err == nil {
		return nil, contract.Refuse(contract.NotFound, "The library has no copy of your share.")
	}
	return &pb.GetShareResponse{Copy: kept}, err
}
