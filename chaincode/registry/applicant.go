package registry

import (
	"encoding/base64"
	"encoding/hex"

	"github.com/hyperledger/fabric-protos-go/peer/lifecycle"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/protoadapt"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// applicant is an enclave's credentials, parsed but not yet believed.
type applicant struct {
	encoded     []byte
	credentials enclavepb.Credentials
	claims      enclavepb.Claims
	scope       protocol.Scope
	id          []byte
}

func decodeText(name string, text []byte, message proto.Message) ([]byte, error) {
	encoded, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return nil, contract.Refuse(contract.BadInput, "The %s must be in base64.", name)
	}
	return encoded, host.Decode(name, encoded, message)
}

func parseApplicant(text []byte) (*applicant, error) {
	a := new(applicant)
	var err error
	if a.encoded, err = decodeText("credentials", text, &a.credentials); err != nil {
		return nil, err
	}
	if a.credentials.Version != protocol.Version {
		return nil, contract.Refuse(contract.BadInput, "The credentials have format version %d.", a.credentials.Version)
	}
	if err := host.Decode("claims", a.credentials.Claims, &a.claims); err != nil {
		return nil, err
	}
	a.scope = protocol.Scope{Channel: a.claims.Channel, Chaincode: a.claims.Chaincode}
	a.id = protocol.KeyID(a.claims.SigningKey)
	return a, nil
}

// verify checks that the claims come from the holder of their key, running the chaincode's agreed code.
func (a *applicant) verify(stub host.Stub, verifiers Verifiers) error {
	if a.scope.Channel != stub.GetChannelID() {
		return contract.Refuse(contract.Forbidden, "The credentials are for another channel.")
	}
	reportData := a.scope.ReportData(a.credentials.Claims)
	if !protocol.Verify(a.claims.SigningKey, reportData, a.credentials.Signature) {
		return contract.Refuse(contract.Forbidden, "The enclave did not sign these credentials.")
	}
	kind := a.credentials.Evidence.GetKind()
	verifier := verifiers[kind]
	if verifier == nil {
		return contract.Refuse(contract.Forbidden, "This registry does not accept %.32q attestation.", kind)
	}
	measurement, err := verifier.Verify(a.credentials.Evidence, reportData)
	if err != nil {
		return contract.Refuse(contract.Forbidden, "The evidence does not verify: %v.", err)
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
