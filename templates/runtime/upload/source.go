package upload

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", api.MaxFileBytes>>20)

// source is one file as a configuration gives it.
type source struct {
	// hash is the attribute that holds the file's hash.
	hash *shape.Node
	// attribute is the one of the file's sources that is set, and given is its value.
	attribute string
	given     value.Value
}

// sources returns the files that a configuration sets, and the configuration without
// their content, which must reach neither the plan nor state.
func sources(root *shape.Node, config value.Value) ([]source, value.Value) {
	var found []source
	for _, node := range root.Children {
		if node.File == nil {
			continue
		}
		s := source{hash: node}
		// Validation allows only one known source. An unknown one beside it may turn out
		// null or not, so it wins, and the hash stays unknown.
		for _, name := range node.File.Names() {
			if given := config.Field(name); !given.IsNull() && !s.given.IsUnknown() {
				s.attribute, s.given = name, given
			}
		}
		if s.attribute != "" {
			found = append(found, s)
			config = config.With(node.File.Content, value.Null).With(node.File.Base64, value.Null)
		}
	}
	return found, config
}

func (s source) isPath() bool { return s.attribute == s.hash.File.Path }

// copyAndHash writes the file's bytes to w, and returns their hash. Its errors hold none of the bytes.
func (s source) copyAndHash(w io.Writer) (value.Value, error) {
	var from io.Reader = strings.NewReader(s.given.Text())
	switch s.attribute {
	case s.hash.File.Base64:
		from = base64.NewDecoder(base64.StdEncoding, from)
	case s.hash.File.Path:
		file, err := openFile(s.given.Text())
		if err != nil {
			return value.Null, fmt.Errorf("%s: %w", s.attribute, err)
		}
		defer file.Close()
		from = file
	}
	hash := sha256.New()
	switch size, err := io.Copy(io.MultiWriter(hash, w), io.LimitReader(from, api.MaxFileBytes+1)); {
	case err != nil && !s.isPath():
		return value.Null, fmt.Errorf("%s is not valid base64. Write it with filebase64() or base64encode()", s.attribute)
	case err != nil:
		return value.Null, fmt.Errorf("%s: %w", s.attribute, err)
	case size > api.MaxFileBytes:
		return value.Null, fmt.Errorf("%s: %w", s.attribute, errTooLarge)
	}
	return value.String(hex.EncodeToString(hash.Sum(nil))), nil
}

// openFile opens only a regular file. A pipe would block, or give plan and apply different bytes.
func openFile(path string) (*os.File, error) {
	switch info, err := os.Stat(path); {
	case path == "":
		return nil, errors.New("the path is empty")
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", path)
	case info.Size() > api.MaxFileBytes:
		return nil, errTooLarge
	}
	return os.Open(path)
}
