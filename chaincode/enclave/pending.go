package enclave

import (
	"bytes"
	"maps"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
)

// pendingValues returns what earlier batches will store, by ledger key, with nil for a deletion.
func (s *snapshot) pendingValues(batches []*enclavepb.PendingBatch) map[string][]byte {
	values := map[string][]byte{}
	for _, batch := range batches {
		maps.Copy(values, s.writesOf(batch))
	}
	return values
}

// writesOf returns nothing unless this enclave signed the batch, and it can still commit. A relay could
// otherwise try requests on any state of the past. To ignore an honest one only costs a conflict.
func (s *snapshot) writesOf(batch *enclavepb.PendingBatch) map[string][]byte {
	var signed enclavepb.SignedEndorsement
	var endorsement enclavepb.Endorsement
	if proto.Unmarshal(batch.Endorsement, &signed) != nil ||
		!protocol.Verify(s.keys.signing.Public, s.keys.scope.Fields("endorsement", signed.Endorsement), signed.Signature) ||
		proto.Unmarshal(signed.Endorsement, &endorsement) != nil ||
		s.now.Sub(time.Unix(endorsement.Time, 0)) > maxClockSkew {
		return nil
	}
	writes := map[string][]byte{}
	for _, write := range endorsement.Writes {
		value := batch.Values[write.Key]
		if !bytes.Equal(storedHash(value), write.Hash) {
			return nil
		}
		writes[write.Key] = value
	}
	return writes
}
