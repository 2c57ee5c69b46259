package adopt

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// renaming maps the paths of renamed attributes to their new ones. A key has the new names of the objects above it.
// All are applied at once: one after the other, repo -> name and name -> secret_name would turn repo into secret_name.
type renaming map[string]string

func (r renaming) with(from, to string) renaming {
	all := renaming{from: to}
	maps.Copy(all, r)
	return all
}

func (r renaming) path(path string) (renamed string) {
	for step := range strings.SplitSeq(path, ".") {
		if renamed = join(renamed, step); r[renamed] != "" {
			renamed = r[renamed]
		}
	}
	return renamed
}

// entry returns the draft's entry, in which all that names an attribute by its path uses the new one.
func (d *draft) entry() *config.Resource {
	e, r := d.Resource, d.renamed
	e.Identity, e.Query, e.Headers = mapValues(e.Identity, r.path), mapValues(e.Query, r.template), mapValues(e.Headers, r.template)
	e.Lock = r.path(e.Lock)
	for _, op := range []**config.Operation{&e.Create, &e.Read, &e.Update, &e.Delete, &e.List} {
		*op = r.operation(*op)
	}
	e.Attributes = mapValues(e.Attributes, func(a *config.Attribute) *config.Attribute {
		changed := *a
		changed.Update, changed.Add, changed.Remove = r.operation(a.Update), r.operation(a.Add), r.operation(a.Remove)
		return &changed
	})
	return &e
}

// pinAddress writes the identity that a rename would otherwise upset. Inference binds parameters by
// name, so it would lose one whose attribute was renamed, and fill {name} from whichever has taken that name.
// own is the object's own part of the address. A parent's attribute is made from its parameter, and cannot be lost.
func (d *draft) pinAddress(own string) {
	identity, taken := map[string]string{}, slices.Collect(maps.Values(d.renamed))
	for parameter, path := range d.bound {
		if path == own && d.renamed.path(path) != path || slices.Contains(taken, parameter) {
			identity[parameter] = path
		}
	}
	maps.Copy(identity, d.Identity)
	d.Identity = identity
}

func (r renaming) template(text string) string {
	return api.ParseTemplate(text).Rename(func(_ int, name string) string { return r.path(name) })
}

func (r renaming) body(v value.Value) value.Value {
	switch v.Kind() {
	case value.KindString:
		return value.String(r.template(v.Text()))
	case value.KindList, value.KindMap:
		return v.Each(r.body)
	}
	return v
}

func (r renaming) operation(op *config.Operation) *config.Operation {
	if op == nil {
		return nil
	}
	changed := *op
	changed.Query, changed.Headers = mapValues(op.Query, r.template), mapValues(op.Headers, r.template)
	changed.Match, changed.Before, changed.After = mapItems(op.Match, r.path), mapItems(op.Before, r.operation), mapItems(op.After, r.operation)
	if op.Body != nil {
		changed.Body = new(r.body(*op.Body))
	}
	return &changed
}

func mapValues[V any](m map[string]V, change func(V) V) map[string]V {
	m = maps.Clone(m)
	for key, v := range m {
		m[key] = change(v)
	}
	return m
}

func mapItems[A, B any](items []A, change func(A) B) (changed []B) {
	for _, item := range items {
		changed = append(changed, change(item))
	}
	return changed
}
