package library

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// draft holds a change's writes back, so that one which fails leaves nothing behind and the request can go on.
type draft struct {
	contract.Call
	signers []contract.Signer
	// writes has nil for a deletion.
	writes map[string][]byte
}

func (d *draft) Caller() []contract.Signer { return d.signers }

func (d *draft) Get(key string) ([]byte, error) {
	if value, written := d.writes[key]; written {
		return value, nil
	}
	return d.Call.Get(key)
}

func (d *draft) GetRare(key string) ([]byte, error) { return d.Get(key) }
func (d *draft) Delete(key string) error            { return d.Put(key, nil) }

func (d *draft) Put(key string, value []byte) error {
	d.writes[key] = bytes.Clone(value)
	return nil
}

func (d *draft) keep() (err error) {
	for _, key := range slices.Sorted(maps.Keys(d.writes)) {
		if value := d.writes[key]; value == nil {
			err = cmp.Or(err, d.Call.Delete(key))
		} else {
			err = cmp.Or(err, d.Call.Put(key, value))
		}
	}
	return err
}

// tryChange does what its proposer asks, as if it were approved, in a draft. She must hold the role for it now.
func (c *call) tryChange(proposer string, change *pb.Change, signers []contract.Signer) (*draft, error) {
	d := &draft{Call: c.Call, signers: signers, writes: map[string][]byte{}}
	inner := &call{Call: d, approved: true}
	account, err := loadNamed[pb.AccountRecord](inner, accountKey(proposer))
	if err = cmp.Or(err, inner.loadLibrary()); err != nil {
		return nil, err
	}
	inner.account = account
	who := librarians
	if change.GetDeposit() != nil || change.GetGifts() != nil {
		who = treasurers
	}
	if err := inner.checkRole(who); err != nil {
		return nil, err
	}
	return d, inner.apply(proto.CloneOf(change))
}

func (c *call) apply(change *pb.Change) (err error) {
	switch kind := change.GetKind().(type) {
	case *pb.Change_Prices:
		err = c.setPrices(kind.Prices)
	case *pb.Change_Roles:
		_, err = setRoles(c, kind.Roles)
	case *pb.Change_Deposit:
		var issued *pb.IssueDepositResponse
		if issued, err = issueDeposit(c, kind.Deposit); issued.GetRepeated() {
			err = contract.Refuse(contract.Conflict, "A deposit with that reference is recorded already.")
		}
	case *pb.Change_Gifts:
		_, err = issueGifts(c, kind.Gifts)
	case *pb.Change_Grant:
		_, err = grantMonths(c, kind.Grant)
	case *pb.Change_Move:
		_, err = moveMonths(c, kind.Move)
	case *pb.Change_Algorithms:
		_, err = retireAlgorithms(c, kind.Algorithms)
	case *pb.Change_Treasury:
		err = c.takeOverTreasury()
	case *pb.Change_Policy:
		err = c.setPolicy(kind.Policy)
	case *pb.Change_Enclave:
		err = c.admitEnclave(kind.Enclave)
	case *pb.Change_File:
		err = cmp.Or(checkSize("file's representative", kind.File.Mu, muSize), c.record(&pb.LogEntry{Event: "fileSigned"}))
	case *pb.Change_Committee:
		err = c.checkNewCommittee(kind.Committee)
	default:
		err = contract.Refuse(contract.BadInput, "The proposal asks for nothing that this library knows.")
	}
	return err
}

// kindOf names a change for the log.
func kindOf(change *pb.Change) string {
	message := change.ProtoReflect()
	return string(message.WhichOneof(message.Descriptor().Oneofs().Get(0)).Name())
}

// accountsIn points at the account numbers in a change.
func accountsIn(change *pb.Change) (numbers []*string) {
	switch kind := change.GetKind().(type) {
	case *pb.Change_Roles:
		return []*string{&kind.Roles.Account}
	case *pb.Change_Deposit:
		return []*string{&kind.Deposit.Account}
	case *pb.Change_Grant:
		return []*string{&kind.Grant.Account}
	case *pb.Change_Move:
		return []*string{&kind.Move.From, &kind.Move.To}
	case *pb.Change_Committee:
		for i := range kind.Committee.Accounts {
			numbers = append(numbers, &kind.Committee.Accounts[i])
		}
		for i := range kind.Committee.Barred {
			numbers = append(numbers, &kind.Committee.Barred[i])
		}
	}
	return numbers
}
