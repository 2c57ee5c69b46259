package validate

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Value returns what is wrong with v as part of a request, or nil. The error
// names the place and the rule. It does not quote v, which may be a secret.
func Value(schema *spec.Schema, v value.Value) error { return Body(spec.Body{Schema: schema}, v) }

// Body is Value for a whole body, by the rules of its format.
func Body(body spec.Body, v value.Value) error {
	root := newPosition(body.Format == spec.MergePatch)
	root.add(v)
	return errors.Join(check{}.problems(root.schema(body.Schema).Value, plain(v))...)
}

// check is the validation of the value at one path.
type check struct {
	path []string
	// unions are those whose members are being checked. Unions may contain each
	// other, and the search for the closest member would then never end.
	unions []*openapi3.Schema
}

// problems returns an error for each rule that data breaks.
func (c check) problems(schema *openapi3.Schema, data any) []error {
	// With details, kin-openapi prints the schema into its error, and overflows
	// the stack on a schema that contains itself.
	return c.describe(schema.VisitJSON(data, openapi3.MultiErrors(), openapi3.DisableSchemaErrorDetails()))
}

// describe turns kin-openapi's nested errors into one line for each broken rule.
func (c check) describe(err error) (all []error) {
	if several, ok := errors.AsType[openapi3.MultiError](err); ok {
		for _, one := range several {
			all = append(all, c.describe(one)...)
		}
		return all
	}
	if err == nil {
		return nil
	}
	broken, ok := errors.AsType[*openapi3.SchemaError](err)
	if !ok {
		return []error{err}
	}
	c.path = slices.Concat(c.path, broken.JSONPointer())
	place := cmp.Or(value.JoinPath(c.path...), "the value")
	if broken.SchemaField != "anyOf" || slices.Contains(c.unions, broken.Schema) {
		return []error{fmt.Errorf("%s: %s", place, broken.Reason)}
	}
	return []error{fmt.Errorf("%s matches no variant; in the closest, %w", place, errors.Join(c.closest(broken)...))}
}

// closest returns the problems of the member of a union that has the fewest.
// kin-openapi says only that no member matched.
func (c check) closest(union *openapi3.SchemaError) (fewest []error) {
	c.unions = append(slices.Clip(c.unions), union.Schema)
	for _, member := range union.Schema.AnyOf {
		if found := c.problems(member.Value, union.Value); fewest == nil || len(found) < len(fewest) {
			fewest = found
		}
	}
	return fewest
}

// plain returns v as encoding/json would decode it, which is what kin-openapi takes.
func plain(v value.Value) (data any) {
	decoder := json.NewDecoder(strings.NewReader(v.String()))
	decoder.UseNumber()
	_ = decoder.Decode(&data) // a Value always prints as JSON
	return data
}
