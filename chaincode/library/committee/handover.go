package committee

import (
	"cmp"
	"errors"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores/threshold"
)

func loadKey(c *core.Call, name string) (*threshold.Key, error) {
	record, err := core.LoadNamed[pb.EpochKey](c, name)
	if err != nil {
		return nil, err
	}
	return threshold.ParseKey(record.Key)
}

// keyOf names the record of a signing's key. Several formations may compete for an epoch, so each keeps its own.
func (p *proposal) keyOf(signing *pb.Signing) string {
	if signing.Epoch == p.Formation.GetEpoch() {
		return formedKey(p.Id)
	}
	return epochKey(signing.Epoch)
}

// handoverOf returns what both keys sign, and the present key, which is nil before the first committee.
func handoverOf(c *core.Call, p *proposal, next *threshold.Key) (message []byte, present *threshold.Key, err error) {
	if committee := c.Library.Committee; committee != nil {
		if present, err = loadKey(c, epochKey(committee.Epoch)); err != nil {
			return nil, nil, err
		}
	}
	message, err = threshold.HandoverMessage(present, next, uint64(p.Deadline))
	return message, present, err
}

func startHandover(c *core.Call, p *proposal, next *threshold.Key) error {
	message, present, err := handoverOf(c, p, next)
	if err != nil {
		return err
	}
	ask := func(key *threshold.Key, accounts, barred []string) {
		mu := key.Mu(threshold.Handover, message)
		p.Signings = append(p.Signings, newSigning(key, accounts, barred, mu[:]))
	}
	if present != nil {
		ask(present, c.Library.Committee.Accounts, p.change.GetCommittee().Barred)
	}
	ask(next, p.change.GetCommittee().Accounts, nil)
	return c.Store(formedKey(p.Id), &pb.EpochKey{Key: next.Bytes, Id: next.ID[:], Witnesses: p.Formation.Witnesses})
}

// finishHandover takes one key's signature, and seats the new committee once it has them all.
func finishHandover(c *core.Call, p *proposal, signer *threshold.Key, signature []byte) error {
	record, err := core.LoadNamed[pb.EpochKey](c, formedKey(p.Id))
	if err != nil {
		return err
	}
	next, err := threshold.ParseKey(record.Key)
	if err != nil {
		return err
	}
	message, _, err := handoverOf(c, p, next)
	switch {
	case err != nil:
		return err
	case !signer.Verify(threshold.Handover, message, signature):
		return errNotSigned
	case slices.ContainsFunc(p.Signings, func(signing *pb.Signing) bool { return signing.Signature == nil }):
		return nil
	}
	asked := p.change.GetCommittee()
	// A member who has lost her role meanwhile could not sign, and might leave too few who can.
	if refusal, refused := errors.AsType[*contract.Refusal](checkNewCommittee(c, asked)); refused {
		fail(p.Proposal, refusal.Message)
		return nil
	}
	c.Library.Version = core.GuardedVersion
	c.Library.Committee = &pb.Committee{
		Epoch: p.Formation.Epoch, Threshold: asked.Threshold, Accounts: asked.Accounts, Policy: cmp.Or(asked.Policy, c.Policy()),
		Fingerprint: next.Roster.Fingerprint[:], PublicKey: next.PublicKey, Formation: p.Id, SeatedAt: c.Now().Unix(),
	}
	p.State = pb.ProposalState_PROPOSAL_STATE_DONE
	if err := c.Store(epochKey(p.Formation.Epoch), record); err != nil {
		return err
	}
	if err := voidOtherProposals(c, p.Proposal); err != nil {
		return err
	}
	return c.StoreLogged(core.LibraryKey, c.Library, &pb.LogEntry{Event: "committeeSeated", Count: p.Formation.Epoch})
}

var errNotSigned = contract.Refuse(contract.Forbidden, "The committee did not sign this proposal.")
