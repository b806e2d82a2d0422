package committee

import (
	"cmp"
	"crypto/sha256"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

const maxClaimsSize = 64 * 1024

func checkPolicy(policy *pb.Policy) error {
	if policy.GetBefore() != nil {
		return contract.Refuse(contract.BadInput, "A first policy has none before it.")
	}
	if policy.GetMoney() && !policy.GetRoles() {
		return contract.Refuse(contract.BadInput,
			"A policy that caps money must guard roles too, since each new treasurer would bring an allowance.")
	}
	return nil
}

func setPolicy(c *core.Call, after *pb.Policy) error {
	before, policy := cmp.Or(after.Before, c.Policy()), proto.CloneOf(c.Policy())
	policy.Roles = amendGuard(policy.Roles, before.Roles, after.Roles)
	policy.Prices = amendGuard(policy.Prices, before.Prices, after.Prices)
	policy.Money = amendGuard(policy.Money, before.Money, after.Money)
	policy.Months = amendGuard(policy.Months, before.Months, after.Months)
	policy.Enclaves = amendGuard(policy.Enclaves, before.Enclaves, after.Enclaves)
	if err := core.AmendField("the allowance", &policy.Allowance, before.Allowance, after.Allowance); err != nil {
		return err
	}
	if err := core.AmendField("the steward's allowance", &policy.StewardAllowance, before.StewardAllowance, after.StewardAllowance); err != nil {
		return err
	}
	if err := checkPolicy(policy); err != nil {
		return err
	}
	c.Library.Committee.Policy = policy
	return c.StoreLogged(core.LibraryKey, c.Library, &pb.LogEntry{Event: "policySet"})
}

// amendGuard cannot conflict: whoever else has switched a guard has made the same change.
func amendGuard(now, before, after bool) bool {
	if before == after {
		return now
	}
	return after
}

func admitEnclave(c *core.Call, enclave *pb.NewEnclave) error {
	var claims enclavepb.Claims
	// A field that this parser skips, a device's may read otherwise.
	parses := proto.Unmarshal(enclave.Claims, &claims) == nil && len(claims.ProtoReflect().GetUnknown()) == 0
	if !parses || len(enclave.Claims) > maxClaimsSize || claims.Channel != c.LibraryID() {
		return contract.Refuse(contract.BadInput, "The application is not that of an enclave for this library.")
	}
	if err := core.CheckName("organisation's name", claims.MspId); err != nil {
		return err
	}
	if err := c.Put(admissionKey(enclave.Claims), []byte{1}); err != nil {
		return err
	}
	return c.Record(&pb.LogEntry{Event: "enclaveAdmitted", Text: claims.MspId})
}

// Admits refuses a further enclave that the committee must approve and has not.
func Admits(enclave contract.Call, claims []byte) error {
	c := &core.Call{Call: enclave}
	if err := c.LoadLibrary(); err != nil || !c.Policy().GetEnclaves() {
		return err
	}
	if admitted, err := c.Get(admissionKey(claims)); admitted != nil || err != nil {
		return err
	}
	return contract.Refuse(contract.NeedsApproval,
		"A further enclave needs the committee's approval. A librarian asks for it with `rainforest committee propose enclave`. "+
			"The members should be shown the fingerprint %x.", sha256.Sum256(claims))
}
