package operations

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// upload is a file in a request, as the spec describes it.
type upload struct {
	api.File
	schema     *normal.Schema
	isRequired bool
}

// mayUpload reports whether the files in an operation's request become uploads. Where `media`
// is set, a released provider has a plain string for each, so that takes the opt-in.
func (l *loader) mayUpload(op *Operation) bool {
	media := op.Config.Media
	return slices.Contains([]Role{RoleCreate, RoleUpdate, RoleFieldUpdate, RoleInvoke}, op.Role) && op.Spec.Method != http.MethodDelete &&
		(media == "" || l.Config.OptIns().Has(config.FileUploads) && spec.FormatOf(media) >= spec.Multipart)
}

// findParts returns the fields of a multipart form that are files.
func (l *loader) findParts(op *Operation, form *spec.Body) []upload {
	var found []upload
	add := func(wire string) {
		u := upload{File: api.File{Part: wire, Media: protocol.MediaTypes(form.Encodings[wire].Media)}, schema: op.Request.Property(wire)}
		u.isRequired = op.Request.Requires(wire) || len(op.Request.Properties) == 1
		if u.Media == nil {
			u.Media = protocol.MediaTypes(cmp.Or(u.schema.Items(), u.schema).Media)
		}
		found = append(found, u)
	}
	for _, wire := range op.Request.Names() {
		if protocol.IsFilePart(wire, op.Request.Property(wire), form.Encodings[wire]) {
			add(wire)
		}
	}
	for _, wire := range convention.ContentFields {
		if found == nil && op.Request.Property(wire).IsScalar() && l.readsFile() {
			add(wire)
		}
	}
	return found
}

// sendWhole makes a file of the whole request.
func (l *loader) sendWhole(op *Operation, body *spec.Body) {
	u := upload{schema: l.Reducer.Reduce(body.Schema), isRequired: true}
	for _, other := range op.Spec.Request {
		if protocol.IsFile(&other, l.Reducer.Reduce(other.Schema)) {
			u.Media = append(u.Media, other.MediaType)
		}
	}
	if op.Config.Media != "" {
		u.Media = []string{op.Config.Media}
	}
	op.Request = &normal.Schema{Kind: normal.Object, Pointer: u.schema.Pointer}
	l.addUploads(op, []upload{u})
}

// addUploads takes files out of the request's fields. [Operation.withUploads] adds those that stand for them.
func (l *loader) addUploads(op *Operation, uploads []upload) {
	for _, u := range uploads {
		op.Request = op.Request.WithProperty(u.Part, nil, false)
		if u.schema.Is(normal.Array) {
			op.Note("several files in one field", op.Spec.String()+" is sent only one as "+u.Part, "")
		}
		if convention.AnyPartName.MatchString(u.Part) {
			u.Part = api.AnyPart
		}
		u.Name = l.nameFile(op, u.Part, len(uploads) == 1)
		op.uploads, op.API.Files = append(op.uploads, u), append(op.API.Files, u.File)
	}
	if op.Role == RoleFieldUpdate {
		op.Request = op.withUploads(op.Request)
	}
}

// nameFile returns the start of the names of a file's attributes. The same file has one name in
// all operations, also where create takes it in a form and the update as its whole body.
func (l *loader) nameFile(op *Operation, part string, isAlone bool) string {
	if l.Create != nil {
		for _, known := range l.Create.uploads {
			if known.Part == part || isAlone && len(l.Create.uploads) == 1 && (part == "" || known.Part == "") {
				return known.Name
			}
		}
	}
	name := "file"
	if part != "" && part != api.AnyPart {
		name = naming.Snake(part)
	}
	taken := l.namesInUse(op)
	for slices.ContainsFunc([]string{"_path", "_content", "_base64", "_content_base64", api.HashSuffix, "_filename", "_content_type"}, func(suffix string) bool { return taken[name+suffix] }) {
		name += "_upload"
	}
	return name
}

// namesInUse returns the names that the API's own fields and parameters may take.
func (l *loader) namesInUse(op *Operation) map[string]bool {
	taken := map[string]bool{}
	for _, p := range op.Spec.Parameters {
		taken[naming.Snake(p.Name)] = true
	}
	bodies := []*normal.Schema{op.Request, op.Response}
	if l.Read != nil {
		bodies = append(bodies, l.Read.Response)
	}
	for _, body := range bodies {
		body = protocol.Objects(body)
		for _, wire := range body.Names() {
			for _, name := range append(body.Property(wire).Names(), wire) { // the object may be in an envelope
				taken[naming.Snake(name)] = true
			}
		}
	}
	return taken
}

// withUploads returns the inputs with the fields that stand for each file: its hash, and what the request says about it.
func (op *Operation) withUploads(input *normal.Schema) *normal.Schema {
	for _, u := range op.uploads {
		text := func(description string) *normal.Schema {
			return &normal.Schema{Kind: normal.String, Pointer: u.schema.Pointer, Description: description}
		}
		hash := text(u.schema.Description)
		hash.IsFileHash = true
		input = input.WithProperty(u.HashField(), hash, u.isRequired)
		if u.Part != "" {
			name := text("The file name that the API is told. The default is the last part of the path, or else `" + u.Name + "`.")
			name.Example = value.String("example.txt")
			input = input.WithProperty(u.FilenameField(), name, false)
		}
		if len(u.Media) != 1 || strings.Contains(u.Media[0], "*") {
			media := text("The file's media type. The default is `application/octet-stream`.")
			if media.Example = value.String("application/octet-stream"); len(u.Media) > 0 {
				media.Description = "The file's media type: `" + strings.Join(u.Media, "`, `") + "`. The default is judged by its first bytes."
				media.Example = value.String(strings.NewReplacer("*/*", "application/octet-stream", "*", "example").Replace(u.Media[0]))
			}
			input = input.WithProperty(u.MediaField(), media, false)
		}
	}
	return input
}

// readsFile reports whether the resource's read answers with a file, and not with JSON about one.
func (l *loader) readsFile() bool {
	return l.Read != nil && len(l.Read.Config.Match) == 0 && protocol.Download(l.Read.Spec, l.Reducer) != ""
}

// findDownload lets a read that answers with the file tell the file's hash. One that answers
// with something else that is not JSON, such as a bundle of files, shows only that the object exists.
func (l *loader) findDownload() {
	read, isTheFile := l.Read, len(l.Create.uploads) == 1 && l.readsFile()
	if isTheFile {
		read.API.Accept = protocol.Download(read.Spec, l.Reducer) + ", */*;q=0.5"
	} else {
		read.noteUnreadableResponse()
		if len(l.Create.uploads) == 0 || l.HasNoRead || read.Response != nil || !protocol.Answers(read.Spec, func(string) bool { return true }) {
			return
		}
	}
	read.API.Download = l.Create.uploads[0].HashField()
	object := &normal.Schema{Pointer: read.Spec.Pointer}
	read.Response = object.WithProperty(read.API.Download, &normal.Schema{Kind: normal.String, Pointer: read.Spec.Pointer, WriteOnly: !isTheFile}, true)
}
