package cores

import (
	"bytes"
	"crypto/sha3"
	"encoding/hex"
	"errors"
	"math"
	"slices"
	"sync"
	"testing"
)

// The statements behind the known answers of docs/specifications/proofs.md.
var (
	exampleBefore  = exampleBalance(7, 5000)
	examplePaid    = exampleBalance(8, 4001)
	exampleRaised  = exampleBalance(8, 7500)
	exampleDeposit = DepositOpening(countingSeed(32), 2500)
)

func countingSeed(first byte) []byte {
	seed := make([]byte, 32)
	for i := range seed {
		seed[i] = first + byte(i)
	}
	return seed
}

func exampleBalance(counter uint64, amount uint32) Opening {
	return BalanceOpening(countingSeed(0), "library", "alice", counter, amount)
}

func examplePay(before, after Opening, price uint32) PayStatement {
	return PayStatement{"library", "alice", "month-01", 7, price, before.Commit(), after.Commit()}
}

func exampleTopUp(before, after, deposit Opening) TopUpStatement {
	return TopUpStatement{"library", "alice", []byte("deposit-01"), 7, before.Commit(), after.Commit(), deposit.Commit()}
}

func expectRule(t *testing.T, what string, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("%s: got %v, want %v", what, err, want)
	}
}

func mustProve(proof []byte, err error) []byte {
	if err != nil {
		panic(err)
	}
	return proof
}

func TestProofKnownAnswers(t *testing.T) { atEachCPULevel(t, proofKnownAnswers) }

func proofKnownAnswers(t *testing.T) {
	pay, topUp := examplePay(exampleBefore, examplePaid, 999), exampleTopUp(exampleBefore, exampleRaised, exampleDeposit)
	payProof := mustProve(pay.money().prove(bytes.Repeat([]byte{0x0d}, 32), exampleBefore, examplePaid))
	topUpProof := mustProve(topUp.money().prove(bytes.Repeat([]byte{0x11}, 32), exampleBefore, exampleRaised, exampleDeposit))
	for want, data := range map[string][]byte{
		"4be27516ededeb43fa795ca10da5023e": pay.Before,
		"ec59f1a5812a1be0a0266b842b19652e": payProof,
		"ebc859dfd8d838e4aa20491f387bd5ca": topUpProof,
	} {
		if got := hex.EncodeToString(sha3.SumSHAKE256(data, 16)); got != want {
			t.Errorf("fingerprint %s, want %s", got, want)
		}
	}
	expectRule(t, "PAY", pay.Verify(payProof), nil)
	expectRule(t, "TOP-UP", topUp.Verify(topUpProof), nil)
}

func TestProofEdges(t *testing.T) {
	empty, none, full := exampleBalance(0, 0), exampleBalance(8, 0), exampleBalance(7, math.MaxUint32)
	if !bytes.Equal(empty.Commit(), make([]byte, CommitmentSize)) {
		t.Error("a new account's commitment is not all zeros")
	}
	for _, before := range []Opening{full, empty} {
		pay := examplePay(before, none, before.Amount)
		expectRule(t, "paying everything", pay.Verify(mustProve(pay.Prove(before, none))), nil)
	}
	deposit := DepositOpening(countingSeed(1), math.MaxUint32)
	topUp := exampleTopUp(empty, full, deposit)
	expectRule(t, "the largest top-up", topUp.Verify(mustProve(topUp.Prove(empty, full, deposit))), nil)
}

func TestProverRefusesFalseClaims(t *testing.T) {
	wrapped := exampleBalance(8, math.MaxUint32)
	_, overdraft := examplePay(exampleBefore, wrapped, 5001).Prove(exampleBefore, wrapped)
	_, before := examplePay(Opening{1, exampleBefore.Bits}, examplePaid, 999).Prove(exampleBefore, examplePaid)
	_, after := examplePay(exampleBefore, Opening{1e6, examplePaid.Bits}, 999).Prove(exampleBefore, examplePaid)
	_, deposit := exampleTopUp(exampleBefore, exampleRaised, Opening{1, exampleDeposit.Bits}).
		Prove(exampleBefore, exampleRaised, exampleDeposit)
	for what, err := range map[string]error{"overdraft": overdraft, "before": before, "after": after, "deposit": deposit} {
		expectRule(t, what, err, ProofError("witness"))
	}
	_, err := examplePay(exampleBefore, examplePaid, 999).Prove(exampleBefore, Opening{4001, nil})
	expectRule(t, "no bits", err, ProofError("opening"))
}

func TestVerifierNamesTheRule(t *testing.T) {
	good := examplePay(exampleBefore, examplePaid, 999)
	proof := mustProve(good.Prove(exampleBefore, examplePaid))
	tooLarge := bytes.Repeat([]byte{0xff}, CommitmentSize)
	for _, c := range []struct {
		rule   ProofError
		change func(*PayStatement)
	}{
		{"hash", func(s *PayStatement) { s.Price-- }},
		{"hash", func(s *PayStatement) { s.Counter += 1 << 32 }},
		{"hash", func(s *PayStatement) { s.Channel, s.Account = "librarya", "lice" }},
		{"hash", func(s *PayStatement) { s.Item = "month-02" }},
		{"name", func(s *PayStatement) { s.Item = "" }},
		{"commitment", func(s *PayStatement) { s.After = tooLarge }},
		{"commitment", func(s *PayStatement) { s.Before, s.After = slices.Concat(s.Before, s.After), nil }},
	} {
		statement := good
		c.change(&statement)
		expectRule(t, "a changed statement", statement.Verify(proof), c.rule)
	}
	expectRule(t, "no proof", good.Verify(nil), ProofError("length"))
	expectRule(t, "a commitment", CheckCommitment(good.After), nil)
	for _, bad := range [][]byte{nil, good.After[1:], slices.Concat(good.After, []byte{0}), tooLarge} {
		expectRule(t, "a bad commitment", CheckCommitment(bad), ProofError("commitment"))
	}
}

func TestProofsFromManyGoroutines(t *testing.T) {
	var group sync.WaitGroup
	for price := range uint32(32) {
		group.Go(func() {
			after := exampleBalance(8, 5000-price)
			pay := examplePay(exampleBefore, after, price)
			expectRule(t, "PAY", pay.Verify(mustProve(pay.Prove(exampleBefore, after))), nil)
		})
	}
	group.Wait()
}

func BenchmarkProvePay(b *testing.B) {
	pay := examplePay(exampleBefore, examplePaid, 999)
	for b.Loop() {
		mustProve(pay.Prove(exampleBefore, examplePaid))
	}
}

func BenchmarkVerifyPay(b *testing.B) {
	pay := examplePay(exampleBefore, examplePaid, 999)
	benchmarkVerify(b, pay.Verify, mustProve(pay.Prove(exampleBefore, examplePaid)))
}

func BenchmarkVerifyTopUp(b *testing.B) {
	topUp := exampleTopUp(exampleBefore, exampleRaised, exampleDeposit)
	benchmarkVerify(b, topUp.Verify, mustProve(topUp.Prove(exampleBefore, exampleRaised, exampleDeposit)))
}

func benchmarkVerify(b *testing.B, verify func([]byte) error, proof []byte) {
	for b.Loop() {
		if err := verify(proof); err != nil {
			b.Fatal(err)
		}
	}
}
