package library

import (
	"crypto/sha256"
	"testing"
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func settingsWith(change func(*pb.UpdateSettingsRequest)) *pb.UpdateSettingsRequest {
	return changed(&pb.UpdateSettingsRequest{Name: "Canopy", Currency: "USD", Price: testPrice}, change)
}

func (w *world) newestLogEntry() *pb.LogEntry {
	return do[pb.GetLogResponse](w.founder, "getLog", &pb.GetLogRequest{}).Entries[0]
}

func TestASuspendedMemberNeitherReadsNorPays(t *testing.T) {
	w := newWorld(t)
	p := w.payer(5000)
	p.subscribed(1)
	suspend := &pb.SetSuspendedRequest{Account: p.account, Suspended: true}
	do[pb.SetSuspendedResponse](w.founder, "setSuspended", suspend)
	renewal, _ := p.payRequest(1, testPrice)
	p.refused("pay", renewal, contract.Suspended, "suspended")
	p.refused("getAccess", &pb.GetAccessRequest{}, contract.Suspended, "suspended")
	w.founder.refused("setRoles", &pb.SetRolesRequest{Account: p.account, Librarian: true}, contract.Forbidden, "suspended")

	do[pb.SetSuspendedResponse](w.founder, "setSuspended", &pb.SetSuspendedRequest{Account: p.account})
	equal(t, "she reads again", len(p.access().Seeds), 1)
	equal(t, "logged", w.newestLogEntry().Event, "reinstated")
	suspend.Account = w.founder.account
	w.founder.refused("setSuspended", suspend, contract.Forbidden, "Staff cannot")
}

func TestMonthsAreGrantedAndMovedWithoutBeingMultiplied(t *testing.T) {
	w := newWorld(t)
	from, to := w.payer(5000).subscribed(2), w.reader()
	do[pb.GrantMonthsResponse](w.founder, "grantMonths", &pb.GrantMonthsRequest{Account: to.account, Months: 1})
	move := &pb.MoveMonthsRequest{From: from.account, To: to.account}
	equal(t, "moved", do[pb.MoveMonthsResponse](w.founder, "moveMonths", move).Months, 2)
	equal(t, "paid through", to.status().Member.PaidThrough, 3)
	from.refused("getAccess", &pb.GetAccessRequest{}, contract.NotSubscribed, "subscription")
	w.founder.refused("moveMonths", move, contract.BadInput, "no months left")
	move.From = to.account
	w.founder.refused("moveMonths", move, contract.BadInput, "another account")
	for _, months := range []uint32{0, maxMonths + 1} {
		w.founder.refused("grantMonths", &pb.GrantMonthsRequest{Account: to.account, Months: months}, contract.BadInput, "1 to 24")
	}
}

func TestAnInvitationAdmitsOnePersonForAFortnight(t *testing.T) {
	w := newWorld(t)
	do[pb.UpdateSettingsResponse](w.founder, "updateSettings", settingsWith(func(s *pb.UpdateSettingsRequest) { s.InvitationOnly = true }))
	invited := func() *pb.RegisterRequest {
		request := w.stranger().registration()
		request.Invitation = random(18)
		hash := sha256.Sum256(request.Invitation)
		do[pb.InviteResponse](w.founder, "invite", &pb.InviteRequest{Hash: hash[:]})
		return request
	}
	used, late := invited(), invited()
	w.stranger().refused("register", w.stranger().registration(), contract.Forbidden, "by invitation")
	w.stranger().refused("register", changed(used, func(r *pb.RegisterRequest) { r.Invitation[0]++ }), contract.Forbidden, "no such")
	w.stranger().refused("register", changed(used, func(r *pb.RegisterRequest) { r.Name = " " }), contract.BadInput, "empty")
	w.now = w.now.Add(invitationLifetime)
	do[pb.RegisterResponse](w.stranger(), "register", used)
	w.stranger().refused("register", used, contract.Forbidden, "been used")
	w.now = w.now.Add(time.Second)
	w.stranger().refused("register", late, contract.Forbidden, "expired")
}

func TestAPlanSetsThePriceOfItsMonths(t *testing.T) {
	w := newWorld(t)
	withPlans := func(plans ...*pb.Plan) *pb.UpdateSettingsRequest {
		return settingsWith(func(s *pb.UpdateSettingsRequest) { s.Plans = plans })
	}
	do[pb.UpdateSettingsResponse](w.founder, "updateSettings", withPlans(&pb.Plan{Months: 12, Price: 9000}, &pb.Plan{Months: 3, Price: 2500}))
	equal(t, "logged", w.newestLogEntry().Text, "plans")
	p := w.payer(5000).toppedUp()
	dearer, _ := p.payRequest(3, 3*testPrice)
	p.refused("pay", dearer, contract.PriceChanged, "price")
	planned, _ := p.payRequest(3, 2500)
	equal(t, "paid through", do[pb.PayResponse](p.person, "pay", planned).PaidThrough, 3)

	w.founder.refused("updateSettings", withPlans(&pb.Plan{Months: 1}), contract.BadInput, "2 to 24")
	w.founder.refused("updateSettings", withPlans(&pb.Plan{Months: 3}, &pb.Plan{Months: 6}, &pb.Plan{Months: 3}), contract.BadInput, "two plans")
	w.founder.refused("updateSettings", withPlans(&pb.Plan{Months: 3, Price: maxItemPrice + 1}), contract.TooLarge, "at most")
}

func TestTheCurrencyIsFixedOnceMoneyIsRecorded(t *testing.T) {
	w := newWorld(t)
	do[pb.UpdateSettingsResponse](w.founder, "updateSettings", settingsWith(func(s *pb.UpdateSettingsRequest) { s.Currency = "JPY" }))
	w.payer(1)
	w.founder.refused("updateSettings", settingsWith(func(*pb.UpdateSettingsRequest) {}), contract.Forbidden, "recorded in JPY")
}

func TestEveryMemberIsListedOnce(t *testing.T) {
	w := newWorld(t)
	unlisted := map[string]bool{w.founder.account: true}
	for range membersPerRead + 50 {
		unlisted[w.reader().account] = true
	}
	for cursor, more := uint32(0), true; more; more = cursor != 0 {
		page := do[pb.ListMembersResponse](w.founder, "listMembers", &pb.ListMembersRequest{Cursor: cursor})
		for _, member := range page.Members {
			equal(t, member.Account+" is new to the list", unlisted[member.Account], true)
			delete(unlisted, member.Account)
		}
		cursor = page.Next
	}
	equal(t, "members left unlisted", len(unlisted), 0)
}
