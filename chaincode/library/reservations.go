package library

import (
	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	maxNoteSize = 128
	// maxReservationsADay bounds what a reader can add to the ledger in this way, which costs her nothing.
	maxReservationsADay = 10
	secondsADay         = 24 * 60 * 60
)

func reservationsKey(number string) string { return "reservations/" + number }

// reserveID leaves its work to runOnce, which keeps the note under the action id and lets no other action have that id.
func reserveID(c *call, request *pb.ReserveIdRequest) (*pb.ReserveIdResponse, error) {
	if len(request.Note) > maxNoteSize {
		return nil, contract.Refuse(contract.TooLarge, "A note may have at most %d bytes.", maxNoteSize)
	}
	response := &pb.ReserveIdResponse{Note: request.Note}
	if isStaff(c.account.Member) {
		return response, nil
	}
	key := reservationsKey(c.account.Member.Account)
	record, err := loadOrEmpty[pb.ReservationsRecord](c, key)
	if err != nil {
		return nil, err
	}
	if today := c.Now().Unix() / secondsADay; record.Day != today {
		record = &pb.ReservationsRecord{Day: today}
	}
	if record.Count >= maxReservationsADay {
		return nil, contract.Refuse(contract.RateLimited,
			"A reader may use %d new idempotency keys, or give up as many unanswered writes, in a day. Try again tomorrow.", maxReservationsADay)
	}
	record.Count++
	return response, c.store(key, record)
}
