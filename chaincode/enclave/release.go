package enclave

import (
	"bytes"
	"cmp"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// release gives the replies of held runs, if those very runs are committed.
func (e *enclave) release(stub host.Stub, _ [][]byte) ([]byte, error) {
	var held enclavepb.HeldRuns
	snapshot, err := e.begin(stub, "runs", &held)
	if err != nil {
		return nil, err
	}
	if len(held.Runs) > maxBatchSize {
		return nil, contract.Refuse(contract.TooLarge, "At most %d replies are released at once.", maxBatchSize)
	}
	var released enclavepb.ReleasedReplies
	receipts := map[string][]byte{}
	for _, run := range held.Runs {
		var reply enclavepb.HeldReply
		opened, ok := snapshot.keys.holdingBox(run.RequestId).open(run.Reply)
		if !ok || proto.Unmarshal(opened, &reply) != nil {
			return nil, contract.Refuse(contract.BadInput, "The enclave did not hold this reply.")
		}
		first := cmp.Or(reply.First, &enclavepb.Marker{RequestId: run.RequestId, Receipt: protocol.Hash(run.Reply)})
		id := string(first.RequestId)
		if receipts[id] == nil {
			if receipts[id], err = snapshot.receipt(first.RequestId); err != nil {
				return nil, err
			}
		}
		if !bytes.Equal(receipts[id], first.Receipt) {
			return nil, contract.Refuse(contract.Conflict, "The run that made this reply is not committed.")
		}
		released.Replies = append(released.Replies, reply.Reply)
	}
	return encode(&released), nil
}
