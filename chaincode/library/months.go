package library

import (
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	day = 24 * time.Hour
	// freePeriod is how long before the due date a newcomer gets the rest of the month for nothing.
	freePeriod = 10 * day
	// A month that starts late runs to the next fixed day, or to the one after if that is too near.
	shortestMonth = 20 * day
	longestMonth  = shortestMonth + 31*day
)

const monthStarted = "monthStarted"

// nextMonth is the first month that a member's payment would buy now.
func (c *call) nextMonth(member *pb.Member) uint32 {
	facts, paidThrough := c.library.Facts, member.PaidThrough
	switch {
	case paidThrough >= facts.Month:
		return paidThrough + 1
	case c.Now().Before(time.Unix(facts.DueAt, 0).Add(-freePeriod)):
		return facts.Month
	default:
		return facts.Month + 1
	}
}

// beginNextMonth raises the month, and makes it due on the first fixed day that is after the last due date
// and leaves it its shortest length. So a late rotation neither sells a few days nor leaves several months due.
func beginNextMonth(facts *pb.Facts, now time.Time) {
	after := now.Add(shortestMonth).Unix()
	// A founding that lies ahead had a wrong clock, and so has its due date.
	if facts.FoundedAt <= now.Add(shortestMonth).Unix() {
		after = max(after, facts.DueAt)
	}
	facts.DueAt = fixedDay(facts, fixedDayAfter(facts, after))
	facts.Month++
}

// mendDueDate undoes what rotations under a clock that ran ahead did to the due date: they count as made on time.
// A write keeps the mend, since such a month stops looking too long as the days pass.
func (c *call) mendDueDate(kind contract.Kind) error {
	facts, now := c.library.GetFacts(), c.Now().Unix()
	if facts == nil || facts.DueAt <= fixedDay(facts, int(facts.Month)) {
		return nil
	}
	// Formats 1 and 2 kept no mend. So until their seed is replaced, the log is read even for a month that looks right.
	if c.library.Seed.CountsShutOuts && !isTooLong(facts, now) {
		return nil
	}
	due, err := c.dueDateByLog()
	if err != nil || due >= facts.DueAt {
		return err
	}
	facts.DueAt = due
	// A clock that is before the founding may itself be the wrong one.
	if kind != contract.Write || now < facts.FoundedAt {
		return nil
	}
	return c.store(libraryKey, c.library)
}

func isTooLong(facts *pb.Facts, from int64) bool {
	return facts.DueAt > from+int64(longestMonth.Seconds())
}

// dueDateByLog distrusts the rotations that the log dates in the future, or after entries that followed them.
func (c *call) dueDateByLog() (int64, error) {
	facts, startedBy := c.library.Facts, c.Now().Unix()
	_, err := c.lastLogged(func(entry *pb.LogEntry) bool {
		if entry.Event != monthStarted && entry.At >= facts.FoundedAt {
			startedBy = min(startedBy, entry.At)
		}
		return entry.Event == monthStarted
	})
	if err != nil || !isTooLong(facts, startedBy) {
		return facts.DueAt, err
	}
	trusted, err := c.lastLogged(func(entry *pb.LogEntry) bool { return entry.Event == monthStarted && entry.At <= startedBy })
	if err != nil || trusted.GetCount() == facts.Month {
		return facts.DueAt, err
	}
	due := int(facts.Month)
	if trusted != nil {
		due = max(due, fixedDayAfter(facts, trusted.At+int64(shortestMonth.Seconds()))+int(facts.Month-trusted.Count))
	}
	return fixedDay(facts, due), nil
}

// lastLogged reads the log from its end, and returns the first entry that is wanted, or nil.
func (c *call) lastLogged(isWanted func(*pb.LogEntry) bool) (*pb.LogEntry, error) {
	for cursor := uint32(0); ; {
		items, next, err := c.readBack(staffLog, cursor)
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			entry, err := parse[pb.LogEntry](item, nil)
			if err != nil || isWanted(entry) {
				return entry, err
			}
		}
		if cursor = next; cursor == 0 {
			return nil, nil
		}
	}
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
