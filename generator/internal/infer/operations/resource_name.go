package operations

import (
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
)

// ResourceName describes an object whose name is its whole path, such as shelves/9/books/2.
type ResourceName struct {
	// Wire is the field that holds it.
	Wire string
	// ID is where create takes the last segment: a query parameter or, if its place is empty, a
	// field of the request beside the object. It is nil if create takes none.
	ID *spec.Parameter
	// IsServers means that create takes no name in the object.
	IsServers bool
	// IsFollowed is false without the opt-in. The name is then only put into URLs as it should be.
	IsFollowed bool
}

func (l *loader) followsResourceNames() bool { return l.Config.OptIns().Has(config.ResourceNames) }

// spellOut returns a resource's call with a parent and an id in the place of a whole name,
// unless the configuration binds that name itself.
func (l *loader) spellOut(call config.Call, role Role) string {
	isBound := slices.ContainsFunc(api.Placeholders(string(call)), func(name string) bool { return l.Config.Identity[name] != "" })
	if l.create == "" || role == RoleQuery || isBound || !l.followsResourceNames() {
		return string(call)
	}
	return l.Doc.SpellOut(string(call), string(l.create))
}

// findResourceName looks for evidence that the object is named by its path.
func (l *loader) findResourceName() {
	object, path := l.Bodies[fields.ReadResponse], l.Read.Path()
	if l.Read.IsList || len(path.Names) == 0 {
		return
	}
	collection := Collection(l.Read.Spec.Path)
	for _, wire := range convention.ResourceNameFields {
		name := object.Property(wire)
		if !name.Is(normal.String) {
			continue
		}
		id := l.createID(collection)
		takesID := id != nil && id.In != "" && object.Property(id.Name) == nil
		isImplied := takesID && (name.ReadOnly || saysResourceName(name))
		if wire == "name" && !slices.ContainsFunc(object.Names(), isOwnID(collection)) && object.Property("path") == nil {
			// A spec that is made from protocol buffers without comments shows its style only by its calls.
			isImplied = isImplied || protocol.IsOperation(l.Create.Response) || takesID && l.Update != nil && protocol.Mask(l.Update.Spec) != ""
		}
		if showsPath(name, collection) || isImplied || l.Read.Spec.Source != (spec.Call{}) && (wire == "path" || object.Property("path") == nil || !object.Property("path").ReadOnly) {
			isInPath := len(l.Create.Path().Names) >= len(path.Names)
			l.Name = &ResourceName{Wire: wire, ID: id, IsServers: id != nil || isInPath || convention.SaysServerNames(name.Description), IsFollowed: l.followsResourceNames()}
			return
		}
	}
}

// findLookupName is findResourceName for a data source, whose read has a plain parameter for the name's last segment.
func (l *loader) findLookupName() {
	if l.Read == nil || l.Read.IsList || len(l.Read.Path().Names) == 0 {
		return
	}
	if forms := l.Read.Path().Forms; forms[len(forms)-1] != "" {
		return
	}
	path := l.Read.Spec.Path
	create, err := l.Doc.Operation("POST " + path[:max(0, strings.LastIndexByte(path, '/'))])
	isImplied := l.Read.Spec.Source != (spec.Call{}) || err == nil && protocol.IsOperation(l.Reducer.Reduce(create.Result()))
	for _, wire := range convention.ResourceNameFields {
		if name := l.Read.Object.Property(wire); name.Is(normal.String) && (isImplied || showsPath(name, Collection(path)) || name.ReadOnly && saysResourceName(name)) {
			l.Name = &ResourceName{Wire: wire}
			return
		}
	}
}

// showsPath reports whether a name's form shows: as shelves/{shelf_id} or shelves/* in prose, or as shelves/ in a pattern or an example.
func showsPath(name *normal.Schema, collection string) bool {
	return regexp.MustCompile(`\b`+regexp.QuoteMeta(collection)+`/[{\[<*]`).MatchString(name.Description) ||
		strings.Contains("/"+strings.TrimPrefix(name.Rule.Pattern, "^")+" /"+name.Example.Text(), "/"+collection+"/")
}

func saysResourceName(name *normal.Schema) bool {
	return strings.Contains(strings.ToLower(name.Description), "resource name")
}

// isOwnID returns a test for the name of an object's id: bookId or id, for the collection books.
func isOwnID(collection string) func(wire string) bool {
	noun := strings.ReplaceAll(naming.Singular(naming.Snake(collection)), "_", "")
	return func(wire string) bool {
		stem, ok := strings.CutSuffix(strings.ReplaceAll(naming.Snake(wire), "_", ""), "id")
		return ok && (strings.HasSuffix(noun, stem) || strings.HasSuffix(stem, noun))
	}
}

// createID finds where create takes the id.
func (l *loader) createID(collection string) *spec.Parameter {
	isID := isOwnID(collection)
	for _, p := range l.Create.Spec.Parameters {
		if p.In == spec.InQuery && isID(p.Name) {
			return p
		}
	}
	if l.Create.API.Wrap == "" {
		return nil
	}
	request := flat.Either(l.Create.Spec.Request[0].Schema)
	for _, name := range request.Names() {
		if property := request.Property(name)[0]; isID(name) && name != "id" {
			return &spec.Parameter{Name: name, Pointer: property.Pointer, Description: property.Description, Required: l.Create.Request.Requires(name), Schema: property}
		}
	}
	return nil
}
