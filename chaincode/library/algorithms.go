package library

import (
	"cmp"
	"slices"
	"strings"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
)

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

func (c *call) isRetired(signer contract.Signer) bool {
	return slices.Contains(c.library.GetRetiredAlgorithms(), signer.Algorithm)
}

// checkAlgorithm runs before every handler. It concerns accounts, and so neither API keys nor gift codes.
func (c *call) checkAlgorithm(function string) error {
	if c.account == nil || !c.isRetired(c.Caller()[0]) || slices.Contains(openToRetired, function) {
		return nil
	}
	return contract.Refuse(contract.Retired,
		"This library has retired %s, with which your account signs. Move it to another algorithm.", algorithmName(c.Caller()[0].Algorithm))
}

// recordAlgorithm notes what the caller's account signs with from now on. The caller stores the account.
func (c *call) recordAlgorithm(signer contract.Signer, locator []byte) error {
	if c.isRetired(signer) {
		return contract.Refuse(contract.Retired, "This library has retired %s. Choose another algorithm.", algorithmName(signer.Algorithm))
	}
	c.account.Member.Algorithm = signer.Algorithm
	if signer.Algorithm == defaultAlgorithm && len(locator) == 0 {
		return nil
	}
	return cmp.Or(checkSize("locator", locator, locatorSize), c.store(locatorKey(locator), &pb.LocatorRecord{Algorithm: signer.Algorithm}))
}

func findAlgorithm(c *call, request *pb.FindAlgorithmRequest) (*pb.FindAlgorithmResponse, error) {
	if err := checkSize("locator", request.Locator, locatorSize); err != nil {
		return nil, err
	}
	record, err := load[pb.LocatorRecord](c, locatorKey(request.Locator))
	return &pb.FindAlgorithmResponse{
		Algorithm: cmp.Or(record.GetAlgorithm(), defaultAlgorithm), Retired: c.library.GetRetiredAlgorithms(),
	}, err
}

// changeAlgorithm may return to a key that the account had before, as one seed gives one key for each algorithm.
func changeAlgorithm(c *call, request *pb.ChangeAlgorithmRequest) (*pb.ChangeAlgorithmResponse, error) {
	next, err := c.cosigner(request.Account)
	if err != nil {
		return nil, err
	}
	known, err := load[pb.KeyRecord](c, signerKey(next.KeyID))
	switch err = cmp.Or(err, checkSize("locator", request.Locator, locatorSize)); {
	case err != nil:
		return nil, err
	case next.Algorithm == c.Caller()[0].Algorithm:
		return nil, contract.Refuse(contract.BadInput, "The account signs with %s already.", algorithmName(next.Algorithm))
	case known != nil && known.Account != request.Account:
		return nil, contract.Refuse(contract.BadInput, "The new key belongs to another account.")
	}
	return &pb.ChangeAlgorithmResponse{}, c.signWith(next, request.Locator)
}

func retireAlgorithms(c *call, request *pb.RetireAlgorithmsRequest) (*pb.RetireAlgorithmsResponse, error) {
	if err := checkCount("algorithms", len(request.Algorithms), len(enclavepb.SignatureAlgorithm_name)); err != nil {
		return nil, err
	}
	retired := amendRetired(c.library.RetiredAlgorithms, request)
	var names []string
	for _, algorithm := range retired {
		if _, known := enclavepb.SignatureAlgorithm_name[int32(algorithm)]; !known || algorithm == 0 {
			return nil, contract.Refuse(contract.BadInput, "The library does not know signature algorithm %d.", algorithm)
		}
		names = append(names, algorithmName(algorithm))
	}
	// So one algorithm is always left.
	if own := cmp.Or(c.account.Member.Algorithm, defaultAlgorithm); slices.Contains(retired, own) {
		return nil, contract.Refuse(contract.Forbidden, "Move your own account from %s before you retire it.", algorithmName(own))
	}
	if err := c.needsApproval(c.library.Committee != nil, "A change of the retired algorithms"); err != nil {
		return nil, err
	}
	c.library.RetiredAlgorithms, c.library.Version = retired, guardedVersion
	return &pb.RetireAlgorithmsResponse{}, cmp.Or(
		c.store(libraryKey, c.library), c.record(&pb.LogEntry{Event: "algorithmsRetired", Text: strings.Join(names, ", ")}),
	)
}
