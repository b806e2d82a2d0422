package librarytest

import (
	"google.golang.org/protobuf/proto"

	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func (w *World) Seat(policy *pb.Policy, accounts ...string) {
	record := Decode[pb.LibraryRecord](w.State[core.LibraryKey])
	record.Committee = &pb.Committee{Epoch: 1, Threshold: 2, Accounts: accounts, Policy: policy}
	w.State[core.LibraryKey] = Must(proto.Marshal(record))
}
