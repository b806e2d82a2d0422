package library

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func found(c *call, request *pb.FoundRequest) (*pb.FoundResponse, error) {
	if c.library != nil {
		return nil, contract.Refuse(contract.Conflict, "This library has been founded already. Register to join it.")
	}
	codeHash := sha256.Sum256([]byte(request.SetupCode))
	if subtle.ConstantTimeCompare(codeHash[:], c.config.SetupCodeHash) != 1 {
		return nil, contract.Refuse(contract.Forbidden,
			"The setup code is wrong. The right one is in the file setup-code, in the library's data folder.")
	}
	facts := &pb.Facts{
		Name: request.LibraryName, Currency: request.Currency, Decimals: request.Decimals, Price: request.Price, FoundedAt: c.Now().Unix(),
	}
	if err := checkSettings(facts); err != nil {
		return nil, err
	}

	beginNextMonth(facts, c.Now())
	c.library = &pb.LibraryRecord{Version: stateVersion, Facts: facts, Archive: newArchive()}
	publicKey, err := publicKeyOf(request.MonthSeed)
	if err != nil {
		return nil, err
	}
	if err := c.adoptSeed(request.MonthSeed, publicKey); err != nil {
		return nil, err
	}
	if err := c.openAccount(request.Founder); err != nil {
		return nil, err
	}
	if err := c.openTreasury(request.TreasuryKey); err != nil {
		return nil, err
	}
	roles := &pb.SetRolesRequest{Librarian: true, Treasurer: true}
	return &pb.FoundResponse{Account: c.account.Member.Account},
		cmp.Or(c.assignRoles(c.account, roles), c.store(libraryKey, c.library), c.record(&pb.LogEntry{Event: "founded"}))
}

func getFacts(c *call, _ *pb.GetFactsRequest) (*pb.GetFactsResponse, error) {
	response := &pb.GetFactsResponse{NotaryKey: c.NotaryKey()}
	if c.library == nil {
		return response, nil
	}
	catalogue, err := loadOrEmpty[pb.CatalogueRecord](c, catalogueKey)
	ticketHash := sha256.Sum256(c.ticket())
	response.Facts, response.TicketHash, response.Changes = c.library.Facts, ticketHash[:], catalogue.Changes
	response.KeyringRevision = c.library.Archive.KeyringRevision
	return response, err
}
