package library

import (
	"cmp"
	"crypto/sha256"
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const invitationLifetime = 14 * 24 * time.Hour

func invite(c *call, request *pb.InviteRequest) (*pb.InviteResponse, error) {
	known, err := c.Get(invitationKey(request.Hash))
	if err = cmp.Or(err, checkSize("invitation's hash", request.Hash, sha256.Size)); err != nil {
		return nil, err
	}
	if known != nil {
		return nil, contract.Refuse(contract.BadInput, "That invitation was made before.")
	}
	invitation := &pb.InvitationRecord{ExpiresAt: c.Now().Add(invitationLifetime).Unix()}
	return &pb.InviteResponse{ExpiresAt: invitation.ExpiresAt},
		cmp.Or(c.store(invitationKey(request.Hash), invitation), c.record(&pb.LogEntry{Event: "invited"}))
}

// useInvitation admits a newcomer. An open library asks for none.
func (c *call) useInvitation(code []byte) error {
	if !c.library.Facts.InvitationOnly {
		return nil
	}
	if len(code) == 0 {
		return contract.Refuse(contract.Forbidden, "This library takes new members by invitation. Ask a librarian for one.")
	}
	hash := sha256.Sum256(code)
	invitation, err := load[pb.InvitationRecord](c, invitationKey(hash[:]))
	switch {
	case err != nil:
		return err
	case invitation == nil:
		return contract.Refuse(contract.Forbidden, "This library has made no such invitation.")
	case invitation.Used:
		return contract.Refuse(contract.Forbidden, "That invitation has been used. Ask a librarian for another.")
	case c.Now().Unix() > invitation.ExpiresAt:
		return contract.Refuse(contract.Forbidden, "That invitation has expired. Ask a librarian for another.")
	}
	invitation.Used = true
	return c.store(invitationKey(hash[:]), invitation)
}
