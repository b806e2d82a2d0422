package library

import (
	"bytes"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// maxShareCopySize has room for the last round of key generation in the largest committee.
const maxShareCopySize = 256 * 1024

// needsShare reports whether a formation seats the caller, and is the present committee's or may yet be.
func (c *call) needsShare(id []byte) (bool, error) {
	p, _, err := c.loadProposal(id)
	if err != nil {
		return false, err
	}
	isOpen := p.State == pb.ProposalState_PROPOSAL_STATE_OPEN && c.Now().Unix() <= p.Deadline
	isPresent := bytes.Equal(id, c.library.Committee.GetFormation())
	return (isOpen || isPresent) && slices.Contains(p.change.GetCommittee().GetAccounts(), c.account.Member.Account), nil
}

func (c *call) requireSeat(id []byte) error {
	needed, err := c.needsShare(id)
	if err == nil && !needed {
		return contract.Refuse(contract.NotFound, "You have no seat on that committee, or it has ended.")
	}
	return err
}

func (c *call) loadKeptShares() (*pb.KeptSharesRecord, error) {
	return loadOrEmpty[pb.KeptSharesRecord](c, keptSharesKey(c.account.Member.Account))
}

// keepShare never replaces a copy, so that a thief with her keys cannot destroy it.
func keepShare(c *call, request *pb.KeepShareRequest) (*pb.KeepShareResponse, error) {
	if err := checkOpaque("share's copy", request.Copy, maxShareCopySize); err != nil {
		return nil, err
	}
	if err := c.requireSeat(request.Id); err != nil {
		return nil, err
	}
	kept, err := c.loadKeptShares()
	if err != nil {
		return nil, err
	}
	number, formations := c.account.Member.Account, [][]byte{request.Id}
	for _, id := range kept.Formations {
		if bytes.Equal(id, request.Id) {
			return &pb.KeepShareResponse{}, nil
		}
	}
	for _, id := range kept.Formations {
		needed, err := c.needsShare(id)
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
	return &pb.KeepShareResponse{}, c.store(keptSharesKey(number), &pb.KeptSharesRecord{Formations: formations})
}

func getShare(c *call, request *pb.GetShareRequest) (*pb.GetShareResponse, error) {
	if err := c.requireSeat(request.Id); err != nil {
		return nil, err
	}
	kept, err := c.Get(shareKey(c.account.Member.Account, request.Id))
	if kept == nil && err == nil {
		return nil, contract.Refuse(contract.NotFound, "The library has no copy of your share.")
	}
	return &pb.GetShareResponse{Copy: kept}, err
}
