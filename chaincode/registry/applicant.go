package registry

import (
	"encoding/hex"

	"github.com/hyperledger/fabric-protos-go/peer/lifecycle"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/protoadapt"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// Applicant is an enclave's credentials, parsed but not yet believed.
type Applicant struct {
	Claims      enclavepb.Claims
	ID          []byte
	encoded     []byte
	credentials enclavepb.Credentials
	scope       protocol.Scope
}

// ParseApplicant takes credentials in base64.
func ParseApplicant(text []byte) (*Applicant, error) {
	encoded, err := host.DecodeText("credentials", text, new(enclavepb.Credentials))
	if err != nil {
		return nil, err
	}
	return DecodeApplicant(encoded)
}

// DecodeApplicant takes encoded credentials.
func DecodeApplicant(encoded []byte) (*Applicant, error) {
	a := &Applicant{encoded: encoded}
	if err := host.Decode("credentials", encoded, &a.credentials); err != nil {
		return nil, err
	}
	if a.credentials.Version != protocol.Version {
		return nil, contract.Refuse(contract.BadInput, "The credentials have format version %d.", a.credentials.Version)
	}
	if err := host.Decode("claims", a.credentials.Claims, &a.Claims); err != nil {
		return nil, err
	}
	a.scope = protocol.Scope{Channel: a.Claims.Channel, Chaincode: a.Claims.Chaincode}
	a.ID = protocol.KeyID(a.Claims.SigningKey)
	return a, nil
}

// EncodedClaims are the bytes that the evidence and an admission are about.
func (a *Applicant) EncodedClaims() []byte { return a.credentials.Claims }

// Measure checks that the claims come from the holder of their key, and returns the code that it runs.
func (a *Applicant) Measure(channel string, verifiers Verifiers) ([]byte, error) {
	if a.scope.Channel != channel {
		return nil, contract.Refuse(contract.Forbidden, "The credentials are for another channel.")
	}
	reportData := a.scope.ReportData(a.credentials.Claims)
	if !protocol.Verify(a.Claims.SigningKey, reportData, a.credentials.Signature) {
		return nil, contract.Refuse(contract.Forbidden, "The enclave did not sign these credentials.")
	}
	kind := a.credentials.Evidence.GetKind()
	verifier := verifiers[kind]
	if verifier == nil {
		return nil, contract.Refuse(contract.Forbidden, "This registry does not accept %.32q attestation.", kind)
	}
	measurement, err := verifier.Verify(a.credentials.Evidence, reportData)
	if err != nil {
		return nil, contract.Refuse(contract.Forbidden, "The evidence does not verify: %v.", err)
	}
	return measurement, nil
}

// verify also checks that the code is the chaincode's agreed one.
func (a *Applicant) verify(stub host.Stub, verifiers Verifiers) error {
	measurement, err := a.Measure(stub.GetChannelID(), verifiers)
	if err != nil {
		return err
	}
	version, err := committedVersion(stub, a.scope.Chaincode)
	if err != nil {
		return err
	}
	if hex.EncodeToString(measurement) != version {
		return contract.Refuse(contract.Forbidden,
			"The enclave runs code %x, but the committed definition names %s.", measurement, version)
	}
	return nil
}

func committedVersion(stub host.Stub, chaincode string) (string, error) {
	query, err := proto.Marshal(protoadapt.MessageV2Of(&lifecycle.QueryChaincodeDefinitionArgs{Name: chaincode}))
	if err != nil {
		return "", err
	}
	answer, err := host.Call(stub, "_lifecycle", "QueryChaincodeDefinition", query)
	if err != nil {
		return "", err
	}
	var definition lifecycle.QueryChaincodeDefinitionResult
	err = proto.Unmarshal(answer, protoadapt.MessageV2Of(&definition))
	return definition.Version, err
}
