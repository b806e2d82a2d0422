// Package calendar says when the library's months are due, and which one a payment buys. A month ends only
// when a librarian or the steward rotates the keys, which calls [BeginNextMonth]; a due date unlocks nothing.
package calendar

import (
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

const (
	day = 24 * time.Hour
	// freePeriod is how long before the due date a newcomer gets the rest of the month for nothing.
	freePeriod = 10 * day
	// A month that starts late runs to the next fixed day, or to the one after if that is too near.
	shortestMonth = 20 * day
	longestMonth  = shortestMonth + 31*day
)

const MonthStarted = "monthStarted"

// NextMonth is the first month that a member's payment would buy now.
func NextMonth(c *core.Call, member *pb.Member) uint32 {
	facts, paidThrough := c.Library.Facts, member.PaidThrough
	switch {
	case paidThrough >= facts.Month:
		return paidThrough + 1
	case c.Now().Before(time.Unix(facts.DueAt, 0).Add(-freePeriod)):
		return facts.Month
	default:
		return facts.Month + 1
	}
}

// BeginNextMonth raises the month, and makes it due on the first fixed day that is after the last due date
// and leaves it its shortest length. So a late rotation neither sells a few days nor leaves several months due.
func BeginNextMonth(facts *pb.Facts, now time.Time) {
	after := now.Add(shortestMonth).Unix()
	// A founding that lies ahead had a wrong clock, and so has its due date.
	if facts.FoundedAt <= now.Add(shortestMonth).Unix() {
		after = max(after, facts.DueAt)
	}
	facts.DueAt = fixedDay(facts, fixedDayAfter(facts, after))
	facts.Month++
}

// MendDueDate undoes what rotations under a clock that ran ahead did to the due date: they count as made on time.
// A write keeps the mend, since such a month stops looking too long as the days pass.
func MendDueDate(c *core.Call, kind contract.Kind) error {
	facts, now := c.Library.GetFacts(), c.Now().Unix()
	if facts == nil || facts.DueAt <= fixedDay(facts, int(facts.Month)) {
		return nil
	}
	// Formats 1 and 2 kept no mend. So until their seed is replaced, the log is read even for a month that looks right.
	if c.Library.Seed.CountsShutOuts && !isTooLong(facts, now) {
		return nil
	}
	due, err := dueDateByLog(c)
	if err != nil || due >= facts.DueAt {
		return err
	}
	facts.DueAt = due
	// A clock that is before the founding may itself be the wrong one.
	if kind != contract.Write || now < facts.FoundedAt {
		return nil
	}
	return c.Store(core.LibraryKey, c.Library)
}

func isTooLong(facts *pb.Facts, from int64) bool {
	return facts.DueAt > from+int64(longestMonth.Seconds())
}

// dueDateByLog distrusts the rotations that the log dates in the future, or after entries that followed them.
func dueDateByLog(c *core.Call) (int64, error) {
	facts, startedBy := c.Library.Facts, c.Now().Unix()
	_, err := c.LastLogged(func(entry *pb.LogEntry) bool {
		if entry.Event != MonthStarted && entry.At >= facts.FoundedAt {
			startedBy = min(startedBy, entry.At)
		}
		return entry.Event == MonthStarted
	})
	if err != nil || !isTooLong(facts, startedBy) {
		return facts.DueAt, err
	}
	trusted, err := c.LastLogged(func(entry *pb.LogEntry) bool { return entry.Event == MonthStarted && entry.At <= startedBy })
	if err != nil || trusted.GetCount() == facts.Month {
		return facts.DueAt, err
	}
	due := int(facts.Month)
	if trusted != nil {
		due = max(due, fixedDayAfter(facts, trusted.At+int64(shortestMonth.Seconds()))+int(facts.Month-trusted.Count))
	}
	return fixedDay(facts, due), nil
}

// fixedDay is the founding's day and time, so many months after it.
func fixedDay(facts *pb.Facts, months int) int64 {
	return addMonths(time.Unix(facts.FoundedAt, 0).UTC(), months).Unix()
}

// fixedDayAfter counts the months from the founding to the first fixed day after a time.
func fixedDayAfter(facts *pb.Facts, after int64) int {
	from, to := time.Unix(facts.FoundedAt, 0).UTC(), time.Unix(after, 0).UTC()
	months := 12*(to.Year()-from.Year()) + int(to.Month()-from.Month())
	if fixedDay(facts, months) <= after {
		months++
	}
	return months
}

// addMonths keeps the day of the month, or takes the last day of a month that is too short.
func addMonths(start time.Time, months int) time.Time {
	later := start.AddDate(0, months, 0)
	if later.Day() != start.Day() {
		return later.AddDate(0, 0, -later.Day())
	}
	return later
}
