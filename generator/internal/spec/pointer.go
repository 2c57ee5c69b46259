package spec

import (
	"errors"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// A pointer is "#/a/b" in the spec itself and "dir/other.yaml#/a/b" in a file
// that it refers to, relative to the spec's folder. Steps are escaped as in
// RFC 6901, and not percent-encoded.

var (
	stepEscaper   = strings.NewReplacer("~", "~0", "/", "~1")
	stepUnescaper = strings.NewReplacer("~1", "/", "~0", "~")
	notRelative   = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+.-]*:|/)`)

	errNotLocal = errors.New("it is not a relative path to a local file")
)

// address is a parsed pointer or $ref.
type address struct {
	// file is empty for the spec itself.
	file  string
	steps []string
	// anchor is the name in "#name", which stands in place of steps.
	anchor string
}

func (a address) String() string {
	pointer := a.file + "#" + a.anchor
	for _, step := range a.steps {
		pointer += "/" + stepEscaper.Replace(step)
	}
	return pointer
}

func parsePointer(pointer string) address {
	file, fragment, _ := strings.Cut(pointer, "#")
	return address{file: file}.withFragment(fragment)
}

// parseRef reads a $ref that is written in the file from.
func parseRef(ref, from string) (address, error) {
	file, fragment, _ := strings.Cut(ref, "#")
	file = strings.ReplaceAll(percentDecode(file), `\`, "/")
	switch {
	case file == "":
		file = from
	case notRelative.MatchString(file) || strings.Contains(file, "#"):
		return address{}, errNotLocal
	default:
		file = path.Join(path.Dir(from), file)
	}
	return address{file: file}.withFragment(percentDecode(fragment)), nil
}

func (a address) withFragment(fragment string) address {
	rest, isPointer := strings.CutPrefix(fragment, "/")
	if !isPointer {
		a.anchor = fragment
		return a
	}
	a.steps = strings.Split(rest, "/")
	for i, step := range a.steps {
		a.steps[i] = stepUnescaper.Replace(step)
	}
	return a
}

// percentDecode leaves text with a bare % as it is: specs do not always encode.
func percentDecode(text string) string {
	if decoded, err := url.PathUnescape(text); err == nil {
		return decoded
	}
	return text
}
