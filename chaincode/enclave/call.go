package enclave

import (
	"bytes"
	"errors"
	"log"
	"strings"
	"time"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// effect is what one or more requests did, by ledger key.
type effect struct {
	// reads are keys of the snapshot, and include all that are written.
	reads map[string]bool
	// writes are plaintext, with nil for a deletion.
	writes map[string][]byte
}

func newEffect() effect { return effect{reads: map[string]bool{}, writes: map[string][]byte{}} }

// size bounds the bytes that the effect adds to a block.
func (e effect) size() int {
	size := keyBytes * (len(e.reads) + len(e.writes))
	for _, value := range e.writes {
		size += bucket(lengthSize + len(value))
	}
	return size
}

// call is one request's [contract.Call].
type call struct {
	effect
	snapshot *snapshot
	kind     contract.Kind
	signers  []contract.Signer
	// overlay holds the writes of earlier requests in the batch. Only a Write has one.
	overlay map[string][]byte
	// sawOverlay means that the reply may depend on writes that the relay can still drop.
	sawOverlay bool
	// failure is an error that the call gave to the contract. It stands even if the contract goes on.
	failure error
}

func (c *call) fail(err error) error {
	if c.failure == nil {
		c.failure = err
	}
	return err
}

// committed returns the snapshot's value, on which the effect then rests.
func (c *call) committed(ledgerKey string) ([]byte, error) {
	value, err := c.snapshot.get(ledgerKey)
	if err != nil {
		return nil, c.fail(err)
	}
	c.reads[ledgerKey] = true
	return value, nil
}

func (c *call) Get(key string) ([]byte, error) {
	ledgerKey := c.snapshot.keys.ledgerKey(key)
	if value, written := c.writes[ledgerKey]; written {
		return value, nil
	}
	if value, written := c.overlay[ledgerKey]; written {
		c.sawOverlay = true
		return value, nil
	}
	return c.committed(ledgerKey)
}

func (c *call) Put(key string, value []byte) error {
	if len(value) == 0 {
		return c.fail(errors.New("a stored value may not be empty"))
	}
	return c.write(key, bytes.Clone(value))
}

func (c *call) Delete(key string) error { return c.write(key, nil) }

// write also reads the key, so that a stale write cannot land.
func (c *call) write(key string, value []byte) error {
	if c.kind != contract.Write {
		return c.fail(errors.New("only a Write function may write"))
	}
	ledgerKey := c.snapshot.keys.ledgerKey(key)
	if _, err := c.committed(ledgerKey); err != nil {
		return err
	}
	c.writes[ledgerKey] = value
	return nil
}

func (c *call) Caller() []contract.Signer { return c.signers }
func (c *call) Now() time.Time            { return c.snapshot.now }
func (c *call) LibraryID() string         { return c.snapshot.keys.scope.Channel }
func (c *call) NotaryKey() []byte         { return c.snapshot.keys.shared.notary.Public }

func (c *call) Notarize(purpose string, payload []byte) ([]byte, error) {
	if c.kind == contract.Write {
		return nil, c.fail(errors.New("a Write function may not notarize, as it may never commit"))
	}
	keys := c.snapshot.keys
	signature := keys.shared.notary.Sign(keys.scope.Fields("notice", []byte(purpose), payload))
	return encode(&enclavepb.Notice{Version: protocol.Version, Payload: payload, Signature: signature}), nil
}

// run executes a function, and drops its writes if it fails.
func (c *call) run(rules contract.Contract, request contract.Request) *enclavepb.Reply {
	c.effect = newEffect()
	result, err := host.Recovering(func() ([]byte, error) { return rules.Run(c, request) })
	if c.failure != nil {
		err = c.failure
	}
	if err == nil && len(c.writes) > 0 && c.size() > maxEffectBytes {
		err = contract.Refuse(contract.TooLarge, "One request may write at most %d MiB.", maxEffectBytes/mebibyte)
	}
	if err != nil {
		c.effect = newEffect()
		return refusedReply(err, c.Now())
	}
	return &enclavepb.Reply{Outcome: &enclavepb.Reply_Result{Result: result}, Time: c.Now().Unix()}
}

func refusedReply(err error, now time.Time) *enclavepb.Reply {
	return &enclavepb.Reply{Outcome: &enclavepb.Reply_Refusal{Refusal: refusalOf(err)}, Time: now.Unix()}
}

func refusalOf(err error) *enclavepb.Refusal {
	refusal, ok := errors.AsType[*contract.Refusal](err)
	if !ok {
		log.Printf("a request failed: %v", err)
		refusal = host.ErrFault
	}
	return &enclavepb.Refusal{Code: string(refusal.Code), Message: strings.ToValidUTF8(refusal.Message, "\uFFFD")}
}
