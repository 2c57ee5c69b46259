package upload

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Hash returns the configuration to plan, which has each file's hash in place of its content.
// The hash is unknown for a file that does not exist yet, since the same apply may write it.
//
// A configured hash must be the file's, unless it is the one in the prior state.
// That is how Terraform hands over ignore_changes, and it asks for no upload.
func Hash(root *shape.Node, config, prior value.Value) (value.Value, []shape.Notice) {
	var problems []shape.Notice
	found, config := sources(root, config)
	for _, s := range found {
		name, hash := s.hash.Name, value.Unknown
		configured := config.Field(name)
		if !configured.IsNull() && configured.Equal(prior.Field(name)) {
			continue
		}
		var err error
		if !s.given.IsUnknown() {
			hash, err = s.copyAndHash(io.Discard)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			hash, err = value.Unknown, nil
		case err == nil && configured.IsScalar() && hash.IsScalar() && !hash.Equal(configured):
			err = s.mismatch(hash, configured)
		}
		if err != nil {
			problems = append(problems, shape.Notice{Path: shape.Path{}.Attribute(s.attribute), Summary: "Cannot use the file", Detail: err.Error() + "."})
		}
		config = config.With(name, configured.Or(hash))
	}
	return config, problems
}

// Read returns the configuration to apply, as [Hash] does, and the files for its requests.
// A file that is not the one which was planned fails the request that would send it, and no other.
func Read(root *shape.Node, config, planned value.Value) (value.Value, client.Files, error) {
	files := client.Files{}
	found, config := sources(root, config)
	for _, s := range found {
		var file client.File
		if s.isPath() {
			s.given = planned.Field(s.attribute).WithoutUnknowns().Or(s.given) // under ignore_changes, the plan has another path
			file.Name = filepath.Base(s.given.Text())
		}
		var data bytes.Buffer
		hash, err := s.copyAndHash(&data)
		// The file must have the hash that the plan showed, or else the configured one. With neither, apply needs the file's own.
		promised := planned.Field(s.hash.Name).WithoutUnknowns().Or(config.Field(s.hash.Name))
		switch {
		case promised.IsNull() && err != nil:
			return config, nil, err
		case err == nil && !promised.IsNull() && !hash.Equal(promised):
			err = s.mismatch(hash, promised)
		}
		file.Data, file.Err = data.Bytes(), err
		files[s.hash.Wire], config = file, config.With(s.hash.Name, promised.Or(hash)) // Wire is the request's field for the file
	}
	return config, files, nil
}

// mismatch returns the error for a file whose hash is not the configured or the planned one.
func (s source) mismatch(hash, expected value.Value) error {
	return fmt.Errorf("%s is not the file that was expected: its SHA-256 is %s, and %s is %s. Restore the file, or plan again without setting or ignoring %[3]s",
		s.attribute, hash.Text(), s.hash.Name, expected.Text())
}
