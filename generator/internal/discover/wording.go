package discover

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

const (
	// broadScope is how many kinds of thing lie directly below an object that is only a scope, as an account is.
	broadScope = 10
	// scopeShare says that a scope also holds at least one in so many of a spec's paths.
	scopeShare = 6
	// maxNameParts is how many segments a name has before a tie adds more.
	maxNameParts = 4
)

// outline says which segments of a spec's paths tell little about a resource.
type outline struct {
	// base is how many segments all paths start with.
	base int
	// below holds the fixed segments that follow each path.
	below map[string]map[string]bool
	// paths counts the routes that start with each path. The empty path has them all.
	paths map[string]int
}

func (x *index) outline() outline {
	o := outline{below: map[string]map[string]bool{}, paths: map[string]int{}}
	for i, r := range x.routes {
		if i == 0 {
			o.base = len(r.segments)
		}
		shared := 0
		for shared < min(o.base, len(r.segments)) && r.segments[shared] == x.routes[0].segments[shared] && !varies(r.segments[shared]) {
			shared++
		}
		o.base = shared
		for j, segment := range r.segments {
			key := strings.Join(r.segments[:j], "/")
			if o.paths[key]++; j > 0 && varies(r.segments[j-1]) && !varies(segment) {
				if o.below[key] == nil {
					o.below[key] = map[string]bool{}
				}
				o.below[key][segment] = true
			}
		}
	}
	return o
}

func (o outline) isBroad(segments []string) bool {
	return len(o.below[strings.Join(segments, "/")]) >= broadScope && o.holdsMuch(segments)
}

func (o outline) holdsMuch(segments []string) bool {
	return scopeShare*o.paths[strings.Join(segments, "/")] >= o.paths[""]
}

// scopeLength returns how many of a route's segments only say where an object lives: a base
// path, then an object that holds most things, or parents that the spec has no path for.
func (x *index) scopeLength(r route, o outline) int {
	length, isFirst := 0, true
	for i, segment := range r.segments {
		isEnd := varies(segment) && i+1 < len(r.segments) && !varies(r.segments[i+1])
		switch prefix := r.segments[:i+1]; {
		case isFirst && i+1 < len(r.segments) && !varies(r.segments[i+1]) && !varies(segment):
			isBase := i < o.base && x.calls[route{segments: prefix}.String()] == nil
			if isBase || convention.VersionSegment.MatchString(segment) && !slices.ContainsFunc(prefix, varies) {
				length = i + 1
			}
		case !isEnd:
		case isFirst && o.isBroad(prefix), o.holdsMuch(prefix) && x.calls[route{segments: prefix}.String()] == nil && len(route{segments: prefix[length:]}.fixed()) <= 1:
			length, isFirst = i+1, false
		default:
			return length
		}
	}
	return length
}

// newDraft names a candidate by the segments after its scope. A collection is in the singular,
// and the name of an area or of settings stays as it is: /actions/runners/{id}/settings is
// actions_runner_settings.
func (x *index) newDraft(c *candidate, o outline) *draft {
	d, r := &draft{candidate: c}, c.namedAt()
	scope := x.scopeLength(r, o)
	var parts []string
	for i, segment := range r.segments {
		isLast := len(withoutVersions(route{segments: r.segments[i+1:]})) == 0
		part := snake(segment)
		isArea := !isLast && !varies(r.segments[i+1]) && !x.hasItems(route{segments: r.segments[:i+1]}) && !strings.Contains(part, "_") &&
			!slices.ContainsFunc(parts, func(earlier string) bool { return !convention.Owners.Has(earlier) })
		if !isArea && (!isLast || !c.singleton) {
			part = naming.Singular(part)
		}
		switch {
		case varies(segment):
		case convention.VersionSegment.MatchString(segment):
			d.versions = append(d.versions, naming.Snake("v"+strings.TrimPrefix(segment, "v")))
		case !isLast && !varies(r.segments[i+1]) && convention.FillerSegments.Has(segment):
		case !isLast && segment == convention.SettingsSegment && !c.singleton && i == scope && i > 0 && varies(r.segments[i-1]):
			d.parents = append(d.parents, part) // A budget among an account's settings is just a budget.
		case !isLast && (i < scope || strings.Contains(segment, ".")):
			d.parents = append(d.parents, part)
		default:
			parts = append(parts, part)
		}
	}
	parts = x.reworded(c, parts, o)
	for len(parts) > maxNameParts {
		d.parents, parts = slices.Insert(d.parents, 0, parts[1]), slices.Delete(parts, 1, 2)
	}
	c.name = joinWords(parts...)
	if whole := naming.Snake(strings.Join(parts, "_")); whole != c.name {
		d.repeating = whole
	}
	// A word such as "key" needs its scope, unless that is only the base path.
	isVague := convention.VagueNouns.Has(c.name) || c.singleton && !strings.Contains(c.name, "_")
	if last := len(d.parents) - 1; last >= 0 && (isVague && scope > 0 && varies(r.segments[scope-1]) || strings.HasPrefix(c.name, "_")) {
		c.name, d.parents = joinWords(d.parents[last], c.name), d.parents[:last]
	}
	if tag := naming.Words(r.tag); len(tag) > 0 {
		c.name += "_" + strings.Join(tag, "_")
	}
	d.parents = append(d.parents, variantWords(r)...)
	return d
}

