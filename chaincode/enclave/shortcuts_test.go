package enclave

import (
	"testing"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
)

func presuming() *enclavepb.Batch { return &enclavepb.Batch{PresumeNew: true} }

func following(earlier *enclavepb.BatchResult) *enclavepb.Batch {
	return &enclavepb.Batch{PresumeNew: true, Pending: []*enclavepb.PendingBatch{{Endorsement: earlier.Endorsement, Values: earlier.Values}}}
}

func TestAPresumptionSavesThePeersReads(t *testing.T) {
	n := newNetwork(t)
	var gets []string
	n.OnGet = func(key string) error { gets = append(gets, key); return nil }
	result := n.invokeWith(presuming(), n.write("once k; put k done"))
	if len(gets) != 1 || result.Dispositions[0].GetRun().Held {
		t.Fatalf("want the clock alone and a reply that is not held, got %v", gets)
	}
	n.check(n.endorse(result))
	n.want(n.read("get k"), "done")
}

func TestAFalsePresumptionNeverCommits(t *testing.T) {
	n := newNetwork(t)
	done := n.write("put k first")
	n.want(done, "")
	wantRefusal(t, n.endorse(n.invokeWith(presuming(), done)), contract.Replayed, "already carried out")
	for _, requests := range [][]*draft{
		{n.write("once k; put k second")},
		// Its neighbours must not replace the presumption with the true value, which would pass.
		{n.write("once k; put k second"), n.write("put k third")},
		{n.write("once k; put a 1"), n.write("get k; put b 1")},
		{n.read("get k"), n.write("once k; put a 1")},
	} {
		wantRefusal(t, n.endorse(n.invokeWith(presuming(), requests...)), contract.Conflict, "changed")
	}
}

func TestAnAnswerWithoutAWriteRestsOnNoPresumption(t *testing.T) {
	n := newNetwork(t)
	done := n.write("put k first")
	n.want(done, "")
	retry, read := n.write("once k; refuse"), n.read("rare k")
	result := n.invokeWith(presuming(), retry, read, n.write("rare k; put a 1"), n.write("get k"))
	for i, request := range []*draft{retry, read} {
		if got, err := n.outcome(request.open(result.Dispositions[i].GetReply())); got != "first" || err != nil {
			t.Errorf("request %d got %q, %v", i, got, err)
		}
	}
	if !result.Dispositions[3].GetDeferred() {
		t.Error("an answer rests on another request's presumption")
	}
	n.now = n.now.Add(maxLifetime)
	if n.invokeWith(presuming(), done).Dispositions[0].GetSeen() == nil {
		t.Error("an expired request that was carried out must be seen")
	}
}

func TestABatchOnPendingValuesCommitsOnlyAfterThem(t *testing.T) {
	n := newNetwork(t)
	pay, follow := n.write("put paid yes"), n.write("get paid; put note x")
	dropped, first := n.invoke(pay), n.invoke(pay)
	second := n.invokeWith(following(first), follow, n.write("get note; put more y"))
	wantRefusal(t, n.endorse(second), contract.Conflict, "changed")
	n.check(n.endorse(first))
	wantRefusal(t, n.endorse(n.invokeWith(following(dropped), follow)), contract.Conflict, "changed")
	for _, disposition := range second.Dispositions {
		_, err := n.release(disposition.GetRun())
		wantRefusal(t, err, contract.Conflict, "not committed")
	}
	n.check(n.endorse(second))
	if got := follow.open(protocol.Must(n.release(second.Dispositions[0].GetRun()))).GetResult(); string(got) != "yes" {
		t.Fatalf("got %q", got)
	}
	protocol.Must(n.release(second.Dispositions[1].GetRun()))
}

func TestNoAnswerShowsAPendingValue(t *testing.T) {
	n := newNetwork(t)
	read := n.read("get paid")
	result := n.invokeWith(following(n.invoke(n.write("put paid yes"))),
		n.write("get paid; put a 1"), n.write("get paid; put b 1"), n.write("get paid; refuse"), read)
	if !result.Dispositions[0].GetRun().Held || !result.Dispositions[1].GetRun().Held || !result.Dispositions[2].GetDeferred() {
		t.Error("a write's answer rests on a value that may never commit")
	}
	if got, err := n.outcome(read.open(result.Dispositions[3].GetReply())); got != "" || err != nil {
		t.Errorf("the read saw %q, %v", got, err)
	}
}

// Nor may it cause a refusal, which a client would take as the library's.
func TestAPendingBatchThatTheRelayMadeUpIsIgnored(t *testing.T) {
	n := newNetwork(t)
	n.want(n.write("put k committed"), "")
	for name, spoil := range map[string]func(*enclavepb.PendingBatch){
		"an altered value": func(b *enclavepb.PendingBatch) {
			for _, value := range b.Values {
				value[len(value)-1] ^= 1
			}
		},
		"a value left out":    func(b *enclavepb.PendingBatch) { clear(b.Values) },
		"a false signature":   func(b *enclavepb.PendingBatch) { b.Endorsement[len(b.Endorsement)-1] ^= 1 },
		"no endorsement":      func(b *enclavepb.PendingBatch) { b.Endorsement = nil },
		"one that is too old": func(*enclavepb.PendingBatch) { n.now = n.now.Add(2 * maxClockSkew) },
	} {
		batch := following(n.invoke(n.write("put k pending")))
		spoil(batch.Pending[0])
		request := n.write("get k")
		reply := n.invokeWith(batch, request).Dispositions[0].GetReply()
		if got, err := n.outcome(request.open(reply)); got != "committed" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	many := &enclavepb.Batch{Pending: make([]*enclavepb.PendingBatch, maxPendingBatches+1)}
	_, err := n.evaluate("__invoke", "batch", encode(many))
	wantRefusal(t, err, contract.TooLarge, "8 pending")
}
