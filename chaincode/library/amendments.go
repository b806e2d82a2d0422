package library

import (
	"slices"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
)

// An amendment gives a record as its author saw it and as she wants it. Only the difference is applied, so
// what others have changed in between stays.

// amendField refuses to overwrite a value that the author never saw.
func amendField[T comparable](what string, now *T, before, after T) error {
	if before == after || *now == after {
		return nil
	}
	if *now != before {
		return changedMeanwhile(what)
	}
	*now = after
	return nil
}

func changedMeanwhile(what string) error {
	return contract.Refuse(contract.Conflict, "Someone has changed %s in the meantime.", what)
}

func fillKeptRoles(request *pb.SetRolesRequest, member *pb.Member) {
	if request.KeepLibrarian {
		request.Librarian = hasRole(member, pb.Role_ROLE_LIBRARIAN)
	}
	if request.KeepTreasurer {
		request.Treasurer = hasRole(member, pb.Role_ROLE_TREASURER)
	}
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
			retired = withPresence(retired, algorithm, true)
		}
	}
	return retired
}
