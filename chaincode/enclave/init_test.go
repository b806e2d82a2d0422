package enclave

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/internal/fabrictest"
)

func TestInitNeedsAnAdministratorOfTheHostAndAGovernor(t *testing.T) {
	n := bareNetwork(t)
	for _, sender := range [][]byte{relay, fabrictest.Identity("Org2", "admin"), nil} {
		_, err := n.initEnclave(sender, governor.Public)
		wantRefusal(t, err, contract.Forbidden, "administrator")
	}
	for _, governors := range [][][]byte{nil, {governor.Public[1:]}} {
		_, err := n.initEnclave(admin, governors...)
		wantRefusal(t, err, contract.BadInput, "governor")
	}
	if files := protocol.Must(os.ReadDir(n.attester.Directory)); len(files) > 0 {
		t.Fatalf("a refused init left %v", files)
	}
	_, err := n.evaluate("__invoke", "batch", nil)
	wantRefusal(t, err, contract.Unavailable, "keys")
}

func TestRestartKeepsKeysGovernorsAndState(t *testing.T) {
	n := bareNetwork(t)
	credentials := n.provision()
	n.want(n.write("put k v"), "")
	n.check(n.start())
	again, err := n.initEnclave(admin, bob.Public)
	if err != nil || !bytes.Equal(again, credentials) {
		t.Fatalf("the credentials changed: %v", err)
	}
	n.want(n.read("get k"), "v")
}

func TestUpgradeRegistersTheSameKeys(t *testing.T) {
	n := bareNetwork(t)
	before := n.provision()
	n.want(n.write("put k v"), "")
	n.attester.Measurement[0]++
	n.check(n.start())
	wantRefusal(t, n.register(before), contract.Forbidden, "committed definition")
	after := n.provision()
	if bytes.Equal(before, after) || !bytes.Equal(encode(claimsOf(before)), encode(claimsOf(after))) {
		t.Fatal("an upgrade must change the evidence and nothing else")
	}
	n.want(n.write("get k; put k w"), "v")
}

func TestSealedFilesThatDoNotOpenAreFatalAndKept(t *testing.T) {
	damages := map[string]func([]byte) []byte{
		"emptied":   func([]byte) []byte { return nil },
		"cut short": func(data []byte) []byte { return data[:len(data)-1] },
		"altered":   func(data []byte) []byte { data[20] ^= 1; return data },
		"newer":     func(data []byte) []byte { data[0]++; return data },
	}
	for _, file := range []string{"sealed-keys", "sealing-key"} {
		for name, damage := range damages {
			t.Run(file+" "+name, func(t *testing.T) {
				n := newNetwork(t)
				path := filepath.Join(n.attester.Directory, file)
				damaged := damage(protocol.Must(os.ReadFile(path)))
				n.check(os.WriteFile(path, damaged, 0o600))
				if err := n.start(); err == nil || !strings.Contains(err.Error(), "backup") {
					t.Fatalf("got %v", err)
				}
				if !bytes.Equal(protocol.Must(os.ReadFile(path)), damaged) {
					t.Fatal("the file was replaced")
				}
			})
		}
	}
}

func TestSealedFilesAreForTheirOwnerAlone(t *testing.T) {
	files := protocol.Must(os.ReadDir(newNetwork(t).attester.Directory))
	for _, file := range files {
		if mode := protocol.Must(file.Info()).Mode(); mode != 0o600 {
			t.Errorf("%s has mode %v", file.Name(), mode)
		}
	}
	if len(files) != 2 {
		t.Errorf("got %v", files)
	}
}

func TestALaterEnclaveMakesNoMasterSecret(t *testing.T) {
	n := newNetwork(t)
	n.attester.Directory = t.TempDir()
	n.check(n.start())
	credentials, err := n.initEnclave(admin, governor.Public)
	n.check(err)
	if claims := claimsOf(credentials); claims.RequestKey != nil || claims.TransferKey == nil {
		t.Fatal("it must have a transfer key and no request key")
	}
	wantRefusal(t, n.register(credentials), contract.Forbidden, "governor")
}

func TestAnotherChannelIsRefused(t *testing.T) {
	n := newNetwork(t)
	n.Channel = "other"
	_, err := n.evaluate("__invoke", "batch", nil)
	wantRefusal(t, err, contract.Forbidden, "another channel")
}
