package committee_test

import (
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/committee"
	"rainforest/cores/threshold"
)

func TestALooserPolicyStillKeepsMembersSeated(t *testing.T) {
	w := NewWorld(t)
	member, other := w.Librarian(), w.Librarian()
	w.Seat(&pb.Policy{}, w.Founder.Account, member.Account)
	other.Refused("setRoles", &pb.SetRolesRequest{Account: member.Account}, contract.NeedsApproval, "roles")
	Do[pb.SetRolesResponse](member, "setRoles", &pb.SetRolesRequest{Account: other.Account})
}

func TestNoApprovedChangeLeavesTooFewToSign(t *testing.T) {
	w := NewWorld(t)
	second, third := w.Librarian(), w.Librarian()
	w.Seat(&pb.Policy{}, w.Founder.Account, second.Account, third.Account)
	dismiss := func(p *Person) (*committee.Draft, error) {
		return committee.TryChange(w.Direct(), w.Founder.Account, &pb.Change{Kind: &pb.Change_Roles{Roles: &pb.SetRolesRequest{Account: p.Account}}}, nil)
	}
	Must(0, Must(dismiss(third)).Keep())
	_, err := dismiss(second)
	Equal(t, "the second dismissal", CodeOf(err), contract.Forbidden)
}

func TestOnlyAnApprovedEnclaveIsAdmitted(t *testing.T) {
	w := NewWorld(t)
	claims := Must(proto.Marshal(&enclavepb.Claims{Channel: TestLibrary, MspId: "south"}))
	admits := func(claims []byte) contract.Code { return CodeOf(Rules.Admits(w.Direct(), claims)) }
	Equal(t, "with no committee", admits(claims), "")
	w.Seat(&pb.Policy{Enclaves: true})
	Equal(t, "unapproved", admits(claims), contract.NeedsApproval)
	approved := Must(committee.TryChange(w.Direct(), w.Founder.Account, &pb.Change{Kind: &pb.Change_Enclave{Enclave: &pb.NewEnclave{Claims: claims}}}, nil))
	_, err := committee.TryChange(w.Direct(), w.Founder.Account, &pb.Change{Kind: &pb.Change_Enclave{Enclave: &pb.NewEnclave{Claims: append(claims, 0x20, 0x7f)}}}, nil)
	Equal(t, "claims with a field of the wrong type", CodeOf(err), contract.BadInput)
	Equal(t, "only tried", admits(claims), contract.NeedsApproval)
	Must(0, approved.Keep())
	Equal(t, "approved", admits(claims), "")
	Equal(t, "another", admits(append(claims, 0)), contract.NeedsApproval)
}

func TestOnePersonCannotFillTheAgendaAndProposalsExpire(t *testing.T) {
	w := NewWorld(t)
	other := w.Librarian()
	forming := func(policy *pb.Policy) *pb.ProposeRequest {
		asked := &pb.NewCommittee{Threshold: 2, Accounts: []string{w.Founder.Account, other.Account}, Policy: policy}
		return &pb.ProposeRequest{Id: Random(committee.ProposalIDSize), Change: &pb.Change{Kind: &pb.Change_Committee{Committee: asked}}}
	}
	other.Refused("propose", forming(&pb.Policy{Money: true}), contract.BadInput, "must guard roles")
	first := forming(&pb.Policy{})
	Do[pb.ProposeResponse](w.Founder, "propose", first)
	w.Founder.Refused("propose", first, contract.Conflict, "that id")
	for range 5 {
		for range committee.MaxOpenProposals {
			Do[pb.ProposeResponse](other, "propose", forming(&pb.Policy{}))
		}
		other.Refused("propose", forming(&pb.Policy{}), contract.TooLarge, "open proposals")
		Do[pb.ProposeResponse](w.Founder, "propose", forming(&pb.Policy{}))
		w.Now = w.Now.Add(committee.ProposalLife + time.Second)
	}
	w.Founder.Refused("withdrawProposal", &pb.WithdrawProposalRequest{Id: first.Id}, contract.Conflict, "expired")
	listed := Do[pb.GetCommitteeResponse](other, "getCommittee", &pb.GetCommitteeRequest{}).Proposals
	Equal(t, "listed", len(listed), committee.ListedClosedProposals+committee.MaxOpenProposals+1)
}

func TestAPinNeverChangesAndAKeyKeepsRunsForItsHandover(t *testing.T) {
	c, key := NewWorld(t).Direct(), &threshold.Key{}
	pin := threshold.Pin{Run: threshold.Hash{1}, View: threshold.Hash{2}}
	Must(0, committee.KeepPin(c, pin))
	Equal(t, "the same view again", committee.KeepPin(c, pin), nil)
	pin.View[0]++
	Equal(t, "another view", CodeOf(committee.KeepPin(c, pin)), contract.Forbidden)

	Must(0, c.Store(committee.RunCountKey(key.ID[:]), &pb.RunCountRecord{Runs: committee.MaxRunsOfKey - committee.RunsKeptForHandover - 1}))
	Equal(t, "the last ordinary run", committee.CountRun(c, key, false), nil)
	Equal(t, "one more", CodeOf(committee.CountRun(c, key, false)), contract.TooLarge)
	for range committee.RunsKeptForHandover {
		Must(0, committee.CountRun(c, key, true))
	}
	Equal(t, "past the handover's", CodeOf(committee.CountRun(c, key, true)), contract.TooLarge)
}
