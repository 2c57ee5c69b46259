package preview

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/ecma"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	fixForMissing = "say how the old id holds it, with `id:` on the resource. Or give it a `lookup`, or name the attribute that held it with `was:`"
	fixForMisfit  = "if the old id joins several values, say how with `id:` on the resource, and give the API's own id another `name`. If it is another kind of id, find the right one with a `lookup`"
)

// checkAddress finds the values of a call that could not lead to the object.
func (o *object) checkAddress(call lifecycle.Preview) {
	needed, optional := call.Op.Arguments()
	if call.Lookup != nil {
		needed = append(needed, call.Lookup.Arguments()...)
	} else {
		needed = append(needed, o.API.Identity...)
	}
	for _, path := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(needed, optional, call.Op.Match)))) {
		switch v := call.Address.At(path); {
		case v.IsUnknown():
		case v.Text() != "":
			o.checkFit(call, path)
		case !slices.Contains(needed, path) || v.Len() > 0:
		case o.canGoWithout(call.Op, path):
			o.warn("%s is part of its address and has no value in state, so the API picks one", path)
		case v.IsNull():
			o.lose(path+" is part of its address, and state lacks it"+o.whyNoLookup(path), fixForMissing)
		default:
			o.lose(path+" is part of its address, and is empty in state", fixForMissing)
		}
	}
}

// canGoWithout reports whether both users and a call may leave out an attribute, as they may a file's branch.
func (o *object) canGoWithout(op api.Operation, path string) bool {
	parameter, mode := o.parameterOf(op, path), o.Root.Find(path).Mode
	return parameter != nil && parameter.In != spec.InPath && !parameter.Required && (mode == model.Optional || mode == model.OptionalComputed)
}

// whyNoLookup explains a missing value that a lookup should give.
func (o *object) whyNoLookup(path string) string {
	for _, lookup := range o.API.Lookups {
		lacking := slices.DeleteFunc(lookup.Arguments(), func(argument string) bool { return o.state.At(argument).IsScalar() })
		if lookup.Path == path && len(lacking) > 0 {
			return ". Its lookup cannot run without " + strings.Join(lacking, " and ")
		}
	}
	return ""
}

// checkFit holds one value against what the spec says of its parameter.
func (o *object) checkFit(call lifecycle.Preview, path string) {
	inPath := api.ParseTemplate(call.Op.Call)
	at, text := slices.Index(inPath.Names, path), call.Values(path).Text()
	if at >= 0 && inPath.Forms[at] != "" {
		if !inPath.Forms[at].Matches(strings.TrimPrefix(text, "/")) {
			o.lose(fmt.Sprintf("%s does not have the form %s", path, inPath.Forms[at]), fixForMisfit)
		}
		return
	}
	if at >= 0 && o.Root.Find(path).Traits.ResourceName {
		text = api.LastSegment(inPath.Literals[at], text)
	}
	schema := o.schemaOf(call.Op, path)
	subject := func() string { return fmt.Sprintf("%s is %q", path, o.shown(call, path, value.String(text)).Text()) }
	if wanted := misfit(schema, text); wanted != "" {
		o.lose(fmt.Sprintf("%s, and %s takes %s", subject(), call.Op.Call, wanted), fixForMisfit)
		return
	}
	if !o.isHandWritten || text != o.stored.Field(idName).Text() || call.Lookup != nil && at < 0 || mayBeJoined(schema, text) {
		return
	}
	if part := o.partOfID(text, path); part != "" {
		o.lose(fmt.Sprintf("%s, which joins %s to another value, and %s takes only one part there", subject(), part, call.Op.Call),
			fixForMisfit+". If the API's ids do look like this, give the parameter such an example in an overlay")
	} else if at >= 0 && strings.Contains(text, "/") {
		o.warn("%s, and would be sent whole as one segment of the path. If it joins several values, say how with `id:`", subject())
	}
}

// partOfID returns another part of the address that a hand-written provider has joined into an id, or "".
// A name may well begin with its parent's, as acme_web does, so an id that another attribute repeats is taken as it is.
func (o *object) partOfID(id, own string) string {
	isStored := func(text string) bool {
		return slices.ContainsFunc(o.stored.Keys(), func(name string) bool { return name != idName && o.stored.Field(name).Text() == text })
	}
	if isStored(id) {
		return ""
	}
	for _, path := range o.API.Address() {
		part := o.state.At(path).Text()
		if path == own || part == "" {
			continue
		}
		for _, mark := range convention.IDSeparators {
			if pieces := strings.Split(id, string(mark)); len(pieces) > 1 && slices.Contains(pieces, part) || strings.HasPrefix(id, part+string(mark)) {
				return path
			}
		}
		for _, mark := range convention.WeakIDSeparators {
			if rest, ok := strings.CutPrefix(id, part+string(mark)); ok && isStored(rest) {
				return path
			}
		}
	}
	return ""
}

