package members

import (
	"cmp"
	"slices"
	"strings"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(findAlgorithm, changeAlgorithm, RetireAlgorithms) }

const (
	locatorSize      = 32
	defaultAlgorithm = enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_65
)

// openToRetired are the actions that an account needs in order to leave a retired algorithm.
var openToRetired = []string{"findAlgorithm", "getStatus", "getOutcome", "changeAlgorithm"}

func algorithmName(algorithm enclavepb.SignatureAlgorithm) string {
	name := strings.ReplaceAll(strings.TrimPrefix(algorithm.String(), "SIGNATURE_ALGORITHM_"), "_", "-")
	if strings.HasPrefix(name, "SLH") {
		return name[:len(name)-1] + strings.ToLower(name[len(name)-1:])
	}
	return name
}

func IsRetired(c *core.Call, signer contract.Signer) bool {
	return slices.Contains(c.Library.GetRetiredAlgorithms(), signer.Algorithm)
}

// CheckAlgorithm runs before every handler. It concerns members, and so not the steward, API keys or gift codes.
func CheckAlgorithm(c *core.Call, function string) error {
	if c.Account == nil || c.BySteward() || !IsRetired(c, c.Caller()[0]) || slices.Contains(openToRetired, function) {
		return nil
	}
	return contract.Refuse(contract.Retired,
		"This library has retired %s, with which your account signs. Move it to another algorithm.", algorithmName(c.Caller()[0].Algorithm))
}

// recordAlgorithm notes what the caller's account signs with from now on. The caller stores the account.
func recordAlgorithm(c *core.Call, signer contract.Signer, locator []byte) error {
	if IsRetired(c, signer) {
		return contract.Refuse(contract.Retired, "This library has retired %s. Choose another algorithm.", algorithmName(signer.Algorithm))
	}
	c.Account.Member.Algorithm = signer.Algorithm
	if signer.Algorithm == defaultAlgorithm && len(locator) == 0 {
		return nil
	}
	if err := core.CheckSize("locator", locator, locatorSize); err != nil {
		return err
	}
	return c.Store(locatorKey(locator), &pb.LocatorRecord{Algorithm: signer.Algorithm})
}

func findAlgorithm(c *core.Call, request *pb.FindAlgorithmRequest) (*pb.FindAlgorithmResponse, error) {
	if err := core.CheckSize("locator", request.Locator, locatorSize); err != nil {
		return nil, err
	}
	record, err := core.Load[pb.LocatorRecord](c, locatorKey(request.Locator))
	return &pb.FindAlgorithmResponse{
		Algorithm: cmp.Or(record.GetAlgorithm(), defaultAlgorithm), Retired: c.Library.GetRetiredAlgorithms(),
	}, err
}

// changeAlgorithm may return to a key that the account had before, as one seed gives one key for each algorithm.
func changeAlgorithm(c *core.Call, request *pb.ChangeAlgorithmRequest) (*pb.ChangeAlgorithmResponse, error) {
	next, err := c.Cosigner(request.Account)
	if err != nil {
		return nil, err
	}
	if err := core.CheckSize("locator", request.Locator, locatorSize); err != nil {
		return nil, err
	}
	switch known, err := core.Load[pb.KeyRecord](c, core.SignerKey(next.KeyID)); {
	case err != nil:
		return nil, err
	case next.Algorithm == c.Caller()[0].Algorithm:
		return nil, contract.Refuse(contract.BadInput, "The account signs with %s already.", algorithmName(next.Algorithm))
	case known != nil && known.Account != request.Account:
		return nil, contract.Refuse(contract.BadInput, "The new key belongs to another account.")
	}
	return &pb.ChangeAlgorithmResponse{}, signWith(c, next, request.Locator)
}

func RetireAlgorithms(c *core.Call, request *pb.RetireAlgorithmsRequest) (*pb.RetireAlgorithmsResponse, error) {
	if err := core.CheckCount("algorithms", len(request.Algorithms), len(enclavepb.SignatureAlgorithm_name)); err != nil {
		return nil, err
	}
	retired := amendRetired(c.Library.RetiredAlgorithms, request)
	var names []string
	for _, algorithm := range retired {
		if _, known := enclavepb.SignatureAlgorithm_name[int32(algorithm)]; !known || algorithm == 0 {
			return nil, contract.Refuse(contract.BadInput, "The library does not know signature algorithm %d.", algorithm)
		}
		names = append(names, algorithmName(algorithm))
	}
	// So one algorithm is always left.
	if own := cmp.Or(c.Account.Member.Algorithm, defaultAlgorithm); slices.Contains(retired, own) {
		return nil, contract.Refuse(contract.Forbidden, "Move your own account from %s before you retire it.", algorithmName(own))
	}
	if err := c.NeedsApproval(c.Library.Committee != nil, "A change of the retired algorithms"); err != nil {
		return nil, err
	}
	c.Library.RetiredAlgorithms, c.Library.Version = retired, core.GuardedVersion
	return &pb.RetireAlgorithmsResponse{}, c.StoreLogged(core.LibraryKey, c.Library, &pb.LogEntry{Event: "algorithmsRetired", Text: strings.Join(names, ", ")})
}

// amendRetired returns a sorted set.
func amendRetired(now []enclavepb.SignatureAlgorithm, request *pb.RetireAlgorithmsRequest) []enclavepb.SignatureAlgorithm {
	before, after := now, request.Algorithms
	if request.Before != nil {
		before = request.Before.Algorithms
	}
	retired := slices.DeleteFunc(slices.Clone(now), func(algorithm enclavepb.SignatureAlgorithm) bool {
		return slices.Contains(before, algorithm) && !slices.Contains(after, algorithm)
	})
	for _, algorithm := range after {
		if !slices.Contains(before, algorithm) {
			retired = core.WithPresence(retired, algorithm, true)
		}
	}
	return retired
}
