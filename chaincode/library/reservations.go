package library

import (
	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const maxNoteSize = 128

// reserveID leaves its work to runOnce, which keeps the note under the action id and lets no other action have that id.
func reserveID(_ *call, request *pb.ReserveIdRequest) (*pb.ReserveIdResponse, error) {
	if len(request.Note) > maxNoteSize {
		return nil, contract.Refuse(contract.TooLarge, "A note may have at most %d bytes.", maxNoteSize)
	}
	return &pb.ReserveIdResponse{Note: request.Note}, nil
}
