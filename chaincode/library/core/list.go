package core

import (
	"fmt"
	"slices"

	pb "rainforest/chaincode/gen/librarypb"
)

// List names a sequence on the ledger that only grows.
type List string

const (
	DepositList List = "deposits"
	GiftList    List = "gifts"
	staffLog    List = "log"
)

// ListPageSize is small, since each new item rewrites its page.
const ListPageSize = 32

// ListPagesPerRead is how many pages one answer holds.
const ListPagesPerRead = 4

func (l List) key() string                { return "list/" + string(l) }
func (l List) pageKey(page uint32) string { return fmt.Sprintf("list/%s/%d", l, page) }

func (c *Call) ListLength(l List) (uint32, error) {
	record, err := LoadOrEmpty[pb.ListRecord](c, l.key())
	return record.Length, err
}

func (c *Call) AppendTo(l List, item []byte) error {
	length, err := c.ListLength(l)
	if err != nil {
		return err
	}
	if err := Update(c, l.pageKey(length/ListPageSize), func(page *pb.ListPage) { page.Items = append(page.Items, item) }); err != nil {
		return err
	}
	return c.Store(l.key(), &pb.ListRecord{Length: length + 1})
}

// ReadBack returns items, newest first, from the pages below the cursor; 0 starts at the end of the list.
// The cursor that it returns is 0 once the first page is read.
func (c *Call) ReadBack(l List, cursor uint32) (items [][]byte, next uint32, err error) {
	length, err := c.ListLength(l)
	if err != nil {
		return nil, 0, err
	}
	next = (length + ListPageSize - 1) / ListPageSize
	if cursor > 0 {
		next = min(next, cursor)
	}
	for range min(next, ListPagesPerRead) {
		next--
		page, err := LoadNamed[pb.ListPage](c, l.pageKey(next))
		if err != nil {
			return nil, 0, err
		}
		slices.Reverse(page.Items)
		items = append(items, page.Items...)
	}
	return items, next, nil
}

// ReadOn returns the items from a position to the end of its page, and none at the end of the list.
func (c *Call) ReadOn(l List, position uint32) ([][]byte, error) {
	page, err := LoadOrEmpty[pb.ListPage](c, l.pageKey(position/ListPageSize))
	return page.Items[min(int(position%ListPageSize), len(page.Items)):], err
}

func (c *Call) ListItem(l List, position uint32) ([]byte, error) {
	page, err := LoadNamed[pb.ListPage](c, l.pageKey(position/ListPageSize))
	if err != nil {
		return nil, err
	}
	return page.Items[position%ListPageSize], nil
}
