package books

const (
	MaxRetiredBlobs = maxRetiredBlobs
	PageSize        = pageSize
	SlotsPerShelf   = slotsPerShelf
	TokenKey        = tokenKey
)

var (
	BookKey       = bookKey
	CiphertextKey = ciphertextKey
	NewWrapper    = newWrapper
	UsedKeyIDKey  = usedKeyIDKey
)

func (w wrapper) Unwrap(wrapped []byte) []byte { return w.unwrap(wrapped) }
