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
	"rainforest/chaincode/registry"
)

// effect is what one or more requests did, by ledger key.
type effect struct {
	// reads are the stored values that it rests on, and include all that it replaces.
	reads map[string]entry
	// writes are plaintext, with nil for a deletion.
	writes map[string][]byte
}

func newEffect() effect { return effect{reads: map[string]entry{}, writes: map[string][]byte{}} }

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
	// earlier is the effect of earlier requests in the batch, and pending that of earlier batches. Only a Write sees them.
	earlier effect
	pending map[string][]byte
	// presuming lets GetRare answer without asking the peer.
	presuming bool
	// sawUncommitted means that the reply may depend on writes that the relay can still drop.
	sawUncommitted bool
	// newNameKeys go to the relay only if the call writes.
	newNameKeys [][]byte
	// failure is an error that the call gave to the contract. It stands even if the contract goes on.
	failure error
}

func (c *call) fail(err error) error {
	if c.failure == nil {
		c.failure = err
	}
	return err
}

// restOn returns the stored value on which the effect then rests. A key has one such value for the whole
// batch, so that __endorse checks every presumption.
func (c *call) restOn(ledgerKey string, presumeAbsent bool) ([]byte, error) {
	basis, err := c.lookUp(ledgerKey, presumeAbsent)
	if err != nil {
		return nil, c.fail(err)
	}
	c.reads[ledgerKey] = basis
	if basis.source == fromRelay || (basis.source == presumed && !c.presuming) {
		c.sawUncommitted = true
	}
	return basis.value, nil
}

func (c *call) lookUp(ledgerKey string, presumeAbsent bool) (entry, error) {
	if basis, known := c.reads[ledgerKey]; known {
		return basis, nil
	}
	if basis, known := c.earlier.reads[ledgerKey]; known {
		return basis, nil
	}
	if stored, known := c.pending[ledgerKey]; known {
		basis, err := c.snapshot.open(ledgerKey, stored)
		basis.source = fromRelay
		return basis, err
	}
	if presumeAbsent {
		return entry{source: presumed}, nil
	}
	return c.snapshot.get(ledgerKey)
}

func (c *call) Get(key string) ([]byte, error)     { return c.get(key, false) }
func (c *call) GetRare(key string) ([]byte, error) { return c.get(key, c.presuming) }

func (c *call) get(key string, presumeAbsent bool) ([]byte, error) {
	ledgerKey := c.snapshot.keys.ledgerKey(key)
	if value, written := c.writes[ledgerKey]; written {
		return value, nil
	}
	if value, written := c.earlier.writes[ledgerKey]; written {
		c.sawUncommitted = true
		return value, nil
	}
	return c.restOn(ledgerKey, presumeAbsent)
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
	if _, err := c.restOn(ledgerKey, false); err != nil {
		return err
	}
	c.writes[ledgerKey] = value
	return nil
}

func (c *call) Caller() []contract.Signer { return c.signers }
func (c *call) Now() time.Time            { return c.snapshot.now }
func (c *call) LibraryID() string         { return c.snapshot.keys.scope.Channel }
func (c *call) NotaryKey() []byte         { return c.snapshot.keys.shared.notary.Public }

func (c *call) KeyID(publicKey []byte) []byte { return protocol.KeyID(publicKey) }

func (c *call) Notarize(purpose string, payload []byte) ([]byte, error) {
	if c.kind == contract.Write {
		return nil, c.fail(errors.New("a Write function may not notarize, as it may never commit"))
	}
	keys := c.snapshot.keys
	signature := keys.shared.notary.Sign(keys.scope.Fields("notice", []byte(purpose), payload))
	return encode(&enclavepb.Notice{Version: protocol.Version, Payload: payload, Signature: signature}), nil
}

func (c *call) Witnesses() ([][]byte, error) {
	keys, err := registry.SigningKeys(c.snapshot.stub, c.snapshot.keys.scope.Chaincode)
	if err != nil {
		c.snapshot.failure = err
	}
	return keys, err
}

func (c *call) Witness(message []byte) (key, signature []byte, err error) {
	if c.kind == contract.Write || protocol.IsOwn(message) {
		return nil, nil, c.fail(errors.New("the enclave may not witness this"))
	}
	signing := c.snapshot.keys.signing
	return signing.Public, signing.Sign(message), nil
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
