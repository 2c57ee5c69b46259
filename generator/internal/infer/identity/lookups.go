package identity

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Lookup is a bound lookup. API lacks its operation, which is in Requests.
type Lookup struct {
	Operation *operations.Operation
	API       api.Lookup
}

// lookedUp returns the output that a lookup gives for a parameter, or "".
func (b *binder) lookedUp(p parameter) string {
	for _, name := range []string{b.configured(p), p.asParent(), p.snake()} {
		if f := b.Object.Field(name); f.IsLookedUp() && (name == b.configured(p) || b.configured(p) == "") {
			return b.use(b.candidate(f)).Field.Path
		}
	}
	return ""
}

// bindLookups binds the calls that find parts of the address. Their parameters are spelled as attributes, so nothing is guessed.
func (b *binder) bindLookups() {
	lookups, err := b.ops.Lookups(b.Object)
	b.fail(err)
	var found []string
	for _, lookup := range lookups {
		f, cfg := lookup.Field, lookup.Field.Override.Lookup
		if !b.candidate(f).canFill() || !f.IsLookedUp() && !slices.Contains(b.ImportID, f.Path) || f.IsLookedUp() && b.Bindings[f] == nil {
			continue
		}
		r := b.start(lookup.Operation)
		r.out.Call = r.Spec.Method + " " + r.Path().Rename(func(_ int, name string) string {
			b.named(name, cfg.At("call"))
			return name
		})
		b.bindParameters(r)
		bound := api.Lookup{Path: f.Path, By: r.out, Take: lookup.Take}
		bound.By.Body = r.body.String()
		for field, template := range cfg.Where {
			if bound.Where == nil {
				bound.Where = map[string]api.TextTemplate{}
			}
			bound.Where[field] = api.TextTemplate(template)
		}
		for _, path := range bound.Arguments() {
			switch argument := b.named(path, cfg.Pos); {
			case argument == nil:
			case path == f.Path || !argument.canFill():
				b.fail(cfg.Errorf("%s cannot be looked up by %s", f.Path, path).WithFix("name another string or number"))
			case !f.IsLookedUp() || slices.Contains(found, path):
			case argument.mode() == model.Computed:
				b.fail(cfg.Errorf("%s is needed before the object is created, and %s is not known then", f.Path, path).
					WithFix("look it up by an input, or by an attribute whose lookup comes earlier in the file"))
			case argument.mode() != model.Required && argument.traits().Default == "" && !argument.Field.HasConfiguredDefault() || argument.Field.Override.WriteOnly:
				b.fail(cfg.Errorf("%s is looked up before each operation, and %s may be unset then", f.Path, path).
					WithFix("give %s `mode: required` or a `default`, and no `write_only`", path))
			case argument.traits().OnChange == api.Ignore:
				b.fail(cfg.Errorf("%s is looked up by %s, so to ignore a change of that would lead to another object", f.Path, path).
					WithFix("give %s `on_change: replace` or `error`", path))
			default:
				argument.forceReplacement("it says where the object is")
			}
		}
		a := b.use(b.candidate(f))
		a.IsLookedUp, found = true, append(found, f.Path)
		a.Explain("looked up by "+r.Spec.String(), model.Configured, "")
		b.Lookups = append(b.Lookups, Lookup{lookup.Operation, bound})
	}
}
