package books

import (
	"cmp"
	"crypto/sha256"
	"regexp"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

var (
	bookID     = regexp.MustCompile(`^[0-9a-f]{32}$`)
	isoDate    = regexp.MustCompile(`^(\d{4}(-\d\d){0,2})?$`)
	coverTypes = []string{"image/jpeg", "image/png", "image/gif", "image/webp", "image/svg+xml"}
)

const maxSourceDigests = 256

var errBadID = contract.Refuse(contract.BadInput, "A book's id must be 32 hexadecimal digits.")

func checkBook(book *pb.Book) error {
	if !bookID.MatchString(book.GetId()) {
		return errBadID
	}
	if len(book.Files) == 0 || book.Files[0].ContentId != book.Id {
		return contract.Refuse(contract.BadInput, "A new book must have the id of its first file.")
	}
	for i, file := range book.Files {
		if err := checkFile(file); err != nil {
			return err
		}
		if slices.ContainsFunc(book.Files[:i], func(other *pb.TitleFile) bool {
			return other.Format == file.Format || other.ContentId == file.ContentId
		}) {
			return contract.Refuse(contract.BadInput, "A title's files must differ in format and in content.")
		}
	}
	return cmp.Or(checkDetails(book.Details), core.CheckTexts(book), checkCover(book.Cover), checkSource(book.Source))
}

func checkFile(file *pb.TitleFile) error {
	switch {
	case !bookID.MatchString(file.GetContentId()):
		return errBadID
	case file.Format == pb.BookFormat_BOOK_FORMAT_UNSPECIFIED || pb.BookFormat_name[int32(file.Format)] == "":
		return contract.Refuse(contract.BadInput, "A book must have a format that this library knows.")
	case file.Size == 0 || file.Size > uint64(limits.Max_BOOK_GIBIBYTES)<<30:
		return contract.Refuse(contract.TooLarge, "A book must have from 1 byte to %d GiB.", limits.Max_BOOK_GIBIBYTES)
	}
	return core.CheckSize("blob's hash", file.Blob, sha256.Size)
}

func checkSource(source *pb.Source) error {
	if source != nil && !bookID.MatchString(source.Id) {
		return contract.Refuse(contract.BadInput, "A source's id must be 32 hexadecimal digits.")
	}
	return core.CheckCount("bytes in a source's digests", len(source.GetDigests()), maxSourceDigests)
}

func checkDetails(details *pb.BookDetails) error {
	if !isoDate.MatchString(details.GetPublished()) {
		return contract.Refuse(contract.BadInput, "The date of publication must be like 1851, 1851-10 or 1851-10-18.")
	}
	// Negated, so that NaN is refused too.
	if index := details.GetSeriesIndex(); !(index >= 0 && index <= float64(limits.Max_SERIES_INDEX)) {
		return contract.Refuse(contract.BadInput, "The number in the series must be from 0 to %d.", limits.Max_SERIES_INDEX)
	}
	return core.CheckTexts(details)
}

func checkCover(cover *pb.Cover) error {
	if cover == nil {
		return nil
	}
	if !slices.Contains(coverTypes, cover.MediaType) {
		return contract.Refuse(contract.BadInput, "A cover must be a JPEG, PNG, GIF, WebP or SVG image.")
	}
	return core.CheckSize("cover's hash", cover.Blob, sha256.Size)
}

func amendDetails(book *pb.Book, update *pb.BookUpdate) error {
	if update.Changed == nil {
		book.Details = update.Details
		return nil
	}
	details, given := book.Details.ProtoReflect(), update.Details.ProtoReflect()
	for _, name := range update.Changed.Paths {
		switch field := details.Descriptor().Fields().ByTextName(name); {
		case field == nil:
			return contract.Refuse(contract.BadInput, "The edit names a detail that books do not have.")
		case update.Expected != nil && field.IsList() && !details.Get(field).Equal(update.Expected.ProtoReflect().Get(field)):
			return contract.Refuse(contract.Conflict, "Someone else has just edited “%s”.", book.Details.Title)
		case given.Has(field):
			details.Set(field, given.Get(field))
		default:
			details.Clear(field)
		}
	}
	return nil
}
