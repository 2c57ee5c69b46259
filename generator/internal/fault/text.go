package fault

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the most that ReadText reads, in bytes.
const MaxFileSize = 128 << 20

// ReadText returns a file's text as UTF-8 with no byte order mark. Its error
// for a missing file matches fs.ErrNotExist.
func ReadText(path string) ([]byte, error) {
	data, err := readAtMost(path, MaxFileSize)
	var failed *fs.PathError
	if errors.As(err, &failed) {
		unreadable := At(Position{File: path}, "cannot read the file: %v", failed.Err).WithFix("check the path and its permissions")
		unreadable.cause = failed.Err
		return nil, unreadable
	}
	if err != nil {
		return nil, err
	}
	return DecodeText(path, data)
}

// DecodeText is ReadText for a file's bytes that are at hand.
func DecodeText(path string, data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, Place(err, Position{File: path})
}

func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	tooLarge := At(Position{File: path}, "the file is larger than the limit of %d MiB", limit>>20).
		WithFix("remove the parts that the provider does not use")
	if info.Size() > limit {
		return nil, tooLarge
	}
	// A pipe has no size to check beforehand.
	buffer := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	size, err := buffer.ReadFrom(io.LimitReader(file, limit+1))
	if size > limit {
		return nil, tooLarge
	}
	return buffer.Bytes(), err
}
