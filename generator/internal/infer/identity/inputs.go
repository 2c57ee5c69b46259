package identity

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindCreatePath binds the parameters of create's path, which users must supply
// because no object exists yet. Where read has the same parameter, its spelling
// is preferred, and its path tells whether the parameter names the object.
func (b *binder) bindCreatePath(read *request) {
	parameters := pathParameters(b.create.Operation)
	counterparts := b.findInRead(parameters, pathParameters(read.Operation))
	for i, p := range parameters {
		inRead, isInRead := counterparts[i]
		areBothConfigured := isInRead && b.configured(p) != "" && b.configured(inRead) != ""
		var path string
		if !isInRead || areBothConfigured && b.configured(p) != b.configured(inRead) || b.namesSource(i) && b.namesCopy(read, inRead) {
			isMatched := p.namesObject && convention.Words(read.Config.Match).HasAny(p.fieldNames())
			path = b.fromUser(p, isMatched)
		} else {
			spelling := p
			if b.configured(p) == "" && (b.configured(inRead) != "" || !inRead.isGeneric() || inRead.namesObject) {
				spelling = inRead
			}
			path = b.fromUser(spelling, inRead.namesObject && !read.IsList)
			b.remember(inRead, path)
		}
		b.remember(p, path)
		b.inCreate[p.position] = path
	}
	b.bindPath(b.create, nil) // Each parameter is remembered, so there is none to choose.
}

// findInRead finds each of create's parameters among read's, by its index in
// create. It looks at the same position, then under the same name, and last for
// the one parent that both have left: {org} in POST /orgs/{org}/repos is {owner}
// in GET /repos/{owner}/{repo}.
func (b *binder) findInRead(create, read []parameter) map[int]parameter {
	found := map[int]parameter{}
	var left []int
	for i, p := range create {
		j := slices.IndexFunc(read, func(r parameter) bool { return r.position == p.position })
		if j < 0 {
			j = slices.IndexFunc(read, func(r parameter) bool { return r.Name == p.Name && (!p.isGeneric() || r.noun == p.noun) })
		}
		if j < 0 {
			left = append(left, i)
			continue
		}
		found[i] = read[j]
		read = slices.Delete(read, j, j+1)
	}
	if len(left) == 1 && len(read) == 2 && !b.namesSource(left[0]) && b.areOneParent(create[left[0]], read[0]) {
		parent := read[0]
		parent.namesObject = false
		found[left[0]] = parent
	}
	return found
}

// areOneParent reports whether to take the last parents of create and read for one.
// That they are left over is no evidence: {template} in POST /templates/{template}/repos
// is not {owner}, and taking it so would address a repository of another owner.
func (b *binder) areOneParent(inCreate, inRead parameter) bool {
	given, wanted := cmp.Or(b.configured(inCreate), inCreate.asParent()), cmp.Or(b.configured(inRead), inRead.asParent())
	isOwner := func(p parameter) bool { return convention.Owners.HasAny(naming.Words(p.asParent())) }
	switch {
	case given == wanted, inCreate.noun == inRead.noun, inCreate.firstWord() == inRead.firstWord() && !inRead.isGeneric(), isOwner(inCreate) && isOwner(inRead):
	case b.configured(inRead) != "":
		return b.find(wanted) == nil // An entry that names no field can only mean create's parameter.
	default:
		b.report(b.configuredAt(inRead).Unconfirmed("nothing shows that %s in %s is %s in %s",
			placeholder(inRead.Name), b.ops.Read.Spec, placeholder(inCreate.Name), b.create.Spec).
			WithFix("if it is, write `identity: {%s: %s, %s: %[2]s}`; else name the attribute that holds it", inCreate.Name, wanted, inRead.Name))
	}
	return true
}

// fromUser returns the required attribute in which users give a parameter. It is
// a field of the bodies if one has the parameter's name, and else a new one.
func (b *binder) fromUser(p parameter, namesObject bool) string {
	if path := b.lookedUp(p); path != "" {
		return path
	}
	names := []string{p.asParent()}
	if namesObject {
		if names = p.fieldNames(); b.isByName(p) {
			names = append(names, "name")
		}
	}
	if path := b.configured(p); path != "" {
		names = []string{path}
	}
	for _, name := range names {
		// A nested output is no candidate, since users cannot write inside an output.
		if a := b.find(b.pathOf(name)); a != nil && (a.mode() != model.Computed || a.Field.Parent.IsRoot()) && !b.isServersName(a) {
			b.require(a, p.Parameter)
			return a.Field.Path
		}
	}
	if !naming.Valid(names[0]) {
		b.named(names[0], b.configuredAt(p))
		b.fail(b.configuredAt(p).Errorf("%s is not an input that can fill %s", names[0], placeholder(p.Name)).
			WithFix("name a string or a number that users set"))
		return names[0]
	}
	a := b.addField(names[0], p.Parameter, model.Required, becauseParameter(p.Parameter))
	a.forceReplacement(becauseAddress)
	return a.Field.Name
}

// require makes a field the input for a parameter. If create's body does not
// take the field, the value goes only into the parameter.
func (b *binder) require(a *Binding, p *spec.Parameter) {
	isOutput := a.mode() == model.Computed
	updateTakesIt := a.Resend || !isOutput && a.traits().OnChange == api.Update
	switch {
	case isOutput || a.traits().UpdateOnly:
		if updateTakesIt {
			b.repeatInUpdate(a)
		}
		*a = Binding{Field: a.Field, Source: User, Parameter: b.schemaOf(p), Read: b.readPath(a), Mode: a.Mode}
	case b.Object.Options.Managed && a.Source != User:
		a.Resend = updateTakesIt && b.Object.Options.SendsAll()
	}
	b.setMode(a.Field.Path, model.Required, becauseParameter(p))
	a.forceReplacement(becauseAddress)
}

// readPath returns where responses hold a value that users supply, if it must be
// read as well: to match the object in a list, or because an override says so.
func (b *binder) readPath(a *Binding) string {
	if slices.ContainsFunc(b.requests, func(r *request) bool { return slices.Contains(r.Config.Match, a.Field.Path) }) {
		return cmp.Or(a.traits().Read, value.JoinPath(a.wire()))
	}
	if a.mode() == model.Computed {
		return a.traits().Read
	}
	return ""
}

// repeatInUpdate puts a parameter into the body of an update that requires it there too.
func (b *binder) repeatInUpdate(a *Binding) {
	for _, r := range b.requests {
		if r != b.create && r.Input.Requires(a.wire()) && !r.API.JSONAPI {
			r.body = r.body.Set(append(value.SplitPath(r.API.Wrap), a.wire()), value.String(placeholder(a.Field.Path)))
		}
	}
}
