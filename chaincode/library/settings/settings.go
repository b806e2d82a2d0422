// Package settings keeps the library's name, currency, prices, ways to pay and rules for members. An edit changes only
// what its author changed. [PriceOf] is the one source of what a payment costs.
package settings

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(updateSettings) }

var currencyCode = regexp.MustCompile(`^[A-Z]{3}$`)

func IncludesPrices(settings []string) bool {
	return slices.ContainsFunc(settings, func(name string) bool {
		return name == "currency" || name == "decimals" || name == "price" || name == "plans"
	})
}

func updateSettings(c *core.Call, after *pb.UpdateSettingsRequest) (*pb.UpdateSettingsResponse, error) {
	facts := proto.CloneOf(c.Library.Facts)
	before := cmp.Or(after.Before, settingsOf(facts))
	if err := core.AmendField("the library's name", &facts.Name, before.Name, after.Name); err != nil {
		return nil, err
	}
	if err := core.AmendField("the text on how to pay", &facts.HowToPay, before.HowToPay, after.HowToPay); err != nil {
		return nil, err
	}
	if err := core.AmendField("who may join", &facts.InvitationOnly, before.InvitationOnly, after.InvitationOnly); err != nil {
		return nil, err
	}
	if err := core.AmendField("what a payment buys", &facts.PaymentsToBalance, before.PaymentsToBalance, after.PaymentsToBalance); err != nil {
		return nil, err
	}
	if err := core.AmendField("the offer of downloads", &facts.HideDownload, before.HideDownload, after.HideDownload); err != nil {
		return nil, err
	}
	if err := amendPrices(facts, before, after); err != nil {
		return nil, err
	}
	if err := amendBank(facts, before.Bank, after.Bank); err != nil {
		return nil, err
	}
	if err := amendSeller(facts, before.Seller, after.Seller); err != nil {
		return nil, err
	}
	changed := changedSettings(c.Library.Facts, facts)
	if len(changed) == 0 {
		return &pb.UpdateSettingsResponse{}, nil
	}
	if err := checkSettingsChange(c, facts, changed); err != nil {
		return nil, err
	}
	c.Library.Facts = facts
	return &pb.UpdateSettingsResponse{}, c.StoreLogged(core.LibraryKey, c.Library, &pb.LogEntry{Event: "settingsChanged", Text: strings.Join(changed, ", ")})
}

func SetPrices(c *core.Call, prices *pb.Prices) error {
	withPrices := func(prices *pb.Prices) *pb.UpdateSettingsRequest {
		settings := settingsOf(c.Library.Facts)
		settings.Currency, settings.Decimals, settings.Price, settings.Plans = prices.Currency, prices.Decimals, prices.Price, prices.Plans
		return settings
	}
	request := withPrices(prices)
	if prices.Before != nil {
		request.Before = withPrices(prices.Before)
	}
	_, err := updateSettings(c, request)
	return err
}

func settingsOf(facts *pb.Facts) *pb.UpdateSettingsRequest {
	return &pb.UpdateSettingsRequest{
		Name: facts.Name, HowToPay: facts.HowToPay, InvitationOnly: facts.InvitationOnly,
		Currency: facts.Currency, Decimals: facts.Decimals, Price: facts.Price, Plans: facts.Plans,
		PaymentsToBalance: facts.PaymentsToBalance, HideDownload: facts.HideDownload, Bank: facts.Bank, Seller: facts.Seller,
	}
}

func checkSettingsChange(c *core.Call, next *pb.Facts, changed []string) error {
	if err := Check(next); err != nil {
		return err
	}
	if err := checkUnitChange(c, next); err != nil {
		return err
	}
	if slices.Contains(changed, "price") || slices.Contains(changed, "plans") {
		if err := checkNoPlanIsDearer(next); err != nil {
			return err
		}
	}
	if err := c.NeedsApproval(c.Policy().GetMoney() && slices.Contains(changed, bankSetting), "A change of the bank's details"); err != nil {
		return err
	}
	// The decimals say what every price is worth, and the allowance too.
	if slices.Contains(changed, "decimals") {
		return c.NeedsApproval(c.Policy().GetPrices() || c.Policy().GetMoney(), "Settling the currency's decimals")
	}
	return c.NeedsApproval(c.Policy().GetPrices() && IncludesPrices(changed), "A change of prices")
}

func Check(facts *pb.Facts) error {
	if !currencyCode.MatchString(facts.Currency) {
		return contract.Refuse(contract.BadInput, "The currency must be a code of three capitals, such as USD.")
	}
	if facts.GetDecimals() > uint32(limits.Max_DECIMALS) {
		return contract.Refuse(contract.BadInput, "A currency has at most %d decimals.", limits.Max_DECIMALS)
	}
	return cmp.Or(
		core.CheckName("library's name", facts.Name),
		checkPrice(facts.Price),
		core.CheckParagraphs("text on how to pay", facts.HowToPay, int(limits.Max_HOW_TO_PAY_LENGTH)),
	)
}

func changedSettings(facts, next *pb.Facts) (names []string) {
	for _, setting := range []struct {
		name string
		same bool
	}{
		{"name", facts.Name == next.Name},
		{"currency", facts.Currency == next.Currency},
		// A new currency brings its own.
		{"decimals", facts.Currency != next.Currency || sameDecimals(facts.Decimals, next.Decimals)},
		{"price", facts.Price == next.Price},
		{"plans", samePlans(facts.Plans, next.Plans)},
		{"how to pay", facts.HowToPay == next.HowToPay},
		{"registration", facts.InvitationOnly == next.InvitationOnly},
		{"what a payment buys", facts.PaymentsToBalance == next.PaymentsToBalance},
		{bankSetting, proto.Equal(facts.Bank, next.Bank)},
		{"seller", proto.Equal(facts.Seller, next.Seller)},
		{"downloads", facts.HideDownload == next.HideDownload},
	} {
		if !setting.same {
			names = append(names, setting.name)
		}
	}
	return names
}
