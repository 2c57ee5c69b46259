package discover

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
)

// whyOnlyOffered says why a resource that works is written as a comment, or returns "".
func (x *index) whyOnlyOffered(c *candidate, t trial) string {
	create := x.operation(t.entry.Create.Call)
	summary, last := naming.Words(cmp.Or(create.Summary, create.ID)), naming.LastWord(noun(c.namedAt()))
	switch {
	case c.offered != "":
		return c.offered
	case create.Deprecated && (c.existsAnyway || convention.SaysLegacy(create.Summary+" "+create.Description+" "+x.tags(t.entry.Create.Call))):
		return "the spec calls it a legacy API"
	case len(summary) > 0 && convention.TakingVerbs.Has(strings.TrimSuffix(summary[0], "s")):
		return "its create takes something away, which destroy does not give back"
	case convention.Activities.Has(last), c.existsAnyway && isReported(c.route), x.isPartOfReport(c.route), t.entry.Update == nil && convention.Runs.Has(last),
		t.entry.Delete == nil && !c.singleton && convention.Reports.Has(last), last == convention.Subscription.Noun && x.isWatching(t.entry):
		return "it records an activity, and is no configuration"
	case t.entry.Delete == nil && t.entry.Update == nil && !c.singleton:
		return "nothing updates or deletes it, so each change would leave an object behind"
	}
	return ""
}

// isReported reports whether a route leads to something that the server raises, or below it.
func isReported(r route) bool {
	return slices.ContainsFunc(r.fixed(), func(segment string) bool {
		return convention.Reports.With(convention.Activities...).Has(naming.LastWord(word(segment)))
	})
}

// isPartOfReport reports whether a route lies below something that has happened and cannot be deleted, as an incident's notes do.
func (x *index) isPartOfReport(r route) bool {
	for above := r.parent(); len(above.segments) > 0; above = above.parent() {
		if above.isItem() && !above.parent().isItem() && convention.Reports.Has(noun(above)) && x.call(above, get) != "" && x.call(above, remove) == "" {
			return true
		}
	}
	return false
}

// isWatching reports whether a subscription is a person's wish to be notified, and no plan or message queue.
func (x *index) isWatching(entry config.Resource) bool {
	create := x.operation(entry.Create.Call)
	object, _ := x.returned(entry.Read.Call, nil)
	return object.Property(convention.Subscription.Flag) != nil || convention.Subscription.Words.HasAny(naming.Words(create.ID+" "+create.Summary)) && create.Method == put
}

// markDuplicates offers only as a comment each candidate whose object another one manages.
// Two resources for one object would undo each other's changes.
func (x *index) markDuplicates(candidates []*candidate) {
	byRoute, byNoun := map[string]*candidate{}, map[string][]*candidate{}
	for _, c := range candidates {
		if c.copies == nil {
			byRoute[c.route.String()] = c
			byNoun[naming.LastWord(noun(c.route))] = append(byNoun[naming.LastWord(noun(c.route))], c)
		}
	}
	for _, c := range candidates {
		for above := c.route; len(above.segments) > 0 && !above.isItem(); {
			above = above.parent()
			if parent := byRoute[above.String()]; parent != nil && x.isFieldOf(c, parent) {
				c.offered = cmp.Or(c.offered, "it is a field of the object that "+string(parent.creates[0])+" writes")
			}
		}
		if others := byNoun[naming.LastWord(noun(c.route))]; len(others) <= maxDistant && c.copies == nil {
			for _, other := range others {
				x.compare(c, other)
			}
		}
	}
}

// compare offers a candidate only as a comment if another with the same noun manages its object better.
func (x *index) compare(c, other *candidate) {
	switch {
	case c == other || c.offered != "":
	case x.supersedes(other, c):
		c.offered = "it is an older way to manage what " + string(other.creates[0]) + " does"
		if x.operation(c.creates[0]).Deprecated {
			c.prefix = "legacy"
		}
	case c.creates[0] == other.creates[0] && c.route.isItem() && other.route.isItem() && other.route.shared(parseRoute(c.creates[0].Path())) > c.route.shared(parseRoute(c.creates[0].Path())):
		c.offered = "it is another way to address what " + string(other.call) + " does"
	case c.creates[0] == other.creates[0] && other.isWholeSet() && !c.isWholeSet():
		c.offered = "another resource manages all that " + string(other.read) + " lists, and would remove this element"
	case c.existsAnyway && !other.existsAnyway && !other.singleton && allIn(x.objectOf(c), x.objectOf(other)):
		c.offered, c.prefix = "it only updates what "+string(other.creates[0])+" creates", "existing"
	}
}

// isFieldOf reports whether a singleton is what its parent takes under the same name, as a hook's /config is.
func (x *index) isFieldOf(c, parent *candidate) bool {
	if !c.singleton || c.route.isItem() || parent.existsAnyway {
		return false
	}
	steps := c.route.segments[len(parent.route.segments):]
	at := func(write config.Call) *normal.Schema {
		field := x.taken(write)
		for _, step := range steps {
			field = protocol.Objects(field).Property(step)
		}
		return field
	}
	field := at(parent.creates[0])
	return field != nil && len(parent.updates) > 0 && at(parent.updates[0]) != nil &&
		(c.needsNoInputs || len(steps) > 1 || mostlyIn(x.taken(c.creates[0]), protocol.Objects(field)))
}

// supersedes reports whether two candidates with one noun manage the same object, and old is
// deprecated or at an earlier version of the same path.
func (x *index) supersedes(current, old *candidate) bool {
	if x.operation(current.creates[0]).Deprecated {
		return false
	}
	a, b := withoutVersions(current.route), withoutVersions(old.route)
	if len(a) > 1 && len(b) > 1 && convention.SelfSegments.Has(old.route.segments[0]) && !varies(old.route.segments[1]) && convention.AccountNouns.Has(word(a[0])) && slices.Equal(a[1:], b[1:]) {
		return x.haveOneObject(old, current) // The path of the caller's own account is from before there could be several.
	}
	if !x.operation(old.creates[0]).Deprecated {
		return slices.Equal(a, b) && current.route.tag == old.route.tag && isLaterVersion(current.route, old.route) &&
			allIn(x.taken(old.creates[0]), x.taken(current.creates[0]))
	}
	// The old path is the new one with fewer parents, as /teams/{id}/repos is of /orgs/{org}/teams/{slug}/repos.
	if len(a) >= len(b) && slices.Equal(a[len(a)-len(b):], b) {
		return true
	}
	return x.haveOneObject(old, current) || mostlyIn(x.objectOf(old), x.objectOf(current)) && allIn(x.taken(old.creates[0]), x.taken(current.creates[0]))
}

func (x *index) haveOneObject(a, b *candidate) bool {
	first, second := x.objectOf(a), x.objectOf(b)
	return mostlyIn(first, second) && mostlyIn(second, first)
}

func withoutVersions(r route) []string {
	return slices.DeleteFunc(r.fixed(), convention.VersionSegment.MatchString)
}

// isLaterVersion compares the first version in each of two routes. A preview such as v2beta1 is later than nothing.
func isLaterVersion(a, b route) bool {
	version := func(r route) string {
		if i := slices.IndexFunc(r.segments, convention.VersionSegment.MatchString); i >= 0 {
			return "v" + strings.TrimPrefix(r.segments[i], "v")
		}
		return ""
	}
	return semver.IsValid(version(a)) && semver.IsValid(version(b)) && semver.Compare(version(a), version(b)) > 0
}
