package fields

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// addFileSources adds the attributes from which users give a file, beside the one that holds its hash.
func (o *Object) addFileSources(hash *Field) {
	if !hash.isFileHash() || hash.Err != nil {
		return
	}
	name := strings.TrimSuffix(hash.Name, api.HashSuffix)
	content := strings.TrimSuffix(name, "_content") + "_content"
	if name == "content" && o.Field(name) == nil {
		content = name
	}
	about := hash.Bodies.Input().Description
	add := func(name string, origin Origin, description string) string {
		f := o.newField(name, name)
		f.Bodies[CreateRequest] = &normal.Schema{Kind: normal.String, Pointer: hash.Bodies.Main().Pointer}
		f.Origin, f.Traits, f.Description = origin, api.Attribute{Local: true}, cmp.Or(f.Override.Description, description)
		f.setMode(model.Optional, "it is one of three ways to give the file", "")
		if origin == FileContent {
			f.Traits.OnChange = hash.Traits.OnChange // Other content is another file, as another path need not be.
		}
		o.insert(f)
		return f.Name
	}
	source := &api.FileSource{
		Content: add(content, FileContent, "The file's content, as text. It is kept out of state."),
		Base64:  add(content+"_base64", FileContent, "The file's content, in base64. It is kept out of state."),
	}
	advice := "Set at most one of"
	if hash.Traits.Needed = hash.Mode == model.Required; hash.Traits.Needed {
		advice = "Set one of"
	}
	source.Path = add(name+"_path", Parameter, strings.TrimSpace(about+"\n\nThe path of the file to upload. "+advice+" this, `"+source.Content+"` and `"+source.Base64+"`."))

	hash.Traits.File = source
	hash.Description = cmp.Or(hash.Override.Description, "The SHA-256 of the file, in hexadecimal, by which a plan sees that it has changed. If it is set, the file must have it.")
	if !o.Options.Managed {
		hash.setMode(model.Optional, "it is taken from the file", "")
		return
	}
	hash.setMode(model.OptionalComputed, "it is taken from the file", "")
	// A checksum of the API's own making, or a file that the API may have processed, can only be compared with its echo.
	if hash.Override.Returned == "" && hash.Traits.Returned == api.Always && (hash.Traits.Read != "" || hash.Traits.OnChange != api.Update) {
		hash.Traits.Returned = api.Rewritten
	}
}

func (f *Field) isFileHash() bool { return f.Bodies.Input() != nil && f.Bodies.Input().IsFileHash }

// findDigest reads a file's hash from the output that is named like its checksum, so that drift shows.
func (f *Field) findDigest(siblings []*Field) {
	if !f.isFileHash() || f.Bodies[ReadResponse] != nil || f.Override.Returned == config.ReturnedNever {
		return
	}
	prefixes := []string{strings.TrimSuffix(f.Wire(), "sha256")}
	if !slices.ContainsFunc(siblings, func(other *Field) bool { return other != f && other.isFileHash() }) {
		prefixes = append(prefixes, convention.DigestPrefixes...)
	}
	for _, word := range convention.Digests {
		for _, other := range siblings {
			isDigest := slices.ContainsFunc(prefixes, func(prefix string) bool { return naming.Snake(other.Wire()) == naming.Snake(prefix+word) })
			if isDigest && other.Bodies[ReadResponse].Is(normal.String) && (other.Bodies.Input() == nil || other.Bodies.Input().ReadOnly) {
				f.readPath, f.Bodies[ReadResponse] = value.JoinPath(other.Wire()), &normal.Schema{Kind: normal.String, Pointer: other.Bodies[ReadResponse].Pointer}
				return
			}
		}
	}
}
