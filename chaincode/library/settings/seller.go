package settings

import (
	"cmp"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

const maxTaxRate = 100_00

// amendSeller keeps the seller that it replaces, so that no receipt changes. Only the receipts from before there
// was any take the first one.
func amendSeller(facts *pb.Facts, before, after *pb.Seller) error {
	now := cmp.Or(facts.Seller, &pb.Seller{})
	next := proto.CloneOf(now)
	if err := cmp.Or(
		core.AmendField("the seller's name", &next.Name, before.GetName(), after.GetName()),
		core.AmendField("the seller's address", &next.Address, before.GetAddress(), after.GetAddress()),
		core.AmendField("the tax number", &next.TaxNumber, before.GetTaxNumber(), after.GetTaxNumber()),
		core.AmendField("the tax rate", &next.TaxRate, before.GetTaxRate(), after.GetTaxRate()),
	); err != nil || proto.Equal(now, next) {
		return err
	}
	if facts.Seller != nil || len(facts.FormerSellers) > 0 {
		facts.FormerSellers = append(facts.FormerSellers, now)
	}
	facts.Seller = nil
	if proto.Size(next) > 0 {
		facts.Seller = next
	}
	return checkSeller(next)
}

func checkSeller(seller *pb.Seller) error {
	if seller.TaxRate > maxTaxRate {
		return contract.Refuse(contract.BadInput, "The tax rate may be at most 100 percent.")
	}
	return cmp.Or(
		core.CheckLine("seller's name", seller.Name, int(limits.Max_NAME_LENGTH)),
		core.CheckParagraphs("seller's address", seller.Address, int(limits.Max_ADDRESS_LENGTH)),
		core.CheckLine("tax number", seller.TaxNumber, int(limits.Max_NAME_LENGTH)),
	)
}
