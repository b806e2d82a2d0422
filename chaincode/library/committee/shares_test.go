package committee_test

import (
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/committee"
	"rainforest/chaincode/library/core"
)

// formation puts an open proposal for a committee of these people in place.
func formation(w *World, people ...*Person) []byte {
	id, asked := Random(committee.ProposalIDSize), &pb.NewCommittee{Threshold: 2}
	for _, p := range people {
		asked.Accounts = append(asked.Accounts, p.Account)
	}
	change := Must(proto.Marshal(&pb.Change{Kind: &pb.Change_Committee{Committee: asked}}))
	w.State[committee.MotionKey(id)] = Must(proto.Marshal(&pb.Motion{Whole: change}))
	w.State[committee.ProposalKey(id)] = Must(proto.Marshal(&pb.Proposal{
		Id: id, State: pb.ProposalState_PROPOSAL_STATE_OPEN, Deadline: w.Now.Add(committee.ProposalLife).Unix(),
	}))
	return id
}

func TestTheFirstCopyOfAShareStaysAndIsHersAlone(t *testing.T) {
	w := NewWorld(t)
	ben, outsider := w.Librarian(), w.Librarian()
	id := formation(w, w.Founder, ben)
	for _, text := range []string{"first", "second"} {
		Do[pb.KeepShareResponse](ben, "keepShare", &pb.KeepShareRequest{Id: id, Copy: []byte(text)})
	}
	Equal(t, "her copy", string(Do[pb.GetShareResponse](ben, "getShare", &pb.GetShareRequest{Id: id}).Copy), "first")
	w.Founder.Refused("getShare", &pb.GetShareRequest{Id: id}, contract.NotFound, "no copy")
	outsider.Refused("keepShare", &pb.KeepShareRequest{Id: id, Copy: []byte("x")}, contract.NotFound, "no seat")
	w.Founder.Refused("keepShare", &pb.KeepShareRequest{Id: id, Copy: Random(committee.MaxShareCopySize + 1)}, contract.BadInput, "bytes")
}

func TestTheCopyForACommitteeThatEndedIsWithheldAndThenDeleted(t *testing.T) {
	w := NewWorld(t)
	ben := w.Librarian()
	lapsed, seated := formation(w, w.Founder, ben), formation(w, w.Founder, ben)
	for _, id := range [][]byte{lapsed, seated} {
		Do[pb.KeepShareResponse](ben, "keepShare", &pb.KeepShareRequest{Id: id, Copy: id})
	}
	record := Decode[pb.LibraryRecord](w.State[core.LibraryKey])
	record.Committee = &pb.Committee{Epoch: 1, Formation: seated}
	w.State[core.LibraryKey] = Must(proto.Marshal(record))
	w.Now = w.Now.Add(8 * 24 * time.Hour)
	ben.Refused("getShare", &pb.GetShareRequest{Id: lapsed}, contract.NotFound, "has ended")

	Do[pb.KeepShareResponse](ben, "keepShare", &pb.KeepShareRequest{Id: formation(w, w.Founder, ben), Copy: []byte("x")})
	Equal(t, "bytes of the lapsed copy", len(w.State[committee.ShareKey(ben.Account, lapsed)]), 0)
	Equal(t, "the seated copy", string(Do[pb.GetShareResponse](ben, "getShare", &pb.GetShareRequest{Id: seated}).Copy), string(seated))
	Equal(t, "copies", len(Do[pb.GetCommitteeResponse](ben, "getCommittee", &pb.GetCommitteeRequest{}).KeptShares), 2)
}
