package threshold

import (
	"slices"

	"github.com/cloudflare/circl/sign/mldsa/mldsa44"
)

const (
	kindSeal                       = 0x10
	kindK1, kindK2, kindK3, kindK4 = 0x11, 0x12, 0x13, 0x14
	kindS1                         = 0x21
	toEveryone                     = 0xFF
)

// Pin is a view of a run. A ledger keeps the first for each run, and never changes or drops it.
type Pin struct{ Run, View Hash }

// ReceiptMessage is what a witness signs, once it has read the pin from committed state.
func ReceiptMessage(library Hash, pin Pin) []byte {
	return fields("pin", library[:], pin.Run[:], pin.View[:])
}

type broadcast struct {
	sender int
	body   []byte
	digest Hash
}

// A replay follows one run from its start.
type replay struct {
	roster *Roster
	Pin
}

func verify(publicKey, message, context, signature []byte) bool {
	var key mldsa44.PublicKey
	return key.UnmarshalBinary(publicKey) == nil && mldsa44.Verify(&key, message, context, signature)
}

type route struct{ recipient, subset byte }

func (p *replay) openAddressed(kind byte, wire []byte) (broadcast, route, error) {
	r := newReader(wire)
	gotKind, sender, to := r.byte(), int(r.byte()), route{r.byte(), r.byte()}
	at, body, signature := Pin{r.hash(), r.hash()}, r.field(), r.take(mldsa44.SignatureSize)
	if err := r.end(); err != nil {
		return broadcast{}, to, err
	}
	if gotKind != kind || at != p.Pin || sender >= len(p.roster.Members) {
		return broadcast{}, to, ErrEnvelope
	}
	digest := hash("envelope", wire[:len(wire)-len(signature)])
	if !verify(p.roster.Members[sender].IdentityKey, fields("signed", digest[:]), nil, signature) {
		return broadcast{}, to, ErrEnvelope
	}
	return broadcast{sender, body, digest}, to, nil
}

func (p *replay) open(kind byte, wire []byte) (broadcast, error) {
	message, to, err := p.openAddressed(kind, wire)
	if err == nil && to != (route{recipient: toEveryone}) {
		return broadcast{}, ErrEnvelope
	}
	return message, err
}

// check takes one broadcast as it arrives, and leaves the view where it is.
func (p *replay) check(kind byte, member int, wire []byte, bodySize func(sender int) int) error {
	message, err := p.open(kind, wire)
	switch {
	case err != nil:
		return err
	case message.sender != member:
		return ErrRound
	case len(message.body) != bodySize(member):
		return &Misbehaviour{member, "a body of the wrong length"}
	}
	return nil
}

// round takes broadcasts from count distinct members of from, moves the view on, and returns them by sender.
func (p *replay) round(kind byte, wires [][]byte, count int, from set, bodySize func(sender int) int) ([]broadcast, error) {
	if len(wires) != count {
		return nil, ErrRound
	}
	round := make([]broadcast, count)
	for i, wire := range wires {
		var err error
		if round[i], err = p.open(kind, wire); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(round, func(a, b broadcast) int { return a.sender - b.sender })
	for i, message := range round {
		if !has(from, message.sender) || i > 0 && message.sender == round[i-1].sender {
			return nil, ErrRound
		}
	}
	parts := [][]byte{p.View[:]}
	for _, message := range round {
		if len(message.body) != bodySize(message.sender) {
			return nil, &Misbehaviour{message.sender, "a body of the wrong length"}
		}
		parts = append(parts, message.digest[:])
	}
	p.View = hash("view", parts...)
	return round, nil
}

func oneHash(int) int { return hashSize }
