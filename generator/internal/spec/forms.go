package spec

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// A path parameter is one segment, unless the spec says in one of these ways that it
// holds a resource name such as projects/p/topics/t:
//
//	/v1/{name=projects/*/topics/*}
//	/v1/{+name}, allowReserved or x-ms-skip-url-encoding
//	pattern: ^projects/[^/]+/topics/[^/]+$
//	/v1/{name}, in an operation whose id is pubsub.projects.topics.get
//
// The last is what remains of Google's discovery documents after their conversion to OpenAPI.

// span is what the value of a path parameter spans.
type span struct {
	form api.Form
	// collection is the segment before the value's last one, if it is known: topics.
	collection string
	// isImplied means that only the operation's id or the parameter's description tells.
	isImplied bool
	// likely is the form that the id or the description gives, for examples.
	likely api.Form
}

var (
	segmentsPattern = regexp.MustCompile(`^\^?((?:[A-Za-z][\w.-]*|\*\*?)(?:/(?:[\w.-]+|\*\*?))+)\$?$`)
	asWildcards     = strings.NewReplacer(`[^/]+`, "*", `[^\/]+`, "*", `[^/]*`, "*", `\/`, "/", `.*`, "**", `.+`, "**")
)

// spanOf reads the placeholder at an index of a call's path. It decodes nothing, so that indexing stays quick.
func (d *Document) spanOf(call Call, index int, item element) span {
	path := api.ParseTemplate(call.Path)
	operation, _ := d.files.follow(operationsOf(item)[call.Method])
	declared := d.pathParameter(path, index, item, operation)
	schema, _ := d.files.follow(declared.child("schema"))
	pattern := segmentsPattern.FindStringSubmatch(asWildcards.Replace(cmp.Or(schema.Get("pattern").Text, declared.Get("pattern").Text)))
	s := span{form: path.Forms[index]}
	switch {
	case s.form != "" && s.form != api.AnySegments:
	case pattern != nil && strings.Contains(pattern[1], "*") && (s.form != "" || !strings.HasPrefix(pattern[1], "*")):
		s.form = api.Form(pattern[1])
	default:
		s = impliedSpan(path, index, operation.Get("operationId").Text, declared.Get("description").Text)
		if s.form == "" && (path.Forms[index] != "" || declared.Get("allowReserved").Text == "true" || declared.Get("x-ms-skip-url-encoding").Text == "true") {
			s.form = api.AnySegments
		}
		return s
	}
	s.likely, s.collection = s.form, collectionOf(s.form)
	return s
}

func (d *Document) pathParameter(path api.Template, index int, owners ...element) (found element) {
	names := spellings(path, index)
	for _, owner := range owners {
		for _, written := range owner.child("parameters").children() {
			if e, err := d.files.follow(written); err == nil && e.Get("in").Text == string(InPath) && slices.Contains(names, e.Get("name").Text) {
				found = e
			}
		}
	}
	return found
}

// spellings returns the names under which a spec may declare a placeholder: name, or +name.
func spellings(path api.Template, index int) []string {
	return []string{path.Names[index], strings.Trim(path.Forms[index].Placeholder(path.Names[index]), "{}")}
}

// impliedSpan recognises a parameter that comes right after the API's version, where
// the collections above it, which its description or the operation's id names, are missing.
func impliedSpan(path api.Template, index int, operationID, description string) span {
	if len(path.Names) != 1 || !endsInVersion(path.Literals[0]) && path.Forms[index] == "" {
		return span{}
	}
	described := api.Form(convention.DescribedForm(description))
	after, _, _ := strings.Cut(path.Literals[1], ":")
	s := span{form: api.AnySegments, isImplied: true, likely: described}
	words := strings.Split(operationID, ".")
	if len(words) < 3 {
		if described == "" {
			return span{}
		}
		s.collection = collectionOf(described)
		return s
	}
	collections := slices.DeleteFunc(slices.Clone(words[1:len(words)-1]), func(word string) bool { return strings.Contains(after+"/", "/"+word+"/") })
	if len(collections) == 0 || described == "" && path.Forms[index] == "" && convention.IDs.Ends(naming.Snake(path.Names[0])) {
		return span{}
	}
	s.likely = cmp.Or(described, api.Form(strings.Join(collections, "/*/")+"/*"))
	if last := collections[len(collections)-1]; convention.IsStandardMethod(words[len(words)-1], naming.Singular(last)) {
		s.collection = last
	}
	return s
}

func endsInVersion(prefix string) bool {
	trimmed, isWhole := strings.CutSuffix(prefix, "/")
	last := trimmed[strings.LastIndexByte(trimmed, '/')+1:]
	return isWhole && strings.HasPrefix(last, "v") && convention.VersionSegment.MatchString(last)
}

// collectionOf returns topics for projects/*/topics/*, and "" for a form that does not end so.
func collectionOf(form api.Form) string {
	rest, isItem := strings.CutSuffix(string(form), "/*")
	if last := rest[strings.LastIndexByte(rest, '/')+1:]; isItem && !strings.Contains(last, "*") {
		return last
	}
	return ""
}

// spanning returns a copy of a path parameter that has a form, with a pattern and an example for it.
func spanning(p Parameter, s span) *Parameter {
	p.Form = s.form
	if s.form != "" && s.form != api.AnySegments && p.Schema.Pattern == "" {
		schema := *p.Schema
		schema.Pattern, p.Schema = "^"+s.form.Pattern()+"$", &schema
	}
	if s.likely != "" && s.likely != api.AnySegments && len(p.Schema.Examples) == 0 {
		segments := strings.Split(string(s.likely), "/")
		for i, segment := range segments {
			if strings.Contains(segment, "*") {
				segments[i] = strings.TrimSuffix("my-"+strings.Trim(naming.Singular(strings.ToLower(segments[max(0, i-1)])), "*"), "-")
			}
		}
		schema := *p.Schema
		schema.Examples, p.Schema = []value.Value{value.String(strings.Join(segments, "/"))}, &schema
	}
	return &p
}
