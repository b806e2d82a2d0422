package settings

import (
	"cmp"
	"fmt"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

const (
	MaxMonths    = uint32(limits.Max_MONTHS)
	maxPrice     = uint32(limits.Max_PRICE)
	MaxItemPrice = MaxMonths * maxPrice
)

// planPrice is what a list of plans says of one number of months.
type planPrice struct {
	offered bool
	price   uint32
}

func planFor(plans []*pb.Plan, months uint32) planPrice {
	if at := slices.IndexFunc(plans, func(plan *pb.Plan) bool { return plan.Months == months }); at >= 0 {
		return planPrice{true, plans[at].Price}
	}
	return planPrice{}
}

// PriceOf passes over a plan that is dearer than its months, which a ledger may hold from before those were refused.
func PriceOf(facts *pb.Facts, months uint32) uint32 {
	if plan := planFor(facts.Plans, months); plan.offered {
		return min(plan.price, months*facts.Price)
	}
	return months * facts.Price
}

// amendPrices changes the facts, which are half changed after an error.
func amendPrices(facts *pb.Facts, before, after *pb.UpdateSettingsRequest) error {
	if err := checkPlans(before.Plans); err != nil {
		return err
	}
	if err := checkPlans(after.Plans); err != nil {
		return err
	}
	if after.Decimals == nil && after.Currency == before.Currency {
		after.Decimals = before.Decimals
	}
	now := settingsOf(facts)
	switch {
	case samePrices(before, after) || samePrices(now, after):
		return nil
	case !sameUnit(now, before):
		// Her amounts would mean something else than she meant.
		return core.ChangedMeanwhile("the currency or its decimals")
	case !sameUnit(before, after) && !sameAmounts(now, before):
		// And here a colleague's would.
		return core.ChangedMeanwhile("the prices")
	}
	facts.Currency, facts.Decimals, facts.Plans = after.Currency, after.Decimals, nil
	for months := uint32(2); months <= MaxMonths; months++ {
		plan, what := planFor(now.Plans, months), fmt.Sprintf("the plan for %d months", months)
		if err := core.AmendField(what, &plan, planFor(before.Plans, months), planFor(after.Plans, months)); err != nil {
			return err
		}
		if plan.offered {
			facts.Plans = append(facts.Plans, &pb.Plan{Months: months, Price: plan.price})
		}
	}
	return core.AmendField("the price of a month", &facts.Price, before.Price, after.Price)
}

func samePrices(a, b *pb.UpdateSettingsRequest) bool { return sameUnit(a, b) && sameAmounts(a, b) }

func sameUnit(a, b *pb.UpdateSettingsRequest) bool {
	return a.Currency == b.Currency && sameDecimals(a.Decimals, b.Decimals)
}

func sameDecimals(a, b *uint32) bool { return a == b || a != nil && b != nil && *a == *b }

func sameAmounts(a, b *pb.UpdateSettingsRequest) bool {
	return a.Price == b.Price && samePlans(a.Plans, b.Plans)
}

func samePlans(a, b []*pb.Plan) bool {
	return slices.EqualFunc(a, b, func(a, b *pb.Plan) bool { return a.Months == b.Months && a.Price == b.Price })
}

// checkPlans also puts them in order of months.
func checkPlans(plans []*pb.Plan) error {
	slices.SortFunc(plans, func(a, b *pb.Plan) int { return cmp.Compare(a.Months, b.Months) })
	for i, plan := range plans {
		switch {
		case plan.Months < 2 || plan.Months > MaxMonths:
			return contract.Refuse(contract.BadInput, "A plan is for 2 to %d months.", MaxMonths)
		case i > 0 && plan.Months == plans[i-1].Months:
			return contract.Refuse(contract.BadInput, "There are two plans for %d months.", plan.Months)
		case plan.Price > MaxItemPrice:
			return contract.Refuse(contract.TooLarge, "A plan may cost at most %d minor units.", MaxItemPrice)
		}
	}
	return nil
}

func checkNoPlanIsDearer(facts *pb.Facts) error {
	for _, plan := range facts.Plans {
		if plan.Price > PriceOf(facts, plan.Months) {
			return contract.Refuse(contract.BadInput,
				"The plan for %d months would cost more than %[1]d single months. Lower its price, or remove it.", plan.Months)
		}
	}
	return nil
}

// checkUnitChange guards balances, which are bare numbers that the enclave cannot convert. Decimals that were
// never stored can still be said, once.
func checkUnitChange(c *core.Call, next *pb.Facts) error {
	facts := c.Library.Facts
	if next.Currency == facts.Currency && (facts.Decimals == nil || sameDecimals(facts.Decimals, next.Decimals)) {
		return nil
	}
	for _, money := range []core.List{core.DepositList, core.GiftList} {
		if recorded, err := c.ListLength(money); err != nil {
			return err
		} else if recorded > 0 {
			return contract.Refuse(contract.Forbidden, "The currency and its decimals cannot change once money is recorded in %s.", facts.Currency)
		}
	}
	return nil
}

func checkPrice(price uint32) error {
	if price > maxPrice {
		return contract.Refuse(contract.TooLarge, "The price of a month may be at most %d minor units.", maxPrice)
	}
	return nil
}
