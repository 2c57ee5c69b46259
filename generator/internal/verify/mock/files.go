package mock

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"mime/multipart"
	"net/url"
	"slices"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/validate"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// keepFile stores a file's bytes, and returns the body with the file's hash, which is what an object holds.
func (r *route) keepFile(body value.Value, file api.File, data []byte) value.Value {
	sum := sha256.Sum256(data)
	hash := hex.EncodeToString(sum[:])
	r.collection.files[hash] = data
	return body.Set(append(value.SplitPath(r.Wrap), file.HashField()), value.String(hash))
}

// readMultipart decodes a multipart form and checks it against the spec.
func (r *route) readMultipart(documented spec.Body, raw []byte, boundary string) (value.Value, error) {
	form, files := url.Values{}, value.Map(nil)
	for reader := multipart.NewReader(bytes.NewReader(raw), boundary); ; {
		part, err := reader.NextPart()
		if errors.Is(err, io.EOF) {
			break
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return value.Null, err
		}
		if i := slices.IndexFunc(r.Files, func(f api.File) bool { return f.Part == part.FormName() || f.Part == api.AnyPart }); i >= 0 && part.FileName() != "" {
			files = r.keepFile(files, r.Files[i], data)
		}
		form.Add(part.FormName(), string(data))
	}
	body, err := readForm(documented, form.Encode())
	if err == nil {
		err = validate.Body(documented, r.withOutputs(body))
	}
	for _, file := range r.Files {
		body = body.Set([]string{file.Part}, value.Null)
	}
	return body.Merge(files), err
}
