package librarytest

import (
	"fmt"

	pb "rainforest/chaincode/gen/librarypb"
)

type Settings = pb.UpdateSettingsRequest

// Amending starts from the settings as they are now, and is sent later.
func (w *World) Amending(change func(*Settings)) *Settings {
	facts := w.Founder.Status().Facts
	before := &Settings{
		Name: facts.Name, HowToPay: facts.HowToPay, InvitationOnly: facts.InvitationOnly,
		Currency: facts.Currency, Decimals: facts.Decimals, Price: facts.Price, Plans: facts.Plans,
		PaymentsToBalance: facts.PaymentsToBalance, HideDownload: facts.HideDownload, Bank: facts.Bank, Seller: facts.Seller,
	}
	after := Changed(before, change)
	after.Before = before
	return after
}

func (w *World) Save(request *Settings) {
	w.Helper()
	Do[pb.UpdateSettingsResponse](w.Founder, "updateSettings", request)
}

func (w *World) Prices() string {
	facts := w.Founder.Status().Facts
	text := fmt.Sprint(facts.Price)
	for _, plan := range facts.Plans {
		text += fmt.Sprintf(" %d:%d", plan.Months, plan.Price)
	}
	return text
}

func SettingsWith(change func(*pb.UpdateSettingsRequest)) *pb.UpdateSettingsRequest {
	return Changed(&pb.UpdateSettingsRequest{Name: "Canopy", Currency: "USD", Price: TestPrice}, change)
}
