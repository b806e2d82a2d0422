package enclave

import (
	"crypto/mlkem"
	"encoding/base64"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
	"rainforest/chaincode/registry"
)

// initEnclave returns the enclave's credentials in base64. The first call makes the keys and pins
// the governors, whose public keys are its arguments, in base64; later calls ignore theirs.
func (e *enclave) initEnclave(stub host.Stub, args [][]byte) ([]byte, error) {
	if err := host.RequireAdministrator(stub, e.MSPID); err != nil {
		return nil, err
	}
	return e.initialise(args, func() (bool, error) {
		requestKey, err := registry.RequestKey(stub, e.Scope.Chaincode)
		return requestKey == nil, err
	})
}

// Apply is __initEnclave for an organisation that is not in the channel yet, and so has no peer to call it.
// It never makes a master secret.
func Apply(config Config, governors [][]byte) ([]byte, error) {
	e := &enclave{Config: config}
	if err := e.unseal(); err != nil {
		return nil, err
	}
	return e.initialise(governors, func() (bool, error) { return false, nil })
}

func (e *enclave) initialise(governors [][]byte, isFirst func() (bool, error)) ([]byte, error) {
	e.initialising.Lock()
	defer e.initialising.Unlock()
	if e.keys.Load() == nil {
		if err := e.makeKeys(governors, isFirst); err != nil {
			return nil, err
		}
	}
	credentials, err := e.credentials(e.keys.Load())
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.AppendEncode(nil, encode(credentials)), nil
}

func (e *enclave) makeKeys(governors [][]byte, isFirst func() (bool, error)) error {
	if len(governors) == 0 || len(governors) > maxGovernors {
		return contract.Refuse(contract.BadInput, "An enclave needs from 1 to %d governors.", maxGovernors)
	}
	secrets := &enclavepb.Secrets{SigningSeed: randomBytes(secretSize), TransferSeed: randomBytes(mlkem.SeedSize)}
	for _, text := range governors {
		key, err := base64.StdEncoding.AppendDecode(nil, text)
		if err != nil || len(key) != mldsa65.PublicKeySize {
			return contract.Refuse(contract.BadInput, "A governor must be an ML-DSA-65 public key in base64.")
		}
		secrets.Governors = append(secrets.Governors, key)
	}
	first, err := isFirst()
	if err != nil {
		return err
	}
	if first {
		secrets.MasterSecret = randomBytes(secretSize)
	}
	return e.seal(secrets)
}

// credentials are the same at each call, until the binary changes.
func (e *enclave) credentials(keys *keys) (*enclavepb.Credentials, error) {
	claims := &enclavepb.Claims{
		Channel:     e.Scope.Channel,
		Chaincode:   e.Scope.Chaincode,
		MspId:       e.MSPID,
		SigningKey:  keys.signing.Public,
		TransferKey: keys.transfer.EncapsulationKey().Bytes(),
		Governors:   keys.secrets.Governors,
	}
	if keys.shared != nil && !keys.secrets.Received {
		claims.RequestKey = keys.shared.request.EncapsulationKey().Bytes()
	}
	encoded := encode(claims)
	reportData := e.Scope.ReportData(encoded)
	evidence, err := e.Attester.Evidence(reportData)
	if err != nil {
		return nil, err
	}
	return &enclavepb.Credentials{
		Version:   protocol.Version,
		Claims:    encoded,
		Evidence:  evidence,
		Signature: keys.signing.SignRepeatably(reportData),
	}, nil
}
