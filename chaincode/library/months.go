package library

import (
	"time"

	pb "rainforest/chaincode/gen/librarypb"
)

// freePeriod is how long before the due date a newcomer gets the rest of the month for nothing.
const freePeriod = 10 * 24 * time.Hour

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

// beginNextMonth raises the month, and makes it due on the first fixed day that is after both now and
// the last due date. So a rotation that is months late does not leave several due at once.
func beginNextMonth(facts *pb.Facts, now time.Time) {
	founded, after := time.Unix(facts.FoundedAt, 0).UTC(), max(facts.DueAt, now.Unix())
	for months := 1; facts.DueAt <= after; months++ {
		facts.DueAt = addMonths(founded, months).Unix()
	}
	facts.Month++
}

// addMonths keeps the day of the month, or takes the last day of a month that is too short.
func addMonths(start time.Time, months int) time.Time {
	later := start.AddDate(0, months, 0)
	if later.Day() != start.Day() {
		return later.AddDate(0, 0, -later.Day())
	}
	return later
}
