package registry

import (
	"bytes"
	"crypto/mlkem"
	"encoding/hex"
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
	applicant, err := ParseApplicant(args[0])
	if err != nil {
		return nil, err
	}
	admission, err := applicant.admission(stub, args[1:])
	if err != nil {
		return nil, err
	}
	if err := host.RequireAdministrator(stub, applicant.Claims.MspId); err != nil {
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
		err = applicant.join(stub, &identity, admission)
	}
	if err != nil {
		return nil, err
	}
	return nil, applicant.store(stub, &identity)
}

// admission is the one that is given, or else the one that was posted with the enclave's transfer.
func (a *Applicant) admission(stub host.Stub, given [][]byte) (*enclavepb.Admission, error) {
	if len(given) == 0 {
		var transfer enclavepb.Transfer
		err := load(stub, transferKey(a.scope.Chaincode, a.ID), &transfer)
		return transfer.Admission, err
	}
	var admission enclavepb.Admission
	_, err := host.DecodeText("admission", given[0], &admission)
	return &admission, err
}

// found fixes the chaincode's request key and governors.
func (a *Applicant) found(identity *enclavepb.Identity) error {
	if _, err := mlkem.NewEncapsulationKey768(a.Claims.RequestKey); err != nil || len(a.Claims.Governors) == 0 {
		return contract.Refuse(contract.BadInput, "A chaincode's first enclave needs a request key and a governor.")
	}
	identity.Version = protocol.Version
	identity.RequestKey = a.Claims.RequestKey
	identity.Governors = a.Claims.Governors
	identity.Attestation = a.credentials.Evidence.Kind
	return nil
}

func (a *Applicant) join(stub host.Stub, identity *enclavepb.Identity, admission *enclavepb.Admission) error {
	if len(a.Claims.RequestKey) > 0 && !bytes.Equal(a.Claims.RequestKey, identity.RequestKey) {
		return contract.Refuse(contract.Forbidden, "The chaincode already has another request key.")
	}
	var known enclavepb.Credentials
	if err := load(stub, credentialsKey(a.scope.Chaincode, a.ID), &known); err != nil {
		return err
	}
	if !bytes.Equal(known.Claims, a.credentials.Claims) {
		if err := a.CheckAdmission(identity.Governors, admission); err != nil {
			return err
		}
		if err := a.checkTransferPosted(stub); err != nil {
			return err
		}
	}
	// Users are told of the weakest enclave that can hold their data.
	if a.credentials.Evidence.Kind == attestation.Simulated {
		identity.Attestation = attestation.Simulated
	}
	return nil
}

// checkTransferPosted leaves the last word to a registered enclave, which alone can read the library's own rules on admission.
func (a *Applicant) checkTransferPosted(stub host.Stub) error {
	posted, err := stub.GetState(transferKey(a.scope.Chaincode, a.ID))
	if err == nil && posted == nil {
		return contract.Refuse(contract.Forbidden, "No registered enclave has sent this one the library's secret.")
	}
	return err
}

// CheckAdmission demands that each of these governors has admitted the enclave, and that it obeys just them.
func (a *Applicant) CheckAdmission(governors [][]byte, admission *enclavepb.Admission) error {
	message := a.scope.Admission(a.credentials.Claims)
	for _, governor := range governors {
		at := slices.IndexFunc(admission.GetSignatures(), func(signature *enclavepb.Signature) bool {
			return signature.Algorithm == protocol.MLDSA65 && bytes.Equal(signature.PublicKey, governor)
		})
		if at < 0 || !protocol.Verify(governor, message, admission.Signatures[at].Signature) {
			return contract.Refuse(contract.Forbidden, "A further enclave needs every governor's signature. "+
				"If this is meant to be the same enclave, its sealed keys are missing: restore them from a backup.")
		}
	}
	if !slices.EqualFunc(a.Claims.Governors, governors, bytes.Equal) {
		return contract.Refuse(contract.Forbidden, "The enclave obeys other governors than the chaincode's.")
	}
	return nil
}

func (a *Applicant) store(stub host.Stub, identity *enclavepb.Identity) error {
	chaincode := a.scope.Chaincode
	key := &enclavepb.SigningKey{Algorithm: protocol.MLDSA65, PublicKey: a.Claims.SigningKey}
	if err := stub.PutState(identityKey(chaincode), protocol.Must(proto.Marshal(identity))); err != nil {
		return err
	}
	if err := stub.PutState(credentialsKey(chaincode, a.ID), a.encoded); err != nil {
		return err
	}
	return stub.PutState(signingKeyKey(chaincode, hex.EncodeToString(a.ID)), protocol.Must(proto.Marshal(key)))
}

// load leaves the message empty for an absent key.
func load(stub host.Stub, key string, message proto.Message) error {
	stored, err := stub.GetState(key)
	if err != nil {
		return err
	}
	return proto.Unmarshal(stored, message)
}