// mayBeJoined reports whether the spec's own example of a value has the separators that a text has.
func mayBeJoined(schema *spec.Schema, text string) bool {
	marks := func(text string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune(convention.IDSeparators+"_", r) {
				return r
			}
			return -1
		}, text)
	}
	return schema != nil && slices.ContainsFunc(schema.Examples, func(example value.Value) bool { return marks(text) != "" && marks(example.Text()) == marks(text) })
}

// use is an attribute in a call.
type use struct{ call, path string }

// schemaOf returns what the spec says of the parameter that takes an attribute, or else of the attribute's own field. It may be nil.
func (r *resource) schemaOf(op api.Operation, path string) *spec.Schema {
	schema, isKnown := r.schemas[use{op.Call, path}]
	if isKnown {
		return schema
	}
	if parameter := r.parameterOf(op, path); parameter != nil {
		schema = parameter.Schema
	} else if a := r.Root.Find(path); a.Source != "" && a.Traits.Ref == nil && a.Traits.Encoding == "" {
		if !strings.Contains(a.Source, "#") {
			schema, _ = r.doc.Schema("#" + a.Source) // It is nil if the source is no schema.
		} else {
			schema, _ = r.doc.Schema(a.Source)
		}
	}
	r.schemas[use{op.Call, path}] = schema
	return schema
}

func (r *resource) parameterOf(op api.Operation, path string) *spec.Parameter {
	described, err := r.doc.Operation(cmp.Or(r.SpecCalls[op.Call], op.Call))
	if err != nil {
		return nil
	}
	ours, theirs := api.Placeholders(op.Call), api.Placeholders(described.Path)
	if i := slices.Index(ours, path); i >= 0 && len(ours) == len(theirs) {
		return described.Parameter(spec.InPath, theirs[i])
	}
	for _, place := range []spec.Place{spec.InQuery, spec.InHeader, spec.InCookie} {
		templates := map[spec.Place]map[string]string{spec.InQuery: op.Query, spec.InHeader: op.Headers, spec.InCookie: op.Cookies}[place]
		for _, name := range slices.Sorted(maps.Keys(templates)) {
			if templates[name] == "{"+path+"}" {
				return described.Parameter(place, name)
			}
		}
	}
	return nil
}

var (
	integer = regexp.MustCompile(`^-?\d+$`)
	uuid    = regexp.MustCompile(`^(?i)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$`)
)

// misfit says what a schema takes, if that is not this text. Otherwise it returns "".
func misfit(schema *spec.Schema, text string) string { return misfitWithin(schema, text, nil) }

// misfitWithin is misfit for a member of some schemas. One that is its own member says nothing more.
func misfitWithin(schema *spec.Schema, text string, outer []*spec.Schema) string {
	if schema == nil || slices.Contains(outer, schema) {
		return ""
	}
	outer = append(slices.Clip(outer), schema)
	for _, member := range schema.AllOf {
		if wanted := misfitWithin(member, text, outer); wanted != "" {
			return wanted
		}
	}
	var choices []string
	for _, member := range slices.Concat(schema.OneOf, schema.AnyOf) {
		choices = append(choices, misfitWithin(member, text, outer))
	}
	_, isNumber := value.Number(text)
	takesText := len(schema.Types) == 0 || schema.Is(spec.String) || schema.Is(spec.Array)
	switch {
	case len(choices) > 0 && !slices.Contains(choices, ""):
		return strings.Join(slices.Compact(choices), " or ")
	case len(schema.Enum) > 0 && !slices.ContainsFunc(schema.Enum, func(allowed value.Value) bool { return strings.EqualFold(allowed.Text(), text) }):
		return "one of " + value.List(schema.Enum...).String()
	case schema.Is(spec.Integer) && integer.MatchString(text), schema.Is(spec.Number) && isNumber, schema.Is(spec.Boolean) && (text == "true" || text == "false"):
	case !takesText && schema.Is(spec.Integer):
		return "an integer"
	case !takesText && schema.Is(spec.Number):
		return "a number"
	case !takesText && schema.Is(spec.Boolean):
		return "true or false"
	case schema.Format == "uuid" && !uuid.MatchString(text):
		return "a UUID"
	case schema.Pattern != "" && breaksPattern(schema.Pattern, text):
		return fmt.Sprintf("a text that matches %q", schema.Pattern)
	}
	return ""
}

// breaksPattern reports false for a pattern that Go cannot compile.
func breaksPattern(pattern, text string) bool {
	translated, err := ecma.Translate(pattern)
	if err != nil {
		return false
	}
	matches, err := regexp.MatchString(translated, text)
	return err == nil && !matches
}
