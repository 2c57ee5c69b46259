package identity

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Create's path often names another object: a parent, or the source of a copy. In
// POST /repos/{owner}/{repo}/forks and DELETE /repos/{owner}/{repo}, the same
// parameters mean two repositories. Sharing them would make destroy delete the original.

// createVerb returns the last word of create's path, in the singular, or "" if a parameter comes last.
func (b *binder) createVerb() string {
	literals := b.create.Path().Literals
	words := naming.Words(naming.Singular(naming.Snake(operations.Collection(literals[len(literals)-1]))))
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}

// namesSource reports whether create's path parameter at an index names what it copies.
func (b *binder) namesSource(index int) bool {
	between := b.create.Path().Literals[index+1:]
	return convention.SourceVerbs.Has(b.createVerb()) && strings.Trim(strings.Join(between[:len(between)-1], ""), "/") == ""
}

// sourceAttributes returns the attributes that name what create copies.
func (b *binder) sourceAttributes() []string {
	var paths []string
	for i, p := range pathParameters(b.create.Operation) {
		if b.namesSource(i) {
			paths = append(paths, b.inCreate[p.position])
		}
	}
	return paths
}

// namesCopy reports whether a parameter would name the new object, if create made a
// copy. A read that finds the object inside another names that other one.
func (b *binder) namesCopy(r *request, p parameter) bool {
	return b.create != nil && p.isTrailing && !r.IsList && !b.isBelowCreate(r)
}

// isBelowCreate reports whether a request's path starts with all of create's.
func (b *binder) isBelowCreate(r *request) bool {
	return b.create != nil && startsWith(r.Path().Unnamed(), b.create.Path().Unnamed())
}

func startsWith(path, prefix string) bool {
	return strings.HasPrefix(path+"/", strings.TrimSuffix(prefix, "/")+"/")
}

// checkTarget refuses a write that would be aimed at create's parent or source.
func (b *binder) checkTarget(r *request, isDelete bool) {
	parameters, paths := pathParameters(r.Operation), api.Placeholders(r.out.Call)
	if len(parameters) == 0 || b.isBelowCreate(r) || b.err != nil {
		return
	}
	sources, last := b.sourceAttributes(), parameters[len(parameters)-1]
	for i, p := range parameters {
		isShared := p.isTrailing && paths[i] == b.inCreate[p.position] && b.configured(p) == ""
		if slices.Contains(sources, paths[i]) && (isShared || !b.namesOwnObject(r)) {
			b.fail(r.Config.Errorf("%s would be aimed at the object that %s copies", r.Spec, b.create.Spec).
				WithFix("give create's parameters other names, such as {source_%s}, and name the copy's attributes with `identity: {%s: ATTRIBUTE}`", p.snake(), p.Name))
		}
	}
	_, createPath, _ := strings.Cut(b.create.out.Call, " ")
	_, path, _ := strings.Cut(r.out.Call, " ")
	if !startsWith(createPath, path) || b.namesOwnObject(r) || convention.SelfVerbs.Has(b.createVerb()) {
		return
	}
	inCreate := pathParameters(b.create.Operation)[len(parameters)-1]
	if b.configured(last) != "" && b.configured(inCreate) != "" {
		return
	}
	entries := slices.Compact([]string{inCreate.Name + ": " + paths[len(paths)-1], last.Name + ": " + paths[len(paths)-1]})
	fix := fmt.Sprintf("if that is the object itself, write `identity: {%s}`; else give the parameters different names, and bind each with `identity`", strings.Join(entries, ", "))
	const aimed = "%s would be aimed at the object in the path of %s, which may be a parent or a source"
	if isDelete {
		b.fail(r.Config.Errorf(aimed, r.Spec, b.create.Spec).WithFix("%s", fix))
	} else {
		b.report(r.Config.Unconfirmed(aimed, r.Spec, b.create.Spec).WithFix("%s", fix))
	}
}

// namesOwnObject reports whether a request says which object it means by more than create's path does.
func (b *binder) namesOwnObject(r *request) bool {
	inCreate, inPath := api.Placeholders(b.create.out.Call), api.Placeholders(r.out.Call)
	return slices.ContainsFunc(slices.Concat(inPath, b.parameterPaths(r), api.PlaceholdersIn(r.body)), func(path string) bool {
		isAddress := slices.Contains(inPath, path) || slices.Contains(b.ImportID, path) || b.find(path) != nil && b.find(path).mode() == model.Computed
		return isAddress && !slices.Contains(inCreate, path)
	})
}
