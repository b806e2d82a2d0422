package library

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const maxHowToPayLength = 2000

var currencyCode = regexp.MustCompile(`^[A-Z]{3}$`)

var priceSettings = []string{"currency", "price", "plans"}

func updateSettings(c *call, request *pb.UpdateSettingsRequest) (*pb.UpdateSettingsResponse, error) {
	slices.SortFunc(request.Plans, func(a, b *pb.Plan) int { return cmp.Compare(a.Months, b.Months) })
	if err := cmp.Or(checkSettings(request), c.checkCurrencyChange(request.Currency)); err != nil {
		return nil, err
	}
	facts := c.library.Facts
	changed := changedSettings(facts, request)
	if len(changed) == 0 {
		return &pb.UpdateSettingsResponse{}, nil
	}
	touchesPrices := slices.ContainsFunc(changed, func(name string) bool { return slices.Contains(priceSettings, name) })
	if err := c.needsApproval(c.policy().GetPrices() && touchesPrices, "A change of prices"); err != nil {
		return nil, err
	}
	facts.Name, facts.Currency, facts.Price = request.Name, request.Currency, request.Price
	facts.HowToPay, facts.Plans, facts.InvitationOnly = request.HowToPay, request.Plans, request.InvitationOnly
	return &pb.UpdateSettingsResponse{}, cmp.Or(
		c.store(libraryKey, c.library),
		c.record(&pb.LogEntry{Event: "settingsChanged", Text: strings.Join(changed, ", ")}),
	)
}

// setPrices leaves the other settings as they are now, whatever they were when it was proposed.
func (c *call) setPrices(prices *pb.Prices) error {
	facts := c.library.Facts
	_, err := updateSettings(c, &pb.UpdateSettingsRequest{
		Name: facts.Name, HowToPay: facts.HowToPay, InvitationOnly: facts.InvitationOnly,
		Currency: prices.Currency, Price: prices.Price, Plans: prices.Plans,
	})
	return err
}

func checkSettings(settings *pb.UpdateSettingsRequest) error {
	if !currencyCode.MatchString(settings.Currency) {
		return contract.Refuse(contract.BadInput, "The currency must be a code of three capitals, such as USD.")
	}
	return cmp.Or(
		checkRequiredLine("library's name", settings.Name, maxNameLength),
		checkPrice(settings.Price),
		checkParagraphs("text on how to pay", settings.HowToPay, maxHowToPayLength),
		checkPlans(settings.Plans),
	)
}

// checkPlans takes them in order of months.
func checkPlans(plans []*pb.Plan) error {
	for i, plan := range plans {
		switch {
		case plan.Months < 2 || plan.Months > maxMonths:
			return contract.Refuse(contract.BadInput, "A plan is for 2 to %d months.", maxMonths)
		case i > 0 && plan.Months == plans[i-1].Months:
			return contract.Refuse(contract.BadInput, "There are two plans for %d months.", plan.Months)
		case plan.Price > maxItemPrice:
			return contract.Refuse(contract.TooLarge, "A plan may cost at most %d minor units.", maxItemPrice)
		}
	}
	return nil
}

// checkCurrencyChange guards balances, which are bare numbers that the enclave cannot convert.
func (c *call) checkCurrencyChange(currency string) error {
	if currency == c.library.Facts.Currency {
		return nil
	}
	deposits, depositsErr := c.listLength(depositList)
	gifts, giftsErr := c.listLength(giftList)
	if err := cmp.Or(depositsErr, giftsErr); err != nil || deposits+gifts == 0 {
		return err
	}
	return contract.Refuse(contract.Forbidden,
		"The currency cannot change once money is recorded in %s.", c.library.Facts.Currency)
}

func changedSettings(facts *pb.Facts, settings *pb.UpdateSettingsRequest) (names []string) {
	samePlan := func(a, b *pb.Plan) bool { return a.Months == b.Months && a.Price == b.Price }
	for _, setting := range []struct {
		name string
		same bool
	}{
		{"name", facts.Name == settings.Name},
		{"currency", facts.Currency == settings.Currency},
		{"price", facts.Price == settings.Price},
		{"plans", slices.EqualFunc(facts.Plans, settings.Plans, samePlan)},
		{"how to pay", facts.HowToPay == settings.HowToPay},
		{"registration", facts.InvitationOnly == settings.InvitationOnly},
	} {
		if !setting.same {
			names = append(names, setting.name)
		}
	}
	return names
}
