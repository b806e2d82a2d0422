package enclave

import (
	"bytes"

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
	for _, run := range held.Runs {
		reply, ok := snapshot.keys.holdingBox(run.RequestId).open(run.Reply)
		if !ok {
			return nil, contract.Refuse(contract.BadInput, "The enclave did not hold this reply.")
		}
		receipt, err := snapshot.receipt(run.RequestId)
		if err != nil {
			return nil, err
		}
		if !bytes.Equal(receipt, protocol.Hash(run.Reply)) {
			return nil, contract.Refuse(contract.Conflict, "The run that made this reply is not committed.")
		}
		released.Replies = append(released.Replies, reply)
	}
	return encode(&released), nil
}
