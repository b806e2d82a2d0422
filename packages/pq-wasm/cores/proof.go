package cores

// #include "proof.h"
import "C"

import (
	"crypto/rand"
	"encoding/binary"
	"slices"
	"sync"
)

// CommitmentSize is the length of an amount commitment. That of a new account is all zeros.
const CommitmentSize = C.PROOF_COMMITMENT_BYTES

// A ProofError is the name of the rule that a statement, a witness or a proof breaks. docs/specifications/proofs.md lists them.
type ProofError string

func (rule ProofError) Error() string { return "proof: refused by the rule " + string(rule) }

// In the order of ProofRule, from 1.
var proofRules = [...]ProofError{
	"seed", "opening", "name", "commitment", "witness", "tries",
	"length", "version", "kind", "range", "run", "end", "padding",
	"norm-zp", "norm-z", "h0[0]", "h0[64]", "h1[0]", "h1[64]", "residual", "hash",
	"claim", "label", "statement", "size", "wrap",
}

func proofError(status C.int) error {
	if status == C.PROOF_OK {
		return nil
	}
	return proofRules[status-1]
}

var initProofs = sync.OnceFunc(func() { C.proof_init() })

// A claim's workspace is the larger, and serves money too.
var proofWorkspaces = workspacePool(C.proof_claim_workspace_size())

// CheckCommitment refuses bytes that are not the one encoding of a commitment.
func CheckCommitment(commitment []byte) error {
	return proofError(C.proof_check_commitment(pointer(commitment), length(commitment)))
}

// An Opening is the secret inside a commitment. Bits is 160 bytes long.
type Opening struct {
	Amount uint32
	Bits   []byte
}

// PublicOpening hides nothing: its bits are zeros.
func PublicOpening(amount uint32) Opening {
	return Opening{amount, make([]byte, C.PROOF_OPENING_BITS_BYTES)}
}

// BalanceOpening derives the opening of an account's balance at a counter from its owner's seed. It panics unless
// the seed is 32 bytes long, and at counter 0, whose opening is all zeros, unless the amount is 0.
func BalanceOpening(seed []byte, channel, account string, counter uint64, amount uint32) Opening {
	bits, channelName, accountName := make([]byte, C.PROOF_OPENING_BITS_BYTES), []byte(channel), []byte(account)
	mustAccept(C.proof_balance_bits(pointer(bits), pointer(seed), length(seed), pointer(channelName), length(channelName),
		pointer(accountName), length(accountName), C.uint64_t(counter), C.uint32_t(amount)))
	return Opening{amount, bits}
}

// DepositOpening derives the opening of a deposit. It panics unless the seed is 32 bytes long.
func DepositOpening(seed []byte, amount uint32) Opening {
	bits := make([]byte, C.PROOF_OPENING_BITS_BYTES)
	mustAccept(C.proof_deposit_bits(pointer(bits), pointer(seed), length(seed), C.uint32_t(amount)))
	return Opening{amount, bits}
}

// Commit returns the commitment that o opens. It panics unless o.Bits is 160 bytes long.
func (o Opening) Commit() []byte {
	initProofs()
	commitment, encoded := make([]byte, CommitmentSize), encodeOpenings(o)
	defer clear(encoded)
	mustAccept(C.proof_commit(pointer(commitment), pointer(encoded), length(encoded)))
	return commitment
}

func mustAccept(status C.int) {
	if err := proofError(status); err != nil {
		panic(err)
	}
}

// encodeOpenings returns nil, which the core refuses, if any bits have the wrong length.
func encodeOpenings(openings ...Opening) []byte {
	if slices.ContainsFunc(openings, func(o Opening) bool { return len(o.Bits) != C.PROOF_OPENING_BITS_BYTES }) {
		return nil
	}
	encoded := make([]byte, 0, len(openings)*C.PROOF_OPENING_BYTES)
	for _, opening := range openings {
		encoded = append(encoded, opening.Bits...)
	}
	for _, opening := range openings {
		encoded = binary.LittleEndian.AppendUint32(encoded, opening.Amount)
	}
	return encoded
}

// A PayStatement claims that After holds the amount in Before less Price, and that this is not negative.
// Counter is that of Before. Each name is 1 to 255 bytes long.
type PayStatement struct {
	Channel, Account, Item string
	Counter                uint64
	Price                  uint32
	Before, After          []byte
}

// Verify returns nil for a valid proof of s, and otherwise a ProofError.
func (s PayStatement) Verify(proof []byte) error { return s.money().verify(proof) }

