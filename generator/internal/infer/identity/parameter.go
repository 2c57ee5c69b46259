package identity

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// parameter is a parameter with what its place in the path says about it.
type parameter struct {
	*spec.Parameter
	// position is the path up to and with the parameter, without any names, such
	// as /zones/{}. It is the same in operations that spell the parameter differently.
	position string
	// noun is the singular of the fixed segment before it: zone.
	noun string
	// namesObject means that it names the object that the path ends in, not a parent.
	namesObject bool
	// isTrailing means that no fixed segment follows it.
	isTrailing bool
}

func pathParameters(op *operations.Operation) []parameter {
	path := op.Path()
	parameters := make([]parameter, len(path.Names))
	for i, name := range path.Names {
		before := strings.Join(path.Literals[:i+1], "{}")
		parameters[i] = parameter{
			Parameter:  cmp.Or(op.Spec.Parameter(spec.InPath, name), &spec.Parameter{Name: name, In: spec.InPath, Schema: &spec.Schema{}}),
			position:   before + "{}",
			noun:       nounOf(before, "parent"),
			isTrailing: operations.IsTrailing(path, i),
		}
		p := &parameters[i]
		if p.Form != "" {
			// {+parent} in /v1/{+parent}/books is not {+name} in /v1/{+name}.
			p.position += strings.TrimSuffix(strings.SplitN(path.Literals[i+1], ":", 2)[0], "/")
		}
		if op.KeepsSpelling && path.Forms[i] != "" {
			spelled := strings.Trim(path.Forms[i].Placeholder(name), "{}")
			p.Parameter = &spec.Parameter{Pointer: p.Pointer, Name: spelled, In: spec.InPath, Required: true, Form: p.Form, Schema: &spec.Schema{Types: []spec.Type{spec.String}}}
		}
	}
	// Both of {rr_name}/{rr_type} name the object, but of {project_key}/{flag_key} only the last does.
	for i, p := range parameters {
		parameters[i].namesObject = p.isTrailing && (p.isGeneric() || p.firstWord() == parameters[len(parameters)-1].firstWord())
	}
	return parameters
}

// nounOf returns the singular of a path's last fixed segment, or of fallback if it has none.
func nounOf(path, fallback string) string {
	return naming.Singular(naming.Snake(cmp.Or(operations.Collection(path), fallback)))
}

// form returns the form of the placeholder for the attribute at a path. The spec may describe
// a path for objects alone, and yet a job's whole name must fit into it.
func (p parameter) form(path string) api.Form {
	if path == value.Any && p.Form != "" && !strings.Contains(string(p.Form), "operations") {
		return api.AnySegments
	}
	return p.Form
}

// snake returns the name in snake_case, without the number that tells id1 from id2.
func (p parameter) snake() string {
	return cmp.Or(strings.TrimRight(naming.Snake(p.Name), "_0123456789"), "id")
}

func (p parameter) firstWord() string {
	first, _, _ := strings.Cut(p.snake(), "_")
	return first
}

// stem returns the name without its last word: service for {service_name}.
func (p parameter) stem() string {
	stem, _, _ := cutLast(p.snake(), '_')
	return stem
}

// isGeneric reports whether the name says nothing of whose parameter it is, like {id} or {name}.
func (p parameter) isGeneric() bool { return convention.GenericParameters.Has(p.snake()) }

func (p parameter) takesID() bool {
	return p.Schema.Is(spec.Integer) || convention.IDs.HasAny(naming.Words(p.snake()))
}

// takesName reports whether the parameter says that it takes a name, which no id can stand in for.
func (p parameter) takesName() bool { return convention.NameParameters.Ends(p.snake()) }

// asParent returns the attribute's name for the parameter of a parent: zone_id in /zones/{id}/records.
func (p parameter) asParent() string {
	if p.isGeneric() {
		return p.noun + "_" + strings.TrimPrefix(p.snake(), "_")
	}
	return naming.TopLevel(p.Name)
}

// fieldNames ranks the names under which a body may hold the parameter that names
// the object, by the parameter's name alone. For {dns_record_id} they are
// dns_record_id, id and record_id.
func (p parameter) fieldNames() []string {
	names := []string{naming.TopLevel(p.Name)}
	for alternative := range strings.SplitSeq(p.snake(), "_or_") {
		words := strings.Split(alternative, "_")
		for i := range slices.Backward(words) {
			if words[i] != "" {
				names = append(names, strings.Join(words[i:], "_"))
			}
		}
	}
	if rest, ok := strings.CutPrefix(p.snake(), joined(p.noun)); ok && rest != "" {
		names = append(names, strings.TrimPrefix(rest, "_"))
	}
	if p.isGeneric() {
		names = append(names, p.asParent())
	}
	if strings.HasSuffix(p.snake(), "identifier") {
		names = append(names, "id")
	}
	return names
}

// joined drops a name's underscores, so that issuetype equals issue_type.
func joined(name string) string { return strings.ReplaceAll(name, "_", "") }
