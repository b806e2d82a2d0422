package library

import (
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// formation puts an open proposal for a committee of these people in place.
func (w *world) formation(people ...*person) []byte {
	id, asked := random(proposalIDSize), &pb.NewCommittee{Threshold: 2}
	for _, p := range people {
		asked.Accounts = append(asked.Accounts, p.account)
	}
	change := must(proto.Marshal(&pb.Change{Kind: &pb.Change_Committee{Committee: asked}}))
	w.state[motionKey(id)] = must(proto.Marshal(&pb.Motion{Whole: change}))
	w.state[proposalKey(id)] = must(proto.Marshal(&pb.Proposal{
		Id: id, State: pb.ProposalState_PROPOSAL_STATE_OPEN, Deadline: w.now.Add(proposalLife).Unix(),
	}))
	return id
}

func TestTheFirstCopyOfAShareStaysAndIsHersAlone(t *testing.T) {
	w := newWorld(t)
	ben, outsider := w.librarian(), w.librarian()
	id := w.formation(w.founder, ben)
	for _, text := range []string{"first", "second"} {
		do[pb.KeepShareResponse](ben, "keepShare", &pb.KeepShareRequest{Id: id, Copy: []byte(text)})
	}
	equal(t, "her copy", string(do[pb.GetShareResponse](ben, "getShare", &pb.GetShareRequest{Id: id}).Copy), "first")
	w.founder.refused("getShare", &pb.GetShareRequest{Id: id}, contract.NotFound, "no copy")
	outsider.refused("keepShare", &pb.KeepShareRequest{Id: id, Copy: []byte("x")}, contract.NotFound, "no seat")
	w.founder.refused("keepShare", &pb.KeepShareRequest{Id: id, Copy: random(maxShareCopySize + 1)}, contract.BadInput, "bytes")
}

func TestTheCopyForACommitteeThatEndedIsWithheldAndThenDeleted(t *testing.T) {
	w := newWorld(t)
	ben := w.librarian()
	lapsed, seated := w.formation(w.founder, ben), w.formation(w.founder, ben)
	for _, id := range [][]byte{lapsed, seated} {
		do[pb.KeepShareResponse](ben, "keepShare", &pb.KeepShareRequest{Id: id, Copy: id})
	}
	record := decode[pb.LibraryRecord](w.state[libraryKey])
	record.Committee = &pb.Committee{Epoch: 1, Formation: seated}
	w.state[libraryKey] = must(proto.Marshal(record))
	w.now = w.now.Add(8 * 24 * time.Hour)
	ben.refused("getShare", &pb.GetShareRequest{Id: lapsed}, contract.NotFound, "has ended")

	do[pb.KeepShareResponse](ben, "keepShare", &pb.KeepShareRequest{Id: w.formation(w.founder, ben), Copy: []byte("x")})
	equal(t, "bytes of the lapsed copy", len(w.state[shareKey(ben.account, lapsed)]), 0)
	equal(t, "the seated copy", string(do[pb.GetShareResponse](ben, "getShare", &pb.GetShareRequest{Id: seated}).Copy), string(seated))
	equal(t, "copies", len(do[pb.GetCommitteeResponse](ben, "getCommittee", &pb.GetCommitteeRequest{}).KeptShares), 2)
}
