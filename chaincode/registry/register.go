package registry

import (
	"bytes"
	"crypto/mlkem"
	"encoding/hex"
	"errors"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/attestation"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// registerEnclave stores a chaincode's first enclave, a known one with new evidence, or a further
// one that the governors admit.
func (v Verifiers) registerEnclave(stub host.Stub, args [][]byte) ([]byte, error) {
	if len(args) != 1 && len(args) != 2 {
		return nil, usage("registerEnclave(credentials[, admission])")
	}
	applicant, err := parseApplicant(args[0])
	if err != nil {
		return nil, err
	}
	var admission enclavepb.Admission
	if len(args) == 2 {
		if _, err := decodeText("admission", args[1], &admission); err != nil {
			return nil, err
		}
	}
	if err := host.RequireAdministrator(stub, applicant.claims.MspId); err != nil {
		return nil, err
	}
	if err := applicant.verify(stub, v); err != nil {
		return nil, err
	}

	var identity enclavepb.Identity
	if err := load(stub, identityKey(applicant.scope.Chaincode), &identity); err != nil {
		return nil, err
	}
	if identity.RequestKey == nil {
		err = applicant.found(&identity)
	} else {
		err = applicant.join(stub, &identity, &admission)
	}
	if err != nil {
		return nil, err
	}
	return nil, applicant.store(stub, &identity)
}

// found fixes the chaincode's request key and governors.
func (a *applicant) found(identity *enclavepb.Identity) error {
	if _, err := mlkem.NewEncapsulationKey768(a.claims.RequestKey); err != nil || len(a.claims.Governors) == 0 {
		return contract.Refuse(contract.BadInput, "A chaincode's first enclave needs a request key and a governor.")
	}
	identity.Version = protocol.Version
	identity.RequestKey = a.claims.RequestKey
	identity.Governors = a.claims.Governors
	identity.Attestation = a.credentials.Evidence.Kind
	return nil
}

func (a *applicant) join(stub host.Stub, identity *enclavepb.Identity, admission *enclavepb.Admission) error {
	if len(a.claims.RequestKey) > 0 && !bytes.Equal(a.claims.RequestKey, identity.RequestKey) {
		return contract.Refuse(contract.Forbidden, "The chaincode already has another request key.")
	}
	var known enclavepb.Credentials
	if err := load(stub, credentialsKey(a.scope.Chaincode, a.id), &known); err != nil {
		return err
	}
	if !bytes.Equal(known.Claims, a.credentials.Claims) {
		if err := a.checkAdmission(identity.Governors, admission); err != nil {
			return err
		}
	}
	// Users are told of the weakest enclave that can hold their data.
	if a.credentials.Evidence.Kind == attestation.Simulated {
		identity.Attestation = attestation.Simulated
	}
	return nil
}

func (a *applicant) checkAdmission(governors [][]byte, admission *enclavepb.Admission) error {
	message := a.scope.Admission(a.credentials.Claims)
	for _, governor := range governors {
		at := slices.IndexFunc(admission.Signatures, func(signature *enclavepb.Signature) bool {
			return signature.Algorithm == protocol.MLDSA65 && bytes.Equal(signature.PublicKey, governor)
		})
		if at < 0 || !protocol.Verify(governor, message, admission.Signatures[at].Signature) {
			return contract.Refuse(contract.Forbidden, "A further enclave needs every governor's signature. "+
				"If this is meant to be the same enclave, its sealed keys are missing: restore them from a backup.")
		}
	}
	if !slices.EqualFunc(a.claims.Governors, governors, bytes.Equal) {
		return contract.Refuse(contract.Forbidden, "The enclave obeys other governors than the chaincode's.")
	}
	return nil
}

func (a *applicant) store(stub host.Stub, identity *enclavepb.Identity) error {
	chaincode := a.scope.Chaincode
	key := &enclavepb.SigningKey{Algorithm: protocol.MLDSA65, PublicKey: a.claims.SigningKey}
	return errors.Join(
		stub.PutState(identityKey(chaincode), protocol.Must(proto.Marshal(identity))),
		stub.PutState(credentialsKey(chaincode, a.id), a.encoded),
		stub.PutState(signingKeyKey(chaincode, hex.EncodeToString(a.id)), protocol.Must(proto.Marshal(key))),
	)
}

// load leaves the message empty for an absent key.
func load(stub host.Stub, key string, message proto.Message) error {
	stored, err := stub.GetState(key)
	if err != nil {
		return err
	}
	return proto.Unmarshal(stored, message)
}
