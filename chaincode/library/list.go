package library

import (
	"cmp"
	"fmt"
	"slices"

	pb "rainforest/chaincode/gen/librarypb"
)

// list names a sequence on the ledger that only grows.
type list string

const (
	depositList list = "deposits"
	giftList    list = "gifts"
	staffLog    list = "log"
	apiKeyList  list = "api-keys"
)

// listPageSize is small, since each new item rewrites its page.
const listPageSize = 32

// listPagesPerRead is how many pages one answer holds.
const listPagesPerRead = 4

func (l list) key() string                { return "list/" + string(l) }
func (l list) pageKey(page uint32) string { return fmt.Sprintf("list/%s/%d", l, page) }

func (c *call) listLength(l list) (uint32, error) {
	record, err := loadOrEmpty[pb.ListRecord](c, l.key())
	return record.Length, err
}

func (c *call) appendTo(l list, item []byte) error {
	length, lengthErr := c.listLength(l)
	key := l.pageKey(length / listPageSize)
	page, pageErr := loadOrEmpty[pb.ListPage](c, key)
	if err := cmp.Or(lengthErr, pageErr); err != nil {
		return err
	}
	page.Items = append(page.Items, item)
	return cmp.Or(c.store(key, page), c.store(l.key(), &pb.ListRecord{Length: length + 1}))
}

// readBack returns items, newest first, from the pages below the cursor; 0 starts at the end of the list.
// The cursor that it returns is 0 once the first page is read.
func (c *call) readBack(l list, cursor uint32) (items [][]byte, next uint32, err error) {
	length, err := c.listLength(l)
	if err != nil {
		return nil, 0, err
	}
	next = (length + listPageSize - 1) / listPageSize
	if cursor > 0 {
		next = min(next, cursor)
	}
	for range min(next, listPagesPerRead) {
		next--
		page, err := loadNamed[pb.ListPage](c, l.pageKey(next))
		if err != nil {
			return nil, 0, err
		}
		slices.Reverse(page.Items)
		items = append(items, page.Items...)
	}
	return items, next, nil
}