// reworded makes a name's parts end in a noun for the object.
func (x *index) reworded(c *candidate, parts []string, o outline) []string {
	parameter, last := word(lastParameter(string(c.call))), len(parts)-1
	switch {
	case last < 0 && parameter != "":
		return []string{strings.TrimSuffix(parameter, "_id")}
	case last < 0:
		return []string{"root"}
	case c.existsAnyway && o.isBroad(c.route.segments):
		return append(parts, "settings")
	case c.isDefault:
		return slices.Insert(parts, last, "default")
	case last > 0 && c.singleton && convention.FillerEndings.Has(parts[last]):
		return parts[:last]
	case last == 0 || !c.namedAt().isItem():
		return parts
	}
	// The last segment may be a kind of the one before, as in /applications/oauth2. Its create then says so.
	create, kind, fixed := x.operation(c.creates[0]), naming.Singular(parts[last-1]), c.route.fixed()
	if snake(fixed[len(fixed)-2]) == naming.Plural(kind) && snake(fixed[len(fixed)-1]) == parts[last] &&
		strings.Contains(strings.Join(naming.Words(create.ID+" "+create.Summary), ""), strings.ReplaceAll(parts[last]+kind, "_", "")) {
		if convention.Owners.Has(parts[0]) {
			parts, last = parts[1:], last-1
		}
		return append(parts[:max(last-1, 0):max(last-1, 0)], parts[last], kind)
	}
	if convention.Participles.Has(parts[last]) && !convention.GenericParameters.Has(parameter) && !strings.HasPrefix(parameter, parts[last]) {
		return append(parts, strings.TrimSuffix(parameter, "_id")) // As in /starred/{repo}.
	}
	return parts
}

// joinWords joins a name's parts, and says once what one ends with and the next starts with:
// access_rules and rule give access_rule.
func joinWords(parts ...string) string {
	var words []string
	for _, part := range parts {
		next := strings.FieldsFunc(part, func(c rune) bool { return c == '_' })
		for n := min(len(words), len(next)); n > 0; n-- {
			if slices.EqualFunc(words[len(words)-n:], next[:n], func(a, b string) bool { return naming.Singular(a) == naming.Singular(b) }) {
				words = words[:len(words)-n]
				break
			}
		}
		words = append(words, next...)
	}
	return naming.Snake(strings.Join(words, "_"))
}

// variantWords returns the kinds of parent that a route's variant names: project for projects/*.
func variantWords(r route) []string {
	var words []string
	for segment := range strings.SplitSeq(string(r.variant), "/") {
		if segment != "" && !strings.Contains(segment, "*") {
			words = append(words, word(segment))
		}
	}
	return words
}

// tags returns a call's tags, with spaces between them.
func (x *index) tags(call config.Call) string {
	var tags []string
	for _, tag := range x.doc.Extension(spec.Call{Method: call.Method(), Path: call.Path()}, "tags").Items() {
		tags = append(tags, tag.Text())
	}
	return strings.Join(tags, " ")
}
