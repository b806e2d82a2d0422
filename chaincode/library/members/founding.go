package members

import (
	"crypto/sha256"
	"crypto/subtle"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/books"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/money"
	"rainforest/chaincode/library/settings"
)

func init() { core.Handle(found) }

func found(c *core.Call, request *pb.FoundRequest) (*pb.FoundResponse, error) {
	if c.Library != nil {
		return nil, contract.Refuse(contract.Conflict, "This library has been founded already. Register to join it.")
	}
	codeHash := sha256.Sum256([]byte(request.SetupCode))
	if subtle.ConstantTimeCompare(codeHash[:], c.SetupCodeHash) != 1 {
		return nil, contract.Refuse(contract.Forbidden,
			"The setup code is wrong. The right one is in the file setup-code, in the library's data folder.")
	}
	facts := &pb.Facts{
		Name: request.LibraryName, Currency: request.Currency, Decimals: request.Decimals, Price: request.Price, FoundedAt: c.Now().Unix(),
	}
	if err := settings.Check(facts); err != nil {
		return nil, err
	}

	calendar.BeginNextMonth(facts, c.Now())
	c.Library = &pb.LibraryRecord{Version: core.StateVersion, Facts: facts}
	if err := books.OpenArchive(c, request.MonthSeed); err != nil {
		return nil, err
	}
	if err := openAccount(c, request.Founder); err != nil {
		return nil, err
	}
	if err := money.OpenTreasury(c, request.TreasuryKey, request.TreasuryInbox); err != nil {
		return nil, err
	}
	if err := assignRoles(c, c.Account, &pb.SetRolesRequest{Librarian: true, Treasurer: true}); err != nil {
		return nil, err
	}
	err := c.StoreLogged(core.LibraryKey, c.Library, &pb.LogEntry{Event: "founded"})
	if err == nil && request.Steward != nil {
		_, err = AppointSteward(c, &pb.AppointStewardRequest{Keys: request.Steward})
	}
	return &pb.FoundResponse{Account: c.Account.Member.Account}, err
}
