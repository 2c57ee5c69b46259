package operations

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// NamesOutsideObject returns the names that attributes may get which are no properties of the
// object: parameters, and what lies beside the object in the response to create. An
// override under such a name is meant for that attribute, and declares no new property.
func (s *Set) NamesOutsideObject() []string {
	var names []string
	for _, op := range s.All() {
		for _, call := range append(op.Steps(), op, op.Poll) {
			if call != nil {
				names = append(names, s.parameterNames(call)...)
			}
		}
	}
	if create := s.Create; create != nil {
		for _, wire := range slices.Concat(protocol.Objects(create.Response).Names(), create.Object.Names()) {
			if convention.IsSecret(wire) {
				names = append(names, naming.TopLevel(wire))
			}
		}
		if create.IsUndescribed() {
			names = append(names, "body")
		}
	}
	return names
}

func (s *Set) parameterNames(op *Operation) []string {
	names := api.Placeholders(fmt.Sprint(op.Config.Query, op.Config.Headers, s.Config.Query, s.Config.Headers))
	// The server may make what only a resource's later calls take, and that can be an output.
	isGiven := s.Create == nil || op == s.Create
	for _, p := range op.Spec.Parameters {
		if p.In != spec.InPath {
			names = append(names, naming.TopLevel(p.Name))
		} else if before, _, _ := strings.Cut(op.Spec.Path, "/{"+p.Name+"}"); isGiven {
			parent := naming.Singular(naming.Snake(Collection(before)))
			names = append(names, naming.TopLevel(p.Name), parent+"_"+naming.Snake(p.Name), s.Config.Identity[p.Name])
		}
	}
	return names
}
