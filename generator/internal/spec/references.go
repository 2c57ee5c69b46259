package spec

import (
	"errors"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
)

// follow returns what e's chain of references ends at: e itself if it is not one.
func (f *files) follow(e element) (element, error) {
	return f.followWhile(e, func(element) bool { return true })
}

func (f *files) followWhile(e element, wanted func(element) bool) (element, error) {
	seen := map[string]bool{}
	for {
		ref, ok := e.ref()
		if !ok || !wanted(e) {
			return e, nil
		}
		if seen[e.pointer] {
			return e, f.errorAt(e.child("$ref"), "$ref %q leads only back to itself", ref).WithFix("point it at a definition")
		}
		if len(seen) == maxRefs {
			return e, f.errorAt(e.child("$ref"), "$ref %q is in a chain of more than the limit of %d references", ref, maxRefs).
				WithFix("refer straight to the end of the chain")
		}
		seen[e.pointer] = true
		target, err := f.resolve(ref, e)
		if err != nil {
			return e, err
		}
		e = target
	}
}

// resolve returns the target of a reference that is written in from.
func (f *files) resolve(ref string, from element) (element, error) {
	return f.resolveAfter(0, ref, from)
}

// parseRef reads a $ref that is written in the file from. The URIs around the spec's
// $self stand for the files around the spec: under $self: https://a.example/v1/api,
// the reference https://a.example/v1/pet.yaml is to pet.yaml.
func (f *files) parseRef(ref, from string) (address, error) {
	uri, fragment, _ := strings.Cut(ref, "#")
	if f.self == nil || uri == "" {
		return parseRef(ref, from)
	}
	self := f.self.ResolveReference(&url.URL{})
	target, err := self.ResolveReference(&url.URL{Path: from}).Parse(uri)
	switch {
	case err != nil || target.Scheme != self.Scheme || target.Host != self.Host:
	case target.Path == self.Path:
		return parseRef("#"+fragment, "")
	case notRelative.MatchString(uri):
		if local, err := filepath.Rel(path.Dir(self.Path), target.Path); err == nil {
			return parseRef(local+"#"+fragment, "")
		}
	}
	return parseRef(ref, from)
}

// maxHops stops a reference whose own path leads through itself.
const maxHops = 20

func (f *files) resolveAfter(hops int, ref string, from element) (element, error) {
	origin := parsePointer(from.pointer)
	broken := func(reason any) *fault.Error {
		return f.errorAt(from.child("$ref"), "$ref %q cannot be followed: %v", ref, reason)
	}
	to, err := f.parseRef(ref, origin.file)
	if err != nil {
		return element{}, broken(err).WithFix("save the file near the spec and refer to it by a relative path, with an overlay if the spec is not yours")
	}
	if f.pathOf(to.file) == filepath.Clean(f.path) {
		to.file = ""
	}
	root, err := f.open(to.file)
	if errors.As(err, new(*fault.Error)) {
		return element{}, err
	} else if err != nil {
		return element{}, broken(err).WithFix("add the file, or correct the reference")
	}
	if target, ok := f.find(element{root, to.file + "#"}, to, origin); ok {
		return target, nil
	}
	if onward, via, ok := throughReference(element{root, to.file + "#"}, to.steps); ok && hops < maxHops {
		return f.resolveAfter(hops+1, onward, via)
	}
	missing := broken("nothing is there").WithFix("correct it, with an overlay if the spec is not yours")
	if last := len(to.steps) - 1; last >= 0 && f.suggestions < maxSuggestions {
		f.suggestions++
		missing = missing.Suggest(to.steps[last], keys(root.Get(to.steps[:last]...)))
	}
	return element{}, missing
}

func (f *files) find(root element, to, origin address) (element, bool) {
	if to.anchor != "" {
		target, ok := f.anchorsIn(root)[to.anchor]
		return target, ok
	}
	if target := root.Get(to.steps...); target.Kind != jsontree.Null {
		return element{target, to.String()}, true
	}
	// A JSON Schema that was pasted into a spec still refers to its own $defs as if it were the root.
	if to.file == origin.file && len(to.steps) > 0 && (to.steps[0] == "$defs" || to.steps[0] == "definitions") {
		for depth := len(origin.steps); depth > 0; depth-- {
			nested := address{file: to.file, steps: slices.Concat(origin.steps[:depth], to.steps)}
			if target := root.Get(nested.steps...); target.Kind != jsontree.Null {
				return element{target, nested.String()}, true
			}
		}
	}
	return element{}, false
}

// throughReference handles a pointer that meets a $ref on its way. With "schemas:
// {$ref: all.yaml}", the pointer #/components/schemas/Pet continues as
// all.yaml#/Pet.
func throughReference(e element, steps []string) (onward string, via element, ok bool) {
	for i, step := range steps {
		if ref, ok := e.ref(); ok && e.Get(step).Kind == jsontree.Null {
			file, fragment, _ := strings.Cut(ref, "#")
			return file + "#" + fragment + strings.TrimPrefix(address{steps: steps[i:]}.String(), "#"), e, true
		}
		e = e.child(step)
	}
	return "", e, false
}

// anchorsIn returns what each $anchor of a file names. Of two with one name, the first counts.
func (f *files) anchorsIn(root element) map[string]element {
	if f.anchors[root.pointer] != nil {
		return f.anchors[root.pointer]
	}
	anchors := map[string]element{}
	var visit func(element)
	visit = func(e element) {
		if name := e.Get("$anchor").Text; name != "" && anchors[name].pointer == "" {
			anchors[name] = e
		}
		for _, child := range e.children() {
			visit(child)
		}
	}
	visit(root)
	f.anchors[root.pointer] = anchors
	return anchors
}
