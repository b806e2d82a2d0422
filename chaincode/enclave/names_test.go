package enclave

import (
	"bytes"
	"crypto/sha256"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
)

// sealName commits a name under the key "a", and returns the key that the relay is to store.
func (n *network) sealName(name string) []byte {
	result := n.invoke(n.write("seal a " + name))
	n.check(n.endorse(result))
	return result.Dispositions[0].GetRun().NameKeys[0]
}

func (n *network) wantName(name string, lacked []byte, offered ...[]byte) {
	n.Helper()
	request := n.read("open a")
	result := n.invokeWith(&enclavepb.Batch{NameKeys: offered}, request)
	got, err := n.outcome(request.open(result.Dispositions[0].GetReply()))
	if gotLacked := bytes.Join(result.LackedNameKeys, nil); err != nil || got != name || !bytes.Equal(gotLacked, lacked) {
		n.Fatalf("got %q and %v, lacking %x; want %q, lacking %x", got, err, gotLacked, name, lacked)
	}
}

func TestANameOpensOnlyWithTheKeyThatTheRelayKeeps(t *testing.T) {
	n := newNetwork(t)
	key := n.sealName("Zoë")
	n.wantName("Zoë", nil)

	n.check(n.start())
	n.wantName("", protocol.Hash(key))
	n.wantName("", protocol.Hash(key), randomBytes(secretSize), []byte("short"))
	n.wantName("Zoë", nil, key)
	n.wantName("Zoë", nil)

	protocol.Must(n.query("public", "forget a"))
	n.wantName("", protocol.Hash(key))
}

func TestASealedNameShowsNeitherItsTextNorItsLength(t *testing.T) {
	n := newNetwork(t)
	for _, name := range []string{"Quillon", strings.Repeat("Quillon", 9)} {
		n.sealName(name)
		stored := protocol.Must(n.send(n.read("get a")))
		if strings.Contains(stored, "Quillon") || len(stored) != sha256.Size+1+nonceSize+nameStep+16 {
			t.Errorf("%s is stored as %q", name, stored)
		}
	}
}

func TestOnlyAWriteThatCountsMakesAKeyAndOnlyAReadOpensAName(t *testing.T) {
	n := newNetwork(t)
	n.sealName("Zoë")
	if refused := n.invoke(n.write("seal b Ada; refuse")); refused.Dispositions[0].GetRun() != nil {
		t.Error("a refused write gave the relay a key to store")
	}
	n.wantRefused(n.write("open a; put b x"), contract.Internal, "")
	_, err := n.query("public", "open a")
	wantRefusal(t, err, contract.Internal, "")
}
