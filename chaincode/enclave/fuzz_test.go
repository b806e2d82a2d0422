package enclave

import (
	"bytes"
	"strings"
	"testing"

	"rainforest/chaincode/gen/enclavepb"
)

// Outside bytes may be refused, but never as the enclave's own fault.
func wantNoFault(t *testing.T, err error) {
	if err != nil && strings.HasPrefix(err.Error(), "INTERNAL") {
		t.Fatal(err)
	}
}

func FuzzTransientInputs(f *testing.F) {
	n := newNetwork(f)
	batch := &enclavepb.Batch{Requests: [][]byte{n.write("put a 1").sealed(), n.write("get a; put b 2").sealed()}, Tick: true}
	f.Add(encode(batch))
	f.Add(encode(&enclavepb.HeldRuns{Runs: []*enclavepb.Run{n.run(batch).Dispositions[1].GetRun()}}))
	f.Add(encode(&enclavepb.PublicQuery{Function: "public", Arguments: []byte("get a")}))
	f.Fuzz(func(t *testing.T, input []byte) {
		for function, field := range map[string]string{"__invoke": "batch", "__release": "runs", "__query": "query"} {
			_, err := n.evaluate(function, field, input)
			wantNoFault(t, err)
		}
	})
}

// Anyone can seal, so what is inside a request is outside input too.
func FuzzSealedContents(f *testing.F) {
	n := newNetwork(f)
	request := n.read("caller")
	f.Add(encode(&request.request))
	f.Add(encode(&n.write("put k v").request))
	f.Fuzz(func(t *testing.T, plaintext []byte) {
		batch := &enclavepb.Batch{Requests: [][]byte{request.sealing(plaintext)}}
		encoded, err := n.evaluate("__invoke", "batch", encode(batch))
		if err != nil {
			t.Fatal(err)
		}
		if result := decode[enclavepb.BatchResult](encoded); len(result.Dispositions) != 1 || result.Endorsement != nil {
			t.Fatal("a read must get one answer and write nothing")
		}
	})
}

func FuzzEndorse(f *testing.F) {
	n := newNetwork(f)
	genuine := n.invoke(n.write("put k v"))
	signed := decode[enclavepb.SignedEndorsement](genuine.Endorsement).Endorsement
	f.Add(genuine.Endorsement)
	f.Add(genuine.Endorsement[:len(genuine.Endorsement)/2])
	f.Fuzz(func(t *testing.T, endorsement []byte) {
		clear(n.State[scope.Chaincode])
		err := n.endorse(&enclavepb.BatchResult{Endorsement: endorsement, Values: genuine.Values})
		wantNoFault(t, err)
		if err == nil && !bytes.Equal(decode[enclavepb.SignedEndorsement](endorsement).Endorsement, signed) {
			t.Fatal("an endorsement that the enclave did not sign was accepted")
		}
	})
}
