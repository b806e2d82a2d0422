package committee

import (
	"bytes"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/members"
	"rainforest/chaincode/library/money"
	"rainforest/chaincode/library/settings"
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
			err = d.Call.Delete(key)
		} else {
			err = d.Call.Put(key, value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// tryChange does what its proposer asks, as if it were approved, in a draft. She must hold the role for it now.
func tryChange(c *core.Call, proposer string, change *pb.Change, signers []contract.Signer) (*draft, error) {
	d := &draft{Call: c.Call, signers: signers, writes: map[string][]byte{}}
	inner := &core.Call{Call: d, Approved: true}
	var err error
	if inner.Account, err = inner.LoadAccount(proposer); err != nil {
		return nil, err
	}
	if err := inner.LoadLibrary(); err != nil {
		return nil, err
	}
	who := pb.Audience_AUDIENCE_LIBRARIANS
	if change.GetDeposit() != nil || change.GetGifts() != nil {
		who = pb.Audience_AUDIENCE_TREASURERS
	}
	if err := inner.CheckRole(who, change.GetDeposit() != nil); err != nil {
		return nil, err
	}
	return d, apply(inner, proto.CloneOf(change))
}

func apply(c *core.Call, change *pb.Change) (err error) {
	switch kind := change.GetKind().(type) {
	case *pb.Change_Prices:
		err = settings.SetPrices(c, kind.Prices)
	case *pb.Change_Roles:
		_, err = members.SetRoles(c, kind.Roles)
	case *pb.Change_Deposit:
		var issued *pb.IssueDepositResponse
		if issued, err = money.IssueDeposit(c, kind.Deposit); issued.GetRepeated() {
			err = contract.Refuse(contract.Conflict, "A deposit with that reference is recorded already.")
		}
	case *pb.Change_Gifts:
		_, err = money.IssueGifts(c, kind.Gifts)
	case *pb.Change_Grant:
		_, err = money.GrantMonths(c, kind.Grant)
	case *pb.Change_Move:
		_, err = money.MoveMonths(c, kind.Move)
	case *pb.Change_Algorithms:
		_, err = members.RetireAlgorithms(c, kind.Algorithms)
	case *pb.Change_Treasury:
		err = members.TakeOverTreasury(c)
	case *pb.Change_Steward:
		_, err = members.AppointSteward(c, kind.Steward)
	case *pb.Change_Bank:
		err = settings.SetBank(c, kind.Bank)
	case *pb.Change_Invitations:
		err = members.ReleaseInvitations(c, kind.Invitations)
	case *pb.Change_Policy:
		err = setPolicy(c, kind.Policy)
	case *pb.Change_Enclave:
		err = admitEnclave(c, kind.Enclave)
	case *pb.Change_File:
		if err = core.CheckSize("file's representative", kind.File.Mu, muSize); err == nil {
			err = c.Record(&pb.LogEntry{Event: "fileSigned"})
		}
	case *pb.Change_Committee:
		err = checkNewCommittee(c, kind.Committee)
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
