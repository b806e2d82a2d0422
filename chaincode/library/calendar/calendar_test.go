package calendar_test

import (
	"testing"
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
)

func TestTheLastTenDaysAreFree(t *testing.T) {
	w := NewWorld(t)
	p := w.Payer(5000)
	due := time.Unix(p.Status().Facts.DueAt, 0)
	w.Now = due.Add(-calendar.FreePeriod - time.Second)
	Equal(t, "just before", p.Status().NextMonth, 1)
	w.Now = due.AddDate(0, 0, 3)
	Equal(t, "past due", p.Status().NextMonth, 2)
	w.Now = due.Add(-calendar.FreePeriod)
	Equal(t, "paid through", p.Subscribed(1).Status().Member.PaidThrough, 2)
	Equal(t, "she reads at once", len(p.Access().Seeds), 1)
}

func TestDueDatesKeepTheFoundingDay(t *testing.T) {
	facts := NewWorld(t).Founder.Status().Facts
	dueDate := func() string { return time.Unix(facts.DueAt, 0).UTC().Format(time.DateOnly) }
	Equal(t, "first", dueDate(), "2027-02-28")
	for _, step := range [][2]string{
		{"2027-03-05", "2027-03-31"}, // late
		{"2027-03-06", "2027-04-30"}, // early
		{"2027-08-02", "2027-08-31"}, // months late
	} {
		calendar.BeginNextMonth(facts, Must(time.Parse(time.DateOnly, step[0])))
		Equal(t, "rotated on "+step[0], dueDate(), step[1])
	}
	Equal(t, "month", facts.Month, 4)
}

func TestAMonthEndsEarlyOnlyOnPurpose(t *testing.T) {
	w := NewWorld(t)
	request := Changed(w.Rotation(), func(r *pb.StartRotationRequest) { r.Early = false })
	due := time.Unix(w.Founder.Status().Facts.DueAt, 0)
	w.Now = due.Add(-time.Second)
	w.Founder.Refused("startRotation", request, contract.BadInput, "not due")
	w.Now = due
	Do[pb.StartRotationResponse](w.Founder, "startRotation", request)
}

func TestALateRotationLeavesAMonthWorthSelling(t *testing.T) {
	founded := NewWorld(t).Founder.Status().Facts
	for late := time.Duration(0); late < 800*Day; late += 6 * time.Hour {
		now := time.Unix(founded.DueAt, 0).Add(late)
		due := time.Unix(Changed(founded, func(facts *pb.Facts) { calendar.BeginNextMonth(facts, now) }).DueAt, 0).UTC()
		if length := due.Sub(now); length < 20*Day || length > 51*Day || due.AddDate(0, 0, 1).Day() != 1 {
			t.Fatalf("a month that starts on %v is due on %v", now, due)
		}
	}
}

// The due date is mended from the log and the facts alone, which released ledgers have too.
func TestRotationsUnderAClockThatRanAheadCountAsOnTime(t *testing.T) {
	w := NewWorld(t)
	w.On("2027-06-02").StartRotation()
	Equal(t, "late", w.DueDate(), "2027-06-30")
	w.On("2031-01-05").StartRotation()
	w.On("2031-02-01").StartRotation()
	Equal(t, "while the clock is wrong", w.DueDate(), "2031-02-28")
	for range 200 {
		Do[pb.InviteResponse](w.Founder, "invite", Inviting(&pb.NewInvitation{}))
	}

	Equal(t, "once it is right", w.On("2027-06-20").DueDate(), "2027-08-31")
	Equal(t, "and it stays", w.On("2027-09-05").DueDate(), "2027-08-31")
	w.StartRotation()
	Equal(t, "the next", w.DueDate(), "2027-09-30")
}

func TestTheFirstRotationUnderSuchAClockDoesToo(t *testing.T) {
	w := NewWorld(t)
	w.On("2031-01-05").StartRotation()
	Equal(t, "due", w.On("2027-02-10").DueDate(), "2027-03-31")
}

func TestEarlyRotationsKeepTheDatesThatSubscribersWerePromised(t *testing.T) {
	w := NewWorld(t)
	for range 4 {
		w.On("2027-06-02").StartRotation()
	}
	Equal(t, "due", w.DueDate(), "2027-09-30")
}

func TestARotationMendsAFoundingUnderSuchAClock(t *testing.T) {
	w := NewWorld(t)
	w.On("2024-03-02").StartRotation()
	Equal(t, "due", w.DueDate(), "2024-03-31")
}

func TestAMendedDueDateStaysOnceTheWrongOneLooksRight(t *testing.T) {
	w := NewWorld(t)
	w.On("2027-04-14").StartRotation()
	Equal(t, "45 days ahead", w.DueDate(), "2027-05-31")
	Equal(t, "once the clock is right", w.On("2027-03-01").DueDate(), "2027-03-31")
	w.Reader()
	Equal(t, "after any write", w.On("2027-04-20").DueDate(), "2027-03-31")
}

func TestAnEarlierFormatsLogMendsTheDueDateWithNoWrite(t *testing.T) {
	w := NewWorld(t)
	w.On("2027-04-14").StartRotation()
	w.AsEarlierFormat()
	unmended := w.State[core.LibraryKey]
	Equal(t, "a rotation that was only late", w.On("2027-04-20").DueDate(), "2027-05-31")
	Do[pb.InviteResponse](w.On("2027-03-01").Founder, "invite", Inviting(&pb.NewInvitation{}))
	w.State[core.LibraryKey] = unmended
	Equal(t, "one that is dated after a later entry", w.On("2027-04-20").DueDate(), "2027-03-31")
}

func TestAClockThatIsSetBackAMinuteOrResetLeavesALateMonthItsLength(t *testing.T) {
	for _, back := range []time.Duration{time.Minute, 20 * 365 * Day} {
		w := NewWorld(t)
		w.On("2027-04-14").StartRotation()
		w.AsEarlierFormat()
		w.Now = w.Now.Add(-back)
		Do[pb.InviteResponse](w.Founder, "invite", Inviting(&pb.NewInvitation{}))
		Equal(t, back.String(), w.On("2027-04-20").DueDate(), "2027-05-31")
	}
}
