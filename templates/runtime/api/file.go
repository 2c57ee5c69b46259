package api

// MaxFileBytes is the size of the largest file that is sent or read back. A request
// is held in memory, so that a retry sends the very same bytes.
const MaxFileBytes = 256 << 20

// File is a file in a request. Plans and bodies hold its hash in its place, and
// the client exchanges that for the bytes as it sends the request.
type File struct {
	// Name starts the names of the body's fields that stand for the file: see [File.HashField].
	Name string
	// Part is the file's name in a multipart form, or AnyPart. It is empty if the file is the whole body.
	Part string
	// Media lists the media types that the API takes, which may be ranges such as image/*.
	Media []string
}

// AnyPart is the Part of a file whose part is named as the file is.
const AnyPart = "*"

// HashSuffix ends the name of the field that holds a file's hash.
const HashSuffix = "_sha256"

// HashField returns the field that holds the file's SHA-256, in hexadecimal.
func (f File) HashField() string { return f.Name + HashSuffix }

// FilenameField returns the field that holds the file name which the part states.
func (f File) FilenameField() string { return f.Name + "_filename" }

// MediaField returns the field that holds the file's media type.
func (f File) MediaField() string { return f.Name + "_content_type" }

// FileSource names the attributes from which users give a file. They are siblings
// of the attribute that holds its hash, and at most one of them is set.
type FileSource struct {
	Path string
	// Content takes text, and Base64 any bytes. Both are write-only.
	Content string
	Base64  string
}

// Names returns the three attributes.
func (s FileSource) Names() []string { return []string{s.Path, s.Content, s.Base64} }
