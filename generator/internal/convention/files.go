package convention

import (
	"regexp"

	"github.com/providergen/providergen/generator/internal/naming"
)

// These are fields of a multipart form, in snake case.
var (
	// fileFields end the name of a string that is a file, although the spec does not say that it is binary.
	fileFields = Words{"file", "files", "attachment"}
	// ContentFields name the file in a form that has no other, if the read answers with a file.
	ContentFields = Words{"content", "value", "data", "body"}
)

// IsFileField reports whether a form's field is named like a file.
func IsFileField(name string) bool { return fileFields.Has(naming.LastWord(name)) }

// AnyPartName matches what a spec writes for a part that may have any name: <file name>, {filename}.
var AnyPartName = regexp.MustCompile(`^(<.*>|\{.*\})$`)

// Digests rank the fields in which an object tells its file's checksum, also after the
// file's name or one of DigestPrefixes. An ETag is none, since it may change while the file does not.
var Digests = Words{"sha256", "sha_256", "sha256_hash", "sha256sum", "sha512", "sha1", "md5", "md5_hash", "md5sum", "md5_checksum", "checksum", "digest", "crc32c", "hash"}

// DigestPrefixes may come before one of Digests in an object that has only one file.
var DigestPrefixes = Words{"", "content_", "file_"}

// UploadSegments end the path of a write that replaces an object's file, as in PUT /images/{id}/file.
var UploadSegments = ContentFields.With("file", "upload")
