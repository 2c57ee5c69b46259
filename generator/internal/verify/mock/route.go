package mock

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// role is what an operation does for its resource.
type role int

// The roles, in the order in which they get to answer a call that they share.
const (
	reads role = iota
	readsPart
	updates
	updatesAttribute
	addsElement
	removesElement
	deletes
	// accompanies is for a call before or after a write, whose effect the spec does not tell.
	accompanies
	reportsProgress
	creates
)

// route is one operation of one resource.
type route struct {
	api.Operation
	spec       *spec.Operation
	role       role
	collection *collection
	// attribute is the path of the attribute whose element it adds or removes.
	attribute string
	url       matcher
	// isList marks a read that lists objects for a data source.
	isList bool
	// tag is what follows # in the call, such as Action=GetTeam.
	tag string
	// template is the operation's Body, or null.
	template value.Value
}

func newRoute(c *collection, role role, op api.Operation, documented *spec.Operation) *route {
	untagged, tag, _ := strings.Cut(op.Call, "#")
	return &route{Operation: op, spec: documented, role: role, collection: c, url: newMatcher(untagged, "[^/]+"), tag: tag, template: value.MustParse(cmp.Or(op.Body, "null"))}
}

// matcher reads the values of a template's placeholders out of a text.
type matcher struct {
	api.Template
	pattern *regexp.Regexp
	// specificity counts the characters outside placeholders, so that /pets/mine
	// wins over /pets/{id}.
	specificity int
}

func newMatcher(text, wildcard string) matcher {
	t := api.ParseTemplate(text)
	return matcher{t, regexp.MustCompile("^" + t.Pattern(wildcard) + "$"), len(strings.Join(t.Literals, ""))}
}

// match returns each placeholder's text, and whether text matches at all.
func (m matcher) match(text string) ([]string, bool) {
	if groups := m.pattern.FindStringSubmatch(text); groups != nil {
		return groups[1:], true
	}
	return nil, false
}

// inputs returns the schemas of that part.
func (r *route) inputs() flat.View {
	if len(r.spec.Request) == 0 {
		return nil
	}
	return flat.Either(flat.At(r.spec.Request[0].Schema, r.Wrap)...)
}

func (s *Server) addWithSteps(doc *spec.Document, c *collection, role role, op api.Operation) error {
	errs := []error{s.add(doc, c, role, op)}
	for _, step := range slices.Concat(op.Before, op.After) {
		if role == reads {
			errs = append(errs, s.add(doc, c, readsPart, step))
		} else {
			errs = append(errs, s.add(doc, c, accompanies, step))
		}
	}
	return errors.Join(errs...)
}

func (s *Server) add(doc *spec.Document, c *collection, role role, op api.Operation) error {
	if !op.Exists() {
		return nil
	}
	inSpec := cmp.Or(c.SpecCalls[op.Call], op.Call)
	documented, err := doc.Operation(inSpec)
	if role == reportsProgress && (!doc.Has(inSpec) || api.ParseTemplate(op.Call).SpansSegments()) {
		documented = &spec.Operation{} // A spec need not describe the read of a job that has a path of its own.
	} else if err != nil {
		return err
	}
	r := newRoute(c, role, op, documented)
	s.routes = append(s.routes, r)
	for i, path := range r.url.Names[:min(len(r.url.Names), len(documented.Parameters))] {
		c.parameters[path] = append(c.parameters[path], flat.Either(documented.Parameters[i].Schema)...)
	}
	if role == reads {
		c.readSchemas = r.unwrapped()
	}
	if role == creates || role == updates || role == updatesAttribute {
		c.inputs = append(c.inputs, r.inputs()...)
	}
	if op.Wait == nil || role == reportsProgress {
		return nil
	}
	if op.Wait.Location || op.Wait.Call == api.FollowLink {
		progress := api.Operation{Call: "GET " + progressPath(r), Wait: op.Wait}
		s.routes = append(s.routes, newRoute(c, reportsProgress, progress, &spec.Operation{}))
	}
	if op.Wait.Call == api.FollowLink {
		return nil
	}
	return s.add(doc, c, reportsProgress, api.Operation{Call: op.Wait.Call, Wait: op.Wait})
}

// AddList serves a data source's list of a resource's objects. The parameters are the
// resource's attributes that fill the placeholders of its URL. It ignores filters.
func (s *Server) AddList(doc *spec.Document, resource string, op api.Operation, parameters []string) error {
	op.Query, op.Body = nil, "" // Their placeholders name the data source's attributes, not the resource's.
	list := newRoute(nil, reads, op, nil)
	for _, r := range s.routes {
		if r.role == reads && r.tag == list.tag && r.url.Unnamed() == list.url.Unnamed() && (!r.isList || r.collection.Name == resource) {
			return nil // It is served already.
		}
		if r.collection.Name == resource {
			list.collection = r.collection
		}
	}
	var err error
	if list.spec, err = doc.Operation(op.Call); err != nil {
		return err
	}
	list.isList, list.url.Names = true, parameters
	at := slices.IndexFunc(s.routes, func(r *route) bool { return r.url.specificity <= list.url.specificity })
	if at < 0 {
		at = len(s.routes)
	}
	s.routes = slices.Insert(s.routes, at, list)
	return nil
}
