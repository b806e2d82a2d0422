package library

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const maxHowToPayLength = 2000

var currencyCode = regexp.MustCompile(`^[A-Z]{3}$`)

func includesPrices(settings []string) bool {
	return slices.ContainsFunc(settings, func(name string) bool {
		return name == "currency" || name == "decimals" || name == "price" || name == "plans"
	})
}

func updateSettings(c *call, after *pb.UpdateSettingsRequest) (*pb.UpdateSettingsResponse, error) {
	facts := proto.CloneOf(c.library.Facts)
	before := cmp.Or(after.Before, settingsOf(facts))
	if err := cmp.Or(
		amendField("the library's name", &facts.Name, before.Name, after.Name),
		amendField("the text on how to pay", &facts.HowToPay, before.HowToPay, after.HowToPay),
		amendField("who may join", &facts.InvitationOnly, before.InvitationOnly, after.InvitationOnly),
		amendPrices(facts, before, after),
	); err != nil {
		return nil, err
	}
	changed := changedSettings(c.library.Facts, facts)
	if len(changed) == 0 {
		return &pb.UpdateSettingsResponse{}, nil
	}
	if err := c.checkSettingsChange(facts, changed); err != nil {
		return nil, err
	}
	c.library.Facts = facts
	return &pb.UpdateSettingsResponse{}, cmp.Or(
		c.store(libraryKey, c.library),
		c.record(&pb.LogEntry{Event: "settingsChanged", Text: strings.Join(changed, ", ")}),
	)
}

func (c *call) setPrices(prices *pb.Prices) error {
	withPrices := func(prices *pb.Prices) *pb.UpdateSettingsRequest {
		settings := settingsOf(c.library.Facts)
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
	}
}

func (c *call) checkSettingsChange(next *pb.Facts, changed []string) error {
	if err := cmp.Or(checkSettings(next), c.checkUnitChange(next)); err != nil {
		return err
	}
	if slices.Contains(changed, "price") || slices.Contains(changed, "plans") {
		if err := checkNoPlanIsDearer(next); err != nil {
			return err
		}
	}
	// The decimals say what every price is worth, and the allowance too.
	if slices.Contains(changed, "decimals") {
		return c.needsApproval(c.policy().GetPrices() || c.policy().GetMoney(), "Settling the currency's decimals")
	}
	return c.needsApproval(c.policy().GetPrices() && includesPrices(changed), "A change of prices")
}

func checkSettings(facts *pb.Facts) error {
	if !currencyCode.MatchString(facts.Currency) {
		return contract.Refuse(contract.BadInput, "The currency must be a code of three capitals, such as USD.")
	}
	if facts.GetDecimals() > maxDecimals {
		return contract.Refuse(contract.BadInput, "A currency has at most %d decimals.", maxDecimals)
	}
	return cmp.Or(
		checkRequiredLine("library's name", facts.Name, maxNameLength),
		checkPrice(facts.Price),
		checkParagraphs("text on how to pay", facts.HowToPay, maxHowToPayLength),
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
	} {
		if !setting.same {
			names = append(names, setting.name)
		}
	}
	return names
}
