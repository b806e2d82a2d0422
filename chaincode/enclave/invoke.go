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
	// presumeNew leaves it to __endorse to find a request that was carried out before.
	presumeNew bool
	pending    map[string][]byte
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
	if len(input.Pending) > maxPendingBatches {
		return nil, contract.Refuse(contract.TooLarge, "A batch may follow at most %d pending ones.", maxPendingBatches)
	}
	if input.Tick && len(input.Requests) == 0 {
		// The endorsers check this time, so it may undo a tick from a clock that was wrong. Otherwise
		// they would refuse every write until that date came.
		snapshot.now = e.Clock()
	}
	snapshot.nameKeys.offer(input.NameKeys)
	b := &batch{effect: newEffect(), snapshot: snapshot, rules: e.Contract, presumeNew: input.PresumeNew, pending: snapshot.pendingValues(input.Pending)}
	result := &enclavepb.BatchResult{Time: snapshot.now.Unix()}
	for _, sealed := range input.Requests {
		result.Dispositions = append(result.Dispositions, b.take(sealed))
		if snapshot.failure != nil {
			return nil, snapshot.failure
		}
	}
	if input.Tick {
		b.reads[clockKey] = snapshot.entries[clockKey]
		b.writes[clockKey] = binary.LittleEndian.AppendUint64(nil, uint64(result.Time))
	}
	if len(b.writes) > 0 {
		result.Endorsement, result.Values = b.endorsement()
	}
	result.LackedNameKeys = snapshot.nameKeys.lackedIDs()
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
	kind := b.rules.Kind(v.function)
	if kind == contract.Write && b.hasRun(v.id) {
		return deferred()
	}
	signers, refusal := v.admit(kind, b.snapshot.now)
	if kind == contract.Write && b.presumeNew && refusal == nil {
		// Only __endorse checks a presumption, so a request that writes nothing runs again without one.
		if c, reply := b.run(v, signers, true); len(c.writes) > 0 {
			return b.add(c, v, reply)
		}
	}
	if kind == contract.Write {
		// This comes before any refusal, so that a relay can always learn which run counted.
		if earlier := b.committedRun(v.id); earlier != nil {
			return earlier
		}
	}
	if refusal != nil {
		return answered(v.seal(refusedReply(refusal, b.snapshot.now)))
	}
	switch c, reply := b.run(v, signers, false); {
	case len(c.writes) > 0:
		return b.add(c, v, reply)
	case c.sawUncommitted:
		// With no marker to tie its reply to the commit, it waits until what it saw is committed.
		return deferred()
	default:
		return answered(v.seal(reply))
	}
}

func (b *batch) run(v *envelope, signers []contract.Signer, presuming bool) (*call, *enclavepb.Reply) {
	c := &call{snapshot: b.snapshot, kind: b.rules.Kind(v.function), signers: signers, presuming: presuming}
	if c.kind == contract.Write {
		c.earlier, c.pending = b.effect, b.pending
	}
	return c, c.run(b.rules, contract.Request{
		Function: v.function, Arguments: v.request.Arguments, ActionID: v.request.ActionId,
	})
}

// hasRun says whether a copy of the request has written in this batch.
func (b *batch) hasRun(requestID []byte) bool {
	return slices.ContainsFunc(b.markers, func(m *enclavepb.Marker) bool { return slices.Equal(m.RequestId, requestID) })
}

// committedRun returns nil unless a copy of the request is committed.
func (b *batch) committedRun(requestID []byte) *enclavepb.Disposition {
	receipt, err := b.snapshot.receipt(requestID)
	if err != nil {
		return deferred()
	}
	if receipt == nil {
		return nil
	}
	return &enclavepb.Disposition{Kind: &enclavepb.Disposition_Seen{Seen: receipt}}
}

func (b *batch) add(c *call, v *envelope, result *enclavepb.Reply) *enclavepb.Disposition {
	if b.used+c.size() > maxEffectBytes {
		b.full = true
		return deferred()
	}
	requestID, reply := v.id, v.seal(result)
	if c.sawUncommitted {
		held := &enclavepb.HeldReply{Reply: reply}
		if len(b.markers) > 0 {
			held.First = b.markers[0]
		}
		reply = b.snapshot.keys.holdingBox(requestID).seal(encode(held))
	}
	run := &enclavepb.Run{RequestId: requestID, Reply: reply, Receipt: protocol.Hash(reply), Held: c.sawUncommitted, NameKeys: c.newNameKeys}
	for _, key := range run.NameKeys {
		b.snapshot.nameKeys.remember(key)
	}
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
		read := &enclavepb.KeyHash{Key: key, Hash: storedHash(b.reads[key].stored)}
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
