package library

import (
	"testing"
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func (w *world) on(date string) *world {
	w.now = must(time.Parse(time.DateOnly, date)).Add(12 * time.Hour)
	return w
}

func (w *world) dueDate() string {
	return time.Unix(w.founder.status().Facts.DueAt, 0).UTC().Format(time.DateOnly)
}

func TestAMonthEndsEarlyOnlyOnPurpose(t *testing.T) {
	w := newWorld(t)
	request := changed(w.rotation(), func(r *pb.StartRotationRequest) { r.Early = false })
	due := time.Unix(w.founder.status().Facts.DueAt, 0)
	w.now = due.Add(-time.Second)
	w.founder.refused("startRotation", request, contract.BadInput, "not due")
	w.now = due
	do[pb.StartRotationResponse](w.founder, "startRotation", request)
}

func TestALateRotationLeavesAMonthWorthSelling(t *testing.T) {
	founded := newWorld(t).founder.status().Facts
	for late := time.Duration(0); late < 800*day; late += 6 * time.Hour {
		now := time.Unix(founded.DueAt, 0).Add(late)
		due := time.Unix(changed(founded, func(facts *pb.Facts) { beginNextMonth(facts, now) }).DueAt, 0).UTC()
		if length := due.Sub(now); length < 20*day || length > 51*day || due.AddDate(0, 0, 1).Day() != 1 {
			t.Fatalf("a month that starts on %v is due on %v", now, due)
		}
	}
}

// The due date is mended from the log and the facts alone, which released ledgers have too.
func TestRotationsUnderAClockThatRanAheadCountAsOnTime(t *testing.T) {
	w := newWorld(t)
	w.on("2027-06-02").startRotation()
	equal(t, "late", w.dueDate(), "2027-06-30")
	w.on("2031-01-05").startRotation()
	w.on("2031-02-01").startRotation()
	equal(t, "while the clock is wrong", w.dueDate(), "2031-02-28")
	for range 200 {
		do[pb.InviteResponse](w.founder, "invite", &pb.InviteRequest{Hash: random(32)})
	}

	equal(t, "once it is right", w.on("2027-06-20").dueDate(), "2027-08-31")
	equal(t, "and it stays", w.on("2027-09-05").dueDate(), "2027-08-31")
	w.startRotation()
	equal(t, "the next", w.dueDate(), "2027-09-30")
}

func TestTheFirstRotationUnderSuchAClockDoesToo(t *testing.T) {
	w := newWorld(t)
	w.on("2031-01-05").startRotation()
	equal(t, "due", w.on("2027-02-10").dueDate(), "2027-03-31")
}

func TestEarlyRotationsKeepTheDatesThatSubscribersWerePromised(t *testing.T) {
	w := newWorld(t)
	for range 4 {
		w.on("2027-06-02").startRotation()
	}
	equal(t, "due", w.dueDate(), "2027-09-30")
}

func TestARotationMendsAFoundingUnderSuchAClock(t *testing.T) {
	w := newWorld(t)
	w.on("2024-03-02").startRotation()
	equal(t, "due", w.dueDate(), "2024-03-31")
}

func TestAMendedDueDateStaysOnceTheWrongOneLooksRight(t *testing.T) {
	w := newWorld(t)
	w.on("2027-04-14").startRotation()
	equal(t, "45 days ahead", w.dueDate(), "2027-05-31")
	equal(t, "once the clock is right", w.on("2027-03-01").dueDate(), "2027-03-31")
	w.reader()
	equal(t, "after any write", w.on("2027-04-20").dueDate(), "2027-03-31")
}

func TestAnEarlierFormatsLogMendsTheDueDateWithNoWrite(t *testing.T) {
	w := newWorld(t)
	w.on("2027-04-14").startRotation()
	w.asEarlierFormat()
	unmended := w.state[libraryKey]
	equal(t, "a rotation that was only late", w.on("2027-04-20").dueDate(), "2027-05-31")
	do[pb.InviteResponse](w.on("2027-03-01").founder, "invite", &pb.InviteRequest{Hash: random(32)})
	w.state[libraryKey] = unmended
	equal(t, "one that is dated after a later entry", w.on("2027-04-20").dueDate(), "2027-03-31")
}

func TestAClockThatIsSetBackAMinuteOrResetLeavesALateMonthItsLength(t *testing.T) {
	for _, back := range []time.Duration{time.Minute, 20 * 365 * day} {
		w := newWorld(t)
		w.on("2027-04-14").startRotation()
		w.asEarlierFormat()
		w.now = w.now.Add(-back)
		do[pb.InviteResponse](w.founder, "invite", &pb.InviteRequest{Hash: random(32)})
		equal(t, back.String(), w.on("2027-04-20").dueDate(), "2027-05-31")
	}
}
