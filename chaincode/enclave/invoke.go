package enclave

import (
	"encoding/binary"
	"maps"
	"slices"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// batch gathers the effects of the requests that will commit together.
type batch struct {
	effect
	snapshot *snapshot
	rules    contract.Contract
	// markers lists the requests that wrote.
	markers []*enclavepb.Marker
	// used is the sum of their sizes. Once one does not fit, the batch is full.
	used int
	full bool
}

// invoke runs a batch of sealed requests in order, and signs what they write. The ledger does not change.
func (e *enclave) invoke(stub host.Stub, _ [][]byte) ([]byte, error) {
	var input enclavepb.Batch
	snapshot, err := e.begin(stub, "batch", &input)
	if err != nil {
		return nil, err
	}
	if len(input.Requests) > maxBatchSize {
		return nil, contract.Refuse(contract.TooLarge, "A batch may hold at most %d requests.", maxBatchSize)
	}
	if input.Tick && len(input.Requests) == 0 {
		// The endorsers check this time, so it may undo a tick from a clock that was wrong. Otherwise
		// they would refuse every write until that date came.
		snapshot.now = e.Clock()
	}
	b := &batch{effect: newEffect(), snapshot: snapshot, rules: e.Contract}
	result := &enclavepb.BatchResult{Time: snapshot.now.Unix()}
	for _, sealed := range input.Requests {
		result.Dispositions = append(result.Dispositions, b.take(sealed))
		if snapshot.failure != nil {
			return nil, snapshot.failure
		}
	}
	if input.Tick {
		b.reads[clockKey] = true
		b.writes[clockKey] = binary.LittleEndian.AppendUint64(nil, uint64(result.Time))
	}
	if len(b.writes) > 0 {
		result.Endorsement, result.Values = b.endorsement()
	}
	return encode(result), nil
}

func (b *batch) take(sealed []byte) *enclavepb.Disposition {
	if b.full {
		return deferred()
	}
	v, err := openEnvelope(b.snapshot.keys, sealed)
	if err != nil {
		return &enclavepb.Disposition{Kind: &enclavepb.Disposition_Unopened{Unopened: refusalOf(err)}}
	}
	c := &call{snapshot: b.snapshot, kind: b.rules.Kind(v.function)}
	if c.kind == contract.Write {
		// This comes before the expiry's check, so that a relay can always learn which run counted.
		if earlier := b.earlierRun(v.id); earlier != nil {
			return earlier
		}
		c.overlay = b.writes
	}
	if c.signers, err = v.admit(c.kind, b.snapshot.now); err != nil {
		return answered(v.seal(refusedReply(err, b.snapshot.now)))
	}
	reply := c.run(b.rules, contract.Request{
		Function: v.function, Arguments: v.request.Arguments, ActionID: v.request.ActionId,
	})

	switch {
	case len(c.writes) == 0 && c.sawOverlay:
		// With no marker to tie its reply to the commit, it waits until what it saw is committed.
		return deferred()
	case len(c.writes) == 0:
		return answered(v.seal(reply))
	case b.used+c.size() > maxEffectBytes:
		b.full = true
		return deferred()
	}
	return b.add(c, v.id, v.seal(reply))
}

// earlierRun deals with a copy of a request that is committed, or has written in this batch.
func (b *batch) earlierRun(requestID []byte) *enclavepb.Disposition {
	if slices.ContainsFunc(b.markers, func(m *enclavepb.Marker) bool { return slices.Equal(m.RequestId, requestID) }) {
		return deferred()
	}
	receipt, err := b.snapshot.receipt(requestID)
	if err != nil {
		return deferred()
	}
	if receipt == nil {
		return nil
	}
	return &enclavepb.Disposition{Kind: &enclavepb.Disposition_Seen{Seen: receipt}}
}

func (b *batch) add(c *call, requestID, reply []byte) *enclavepb.Disposition {
	if c.sawOverlay {
		reply = b.snapshot.keys.holdingBox(requestID).seal(reply)
	}
	run := &enclavepb.Run{RequestId: requestID, Reply: reply, Receipt: protocol.Hash(reply), Held: c.sawOverlay}
	b.markers = append(b.markers, &enclavepb.Marker{RequestId: requestID, Receipt: run.Receipt})
	b.used += c.size()
	maps.Copy(b.reads, c.reads)
	maps.Copy(b.writes, c.writes)
	return &enclavepb.Disposition{Kind: &enclavepb.Disposition_Run{Run: run}}
}

// endorsement encrypts the batch's writes and signs its effect. Keys are sorted, to hide which
// request touched which.
func (b *batch) endorsement() (signed []byte, values map[string][]byte) {
	keys := b.snapshot.keys
	endorsement := &enclavepb.Endorsement{EnclaveId: keys.id, Time: b.snapshot.now.Unix(), Markers: b.markers}
	values = map[string][]byte{}
	for _, key := range slices.Sorted(maps.Keys(b.reads)) {
		read := &enclavepb.KeyHash{Key: key, Hash: storedHash(b.snapshot.entries[key].stored)}
		endorsement.Reads = append(endorsement.Reads, read)
		value, written := b.writes[key]
		if value != nil {
			values[key] = keys.valueBox(key).seal(padValue(value))
		}
		if written {
			endorsement.Writes = append(endorsement.Writes, &enclavepb.KeyHash{Key: key, Hash: storedHash(values[key])})
		}
	}
	encoded := encode(endorsement)
	signature := keys.signing.Sign(keys.scope.Fields("endorsement", encoded))
	return encode(&enclavepb.SignedEndorsement{Version: protocol.Version, Endorsement: encoded, Signature: signature}), values
}

func deferred() *enclavepb.Disposition {
	return &enclavepb.Disposition{Kind: &enclavepb.Disposition_Deferred{Deferred: true}}
}

func answered(reply []byte) *enclavepb.Disposition {
	return &enclavepb.Disposition{Kind: &enclavepb.Disposition_Reply{Reply: reply}}
}
