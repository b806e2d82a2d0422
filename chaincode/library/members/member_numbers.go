package members

import (
	"strings"
	"unicode"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(setMemberNumber) }

// plainNumber is what must differ between two member numbers, since a bank may drop or add anything else.
func plainNumber(number string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return unicode.ToLower(unicode.ToUpper(r))
		}
		return -1
	}, number)
}

func setMemberNumber(c *core.Call, request *pb.SetMemberNumberRequest) (*pb.SetMemberNumberResponse, error) {
	account, err := c.FindAccount(request.Account)
	number := strings.TrimSpace(request.MemberNumber)
	if err != nil || account.Member.MemberNumber == number {
		return &pb.SetMemberNumberResponse{}, err
	}
	if err := renumber(c, account.Member, number); err != nil {
		return nil, err
	}
	entry := &pb.LogEntry{Event: "memberNumberSet", Account: account.Member.Account}
	return &pb.SetMemberNumberResponse{}, c.StoreLogged(core.AccountKey(account.Member.Account), account, entry)
}

// renumber frees her former number. The caller stores the account.
func renumber(c *core.Call, member *pb.Member, number string) error {
	if member.MemberNumber != "" {
		if err := c.Delete(memberNumberKey(plainNumber(member.MemberNumber))); err != nil {
			return err
		}
	}
	member.MemberNumber = number
	return takeMemberNumber(c, number, &pb.MemberNumberRecord{Account: member.Account})
}

// takeMemberNumber does nothing for an empty one.
func takeMemberNumber(c *core.Call, number string, holder *pb.MemberNumberRecord) error {
	if number == "" {
		return nil
	}
	if err := core.CheckLine("member number", number, int(limits.Max_MEMBER_NUMBER_LENGTH)); err != nil {
		return err
	}
	if plainNumber(number) == "" {
		return contract.Refuse(contract.BadInput, "A member number needs a letter or a digit.")
	}
	if err := checkNumberIsFree(c, number); err != nil {
		return err
	}
	return c.Store(memberNumberKey(plainNumber(number)), holder)
}

func checkNumberIsFree(c *core.Call, number string) error {
	holder, err := core.Load[pb.MemberNumberRecord](c, memberNumberKey(plainNumber(number)))
	switch {
	case holder == nil || err != nil:
		return err
	case holder.Account != "":
		return contract.Refuse(contract.Conflict, "Account %s has the member number %s already.", holder.Account, number)
	}
	invitation, err := findInvitation(c, holder.InvitationId)
	if err == nil && invitation.isPending(c) {
		return contract.Refuse(contract.Conflict, "An invitation has the member number %s already. Withdraw it first.", number)
	}
	return err
}
