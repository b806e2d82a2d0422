package enclave

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
)

func TestAReadSeesCommittedStateOnly(t *testing.T) {
	n := newNetwork(t)
	read := n.read("get paid")
	result := n.invoke(n.write("put paid yes"), read)
	if got, err := n.outcome(read.open(result.Dispositions[1].GetReply())); got != "" || err != nil {
		t.Fatalf("the read saw %q, %v", got, err)
	}
}

func TestAWriteThatSawItsBatchIsAnsweredOnlyAfterTheCommit(t *testing.T) {
	n := newNetwork(t)
	pay, follow := n.write("put paid yes"), n.write("get paid; put note x")
	dropped, committed := n.invoke(pay, follow), n.invoke(pay, follow)
	run := committed.Dispositions[1].GetRun()
	if !run.Held || committed.Dispositions[0].GetRun().Held {
		t.Fatal("the second reply, and only that, must be held")
	}
	_, err := n.release(run)
	wantRefusal(t, err, contract.Conflict, "not committed")

	n.check(n.endorse(committed))
	_, err = n.release(dropped.Dispositions[1].GetRun())
	wantRefusal(t, err, contract.Conflict, "not committed")
	_, err = n.release(&enclavepb.Run{RequestId: pay.id, Reply: run.Reply})
	wantRefusal(t, err, contract.BadInput, "did not hold")
	reply, err := n.release(run)
	n.check(err)
	if got := follow.open(reply).GetResult(); string(got) != "yes" {
		t.Fatalf("got %q", got)
	}
	if bytes.Contains(encode(committed), decode[enclavepb.SealedReply](reply).Ciphertext[:16]) {
		t.Fatal("the relay had the reply before the commit")
	}
}

func TestAWriteThatSawItsBatchAndWroteNothingWaits(t *testing.T) {
	n := newNetwork(t)
	result := n.invoke(n.write("put paid yes"), n.write("get paid"), n.write("get paid; put k v; refuse"))
	if !result.Dispositions[1].GetDeferred() || !result.Dispositions[2].GetDeferred() {
		t.Fatal("an answer rests on writes that may never commit")
	}
}

func TestWritesRunInOrderAndAFailedOneIsDropped(t *testing.T) {
	n := newNetwork(t)
	n.want(n.write("put gone x; put kept x"), "")
	last := n.write("get a; get b; get gone; put a 3; get a")
	result := n.invoke(n.write("put a 1; delete gone"), n.write("put b 2; delete kept; refuse"), last)
	n.check(n.endorse(result))
	if got := last.open(protocol.Must(n.release(result.Dispositions[2].GetRun()))).GetResult(); string(got) != "13" {
		t.Fatalf("got %q", got)
	}
	n.want(n.read("get a; get b; get gone; get kept"), "3x")
}

func TestABatchWithoutWritesNeedsNoTransaction(t *testing.T) {
	n := newNetwork(t)
	result := n.invoke(n.write("put k v; refuse"), n.write("get k"), n.read("get k"))
	if result.Endorsement != nil || result.Values != nil {
		t.Fatal("there is something to commit")
	}
}

func TestOnlyAWriteWritesAndItCannotNotarize(t *testing.T) {
	n := newNetwork(t)
	for _, request := range []*draft{n.read("put k v"), n.read("delete k"), n.write("put k"), n.write("notarize p x")} {
		n.wantRefused(request, contract.Internal, "fault")
	}
	_, err := n.query("public", "put k v")
	wantRefusal(t, err, contract.Internal, "fault")
}

func TestPublicQueries(t *testing.T) {
	n := newNetwork(t)
	n.want(n.write("put k v"), "")
	if got, err := n.query("public", "get k; caller"); got != "v" || err != nil {
		t.Fatalf("got %q, %v", got, err)
	}
	for _, function := range []string{"read", "write", "missing"} {
		_, err := n.query(function, "get k")
		wantRefusal(t, err, contract.BadInput, "no public function")
	}
	key := []byte(protocol.Must(n.query("public", "notary")))
	notice := decode[enclavepb.Notice]([]byte(protocol.Must(n.query("public", "notarize shelf payload"))))
	if !protocol.Verify(key, scope.Fields("notice", []byte("shelf"), []byte("payload")), notice.Signature) {
		t.Fatal("the notice does not verify")
	}
}

