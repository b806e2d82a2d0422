package settings_test

import (
	"fmt"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
)

func TestBankDetailsAreTidiedAndChecked(t *testing.T) {
	w := NewWorld(t)
	with := func(bank *pb.BankDetails) *Settings { return w.Amending(func(s *Settings) { s.Bank = bank }) }
	for cause, bank := range map[string]*pb.BankDetails{
		"check digits":      {Holder: "Canopy", Iban: "DE89370400440532013001"},
		"two letters":       {Holder: "Canopy", Iban: "DE89"},
		"holder":            {Iban: "DE89370400440532013000"},
		"BIC":               {Bic: "COBADE"},
		"control character": {Holder: "Canopy\nEUR1000"},
	} {
		w.Founder.Refused("updateSettings", with(bank), contract.BadInput, cause)
	}
	rival := with(&pb.BankDetails{Text: "Routing 1"})
	w.Save(with(&pb.BankDetails{Holder: "Canopy ", Iban: "gb82 west 1234\u00a05698 7654 32", Bic: "nwbk gb2l"}))
	bank := w.Founder.Status().Facts.Bank
	Equal(t, "details", bank.Holder+"/"+bank.Iban+"/"+bank.Bic, "Canopy/GB82WEST12345698765432/NWBKGB2L")
	Equal(t, "log", w.NewestLogEntry().Text, "bank details")
	w.Founder.Refused("updateSettings", rival, contract.Conflict, "bank's details")

	w.Seat(&pb.Policy{Roles: true, Money: true})
	w.Founder.Refused("updateSettings", with(nil), contract.NeedsApproval, "bank's details")
	w.Save(w.Amending(func(s *Settings) { s.HideDownload = true }))
	w.Seat(&pb.Policy{Roles: true})
	w.Save(with(&pb.BankDetails{}))
	facts := w.Founder.Status().Facts
	Equal(t, "no details, and no download", facts.Bank == nil && facts.HideDownload, true)
}

func TestAReceiptKeepsItsSeller(t *testing.T) {
	w := NewWorld(t)
	p := w.Reader()
	as := func(seller *pb.Seller) *Settings { return w.Amending(func(s *Settings) { s.Seller = seller }) }
	for _, seller := range []*pb.Seller{nil, {Name: "Canopy", TaxRate: 700}, {Name: "Canopy", TaxRate: 1900}, {}, {Name: "Fernhill"}} {
		w.Save(as(seller))
		w.Save(as(seller))
		w.Founder.Records(w.Founder.Buying(p.Account, 1))
	}
	status, named := p.Status(), ""
	for _, receipt := range status.Member.Receipts {
		seller := append(status.Facts.FormerSellers, status.Facts.Seller)[receipt.Seller]
		named += fmt.Sprintf("%s:%d ", seller.Name, seller.TaxRate)
	}
	Equal(t, "sellers", named, "Canopy:700 Canopy:700 Canopy:1900 :0 Fernhill:0 ")

	address, rate := as(&pb.Seller{Name: "Fernhill", Address: "1 Lane\nTown"}), as(&pb.Seller{Name: "Fernhill", TaxRate: 500})
	w.Save(address)
	w.Save(rate)
	seller := p.Status().Facts.Seller
	Equal(t, "edited side by side", fmt.Sprint(seller.Address, seller.TaxRate), "1 Lane\nTown500")
	w.Founder.Refused("updateSettings", as(&pb.Seller{TaxRate: 10001}), contract.BadInput, "100 percent")
	w.Founder.Refused("updateSettings", as(&pb.Seller{Address: strings.Repeat("a", 501)}), contract.TooLarge, "address")
}
