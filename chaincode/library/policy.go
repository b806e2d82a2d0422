package library

import (
	"cmp"
	"crypto/sha256"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
)

const maxClaimsSize = 64 * 1024

// policy is nil, and so asks for nothing, in a library without a committee.
func (c *call) policy() *pb.Policy { return c.library.GetCommittee().GetPolicy() }

func (c *call) isSeated(account *pb.AccountRecord) bool {
	return slices.Contains(c.library.Committee.GetAccounts(), account.Member.Account)
}

// checkCommitteeCanSign follows a change of roles. Only librarians sign, so with too few nothing could ever be approved again.
func (c *call) checkCommitteeCanSign() error {
	committee := c.library.Committee
	staff, err := loadNamed[pb.StaffRecord](c, staffKey)
	if err != nil {
		return err
	}
	able := slices.DeleteFunc(staff.Librarians, func(number string) bool { return !slices.Contains(committee.GetAccounts(), number) })
	if len(able) < int(committee.GetThreshold()) {
		return contract.Refuse(contract.Forbidden, "That would leave too few librarians on the committee to sign. Replace its members first.")
	}
	return nil
}

// needsApproval refuses what is guarded, unless the committee has approved it. `what` begins the sentence.
func (c *call) needsApproval(guarded bool, what string) error {
	if guarded && !c.approved {
		return contract.Refuse(contract.NeedsApproval, "%s needs the committee's approval.", what)
	}
	return nil
}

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

func (c *call) setPolicy(after *pb.Policy) error {
	before, policy := cmp.Or(after.Before, c.policy()), proto.CloneOf(c.policy())
	if err := cmp.Or(
		amendField("the guard on roles", &policy.Roles, before.Roles, after.Roles),
		amendField("the guard on prices", &policy.Prices, before.Prices, after.Prices),
		amendField("the guard on money", &policy.Money, before.Money, after.Money),
		amendField("the guard on months", &policy.Months, before.Months, after.Months),
		amendField("the guard on enclaves", &policy.Enclaves, before.Enclaves, after.Enclaves),
		amendField("the allowance", &policy.Allowance, before.Allowance, after.Allowance),
	); err != nil {
		return err
	}
	if err := checkPolicy(policy); err != nil {
		return err
	}
	c.library.Committee.Policy = policy
	return cmp.Or(c.store(libraryKey, c.library), c.record(&pb.LogEntry{Event: "policySet"}))
}

func (c *call) admitEnclave(enclave *pb.NewEnclave) error {
	var claims enclavepb.Claims
	// A field that this parser skips, a device's may read otherwise.
	parses := proto.Unmarshal(enclave.Claims, &claims) == nil && len(claims.ProtoReflect().GetUnknown()) == 0
	if !parses || len(enclave.Claims) > maxClaimsSize || claims.Channel != c.LibraryID() {
		return contract.Refuse(contract.BadInput, "The application is not that of an enclave for this library.")
	}
	return cmp.Or(
		checkRequiredLine("organisation's name", claims.MspId, maxNameLength),
		c.Put(admissionKey(enclave.Claims), []byte{1}),
		c.record(&pb.LogEntry{Event: "enclaveAdmitted", Text: claims.MspId}),
	)
}

func (library) Admits(enclave contract.Call, claims []byte) error {
	c := &call{Call: enclave}
	if err := c.loadLibrary(); err != nil || !c.policy().GetEnclaves() {
		return err
	}
	if admitted, err := c.Get(admissionKey(claims)); admitted != nil || err != nil {
		return err
	}
	return contract.Refuse(contract.NeedsApproval,
		"A further enclave needs the committee's approval. A librarian asks for it with `rainforest committee propose enclave`. "+
			"The members should be shown the fingerprint %x.", sha256.Sum256(claims))
}
