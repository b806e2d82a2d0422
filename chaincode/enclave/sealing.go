package enclave

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/durable"
)

func (e *enclave) sealedPath() string { return filepath.Join(e.Directory, "sealed-keys") }

func (e *enclave) sealingBox() (box, error) {
	key, err := e.Attester.SealingKey()
	return box{key: key, context: e.Scope.Fields("sealed-keys")}, err
}

// seal puts new secrets on the disk, and only then to use.
func (e *enclave) seal(secrets *enclavepb.Secrets) error {
	box, err := e.sealingBox()
	if err != nil {
		return err
	}
	if err := durable.WriteFile(e.sealedPath(), box.seal(encode(secrets))); err != nil {
		return err
	}
	e.keys.Store(newKeys(e.Scope, secrets))
	return nil
}

// unseal loads the secrets, if there are any. It never replaces them: new keys would lose all state.
func (e *enclave) unseal() error {
	sealed, err := os.ReadFile(e.sealedPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	box, err := e.sealingBox()
	if err != nil {
		return err
	}
	encoded, ok := box.open(sealed)
	var secrets enclavepb.Secrets
	if !ok || proto.Unmarshal(encoded, &secrets) != nil {
		return fmt.Errorf("%s does not open: it is damaged, its sealing key is lost, or it belongs to "+
			"another library; restore its folder from a backup", e.sealedPath())
	}
	e.keys.Store(newKeys(e.Scope, &secrets))
	return nil
}
