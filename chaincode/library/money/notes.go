package money

import (
	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(getTreasuryNotes, putTreasuryNotes) }

const notesKey = "treasury/notes"

func getTreasuryNotes(c *core.Call, _ *pb.GetTreasuryNotesRequest) (*pb.GetTreasuryNotesResponse, error) {
	notes, err := core.LoadOrEmpty[pb.TreasuryNotes](c, notesKey)
	return &pb.GetTreasuryNotesResponse{Notes: notes}, err
}

func putTreasuryNotes(c *core.Call, request *pb.PutTreasuryNotesRequest) (*pb.PutTreasuryNotesResponse, error) {
	next := request.Notes
	if next == nil {
		return nil, contract.Refuse(contract.BadInput, "The request holds no notes.")
	}
	if err := core.CheckCount("bytes in the treasurers' notes", len(next.Box), int(limits.Max_TREASURY_NOTES_BYTES)); err != nil {
		return nil, err
	}
	if _, err := checkTreasuryEpoch(c, next.KeyEpoch); err != nil {
		return nil, err
	}
	notes, err := core.LoadOrEmpty[pb.TreasuryNotes](c, notesKey)
	if err != nil {
		return nil, err
	}
	if next.Revision != notes.Revision {
		return nil, core.ChangedMeanwhile("the treasurers' notes")
	}
	next.Revision++
	return &pb.PutTreasuryNotesResponse{}, c.Store(notesKey, next)
}
