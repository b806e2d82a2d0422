package settings_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/settings"
)

func TestSettingsThatWereEditedSideBySideAreAllKept(t *testing.T) {
	w := NewWorld(t)
	w.Save(w.Amending(func(s *Settings) { s.Plans = []*pb.Plan{{Months: 6, Price: 5000}} }))
	rival := w.Amending(func(s *Settings) { s.Price = 1500 })
	inYen := w.Amending(func(s *Settings) { s.Currency = "JPY" })
	for _, request := range []*Settings{
		w.Amending(func(s *Settings) { s.Name = "Fernhill" }),
		w.Amending(func(s *Settings) { s.Price = 1200 }),
		w.Amending(func(s *Settings) { s.Plans = append(s.Plans, &pb.Plan{Months: 3, Price: 2500}) }),
		w.Amending(func(s *Settings) { s.Plans = nil }),
		w.Amending(func(s *Settings) { s.Plans = append(s.Plans, &pb.Plan{Months: 12, Price: 9000}) }),
		w.Amending(func(s *Settings) { s.Price, s.HowToPay = 1200, "Cash" }),
	} {
		w.Save(request)
	}
	facts := w.Founder.Status().Facts
	Equal(t, "settings", facts.Name+" "+facts.HowToPay+" "+w.Prices(), "Fernhill Cash 1200 3:2500 12:9000")
	w.Founder.Refused("updateSettings", rival, contract.Conflict, "the price of a month")
	w.Founder.Refused("updateSettings", inYen, contract.Conflict, "the prices")

	inDollars := w.Amending(func(s *Settings) { s.Price = 1300 })
	w.Save(w.Amending(func(s *Settings) { s.Currency = "JPY" }))
	w.Founder.Refused("updateSettings", inDollars, contract.Conflict, "the currency")
}

func TestNoPlanIsDearerThanItsMonths(t *testing.T) {
	w := NewWorld(t)
	costing := func(price uint32) *Settings {
		return w.Amending(func(s *Settings) { s.Plans = []*pb.Plan{{Months: 3, Price: price}} })
	}
	lower := w.Amending(func(s *Settings) { s.Price-- })
	w.Founder.Refused("updateSettings", costing(3*TestPrice+1), contract.BadInput, "more than 3 single months")
	w.Save(costing(3 * TestPrice))
	w.Founder.Refused("updateSettings", lower, contract.BadInput, "more than 3 single months")

	record := Decode[pb.LibraryRecord](w.State[core.LibraryKey])
	record.Facts.Plans[0].Price = 4000
	w.State[core.LibraryKey] = Must(proto.Marshal(record))
	w.Save(w.Amending(func(s *Settings) { s.Name = "Fernhill" }))
	p := w.Payer(5000).ToppedUp()
	dear, _ := p.PayRequest(3, 4000)
	p.Refused("pay", dear, contract.PriceChanged, "price")
	fair, _ := p.PayRequest(3, 3*TestPrice)
	Equal(t, "paid through", Do[pb.PayResponse](p.Person, "pay", fair).PaidThrough, 3)
}

func TestAPlanSetsThePriceOfItsMonths(t *testing.T) {
	w := NewWorld(t)
	withPlans := func(plans ...*pb.Plan) *pb.UpdateSettingsRequest {
		return SettingsWith(func(s *pb.UpdateSettingsRequest) { s.Plans = plans })
	}
	Do[pb.UpdateSettingsResponse](w.Founder, "updateSettings", withPlans(&pb.Plan{Months: 12, Price: 9000}, &pb.Plan{Months: 3, Price: 2500}))
	Equal(t, "logged", w.NewestLogEntry().Text, "plans")
	p := w.Payer(5000).ToppedUp()
	dearer, _ := p.PayRequest(3, 3*TestPrice)
	p.Refused("pay", dearer, contract.PriceChanged, "price")
	planned, _ := p.PayRequest(3, 2500)
	Equal(t, "paid through", Do[pb.PayResponse](p.Person, "pay", planned).PaidThrough, 3)

	w.Founder.Refused("updateSettings", withPlans(&pb.Plan{Months: 1}), contract.BadInput, "2 to 24")
	w.Founder.Refused("updateSettings", withPlans(&pb.Plan{Months: 3}, &pb.Plan{Months: 6}, &pb.Plan{Months: 3}), contract.BadInput, "two plans")
	w.Founder.Refused("updateSettings", withPlans(&pb.Plan{Months: 3, Price: settings.MaxItemPrice + 1}), contract.TooLarge, "at most")
}

func TestTheCurrencyIsFixedOnceMoneyIsRecorded(t *testing.T) {
	w := NewWorld(t)
	Do[pb.UpdateSettingsResponse](w.Founder, "updateSettings", SettingsWith(func(s *pb.UpdateSettingsRequest) { s.Currency = "JPY" }))
	w.Payer(1)
	w.Founder.Refused("updateSettings", SettingsWith(func(*pb.UpdateSettingsRequest) {}), contract.Forbidden, "recorded in JPY")
}