// Prove returns a proof of s, or the ProofError "witness" if the openings do not bear it out.
func (s PayStatement) Prove(before, after Opening) ([]byte, error) {
	return s.money().prove(freshRandomness(), before, after)
}

func (s PayStatement) money() moneyStatement {
	return moneyStatement{
		kind: C.PROOF_KIND_PAY, channel: []byte(s.Channel), account: []byte(s.Account), subject: []byte(s.Item),
		counter: C.uint64_t(s.Counter), price: C.uint32_t(s.Price), commitments: joinCommitments(s.Before, s.After),
	}
}

// A TopUpStatement claims that After holds the sum of the amounts in Before and Deposit, and that this is below 2^32.
// Counter is that of Before. Each name, and DepositID, is 1 to 255 bytes long.
type TopUpStatement struct {
	Channel, Account       string
	DepositID              []byte
	Counter                uint64
	Before, After, Deposit []byte
}

// Verify returns nil for a valid proof of s, and otherwise a ProofError.
func (s TopUpStatement) Verify(proof []byte) error { return s.money().verify(proof) }

// Prove returns a proof of s, or the ProofError "witness" if the openings do not bear it out.
func (s TopUpStatement) Prove(before, after, deposit Opening) ([]byte, error) {
	return s.money().prove(freshRandomness(), before, after, deposit)
}

func (s TopUpStatement) money() moneyStatement {
	return moneyStatement{
		kind: C.PROOF_KIND_TOP_UP, channel: []byte(s.Channel), account: []byte(s.Account), subject: s.DepositID,
		counter: C.uint64_t(s.Counter), commitments: joinCommitments(s.Before, s.After, s.Deposit),
	}
}

// An AllowStatement claims that After holds the amount in Before less that in Deposit, and that this is not negative.
type AllowStatement TopUpStatement

// Verify returns nil for a valid proof of s, and otherwise a ProofError.
func (s AllowStatement) Verify(proof []byte) error { return s.money().verify(proof) }

// Prove returns a proof of s, or the ProofError "witness" if the openings do not bear it out.
func (s AllowStatement) Prove(before, after, deposit Opening) ([]byte, error) {
	return s.money().prove(freshRandomness(), after, before, deposit)
}

func (s AllowStatement) money() moneyStatement {
	s.Before, s.After = s.After, s.Before
	statement := TopUpStatement(s).money()
	statement.kind = C.PROOF_KIND_ALLOW
	return statement
}

// joinCommitments returns nil, which the core refuses, if any has the wrong length.
func joinCommitments(commitments ...[]byte) []byte {
	if slices.ContainsFunc(commitments, func(c []byte) bool { return len(c) != CommitmentSize }) {
		return nil
	}
	return slices.Concat(commitments...)
}

func freshRandomness() []byte {
	randomness := make([]byte, C.PROOF_SEED_BYTES)
	rand.Read(randomness)
	return randomness
}

type moneyStatement struct {
	kind                      C.uint8_t
	channel, account, subject []byte
	counter                   C.uint64_t
	price                     C.uint32_t
	commitments               []byte
}

func (s moneyStatement) verify(proof []byte) error {
	initProofs()
	workspace := proofWorkspaces.Get().(*[]byte)
	defer proofWorkspaces.Put(workspace)
	return proofError(C.proof_verify_money(s.kind, pointer(s.channel), length(s.channel),
		pointer(s.account), length(s.account), pointer(s.subject), length(s.subject), s.counter, s.price,
		pointer(s.commitments), length(s.commitments), pointer(proof), length(proof), pointer(*workspace)))
}

// prove wipes randomness.
func (s moneyStatement) prove(randomness []byte, openings ...Opening) ([]byte, error) {
	initProofs()
	workspace := proofWorkspaces.Get().(*[]byte)
	proof, encoded := make([]byte, C.proof_money_size(s.kind)), encodeOpenings(openings...)
	status := C.proof_prove_money(pointer(proof), s.kind, pointer(s.channel), length(s.channel),
		pointer(s.account), length(s.account), pointer(s.subject), length(s.subject), s.counter, s.price,
		pointer(s.commitments), length(s.commitments), pointer(encoded), length(encoded),
		pointer(randomness), length(randomness), pointer(*workspace))
	clear(encoded)
	clear(randomness)
	clear(*workspace)
	proofWorkspaces.Put(workspace)
	if err := proofError(status); err != nil {
		return nil, err
	}
	return proof, nil
}