func TestAContractsFaultIsContained(t *testing.T) {
	var logged strings.Builder
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	n := newNetwork(t)
	faulty := []*draft{n.write("put k bad; panic hush"), n.write("put k bad; fail detail")}
	result := n.invoke(faulty[0], faulty[1], n.write("put other good"))
	for i, request := range faulty {
		_, err := n.outcome(request.open(result.Dispositions[i].GetReply()))
		if err == nil || err.Error() != "INTERNAL: The library met a fault of its own. Nothing changed." {
			t.Errorf("got %v", err)
		}
	}
	n.check(n.endorse(result))
	n.want(n.read("get k; get other"), "good")
	if text := logged.String(); !strings.Contains(text, "fixture_test.go") || strings.Contains(text, "hush") {
		t.Errorf("the log must place a panic and not quote it: %s", text)
	}
}

func TestAPeersFailureFailsTheBatch(t *testing.T) {
	n := newNetwork(t)
	for _, prefix := range []string{"clock", "seen/", "state/"} {
		n.OnGet = func(key string) error {
			if strings.HasPrefix(key, prefix) {
				return errors.New("disk trouble")
			}
			return nil
		}
		_, err := n.evaluate("__invoke", "batch", encode(&enclavepb.Batch{Requests: [][]byte{n.write("ignore k").sealed()}}))
		if err == nil || err.Error() != "disk trouble" {
			t.Errorf("%s: got %v", prefix, err)
		}
	}
}

func TestAKeyIsReadOnceABatch(t *testing.T) {
	n := newNetwork(t)
	gets := map[string]int{}
	n.OnGet = func(key string) error { gets[key]++; return nil }
	n.invoke(n.write("get shared; put a 1"), n.write("get shared; get a; put a 2"), n.read("get shared; get a"))
	for key, count := range gets {
		if count > 1 {
			t.Errorf("%s was read %d times", key, count)
		}
	}
	if len(gets) != 5 {
		t.Errorf("want the clock, two markers and two values, got %v", gets)
	}
}

func TestAFullBatchDefersTheRest(t *testing.T) {
	n := newNetwork(t)
	var pending []*draft
	for i := range 5 {
		pending = append(pending, n.write(fmt.Sprintf("fill a%d 622000; fill b%[1]d 622000; fill c%[1]d 622000", i)))
	}
	pending = append(pending, n.write("fill token 1400000; fill key 580000"), n.write("put small x"))
	for _, fitting := range []int{3, 4} {
		result := n.invoke(pending...)
		for i, disposition := range result.Dispositions {
			if disposition.GetDeferred() != (i >= fitting) || (disposition.GetRun() != nil) != (i < fitting) {
				t.Fatalf("request %d of a batch that fits %d", i, fitting)
			}
		}
		n.check(n.endorse(result))
		pending = pending[fitting:]
	}
}

func TestSizeLimits(t *testing.T) {
	n := newNetwork(t)
	n.want(n.write("put k v;"+strings.Repeat(" ", 4*mebibyte-8)), "")
	n.wantRefused(n.write(fmt.Sprint("fill k ", maxEffectBytes)), contract.TooLarge, "write at most 6 MiB")
	tooLong := n.run(&enclavepb.Batch{Requests: [][]byte{make([]byte, maxSealedBytes+1)}}).Dispositions[0]
	wantRefusal(t, errorOf(tooLong.GetUnopened()), contract.TooLarge, "4 MiB")
	_, err := n.evaluate("__invoke", "batch", encode(&enclavepb.Batch{Requests: make([][]byte, maxBatchSize+1)}))
	wantRefusal(t, err, contract.TooLarge, "128 requests")
	_, err = n.evaluate("__invoke", "batch", make([]byte, maxInputBytes+1))
	wantRefusal(t, err, contract.TooLarge, "16 MiB")
}
